import { toCsv } from '../../core/analysis/csv.ts';
import { sweep, type SweepAxis } from '../../core/analysis/studies/sweep.ts';
import { valueInWords } from '../../core/report/value-rows.ts';
import { readDrive, readSetup } from '../inputs.ts';
import type { CsvOptions, StudyOptions } from '../options.ts';
import { print, printJson, speedUnit, table } from '../output.ts';
import { figureOf, labelOf, problemLine } from '../wording.ts';
import { onWorkers } from '../workers.ts';
import { checkCsv, writeOutput } from '../write.ts';

export interface SweepOptions extends StudyOptions, CsvOptions {
  vary: SweepAxis[];
}

export async function driveSweep(paths: string[], options: SweepOptions): Promise<void> {
  checkCsv(options);
  const { vary: axes, metric: metrics, csv } = options;
  const setup = await readSetup(paths, options);
  const drive = await readDrive(options.drive);
  const points = await onWorkers(options.threads, (workers) =>
    sweep(workers, { setup, axes, metrics, drive }),
  );
  const runs = points.map((point) => ({
    ...point,
    problem: point.problem && problemLine(point.problem),
  }));
  const keys = axes.map(({ key }) => key);
  const names =
    metrics ??
    Object.keys(runs[0].metrics).filter((name) => runs.some((run) => run.metrics[name] !== null));

  if (csv) {
    const rows = runs.map(({ values, metrics, problem }) => [
      ...keys.map((key) => values[key]),
      ...names.map((name) => metrics[name]),
      problem,
    ]);
    await writeOutput(csv, toCsv([...keys, ...names, 'problem'], rows));
  }
  if (csv === true) return;
  if (options.json) return printJson({ runs });

  const rows = runs.map(({ values, metrics, problem = '' }) => [
    ...keys.map((key) => valueInWords(values[key])),
    ...names.map((name) => figureOf(name, metrics[name], speedUnit(options))),
    problem,
  ]);
  const header = [...keys, ...names.map(labelOf)];
  print(table(`${'r'.repeat(header.length)}l`, [header, ...rows]));
}
