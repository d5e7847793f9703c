import { metricNamed } from '../../core/analysis/measure.ts';
import { fleet, fleetToCsv, metricsIn, type FleetRow } from '../../core/analysis/studies/fleet.ts';
import { isTaken, NO_FIGURES, WHY_ESTIMATED } from '../../core/drives/figures.ts';
import { suitsUnit, type MetricSpec } from '../../core/drives/metrics.ts';
import type { SpeedUnit } from '../../core/text/units.ts';
import type { ScanProblem } from '../../host/scan.ts';
import { baseName, stemOf } from '../../core/text/paths.ts';
import { readFleet, type FleetChoice } from '../fleet-inputs.ts';
import { asTyped } from '../names.ts';
import { WrongCall, type CsvOptions, type StudyOptions } from '../options.ts';
import { printBlocks, printJson, section, speedUnit, table } from '../output.ts';
import { cellOf, headingOf, problemLine, withheldIn } from '../wording.ts';
import { onWorkers } from '../workers.ts';
import { checkCsv, writeOutput } from '../write.ts';

export interface FleetOptions extends FleetChoice, StudyOptions, CsvOptions {
  sort?: string;
}

const rowOf = ({ file, message }: ScanProblem): FleetRow => ({
  name: stemOf(file),
  file,
  ...NO_FIGURES,
  outliers: [],
  problem: { message, place: { file } },
});

/** Those that didn't reach the metric come last. */
function bestFirst(rows: FleetRow[], { name, better }: MetricSpec): FleetRow[] {
  const sign = better === 'lower' ? 1 : -1;
  const rank = ({ metrics }: FleetRow): number => sign * (metrics[name] ?? sign * Number.MAX_VALUE);
  return rows.toSorted((a, b) => rank(a) - rank(b));
}

function fleetTable(rows: readonly FleetRow[], names: readonly string[], speed: SpeedUnit): string {
  const uses = new Map<string, number>();
  for (const { name } of rows) uses.set(name, (uses.get(name) ?? 0) + 1);
  const cells = rows.map((row) => [
    uses.get(row.name) === 1 ? row.name : `${row.name} (${baseName(row.file)})`,
    [row.class, row.estimated && '≈'].filter(Boolean).join(' '),
    ...names.map(
      (metric) => cellOf(metric, row, speed) + (row.outliers.includes(metric) ? '*' : ' '),
    ),
  ]);
  return table('llr', [
    ['', 'Class', ...names.map((name) => `${headingOf(name, rows, speed)} `)],
    ...cells,
  ]);
}

export async function driveFleet(paths: string[], options: FleetOptions): Promise<void> {
  checkCsv(options);
  const metrics = options.metric?.map((name) => metricNamed(name).name);
  const order = options.sort === undefined ? undefined : metricNamed(options.sort);
  if (order && !(metrics?.includes(order.name) ?? (order.headline || options.drive)))
    throw new WrongCall(`To sort by ${order.name}, name it after --metric too`);
  const { request, unreadable } = await readFleet(paths, options);
  const driven = await onWorkers(options.threads, (workers) =>
    fleet(workers, { ...request, metrics }),
  );
  const all = [...driven, ...unreadable.map(rowOf)];
  const rows = (order ? bestFirst(all, order) : all).map((row) => ({
    ...row,
    file: asTyped(row.file),
  }));
  // One bad file is a row like any other, but with nothing driven there is no result.
  if (rows.every(({ problem }) => problem)) process.exitCode = 1;

  const speed = speedUnit(options);
  const isWanted = (name: string): boolean =>
    metrics !== undefined || name === order?.name || suitsUnit(name, speed);
  // A program that reads the CSV finds the km/h sprints there, whatever the unit.
  const columns = metricsIn(rows).filter((name) => isWanted(name) || suitsUnit(name));
  const names = columns.filter((name) => isWanted(name) && rows.some((row) => isTaken(row, name)));

  if (options.csv) await writeOutput(options.csv, fleetToCsv(rows, columns));
  if (options.csv === true) return;
  if (options.json)
    return printJson({
      vehicles: rows.map((row) => ({
        ...row,
        estimated: row.estimated ?? false,
        problem: row.problem && problemLine(row.problem),
      })),
    });
  printBlocks(
    fleetTable(rows, names, speed),
    rows.some(({ outliers }) => outliers.some((name) => names.includes(name)))
      ? '* Far from the rest of its class.'
      : '',
    rows.some(({ estimated }) => estimated) ? `≈ Estimated: ${WHY_ESTIMATED}.` : '',
    withheldIn(rows, names).join('\n'),
    section(
      'Driven, but the game won’t load them',
      rows.flatMap(({ name, rejected }) => (rejected ? `${name}: ${rejected}` : [])),
    ),
    section(
      'Not driven',
      rows.flatMap(({ name, problem }) => (problem ? `${name}: ${problemLine(problem)}` : [])),
    ),
  );
}
