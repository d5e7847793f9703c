import { existsSync } from 'node:fs';
import { withVariant } from '../../core/analysis/measure.ts';
import { timeTo } from '../../core/analysis/probes.ts';
import { calibrate, type Calibration } from '../../core/analysis/studies/calibrate.ts';
import { figureNamed } from '../../core/analysis/studies/figures.ts';
import { spreadOverAssumed, type Spread } from '../../core/analysis/studies/sensitivity.ts';
import { readSpeedTrace, type TraceUnit } from '../../core/analysis/studies/speed-trace.ts';
import { variantOf } from '../../core/analysis/studies/study.ts';
import { settingsFileOf } from '../../core/games/setup.ts';
import { valueInWords } from '../../core/report/value-rows.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import { formatQuantity, type SpeedUnit } from '../../core/text/units.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { readNamed, readSetup } from '../inputs.ts';
import { metricValues, WrongCall, type StudyOptions } from '../options.ts';
import { printBlocks, printJson, speedUnit, table } from '../output.ts';
import { editsFor, savePlanned } from '../planned.ts';
import { figureOf, labelOf } from '../wording.ts';
import { onWorkers } from '../workers.ts';
import { writeOutput } from '../write.ts';

export interface CalibrateOptions extends StudyOptions {
  measured?: Record<string, number>;
  trace?: string;
  traceUnit: TraceUnit;
  vary?: string[];
  /** `true` for the setup's own settings file. */
  write?: string | true;
  ranges?: boolean;
  seed?: number;
}

function checkDestination(setup: Setup, write: CalibrateOptions['write']): void {
  if (write === true && !settingsFileOf(setup))
    throw new WrongCall('The setup has no settings file. Name a new one: --write settings.yaml');
  if (typeof write !== 'string') return;
  if (settingsFileOf(setup))
    throw new WrongCall('The setup has a settings file, so give --write no name');
  if (existsSync(write))
    throw new WrongCall(
      `${write} exists. To add to it, list it in the setup and give --write no name`,
    );
  if (!/\.ya?ml$/i.test(write)) throw new WrongCall('A settings file’s name ends in .yaml');
}

async function keep(setup: Setup, values: Record<string, number>, write: string | true) {
  // What `--set` says of the game's own files isn't part of a calibration.
  const edits = editsFor({ ...setup, set: undefined }, values);
  if (write === true) return savePlanned(edits);
  const settings = edits.find(({ file }) => isBuiltIn(file.path));
  if (settings) await writeOutput(write, settings.text);
}

/** The speed in `timeTo:100km/h` takes a unit, as the figures do. */
function inSiUnits(measured: Record<string, number> = {}): Record<string, number> {
  const entries = Object.entries(measured).map(([name, value]) => {
    const speed = /^timeTo:(.*)/i.exec(name)?.[1];
    return [speed === undefined ? name : timeTo(metricValues(`to=${speed}`).to), value] as const;
  });
  return Object.fromEntries(entries);
}

function fitInWords(fit: Calibration, saved: boolean, speed: SpeedUnit): string[] {
  const rows = fit.leftovers.map(({ metric, measured, before, after }) => {
    const { label, unit } = figureNamed(metric, speed);
    const figures = [measured, before, after, after === null ? null : after - measured];
    return [label, ...figures.map((value) => formatQuantity(value, unit, speed))];
  });
  const moves = Object.entries(fit.values).map(([key, value]) => [
    key,
    `${valueInWords(fit.before[key])} → ${valueInWords(value)}`,
  ]);
  const unmoved =
    Object.keys(fit.before).length > 0
      ? 'Nothing to change.'
      : 'No assumed value bears on these figures.';
  return [
    table('lr', [['', 'Measured', 'Before', 'After', 'Left over'], ...rows]),
    table('l', moves),
    moves.length === 0 ? unmoved : saved ? 'Saved.' : 'Add --write to keep this fit.',
  ];
}

function rangesInWords(ranges: Record<string, Spread | null>, speed: SpeedUnit): string {
  const rows = Object.entries(ranges).flatMap(([name, spread]) => {
    if (!spread) return [];
    const figures = [spread.low, spread.value, spread.high];
    return [
      [labelOf(name), ...figures.map((one) => figureOf(name, one, speed)), spread.mostly ?? ''],
    ];
  });
  return table('lrrrl', [['', 'Low', 'Figure', 'High', 'Mostly from'], ...rows]);
}

export async function calibrateToGame(paths: string[], options: CalibrateOptions): Promise<void> {
  const { vary: keys, seed, write } = options;
  const isFitting = !!(options.measured ?? options.trace);
  if (!isFitting && (write || !options.ranges))
    throw new WrongCall('Give --measured or --trace to fit to, or --ranges alone');
  const measured = inSiUnits(options.measured);
  const setup = await readSetup(paths, options);
  checkDestination(setup, write);
  const trace = options.trace
    ? readSpeedTrace(await readNamed(options.trace), options.traceUnit)
    : undefined;
  const { fit, ranges } = await onWorkers(options.threads, async (workers) => {
    const fit = isFitting
      ? await calibrate(workers, { setup, measured, trace, keys, seed })
      : undefined;
    const fitted = withVariant(setup, variantOf(fit?.values ?? {}));
    return { fit, ranges: options.ranges ? await spreadOverAssumed(workers, fitted) : undefined };
  });
  if (fit && write) await keep(setup, fit.values, write);
  if (options.json) return printJson({ ...fit, ranges });

  const speed = speedUnit(options);
  printBlocks(
    ...(fit ? fitInWords(fit, !!write, speed) : []),
    ranges ? rangesInWords(ranges, speed) : '',
  );
}
