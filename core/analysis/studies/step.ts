import { solve } from 'yalps';
import type { Slopes } from './slopes.ts';
import { distanceOf, MOVE_RATE, PRICES, type Task, type Trial } from './trial.ts';
import { movedBy } from './variables.ts';

/** The move over which a gap's slope is taken. */
const NUDGE = 0.02;

/**
 * The values of least cost within `reach` of a trial, if every figure went on along its slopes. That
 * is a linear program, whose answer moves as few keys as will do.
 */
export function plannedStep(task: Task, here: Trial, slopes: Slopes, reach: number): number[] {
  const { variables, goals } = task;
  const constraints = new Map<string, { min?: number; max?: number }>();
  // The program's unknowns can't be negative, so each key's is counted from the lowest that it may go.
  const lowest = variables.map((one, i) =>
    Math.max(-reach, distanceOf(one, here.values[i], one.min)),
  );
  const moves = variables.map(() => new Map<string, number>());
  const unknowns = new Map<number | string, Map<string, number>>(moves.entries());

  /** Keeps `now` + `rates` · step at or below 0. With a price, it may be passed at that price. */
  function bound(now: number, rates: readonly number[], price?: number): void {
    const name = `bound ${constraints.size}`;
    const atLowest = rates.reduce((sum, rate, i) => sum + rate * lowest[i], now);
    constraints.set(name, { max: -atLowest });
    rates.forEach((rate, i) => moves[i].set(name, rate));
    if (price !== undefined)
      unknowns.set(name, new Map(Object.entries({ [name]: -1, cost: price })));
  }
  const negated = (rates: readonly number[]): number[] => rates.map((rate) => -rate);

  for (const [i, variable] of variables.entries()) {
    const alone = variables.map((_, other) => Number(other === i));
    const moved = distanceOf(variable, variable.start, here.values[i]);
    bound(-Math.min(reach, distanceOf(variable, here.values[i], variable.max)), alone);
    bound(moved, alone, MOVE_RATE);
    bound(-moved, negated(alone), MOVE_RATE);
  }
  for (const [j, { kind, weight = 1 }] of goals.entries()) {
    const rates = slopes.map((ofKey) => ofKey[j]);
    for (const [beyond, price] of PRICES[kind]) {
      bound(here.misses[j] - beyond, rates, weight * price);
      if (kind !== 'limit') bound(-here.misses[j] - beyond, negated(rates), weight * price);
    }
  }
  const nudged = variables.map((_, i) =>
    task.gaps(here.values.with(i, here.values[i] * Math.exp(NUDGE))),
  );
  for (const [k, gap] of task.gaps(here.values).entries())
    // It stops short of closing a gap, since the values are rounded afterwards.
    bound(
      -Math.max(0, gap - NUDGE / 4),
      nudged.map((gaps) => (gap - gaps[k]) / NUDGE),
    );

  const solution = solve({
    direction: 'minimize',
    objective: 'cost',
    constraints,
    variables: unknowns,
  });
  if (solution.status !== 'optimal') return here.values;
  const found = new Map(solution.variables);
  return variables.map((one, i) => movedBy(one, here.values[i], lowest[i] + (found.get(i) ?? 0)));
}
