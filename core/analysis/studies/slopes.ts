import { distanceOf, type Task, type Tester, type Trial } from './trial.ts';
import { movedBy, within, type Variable } from './variables.ts';

/** For each key, how much each goal's miss changes for a unit of the key's position. */
export type Slopes = number[][];

/** A change of less than this is the noise of a drive, and following it would move keys for nothing. */
const NOISE = { target: 0.0005, limit: 0.002, hold: 0.004 };

/** A key whose slope is less than this doesn't bear on the targets. */
const LEAST_BEARING = 0.08;

function probeOf(variable: Variable, from: number, distance: number): number {
  const value = movedBy(variable, from, distance);
  return variable.whole && value === from ? within(variable, from + Math.sign(distance)) : value;
}

/**
 * Drives with each key moved by each of `distances`. Of several, the steepest counts: a cap makes a
 * figure flat on one side. A probe that can't be had, or loses a figure, is taken the other way.
 */
export async function slopesAt(
  task: Task,
  test: Tester,
  here: Trial,
  distances: readonly number[],
): Promise<Slopes> {
  const { variables, goals } = task;
  const steepness = (slope: readonly number[]): number =>
    Math.hypot(...slope.filter((_, j) => goals[j].kind !== 'hold'));
  const losesFigure = ({ metrics }: Trial): boolean =>
    goals.some(
      ({ kind, metric }) =>
        kind !== 'limit' && metrics[metric] === null && here.metrics[metric] !== null,
    );

  async function probeAll(
    keys: readonly number[],
    distance: number,
  ): Promise<(Trial | undefined)[]> {
    const points = keys.map((i) =>
      here.values.with(i, probeOf(variables[i], here.values[i], distance)),
    );
    const trials = await test(points);
    return trials.map((trial, n) =>
      points[n][keys[n]] === here.values[keys[n]] ? undefined : trial,
    );
  }

  function slopeOf(i: number, probe: Trial | undefined): number[] {
    const slope = goals.map(({ kind }, j) => {
      const change = probe ? probe.misses[j] - here.misses[j] : 0;
      if (!probe || Math.abs(change) < NOISE[kind]) return 0;
      return change / distanceOf(variables[i], here.values[i], probe.values[i]);
    });
    return variables[i].onlyFor === 'targets' && steepness(slope) < LEAST_BEARING
      ? slope.fill(0)
      : slope;
  }

  async function oneWay(distance: number): Promise<Slopes> {
    const keys = [...variables.keys()];
    const probes = await probeAll(keys, distance);
    const failed = keys.filter((i) => !probes[i] || losesFigure(probes[i]));
    for (const [n, other] of (await probeAll(failed, -distance)).entries())
      if (other) probes[failed[n]] = other;
    return probes.map((probe, i) => slopeOf(i, probe));
  }

  const steepest = await oneWay(distances[0]);
  for (const distance of distances.slice(1))
    for (const [i, slope] of (await oneWay(distance)).entries())
      if (steepness(slope) > steepness(steepest[i])) steepest[i] = slope;
  return steepest;
}

/** What the misses would be at other values, if the slopes held. */
export const foreseen = (
  { variables }: Task,
  here: Trial,
  slopes: Slopes,
  values: readonly number[],
): number[] =>
  here.misses.map((miss, j) =>
    variables.reduce(
      (sum, one, i) => sum + slopes[i][j] * distanceOf(one, here.values[i], values[i]),
      miss,
    ),
  );

/**
 * Broyden's update: the least change to the slopes that makes them agree with a step that was just
 * driven. It saves probing every key again. A surprise is laid on the keys that bear on the figure.
 */
export function corrected(task: Task, slopes: Slopes, from: Trial, to: Trial): Slopes {
  const step = task.variables.map((one, i) => distanceOf(one, from.values[i], to.values[i]));
  const expected = foreseen(task, from, slopes, to.values);
  const byGoal = to.misses.map((miss, j) => {
    const blame = step.map((move, i) => move * (Math.abs(slopes[i][j]) + 0.02));
    const total = blame.reduce((sum, share, i) => sum + share * step[i], 0);
    const surprise = miss - expected[j];
    const isNoise = total === 0 || Math.abs(surprise) < NOISE[task.goals[j].kind];
    return blame.map((share) => (isNoise ? 0 : (surprise * share) / total));
  });
  return slopes.map((ofKey, i) => ofKey.map((slope, j) => slope + byGoal[j][i]));
}
