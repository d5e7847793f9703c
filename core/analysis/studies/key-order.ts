import type { Field } from '../../vehicle/keys.ts';
import type { VehicleInfo } from '../../vehicle/vehicle.ts';
import { fileFields, type Variable } from './variables.ts';

// Some keys shouldn't exceed another, as sliding grip shouldn't exceed peak grip. Keeping them so takes no drive.

type Pair = [lower: Field, upper: Field];

/** A pair that is out of order already is left so, as the author may have meant it. */
function pairsIn(info: VehicleInfo): Pair[] {
  const fields = fileFields(info);
  return fields.flatMap((lower): Pair[] => {
    const upper = fields.find(({ spec }) => spec.name === lower.spec.atMost);
    return upper && Number(lower.value) <= Number(upper.value) ? [[lower, upper]] : [];
  });
}

/**
 * The variables, such that no values of theirs put a pair out of order. An upper key pushes its lower
 * one down, if that is a variable too or `mayMoveOthers`. Otherwise a key stops where it meets the other.
 */
export function keptInOrder(
  info: VehicleInfo,
  variables: readonly Variable[],
  mayMoveOthers: boolean,
): Variable[] {
  const variableFor = (field: Field): Variable | undefined =>
    variables.find((one) => one.field.key === field.key);
  const kept = (one: Variable, [lower, upper]: Pair): Variable => {
    const bounded = (value: number): number => Math.min(one.max, Math.max(one.min, value));
    if (one.field.key === lower.key && !variableFor(upper))
      return { ...one, max: bounded(Number(upper.value)) };
    if (one.field.key !== upper.key) return one;
    const free = variableFor(lower);
    const start = Number(lower.value);
    if (!free && !mayMoveOthers) return { ...one, min: bounded(start) };
    const pushes = { key: free?.key ?? lower.key, start };
    return { ...one, min: bounded(free?.min ?? one.min), pushes };
  };
  const pairs = pairsIn(info);
  return variables.map((one) => pairs.reduce(kept, one));
}

/** The values, with those of the keys that they push down. */
export function withPushed(
  variables: readonly Variable[],
  values: Readonly<Record<string, number>>,
): Record<string, number> {
  const all = { ...values };
  for (const { key, start, pushes } of variables) {
    const most = values[key] ?? start;
    if (pushes && (values[pushes.key] ?? pushes.start) > most) all[pushes.key] = most;
  }
  return all;
}
