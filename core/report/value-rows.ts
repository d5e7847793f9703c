import { changesBetween, type Change } from '../analysis/compare.ts';
import { tidy } from '../text/units.ts';
import type { Scalar } from '../vehicle/keys.ts';
import type { VehicleInfo } from '../vehicle/vehicle.ts';

/** `0, 1, 2, 5` as `0–2,5`. */
function runsOf(indices: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const index of indices) {
    const run = runs.at(-1);
    if (run?.[1] === index - 1) run[1] = index;
    else runs.push([index, index]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(',');
}

/** Makes one row, such as `wheels.0–3.mass`, of rows that differ only in the index in their path. */
export function foldIndices<Row>(
  rows: Iterable<readonly [path: string, row: Row]>,
): [path: string, row: Row][] {
  const groups = new Map<string, { head: string; tail: string; indices: number[]; row: Row }>();
  for (const [path, row] of rows) {
    const [, head = path, index, tail = ''] = /^(.*?\.)(\d+)(\..*|)$/.exec(path) ?? [];
    const key = JSON.stringify([head, tail, row]);
    const group = groups.get(key) ?? { head, tail, indices: [], row };
    if (index) group.indices.push(Number(index));
    groups.set(key, group);
  }
  return [...groups.values()].map(({ head, tail, indices, row }) => [
    head + runsOf(indices) + tail,
    row,
  ]);
}

/** The effective values in which B differs from A, folded. */
export const changeRows = (a: VehicleInfo, b: VehicleInfo): Change[] =>
  foldIndices(changesBetween(a, b).map(({ path, ...change }) => [path, change])).map(
    ([path, change]) => ({
      path: change.unsimulated ? `${path} (not simulated)` : path,
      ...change,
    }),
  );

/** A value as a file would hold it. Six digits hide the noise of 32-bit floats. */
export const valueInWords = (value: Scalar | null = null): string =>
  typeof value === 'number' ? tidy(value, 6) : String(value ?? '–');
