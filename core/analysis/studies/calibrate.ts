import type { Metrics } from '../../drives/metrics.ts';
import { InputError } from '../../text/input-error.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { Point } from '../../vehicle/plot.ts';
import { unwrap } from '../outcome.ts';
import { speedAt } from '../probes.ts';
import { fit, measureFor } from './fit.ts';
import { targetGoal, type Goal } from './goals.ts';
import { stuckKeys } from './obstacles.ts';
import { sensitivity } from './sensitivity.ts';
import { TraceDoubt, WHICH_UNIT, type SpeedTrace } from './speed-trace.ts';
import { unwatched, type Workers } from './study.ts';
import {
  nameOf,
  quantityOf,
  refuseNonsense,
  refuseUnsuited,
  sameStartGoals,
  stopStarts,
  type Wording,
} from './targets.ts';
import { assumedFields, variablesOf, type Variable } from './variables.ts';

export interface CalibrationRequest extends Wording {
  setup: Setup;
  /** Figures from the game, in SI units: by metric, or by `timeTo(speed)`. */
  measured?: Readonly<Record<string, number>>;
  trace?: SpeedTrace;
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
  /** Every figure is met, as nearly as it can be measured in a game. */
  fitted: boolean;
  /** When it isn't: what is missed, and why. */
  reason?: string;
  /** Settings, to be kept for the vehicle through `planEdits`. */
  values: Record<string, number>;
  /** The assumed values that were free to move, as they were before. Empty when none bears on the figures. */
  before: Record<string, number>;
  leftovers: Leftover[];
}

/** A stopwatch and a speedometer are good to about this share. Of a trace, it is of the highest speed. */
const FITTED_WITHIN = 0.03;
/** A trace that is this many times as fast as the vehicle is likelier in mph or km/h than in m/s. */
const OTHER_UNIT = 1.6;
const TRACE_POINTS = 12;
const MOST_KEYS = 6;
/** A value with less than this share of the strongest one's effect would have to move absurdly far. */
const LEAST_STRENGTH = 0.1;

/** Fits assumed values, and no others, to what was measured in the game. */
export async function calibrate(
  workers: Workers,
  request: CalibrationRequest,
): Promise<Calibration> {
  const { setup, measured = {}, trace, seed } = request;
  refuseNonsense(measured, request);
  const traced = traceGoals(trace?.points ?? []);
  const goals = [
    ...Object.entries(measured).map(([metric, value]) => targetGoal(metric, value)),
    ...traced,
  ];
  if (goals.length === 0) throw new InputError('Calibration needs a measured figure or a trace');

  const info = unwrap(await workers.run('describe', { setup }, workers.signal));
  refuseUnsuited(info, Object.keys(measured), request);
  const starts = stopStarts(measured).map((metric) => ({ metric }));
  const before = unwrap((await measureFor(workers, setup, [{}], [...goals, ...starts]))[0]);
  if (trace?.unitAssumed) doubtUnit(traced, before, request);

  const assumed = assumedFields(info);
  const keys = request.keys?.length ? request.keys : await strongestKeys(workers, setup, goals);
  const variables = variablesOf(info, keys);
  const known = variables.find(({ field }) => !assumed.includes(field));
  if (known)
    throw new InputError(`${known.key} isn’t an assumed value of ${info.name}, so it isn’t fitted`);

  const limits = sameStartGoals(measured, before);
  const { values, metrics } = await fit(workers, {
    setup,
    info,
    variables,
    goals: [...goals, ...limits],
    seed,
  });
  const miss = worstMiss(goals, metrics, request);
  return {
    fitted: !miss,
    ...(miss && { reason: `At best, ${miss}. ${whyUnfitted(variables, values)}` }),
    values,
    before: Object.fromEntries(variables.map(({ key, start }) => [key, start])),
    leftovers: goals.map(({ metric, target = 0 }) => ({
      metric,
      measured: target,
      before: before[metric],
      after: metrics[metric],
    })),
  };
}

function doubtUnit(traced: readonly Goal[], model: Metrics, wording: Wording): void {
  const { metric, target = 0 } = traced[traced.length - 1];
  const driven = model[metric] ?? 0;
  if (target <= OTHER_UNIT * driven) return;
  const [read, own] = [target, driven].map((speed) => quantityOf(metric, speed, wording));
  throw new TraceDoubt(
    'unit',
    `The trace names no unit of speed. In m/s it reaches ${read}, where the vehicle does ${own}. ${WHICH_UNIT}`,
  );
}

/** In words, the figure that is farthest from being fitted. Empty when they all are. */
function worstMiss(goals: readonly Goal[], metrics: Metrics, wording: Wording): string {
  const offBy = (goal: Goal): number => Math.abs(goal.miss(metrics));
  const worst = goals.reduce((one, other) => (offBy(other) > offBy(one) ? other : one));
  if (offBy(worst) <= FITTED_WITHIN) return '';
  const { metric, target = 0 } = worst;
  const [name, value] = [nameOf(metric, wording), metrics[metric]];
  if (value === null) return `the drive gives no ${name}`;
  return `${name} is ${quantityOf(metric, value, wording)}, not ${quantityOf(metric, target, wording)}`;
}

function whyUnfitted(
  variables: readonly Variable[],
  values: Readonly<Record<string, number>>,
): string {
  const stuck = stuckKeys(variables, values);
  const why =
    variables.length === 0
      ? 'No assumed value bears on these figures'
      : stuck.length > 0
        ? stuck.join('; ')
        : `No value of ${variables.map(({ key }) => key).join(', ')} was found that gets nearer`;
  return `${why}. Check the measurement and its unit, and that the game ran these files.`;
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
