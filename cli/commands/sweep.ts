import { toCsv, withheldColumn } from '../../core/analysis/csv.ts';
import { sweep, type SweepAxis } from '../../core/analysis/studies/sweep.ts';
import { isTaken } from '../../core/drives/figures.ts';
import { suitsUnit } from '../../core/drives/metrics.ts';
import { resolveSetup } from '../../core/games/setup.ts';
import { unusedIn } from '../../core/games/unused.ts';
import { valueInWords } from '../../core/report/value-rows.ts';
import { InputError } from '../../core/text/input-error.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { readDrive, readSetup } from '../inputs.ts';
import type { CsvOptions, StudyOptions } from '../options.ts';
import { printBlocks, printJson, speedUnit, table } from '../output.ts';
import { allUsed, noteMissingControls } from '../unused.ts';
import { cellOf, headingOf, problemLine, withheldIn } from '../wording.ts';
import { onWorkers } from '../workers.ts';
import { checkCsv, writeOutput } from '../write.ts';

export interface SweepOptions extends StudyOptions, CsvOptions {
  vary: SweepAxis[];
}

/** A setting that the vehicle doesn't read would give a flat line, as if it didn't matter. */
function refuseUnreadAxes(setup: Setup, axes: readonly SweepAxis[]): void {
  const set = Object.fromEntries(axes.map(({ key, from }) => [key, String(from)]));
  const info = resolveSetup(setup).describe();
  for (const [key, why] of unusedIn({ ...setup, set }, info))
    throw new InputError(`${key} does nothing here. ${why}`);
}

export async function driveSweep(paths: string[], options: SweepOptions): Promise<void> {
  checkCsv(options);
  const { vary: axes, metric: metrics, csv } = options;
  const setup = await allUsed(await readSetup(paths, options), options.root);
  refuseUnreadAxes(setup, axes);
  const drive = await readDrive(options.drive);
  noteMissingControls([setup], drive);
  const points = await onWorkers(options.threads, (workers) =>
    sweep(workers, { setup, axes, metrics, drive }),
  );
  const runs = points.map((point) => ({
    ...point,
    problem: point.problem && problemLine(point.problem),
  }));
  const keys = axes.map(({ key }) => key);
  const speed = speedUnit(options);
  const taken = Object.keys(runs[0].metrics).filter((name) =>
    runs.some((run) => isTaken(run, name)),
  );
  const names = metrics ?? taken.filter((name) => suitsUnit(name, speed));

  if (csv) {
    // A program that reads the CSV finds the km/h sprints there, whatever the unit.
    const columns = metrics ?? taken.filter((name) => suitsUnit(name) || suitsUnit(name, speed));
    const withheld = withheldColumn(runs, columns);
    const rows = runs.map((run) => [
      ...keys.map((key) => run.values[key]),
      ...columns.map((name) => run.metrics[name]),
      run.problem,
      ...withheld.cellOf(run),
    ]);
    await writeOutput(csv, toCsv([...keys, ...columns, 'problem', ...withheld.heading], rows));
  }
  if (csv === true) return;
  if (options.json) return printJson({ runs });

  const rows = runs.map((run) => [
    ...keys.map((key) => valueInWords(run.values[key])),
    ...names.map((name) => cellOf(name, run, speed)),
    run.problem ?? '',
  ]);
  const header = [...keys, ...names.map((name) => headingOf(name, runs, speed))];
  printBlocks(
    table(`${'r'.repeat(header.length)}l`, [header, ...rows]),
    withheldIn(runs, names).join('\n'),
  );
}
