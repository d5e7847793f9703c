import { nice, ticks, tickStep } from 'd3-array';
import {
  displayUnit,
  formatFigure,
  tidy,
  withMinus,
  withUnit,
  type SpeedUnit,
} from '../text/units.ts';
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

/**
 * d3 rounds a step to the nearest of 1, 2 and 5, which may give more parts than were asked for and
 * crowd the labels. Asked for fewer, it rounds up.
 */
const noMoreThan = (parts: number): number => parts / 1.41;

/** A round step that cuts `span` into no more than about `parts`. */
export const roundStep = (span: number, parts: number): number =>
  tickStep(0, span, noMoreThan(parts));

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
  const isFromZero = low <= 0 && low >= -high * SLIGHT_DIP;
  const [min, max] = nice(isFromZero ? 0 : low - room, high + room, 10);
  return { label: axis.label, ...shown, min: min / shown.factor, max: max / shown.factor };
}

/** Round values along an axis, at most about `most` of them. */
export function ticksOf(scale: Scale, most: number): Tick[] {
  const [min, max] = [scale.min * scale.factor, scale.max * scale.factor];
  const few = ticks(min, max, noMoreThan(Math.max(2, most)));
  // One tick alone gives no scale.
  const all = few.length > 1 ? few : ticks(min, max, 3);
  const inThousands = Math.max(-min, max) >= 10_000 && all.every((shown) => shown % 100 === 0);
  return (scale.whole ? all.filter(Number.isInteger) : all).map((shown) => {
    const number = inThousands && shown !== 0 ? `${tidy(shown / 1000, 9)}k` : tidy(shown, 9);
    return { value: shown / scale.factor, text: withMinus(number) };
  });
}

export const titleOf = ({ label, unit }: Pick<Scale, 'label' | 'unit'>): string =>
  unit && unit.toLowerCase() !== label.toLowerCase() ? `${label} [${unit}]` : label;

/** A value as the axis would show it, without its unit. */
export const figureOn = (scale: Pick<Scale, 'factor' | 'states'>, value: number): string =>
  scale.states?.[value] ?? withMinus(formatFigure(value * scale.factor));

export const quantityOn = (scale: Scale, value: number): string =>
  withUnit(figureOn(scale, value), scale.unit);
