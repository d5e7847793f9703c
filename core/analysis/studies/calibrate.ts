import { InputError } from '../../text/input-error.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { Point } from '../../vehicle/plot.ts';
import { unwrap } from '../outcome.ts';
import { speedAt } from '../probes.ts';
import { fit } from './fit.ts';
import { targetGoal, type Goal } from './goals.ts';
import { sensitivity } from './sensitivity.ts';
import { unwatched, type Workers } from './study.ts';
import { assumedFields, variablesOf } from './variables.ts';

export interface CalibrationRequest {
  setup: Setup;
  /** Figures from the game, in SI units: by metric, or by `timeTo(speed)`. */
  measured?: Readonly<Record<string, number>>;
  /** Of `readSpeedTrace`. */
  trace?: readonly Point[];
  /** The assumed values that may move. If none is named, those that bear most on the figures. */
  keys?: readonly string[];
  seed?: number;
}

/** One measured figure, beside the model's before and after the fit. */
export interface Leftover {
  metric: string;
  measured: number;
  before: number | null;
  after: number | null;
}

export interface Calibration {
  /** Settings, to be kept for the vehicle through `planEdits`. */
  values: Record<string, number>;
  /** The assumed values that were free to move, as they were before. Empty when none bears on the figures. */
  before: Record<string, number>;
  leftovers: Leftover[];
}

const TRACE_POINTS = 12;
const MOST_KEYS = 6;
/** A value with less than this share of the strongest one's effect would have to move absurdly far. */
const LEAST_STRENGTH = 0.1;

/** Fits assumed values, and no others, to what was measured in the game. */
export async function calibrate(
  workers: Workers,
  request: CalibrationRequest,
): Promise<Calibration> {
  const { setup, measured = {}, trace = [], seed } = request;
  const goals = [
    ...Object.entries(measured).map(([metric, value]) => targetGoal(metric, value)),
    ...traceGoals(trace),
  ];
  if (goals.length === 0) throw new InputError('Calibration needs a measured figure or a trace');

  const info = unwrap(await workers.run('describe', { setup }, workers.signal));
  const assumed = assumedFields(info);
  const keys = request.keys?.length ? request.keys : await strongestKeys(workers, setup, goals);
  const variables = variablesOf(info, keys);
  const known = variables.find(({ field }) => !assumed.includes(field));
  if (known)
    throw new InputError(`${known.key} isn’t an assumed value of ${info.name}, so it isn’t fitted`);

  const { values, before, metrics } = await fit(workers, { setup, info, variables, goals, seed });
  const leftovers = goals.map(({ metric, target = 0 }) => ({
    metric,
    measured: target,
    before: before[metric],
    after: metrics[metric],
  }));
  const starts = Object.fromEntries(variables.map(({ key, start }) => [key, start]));
  return { values, before: starts, leftovers };
}

/** A few rows, spread over the trace, each weighed against its highest speed. */
export function traceGoals(trace: readonly Point[], most = TRACE_POINTS): Goal[] {
  const rows = trace.slice(1);
  const count = Math.min(most, rows.length);
  const fastest = rows.reduce((top, [, speed]) => Math.max(top, speed), 1);
  return Array.from({ length: count }, (_, i) => {
    const [time, speed] = rows[Math.ceil(((i + 1) * rows.length) / count) - 1];
    return targetGoal(speedAt(Number(time.toFixed(3))), speed, fastest);
  });
}

async function strongestKeys(
  workers: Workers,
  setup: Setup,
  goals: readonly Goal[],
): Promise<string[]> {
  const metrics = goals.map(({ metric }) => metric);
  const rankings = await sensitivity(unwatched(workers), { setup, metrics, keys: 'assumed' });
  const strengths = new Map<string, number>();
  for (const { effects } of Object.values(rankings)) {
    for (const { key, size } of effects) {
      strengths.set(key, Math.max(strengths.get(key) ?? 0, size / effects[0].size));
    }
  }
  return [...strengths]
    .filter(([, strength]) => strength >= LEAST_STRENGTH)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_KEYS)
    .map(([key]) => key);
}
