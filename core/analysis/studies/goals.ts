import type { Metrics } from '../../drives/metrics.ts';
import type { SourceFile } from '../../text/source.ts';
import { BEST_GEAR_SHARE, SERVER_SHARE } from '../probes.ts';

export const TUNING_LIMITS = ['no-rollover', 'no-snap-back'] as const;
export type TuningLimit = (typeof TUNING_LIMITS)[number];

/** Something that a search aims for. */
export interface Goal {
  /** A target is to be met, and a limit not to be passed. A hold gives way to both. */
  kind: 'target' | 'limit' | 'hold';
  metric: string;
  /** If not given, the built-in drive that owns the metric. */
  drive?: SourceFile;
  /** A target's figure. */
  target?: number;
  /** What its miss is a share of, where the target itself is no measure: the start of a trace. */
  size?: number;
  /** How much a miss counts beside those of other goals of its kind; 1 if not given. */
  weight?: number;
  /** How a broken limit is told. */
  broken?: string;
  /** It is seldom broken and dear to measure, so a search minds it only once a result has broken it. */
  waits?: boolean;
  /** Near 0, the share by which the figure is off. A limit is kept at 0 and below. */
  miss(metrics: Metrics): number;
}

/** A target counts as reached within this share of it. */
export const REACHED_WITHIN = 0.01;
/** A figure that wasn't asked for counts as held within this share of what it was. */
export const HELD_WITHIN = 0.03;

/** As far off as a figure that is wrong by a factor of several. */
const NOT_REACHED = 3;

/**
 * Figures go as powers of most keys, so a miss is a logarithm where it can be: that makes it nearly
 * a straight line in the search's coordinates. It is bounded, so that a wild figure ranks ahead of none.
 */
function shareOff(value: number, wanted: number, size?: number): number {
  const share =
    size === undefined && value * wanted > 0
      ? Math.log(value / wanted)
      : (value - wanted) / (size ?? (Math.abs(wanted) || 1));
  return NOT_REACHED * Math.tanh(share / NOT_REACHED);
}

/** A slide either dies within seconds or lasts to the drive's end, so a longer one meets its target too. */
const towards = (metric: string, value: number, target: number): number =>
  metric === 'driftTime' ? Math.min(value, target) : value;

export const targetGoal = (metric: string, target: number, size?: number): Goal => ({
  kind: 'target',
  metric,
  target,
  size,
  miss: ({ [metric]: value }) =>
    value === null ? NOT_REACHED : shareOff(towards(metric, value, target), target, size),
});

export const holdGoal = (metric: string, was: number): Goal => ({
  kind: 'hold',
  metric,
  // Top speed is what a player notices first, and the launch has three figures to its one.
  weight: metric === 'topSpeed' ? 3 : 1,
  miss: ({ [metric]: value }) => (value === null ? NOT_REACHED : shareOff(value, was)),
});

/** The search aims this far inside a limit, so that rounding doesn't break it. */
export const LIMIT_MARGIN = 0.004;

export const LIMIT_GOALS: Readonly<Record<TuningLimit, Goal>> = {
  'no-rollover': {
    kind: 'limit',
    metric: 'rolloverTime',
    broken: 'it rolls over',
    // Later is better, which gives the search a way out.
    miss: ({ rolloverTime }) => (rolloverTime === null ? -1 : 0.2 + 10 / (1 + rolloverTime)),
  },
  'no-snap-back': {
    kind: 'limit',
    metric: SERVER_SHARE,
    broken: 'a server would snap it back',
    miss: (metrics) => shareOff(metrics[SERVER_SHARE] ?? 0, 1),
  },
};

/** A top speed is the best over the gears, so it isn't met by a top gear that is too tall to pull. */
export const NO_FASTER_GEAR: Goal = {
  kind: 'limit',
  metric: BEST_GEAR_SHARE,
  waits: true,
  broken: 'another gear would be faster than the one that it ends in',
  miss: (metrics) => shareOff(metrics[BEST_GEAR_SHARE] ?? 1, 1) - REACHED_WITHIN,
};

/** A stop isn't made shorter by starting it from a lower speed. `metric` is that speed. */
export const sameStartGoal = (metric: string, was: number): Goal => ({
  kind: 'limit',
  metric,
  broken: 'the stop begins at another speed',
  miss: ({ [metric]: value }) =>
    value === null ? NOT_REACHED : Math.abs(shareOff(value, was)) - REACHED_WITHIN,
});

/** Whether a goal is met as nearly as a result promises. */
export function isMet(goal: Goal, metrics: Metrics): boolean {
  const { kind, metric, target = 0, size = Math.abs(target) || 1 } = goal;
  if (kind === 'limit') return goal.miss(metrics) <= 0;
  if (kind === 'hold') return Math.abs(goal.miss(metrics)) <= HELD_WITHIN;
  const value = metrics[metric];
  return (
    value !== null && Math.abs(towards(metric, value, target) - target) <= REACHED_WITHIN * size
  );
}
