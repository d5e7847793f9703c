import { metricNamed } from '../../core/analysis/measure.ts';
import { groupedBy } from '../../core/analysis/studies/fleet-batches.ts';
import {
  byFinding,
  fleetToCsv,
  metricsIn,
  resultOf,
} from '../../core/analysis/studies/fleet-rows.ts';
import type { FleetRow } from '../../core/analysis/studies/fleet-rows.ts';
import { fleet, fleetKeys } from '../../core/analysis/studies/fleet.ts';
import { isTaken, NO_FIGURES } from '../../core/drives/figures.ts';
import { suitsUnit, type MetricSpec } from '../../core/drives/metrics.ts';
import { stemOf } from '../../core/text/paths.ts';
import type { ScanProblem } from '../../host/scan.ts';
import { readFleet, type FleetChoice } from '../fleet-inputs.ts';
import { fleetInWords } from '../fleet-wording.ts';
import { asTyped } from '../names.ts';
import { WrongCall, type CsvOptions } from '../options.ts';
import { note, printBlocks, printJson, speedUnit } from '../output.ts';
import { problemLine } from '../wording.ts';
import { onWorkers } from '../workers.ts';
import { checkCsv, writeOutput } from '../write.ts';
import { cureAll, type CureOptions } from './cure-fleet.ts';

export interface FleetOptions extends FleetChoice, CureOptions, CsvOptions {
  sort?: string;
  finding?: string;
  findings?: boolean;
  cure?: string;
  column?: string[];
  fold?: boolean;
}

const rowOf = ({ file, message }: ScanProblem): FleetRow => ({
  name: stemOf(file),
  label: stemOf(file),
  file,
  ...NO_FIGURES,
  findings: [],
  outliers: [],
  problem: { message, place: { file } },
});

/** Those that didn't reach the metric come last. */
function bestFirst(rows: FleetRow[], { name, better }: MetricSpec): FleetRow[] {
  const sign = better === 'lower' ? 1 : -1;
  const rank = ({ metrics }: FleetRow): number => sign * (metrics[name] ?? sign * Number.MAX_VALUE);
  return rows.toSorted((a, b) => rank(a) - rank(b));
}

/** A misspelt code would look like a clean fleet, so the codes that there are get listed. */
function having(rows: readonly FleetRow[], code: string): FleetRow[] {
  const groups = byFinding(rows);
  const found = groups.find((group) => group.code === code)?.rows;
  const codes = groups.map((group) => group.code).join(', ') || 'none';
  if (!found) note(`No vehicle has the finding ${code}. The fleet’s findings are: ${codes}.`);
  return found ?? [];
}

function refuseClashes(options: FleetOptions): void {
  const { cure, write, finding, findings, csv, sort, column } = options;
  if (findings === false && (finding ?? cure) !== undefined)
    throw new WrongCall('--finding and --cure need the findings that --no-findings leaves out');
  if (write && cure === undefined) throw new WrongCall('--write needs --cure');
  if (cure !== undefined && (finding ?? csv ?? sort ?? column) !== undefined)
    throw new WrongCall(
      '--cure prints no table, so it takes no --finding, --csv, --sort or --column',
    );
}

export async function driveFleet(paths: string[], options: FleetOptions): Promise<void> {
  checkCsv(options);
  refuseClashes(options);
  const metrics = options.metric?.map((name) => metricNamed(name).name);
  const order = options.sort === undefined ? undefined : metricNamed(options.sort);
  if (order && !(metrics?.includes(order.name) ?? (order.headline || options.drive)))
    throw new WrongCall(`To sort by ${order.name}, name it after --metric too`);
  const { request, unreadable } = await readFleet(paths, options);
  const speed = speedUnit(options);
  const audit = { ...request, metrics, speedUnit: speed, figuresOnly: options.findings === false };
  const driven = await onWorkers(options.threads, async (workers) => {
    const keys = options.column && (await fleetKeys(workers, request, options.column));
    return (await fleet(workers, audit)).map((row, i) => ({ ...row, keys: keys?.[i] }));
  });
  if (options.cure !== undefined)
    return cureAll(audit, having(driven, options.cure), options.cure, options);
  const all =
    options.finding === undefined
      ? [...driven, ...unreadable.map(rowOf)]
      : having(driven, options.finding);
  const rows = (order ? bestFirst(all, order) : all).map((row) => ({
    ...row,
    file: asTyped(row.file),
  }));
  // One bad file is a row like any other, but with nothing driven there is no result.
  if (driven.every(({ problem }) => problem)) process.exitCode = 1;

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
  if (rows.length === 0) return;
  const folded = options.fold ? groupedBy(rows, resultOf) : rows.map((row) => [row]);
  printBlocks(...fleetInWords(folded, names, speed, options.finding));
}
