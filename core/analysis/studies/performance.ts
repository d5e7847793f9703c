import { metricSpec, type Metrics } from '../../drives/metrics.ts';
import { InputError } from '../../text/input-error.ts';
import { displayUnit, tidy, withUnit, type SpeedUnit } from '../../text/units.ts';

// One number for how a vehicle performs. It is a weighted geometric mean, so that a vehicle that is
// 10% better in every figure has a 10% higher index, and it doesn't depend on the rest of the fleet.
// Braking is left out, because a fleet's stops are taken from a speed that its slowest sets.

const REFERENCE_INDEX = 500;

/** `reference` is in SI units. A class is reached by moving the terms that are `paced`. */
const TERMS = [
  { metric: 'topSpeed', reference: 150 / 3.6, power: 0.4, paced: true },
  { metric: 'quarterMileTime', reference: 17, power: -0.4, paced: true },
  { metric: 'maxLateralG', reference: 0.9, power: 0.2, paced: false },
];

/** Best first, each with its lowest index. A band is about a quarter wide. */
export const PERFORMANCE_CLASSES = [
  { name: 'S', from: 800 },
  { name: 'A', from: 630 },
  { name: 'B', from: 500 },
  { name: 'C', from: 400 },
  { name: 'D', from: 320 },
  { name: 'E', from: 250 },
  { name: 'F', from: 0 },
] as const;

export type PerformanceClass = (typeof PERFORMANCE_CLASSES)[number]['name'];

export const classNamed = (text: string): PerformanceClass | undefined =>
  PERFORMANCE_CLASSES.find(({ name }) => name === text.trim().toUpperCase())?.name;

export const classOf = (index: number): PerformanceClass =>
  PERFORMANCE_CLASSES.find(({ from }) => index >= from)?.name ?? 'F';

/**
 * A figure of a drive that doesn't suit the vehicle, such as a boat's cornering, is absent and counts
 * as the reference. With one that was withheld or not reached, there is no index.
 */
function exactIndexOf(metrics: Metrics): number | null {
  const terms = TERMS.filter(({ metric }) => metric in metrics);
  const index = terms.reduce(
    (product, { metric, reference, power }) =>
      product * ((metrics[metric] ?? NaN) / reference) ** power,
    REFERENCE_INDEX,
  );
  return terms.length > 0 && index > 0 && Number.isFinite(index) ? index : null;
}

export interface Rating {
  performanceIndex: number | null;
  performanceClass: PerformanceClass | null;
}

export function ratingOf(metrics: Metrics): Rating {
  const exact = exactIndexOf(metrics);
  const index = exact && Math.round(exact);
  return { performanceIndex: index, performanceClass: index === null ? null : classOf(index) };
}

export function indexFormula(speed?: SpeedUnit): string {
  const factors = TERMS.map(({ metric, reference, power }) => {
    const { label = metric, unit = '' } = metricSpec(metric) ?? {};
    const shown = displayUnit(unit, speed);
    const pair = [label.toLowerCase(), withUnit(tidy(reference * shown.factor), shown.unit)];
    return `(${(power > 0 ? pair : pair.reverse()).join(' ÷ ')})^${Math.abs(power)}`;
  });
  return [REFERENCE_INDEX, ...factors].join(' × ');
}

export const CLASSES_IN_WORDS = PERFORMANCE_CLASSES.map(({ name, from }) =>
  from > 0 ? `${name} from ${from}` : `${name} below`,
).join(', ');

/** A vehicle is put this share inside its new band, as a tune may miss by 1% and let cornering move. */
const INSIDE_BAND = 0.04;

/** The nearest index that is safely in a class. */
export function indexWithin(wanted: PerformanceClass, present: number): number {
  if (classOf(Math.round(present)) === wanted) return present;
  const at = PERFORMANCE_CLASSES.findIndex(({ name }) => name === wanted);
  const { from } = PERFORMANCE_CLASSES[at];
  return present < from
    ? from * (1 + INSIDE_BAND)
    : PERFORMANCE_CLASSES[at - 1].from * (1 - INSIDE_BAND);
}

/**
 * `fixed`, with the targets that then give this index or class. The top speed and the quarter mile
 * move by one factor, as if the drive were played faster or slower, which keeps a vehicle's character.
 */
export function targetsForRating(
  wanted: number | PerformanceClass,
  present: Metrics,
  fixed: Readonly<Record<string, number>>,
): Record<string, number> {
  const index = exactIndexOf({ ...present, ...fixed });
  if (index === null)
    throw new InputError('It has no performance index, as a figure that it rests on is missing');
  const ratio = (typeof wanted === 'number' ? wanted : indexWithin(wanted, index)) / index;
  const free = TERMS.filter(
    ({ metric, paced }) => paced && metric in present && !(metric in fixed),
  );
  if (ratio === 1) return { ...fixed };
  if (free.length === 0)
    throw new InputError(`Its other targets give an index of ${Math.round(index)}, not ${wanted}`);
  const pace = ratio ** (1 / free.reduce((sum, { power }) => sum + Math.abs(power), 0));
  const paced = free.map(({ metric, power }): [string, number] => [
    metric,
    (present[metric] ?? NaN) * pace ** Math.sign(power),
  ]);
  return { ...fixed, ...Object.fromEntries(paced) };
}
