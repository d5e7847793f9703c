import { displayUnit, formatFigure, tidy, type SpeedUnit } from '../text/units.ts';
import type { Axis } from '../vehicle/plot.ts';

export type Extent = readonly [min: number, max: number];

/** A linear axis. `min` and `max` are in SI; times `factor` they are in `unit`. */
export interface Scale {
  label: string;
  unit: string;
  factor: number;
  min: number;
  max: number;
  /** It has only whole values, as a gear has. */
  whole?: boolean;
  /** For a channel of codes: the name of each, by value. */
  states?: readonly string[];
}

export interface Tick {
  value: number;
  text: string;
}

/** A span narrower than this is rounding noise, and isn't stretched to fill a chart. */
const LEAST_SPAN = 0.01;
/** Room beyond the data, so that no line lies on the frame. */
const HEADROOM = 0.03;
/** A dip below zero of less than this share of the peak is about a pixel, and gets no room. */
const SLIGHT_DIP = 0.01;

/** The extent of every finite value. With none, it is empty: its `min` is above its `max`. */
export function extentOf(columns: readonly ArrayLike<number>[]): Extent {
  let [min, max] = [Infinity, -Infinity];
  for (const column of columns) {
    for (let i = 0; i < column.length; i++) {
      const value = column[i];
      if (value < min && value !== -Infinity) min = value;
      if (value > max && value !== Infinity) max = value;
    }
  }
  return [min, max];
}

/** 1, 2 or 5 times a power of ten: the least that cuts `span` into at most `parts`. */
export function roundStep(span: number, parts: number): number {
  const power = 10 ** Math.floor(Math.log10(span / parts));
  return power * ([1, 2, 5].find((times) => times * power * parts >= span * (1 - 1e-9)) ?? 10);
}

/** An axis over exactly this extent. */
export function exactScale(axis: Axis, [min, max]: Extent, speed: SpeedUnit): Scale {
  const start = Number.isFinite(min) ? min : 0;
  const end = max > start ? max : start + 1;
  return { label: axis.label, ...displayUnit(axis.unit, speed), min: start, max: end };
}

/** An axis that ends on round numbers, so that it holds still through small edits. */
export function roundScale(axis: Axis, extent: Extent, speed: SpeedUnit): Scale {
  const shown = displayUnit(axis.unit, speed);
  const [low, high] = extent[0] <= extent[1] ? extent.map((end) => end * shown.factor) : [0, 0];
  if (low === 0 && high === 0)
    return { label: axis.label, ...shown, min: 0, max: 1 / shown.factor };
  const span = Math.max(high - low, LEAST_SPAN, Math.abs(high) * 1e-4);
  const room = (span - (high - low)) / 2 + span * HEADROOM;
  const step = roundStep(span, 14);
  const isFromZero = low <= 0 && low >= -high * SLIGHT_DIP;
  const min = isFromZero ? 0 : Math.floor((low - room) / step) * step;
  const max = Math.ceil((high + room) / step) * step;
  return { label: axis.label, ...shown, min: min / shown.factor, max: max / shown.factor };
}

/** Round values along an axis, at most about `most` of them. */
export function ticksOf(scale: Scale, most: number): Tick[] {
  const [min, max] = [scale.min * scale.factor, scale.max * scale.factor];
  const wide = roundStep(max - min, Math.max(2, most));
  // One tick alone gives no scale.
  const isLone = Math.floor(max / wide + 1e-9) - Math.ceil(min / wide - 1e-9) < 1;
  const free = isLone ? roundStep(wide / 2.5, 1) : wide;
  const step = scale.whole ? Math.max(1, free) : free;
  const first = Math.ceil(min / step - 1e-9);
  const count = Math.floor(max / step + 1e-9) - first + 1;
  const inThousands = Math.max(-min, max) >= 10_000 && step >= 100;
  return Array.from({ length: Number.isFinite(count) ? count : 0 }, (_, index) => {
    const shown = (first + index) * step;
    const number = inThousands && shown !== 0 ? `${tidy(shown / 1000, 9)}k` : tidy(shown, 9);
    return { value: shown / scale.factor, text: withMinus(number) };
  });
}

export const withMinus = (number: string): string => number.replace(/^-/, '−');

export const titleOf = ({ label, unit }: Pick<Scale, 'label' | 'unit'>): string =>
  unit && unit.toLowerCase() !== label.toLowerCase() ? `${label} [${unit}]` : label;

/** A value as the axis would show it, without its unit. */
export const figureOn = (scale: Pick<Scale, 'factor' | 'states'>, value: number): string =>
  scale.states?.[value] ?? withMinus(formatFigure(value * scale.factor));

export const quantityOn = (scale: Scale, value: number): string =>
  `${figureOn(scale, value)}${scale.unit === '°' ? '' : ' '}${scale.unit}`.trimEnd();

const MOST_DECIMALS = 3;
const decimalsOf = (figure: string): number => figure.split('.').at(1)?.length ?? 0;

/** The decimals that the finer of some values is shown with. */
export const decimalsOn = ({ factor }: Pick<Scale, 'factor'>, values: readonly number[]): number =>
  Math.min(
    MOST_DECIMALS,
    Math.max(0, ...values.map((value) => decimalsOf(formatFigure(value * factor)))),
  );

/** `to` less `from`, with its sign, to the decimals that they are shown with, unless that hides it. */
export function changeOn(
  scale: Pick<Scale, 'factor'>,
  from: number,
  to: number,
  decimals = decimalsOn(scale, [from, to]),
): string {
  const size = Math.abs(to - from) * scale.factor;
  const rounded = size.toFixed(decimals);
  const figure = Number(rounded) === 0 ? formatFigure(size) : rounded;
  return figure === '0' ? figure : `${to > from ? '+' : '−'}${figure}`;
}
