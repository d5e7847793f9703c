import type { Metrics } from '../../drives/metrics.ts';
import { isMet, LIMIT_MARGIN, type Goal } from './goals.ts';
import { positionOf, type Variable } from './variables.ts';

/** What a search is to solve. */
export interface Task {
  variables: readonly Variable[];
  goals: readonly Goal[];
  /** What must stay at or above 0 and needs no drive, such as the gaps between gears. */
  gaps(values: readonly number[]): number[];
}

/** One set of values, as it drove. */
export interface Trial {
  values: number[];
  metrics: Metrics;
  /** For each goal. */
  misses: number[];
  cost: number;
}

/** Gives nothing for values that can't be simulated, or aren't allowed. */
export type Tester = (points: number[][]) => Promise<(Trial | undefined)[]>;

/** Each share of a miss past `beyond` costs `rate` more. Straight lines, so that a step is a linear program. */
type Price = readonly (readonly [beyond: number, rate: number])[];

/**
 * The order of what matters: limits, then targets, then holds, then leaving keys alone. A target's
 * price grows about as the square of its miss, so what can't be met is shared among the targets.
 */
// prettier-ignore
export const PRICES: Readonly<Record<Goal['kind'], Price>> = {
  limit: [[-LIMIT_MARGIN, 500]],
  target: [[0, 2], [0.002, 6], [0.006, 8], [0.015, 16], [0.035, 32], [0.08, 64]],
  hold: [[0.02, 1], [0.1, 1]],
};

/** For each unit that a key is moved. As it doesn't fall off near 0, keys that do little stay as they are. */
export const MOVE_RATE = 0.04;

export function costOf(
  { variables, goals }: Pick<Task, 'variables' | 'goals'>,
  values: readonly number[],
  misses: readonly number[],
): number {
  let cost = 0;
  for (const [j, { kind, weight = 1 }] of goals.entries()) {
    const size = kind === 'limit' ? misses[j] : Math.abs(misses[j]);
    for (const [beyond, rate] of PRICES[kind]) cost += weight * rate * Math.max(0, size - beyond);
  }
  for (const [i, variable] of variables.entries())
    cost += MOVE_RATE * Math.abs(distanceOf(variable, variable.start, values[i]));
  return cost;
}

export const distanceOf = (variable: Variable, from: number, to: number): number =>
  positionOf(variable, to) - positionOf(variable, from);

export function trialOf(task: Task, values: number[], metrics: Metrics): Trial {
  const misses = task.goals.map((goal) => goal.miss(metrics));
  return { values, metrics, misses, cost: costOf(task, values, misses) };
}

/** A search goes on until every target is this near. */
const AIM = 0.003;

export const isOnTarget = ({ goals }: Task, { misses }: Trial): boolean =>
  goals.every(
    ({ kind }, j) =>
      kind === 'hold' || (kind === 'limit' ? misses[j] <= 0 : Math.abs(misses[j]) <= AIM),
  );

export const isReached = ({ goals }: Task, { metrics }: Trial): boolean =>
  goals.every((goal) => goal.kind === 'hold' || isMet(goal, metrics));

export const isHeld = ({ goals }: Task, { metrics }: Trial): boolean =>
  goals.every((goal) => goal.kind !== 'hold' || isMet(goal, metrics));

/** The first of the lowest cost. */
export const cheapest = (trials: readonly (Trial | undefined)[]): Trial | undefined =>
  trials.reduce(
    (best, trial) => (trial && !(best && best.cost <= trial.cost) ? trial : best),
    undefined,
  );
