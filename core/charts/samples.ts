import { bisectLeft } from 'd3-array';
import type { Series } from './chart.ts';
import type { Extent } from './scale.ts';

// A column of x values never falls, so it can be searched by halving.

/** The samples within an extent, and one more on each side, so that a line reaches the frame. */
export function indicesOver(column: ArrayLike<number>, [min, max]: Extent): [number, number] {
  const start = Math.max(0, bisectLeft(column, min) - 1);
  const reachesEnd = max >= column[column.length - 1];
  return [start, reachesEnd ? column.length : bisectLeft(column, max) + 1];
}

/** A line's height at `at`, or nothing beyond its ends. */
export function heightAt(
  { x, y, shape }: Pick<Series, 'x' | 'y' | 'shape'>,
  at: number,
): number | undefined {
  const after = bisectLeft(x, at);
  if (shape === 'path' || after === x.length || at < x[0]) return undefined;
  if (x[after] === at) return y[after];
  const share = shape === 'steps' ? 0 : (at - x[after - 1]) / (x[after] - x[after - 1]);
  return y[after - 1] + share * (y[after] - y[after - 1]);
}

export interface Summary {
  min: number;
  max: number;
  mean: number;
}

/** Of the samples from one index to another, both included, in either order. */
export function summarise(column: ArrayLike<number>, one: number, other: number): Summary {
  const [first, last] = [Math.min(one, other), Math.max(one, other)];
  let [min, max, sum] = [Infinity, -Infinity, 0];
  for (let i = first; i <= last; i++) {
    min = Math.min(min, column[i]);
    max = Math.max(max, column[i]);
    sum += column[i];
  }
  return { min, max, mean: sum / (last - first + 1) };
}
