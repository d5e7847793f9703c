import { pickFigures, type Figures } from '../../drives/figures.ts';
import { InputError } from '../../text/input-error.ts';
import { LIMITS } from '../../text/limits.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { Measurement, Variant } from '../measure.ts';
import { unwrap, type Problem } from '../outcome.ts';
import { measureAlike, variantOf, type Workers } from './study.ts';

/** `count` evenly spaced values of a key, both ends included. */
export interface SweepAxis {
  key: string;
  from: number;
  to: number;
  count: number;
}

/** With neither `metrics` nor `drive`, it takes the headline metrics. */
export interface SweepRequest extends Measurement {
  setup: Setup;
  axes: readonly SweepAxis[];
}

/** A point that can't be simulated has a problem, and no metric reached. */
export interface SweepPoint extends Figures {
  values: Record<string, number>;
  problem?: Problem;
}

/** Twelve digits drop the noise of binary fractions, so that 0.1 + 0.2 is written 0.3. */
export const valuesOn = ({ from, to, count }: SweepAxis): number[] =>
  Array.from({ length: count }, (_, i) =>
    Number((count === 1 ? from : from + ((to - from) * i) / (count - 1)).toPrecision(12)),
  );

/** A grid of drives, in order: the last axis changes fastest. */
export async function sweep(workers: Workers, request: SweepRequest): Promise<SweepPoint[]> {
  const { setup, axes, drive, metrics = drive ? undefined : 'headline' } = request;
  checkAxes(axes);
  let grid: Record<string, number>[] = [{}];
  for (const axis of axes) {
    const values = valuesOn(axis);
    grid = grid.flatMap((point) => values.map((value) => ({ ...point, [axis.key]: value })));
  }

  const variantAt = (index: number): Variant => variantOf(grid[index]);
  const outcomes = await measureAlike(workers, setup, grid.length, variantAt, { metrics, drive });
  const sample = unwrap(outcomes.find(({ ok }) => ok) ?? outcomes[0]);
  const none = pickFigures(Object.keys(sample.metrics));
  return outcomes.map((outcome, i) =>
    outcome.ok
      ? { values: grid[i], ...outcome.value }
      : { values: grid[i], ...none, problem: outcome.problem },
  );
}

function checkAxes(axes: readonly SweepAxis[]): void {
  if (axes.length === 0) throw new InputError('A sweep needs a key to vary');
  for (const [index, { key, from, to, count }] of axes.entries()) {
    if (!Number.isFinite(from) || !Number.isFinite(to) || !Number.isInteger(count) || count < 1)
      throw new InputError(`The sweep of ${key} needs two numbers and a whole count of 1 or more`);
    if (axes.findIndex((axis) => axis.key.toLowerCase() === key.toLowerCase()) < index)
      throw new InputError(`The sweep varies ${key} twice`);
  }
  const size = axes.reduce((product, { count }) => product * count, 1);
  if (size > LIMITS.sweepPoints)
    throw new InputError(`The sweep has ${size} points, and the limit is ${LIMITS.sweepPoints}`);
}
