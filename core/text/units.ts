export type SpeedUnit = 'km/h' | 'mph';

const PER_METRE_A_SECOND: Record<SpeedUnit, number> = { 'km/h': 3.6, mph: 3600 / 1609.344 };

/** How an SI quantity is shown to people: multiply by `factor`, and write `unit`. */
export function displayUnit(
  unit: string,
  speed: SpeedUnit = 'km/h',
): { unit: string; factor: number } {
  return unit === 'm/s' ? { unit: speed, factor: PER_METRE_A_SECOND[speed] } : { unit, factor: 1 };
}

/** A number as someone would type it: rounded to significant digits, with no trailing zeros. */
export const tidy = (value: number, digits = 4): string =>
  String(Number(value.toPrecision(digits)));

/** A figure for a table, with fewer decimals the larger it is. */
export function formatFigure(value: number): string {
  if (Number.isInteger(value)) return String(value);
  const size = Math.abs(value);
  if (size < 0.01) return size < 1e-7 ? '0' : tidy(value, 2);
  return value.toFixed(size < 1 ? 3 : size < 20 ? 2 : size < 1000 ? 1 : 0);
}

export const withUnit = (figure: string, unit: string): string =>
  unit === '' || unit === '°' ? figure + unit : `${figure} ${unit}`;

/** A figure with its unit; a dash for one that wasn't reached. */
export function formatQuantity(value: number | null, unit: string, speed?: SpeedUnit): string {
  if (value === null) return '–';
  const shown = displayUnit(unit, speed);
  return withUnit(formatFigure(value * shown.factor), shown.unit);
}

export const withMinus = (number: string): string => number.replace(/^-/, '−');

const MOST_DECIMALS = 3;
const decimalsOf = (figure: string): number => figure.split('.').at(1)?.length ?? 0;

/** The decimals that the finer of some values is shown with. */
export const decimalsOn = ({ factor }: { factor: number }, values: readonly number[]): number =>
  Math.min(
    MOST_DECIMALS,
    Math.max(0, ...values.map((value) => decimalsOf(formatFigure(value * factor)))),
  );

/** `to` less `from`, with its sign, to the decimals that they are shown with, unless that hides it. */
export function changeOn(
  scale: { factor: number },
  from: number,
  to: number,
  decimals = decimalsOn(scale, [from, to]),
): string {
  const size = Math.abs(to - from) * scale.factor;
  const rounded = size.toFixed(decimals);
  const figure = Number(rounded) === 0 ? formatFigure(size) : rounded;
  return figure === '0' ? figure : `${to > from ? '+' : '−'}${figure}`;
}

/** For a message that doesn't know which unit its reader has chosen. */
export const speedInBothUnits = (speed: number): string =>
  `${formatQuantity(speed, 'm/s')} or ${formatQuantity(speed, 'm/s', 'mph')}`;
