import { existsSync } from 'node:fs';
import { withVariant } from '../../core/analysis/measure.ts';
import { timeTo } from '../../core/analysis/probes.ts';
import { calibrate, type Calibration } from '../../core/analysis/studies/calibrate.ts';
import { figureNamed } from '../../core/analysis/studies/figures.ts';
import { spreadOverAssumed, type Spread } from '../../core/analysis/studies/sensitivity.ts';
import { suitsUnit } from '../../core/drives/metrics.ts';
import {
  readSpeedTrace,
  TraceDoubt,
  type TraceChoices,
} from '../../core/analysis/studies/speed-trace.ts';
import { textsOf, variantOf } from '../../core/analysis/studies/study.ts';
import { settingsAmong } from '../../core/changes/settings.ts';
import { planValues } from '../../core/changes/values.ts';
import { choicesOf } from '../../core/games/choices.ts';
import { gameOf, settingFor, settingsFileOf } from '../../core/games/setup.ts';
import { valueInWords } from '../../core/report/value-rows.ts';
import { InputError } from '../../core/text/input-error.ts';
import { formatQuantity, type SpeedUnit } from '../../core/text/units.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { readNamed, readSetup } from '../inputs.ts';
import { absolute } from '../names.ts';
import { metricValues, WrongCall, type StudyOptions } from '../options.ts';
import { note, printBlocks, printJson, speedUnit, table } from '../output.ts';
import { reachInWords, savePlan, scopeAround } from '../planned.ts';
import { failWith } from '../tuning.ts';
import { allUsed } from '../unused.ts';
import { figureOf, labelOf } from '../wording.ts';
import { onWorkers } from '../workers.ts';

export interface CalibrateOptions extends StudyOptions {
  measured?: Record<string, number>;
  trace?: string;
  traceUnit?: TraceChoices['unit'];
  traceTimeUnit?: TraceChoices['timeUnit'];
  timeColumn?: string;
  speedColumn?: string;
  vary?: string[];
  /** `true` for the setup's own settings file. */
  write?: string | true;
  force?: boolean;
  ranges?: boolean;
  seed?: number;
}

const TRACE_FLAGS: Record<keyof TraceChoices, string> = {
  unit: '--trace-unit',
  timeUnit: '--trace-time-unit',
  timeColumn: '--time-column',
  speedColumn: '--speed-column',
};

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

/** Saves every setting that the figures rest on: those fitted, and those given for this run. */
async function keep(
  setup: Setup,
  fitted: Record<string, number>,
  write: string | true,
  options: CalibrateOptions,
): Promise<boolean> {
  const game = gameOf(setup);
  const given = { ...choicesOf(setup), ...setup.set, ...textsOf(fitted) };
  const values = Object.fromEntries(
    settingsAmong(game, given).map(({ name, value }) => [name, value]),
  );
  const plan = planValues(setup, values, await scopeAround(setup.files, options));
  const files = plan.files.map((file) =>
    write === true ? file : { ...file, path: absolute(write) },
  );
  await savePlan({ ...plan, title: 'Calibrate', files });
  const unsaved = Object.keys(setup.set ?? {}).filter((key) => !settingFor(game, key));
  if (unsaved.length > 0)
    note(
      `The figures also rest on ${unsaved.join(', ')}, which no settings file holds: save that with \`set\`.`,
    );
  if (plan.others.length > 0) note(reachInWords(plan));
  return files.length > 0;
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
  const flags = fit.fitted ? '--write to keep this fit' : '--write --force to keep the nearest';
  return [
    table('lr', [['', 'Measured', 'Before', 'After', 'Left over'], ...rows]),
    table('l', moves),
    fit.fitted ? 'Fitted.' : `These figures can’t be fitted. ${fit.reason}`,
    saved ? 'Saved.' : moves.length === 0 ? 'Nothing to change.' : `Add ${flags}.`,
  ];
}

function rangesInWords(ranges: Record<string, Spread | null>, speed: SpeedUnit): string {
  const rows = Object.entries(ranges).flatMap(([name, spread]) => {
    if (!spread || !suitsUnit(name, speed)) return [];
    const figures = [spread.low, spread.value, spread.high];
    return [
      [labelOf(name), ...figures.map((one) => figureOf(name, one, speed)), spread.mostly ?? ''],
    ];
  });
  return table('lrrrl', [['', 'Low', 'Figure', 'High', 'Mostly from'], ...rows]);
}

export async function calibrateToGame(paths: string[], options: CalibrateOptions): Promise<void> {
  try {
    await calibrateWith(paths, options);
  } catch (error) {
    if (!(error instanceof TraceDoubt)) throw error;
    const place = error.place ?? { file: absolute(options.trace ?? '') };
    throw new InputError(`${error.message} (${TRACE_FLAGS[error.choice]})`, place);
  }
}

async function calibrateWith(paths: string[], options: CalibrateOptions): Promise<void> {
  const { vary: keys, seed, write } = options;
  const isFitting = !!(options.measured ?? options.trace);
  if (!isFitting && (write || !options.ranges))
    throw new WrongCall('Give --measured or --trace to fit to, or --ranges alone');
  const { traceUnit: unit, traceTimeUnit: timeUnit, timeColumn, speedColumn } = options;
  const choices = { unit, timeUnit, timeColumn, speedColumn };
  if (!options.trace && Object.values(choices).some(Boolean))
    throw new WrongCall(`${Object.values(TRACE_FLAGS).join(', ')} need --trace`);
  if (options.force && !write) throw new WrongCall('--force needs --write');
  const speed = speedUnit(options);
  const measured = inSiUnits(options.measured);
  const setup = await allUsed(await readSetup(paths, options), options.root);
  checkDestination(setup, write);
  const trace = options.trace ? readSpeedTrace(await readNamed(options.trace), choices) : undefined;
  const { fit, ranges } = await onWorkers(options.threads, async (workers) => {
    const fit = isFitting
      ? await calibrate(workers, { setup, measured, trace, keys, seed, speedUnit: speed })
      : undefined;
    const fitted = withVariant(setup, variantOf(fit?.values ?? {}));
    return { fit, ranges: options.ranges ? await spreadOverAssumed(workers, fitted) : undefined };
  });
  const isWorthSaving = !!fit && (fit.fitted || !!options.force);
  const saved = isWorthSaving && !!write && (await keep(setup, fit.values, write, options));
  if (write && !isWorthSaving) failWith('Nothing was saved, as the figures can’t be fitted.');
  if (options.json) return printJson({ ...fit, ...(fit && { saved }), ranges });

  printBlocks(
    ...(fit ? fitInWords(fit, saved, speed) : []),
    ranges ? rangesInWords(ranges, speed) : '',
  );
}
