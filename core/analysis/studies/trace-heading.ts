import type { SpeedUnit } from '../../text/units.ts';

// What the heading of a speed trace says. Only English names and unit symbols are read: anything
// else is in doubt, and is left to the user.

export const TRACE_UNITS = ['km/h', 'mph', 'm/s'] as const satisfies readonly (SpeedUnit | 'm/s')[];
export type TraceUnit = (typeof TRACE_UNITS)[number];
export const TRACE_TIME_UNITS = ['s', 'ms'] as const;
export type TraceTimeUnit = (typeof TRACE_TIME_UNITS)[number];

const SPEED_UNITS: readonly [RegExp, TraceUnit][] = [
  [/km\W?h|kph/i, 'km/h'],
  [/mph/i, 'mph'],
  [/(?<![a-z])(m\/s|mps)(ec)?(?![a-z²^2/])/i, 'm/s'],
];

export const speedUnitIn = (name: string): TraceUnit | undefined =>
  SPEED_UNITS.find(([pattern]) => pattern.test(name))?.[1];

/** Whether a name ends with the quantity, and so can't be stating a unit that isn't known. */
export const statesNoUnit = (name: string): boolean =>
  /^(v?|[\w .]*(speed|velocity))$/i.test(name.trim());

/** `other` is a unit that a trace can't be in. */
export function timeUnitIn(name: string): TraceTimeUnit | 'other' | undefined {
  if (/(?<![a-z])(ms|msec)\b|milli/i.test(name)) return 'ms';
  if (/(?<![a-z])(min|minutes?|h|hours?|ticks?|frames?|[uµμn]s)\b/i.test(name)) return 'other';
  return /(?<![a-z])(s|secs?|seconds?)\b/i.test(name) ? 's' : undefined;
}

export const isSpeed = (name: string): boolean =>
  /speed|velocity/i.test(name) || !!speedUnitIn(name);
const isTime = (name: string): boolean => !isSpeed(name) && /time|sec|^\s*(t|m?s)\b/i.test(name);

/** The columns that may be a quantity. One that is called just that is it, whatever the others are. */
function columnsOf(
  heading: readonly string[],
  mayBe: (name: string) => boolean,
  plain: RegExp,
): number[] {
  const able = [...heading.keys()].filter((i) => mayBe(heading[i]));
  const exact = able.filter((i) => plain.test(heading[i].trim()));
  return exact.length > 0 ? exact : able;
}

export const speedColumns = (heading: readonly string[]): number[] =>
  columnsOf(heading, isSpeed, /^(speed|velocity)[\s_,([]*(km\W?h|kph|mph|m\/s|mps)?[)\]]?$/i);

export const timeColumns = (heading: readonly string[]): number[] =>
  columnsOf(heading, isTime, /^(time|t)[\s_,([]*(m?s|sec)?[)\]]?$/i);
