import type { Metrics, MetricSpec } from '../drives/metrics.ts';
import type { Scalar } from '../vehicle/keys.ts';
import type { VehicleInfo } from '../vehicle/vehicle.ts';

/** `delta` is B − A, and `null` when either side didn't reach the metric. */
export interface Difference {
  a: number | null;
  b: number | null;
  delta: number | null;
}

/** An effective value that differs; `null` on a side that lacks it. */
export interface Change {
  path: string;
  a: Scalar | null;
  b: Scalar | null;
  unit?: string;
  /** The game reads it, and no figure here shows what it does. Its path is its key. */
  unsimulated?: true;
}

export function compareMetrics(ofA: Metrics, ofB: Metrics): Record<string, Difference> {
  return Object.fromEntries(
    Object.keys({ ...ofA, ...ofB }).map((name) => {
      const [a, b] = [ofA[name] ?? null, ofB[name] ?? null];
      return [name, { a, b, delta: a === null || b === null ? null : b - a }];
    }),
  );
}

type Values = Partial<Record<string, { value: Scalar; unit?: string }>>;

const changesIn = (ofA: Values, ofB: Values): Change[] =>
  Object.entries({ ...ofA, ...ofB }).flatMap(([path, either]) => {
    const [a, b] = [ofA[path]?.value ?? null, ofB[path]?.value ?? null];
    return a === b ? [] : [{ path, a, b, ...(either?.unit && { unit: either.unit }) }];
  });

const unsimulatedIn = ({ fields }: VehicleInfo): Values =>
  Object.fromEntries(
    fields
      .filter(({ spec }) => spec.unsimulated)
      .map(({ key, value, spec }) => [key, { value, unit: spec.unit }]),
  );

export const changesBetween = (ofA: VehicleInfo, ofB: VehicleInfo): Change[] => [
  ...changesIn(ofA.values, ofB.values),
  ...changesIn(unsimulatedIn(ofA), unsimulatedIn(ofB)).map((change): Change => ({
    ...change,
    unsimulated: true,
  })),
];

/** Whether B is better than A, for a metric in which one direction is. */
export function verdictOn(
  { better }: MetricSpec,
  { delta }: Difference,
): 'better' | 'worse' | undefined {
  if (!better || !delta) return undefined;
  return delta > 0 === (better === 'higher') ? 'better' : 'worse';
}
