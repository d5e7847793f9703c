import { scaleLinear, type ScaleLinear } from 'd3-scale';
import type { Chart } from '../chart.ts';
import { ticksOf, type Scale, type Tick } from '../scale.ts';
import { laneRows } from './lane-rows.ts';

/** In pixels, as is everything in this folder. */
export const LANE_HEIGHT = 14;
export const LETTER_WIDTH = 5.8;
const AXIS_WIDTH = 42;
const TITLE_HEIGHT = 16;
const TICKS_HEIGHT = 18;
const WIDEST_LANE_LABEL = 110;

/** From a value in SI to its pixel, and back with `invert`. */
type ToPixels = ScaleLinear<number, number>;

const toPixels = ({ min, max }: Scale, ...ends: number[]): ToPixels =>
  scaleLinear([min, max], ends);

/** Where a chart's plot lies in a picture of a given size. Lanes lie between it and the x ticks. */
export interface Frame {
  width: number;
  height: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The lower edge of the last lane. */
  floor: number;
  x: ToPixels;
  y: ToPixels;
  /** The same as `y` in a chart with one y axis. */
  y2: ToPixels;
  ticks: Record<'x' | 'y' | 'y2', Tick[]>;
}

export function frameOf(chart: Chart, width: number, height: number): Frame {
  const { compact, stacked, square, y2 } = chart;
  const lanes = laneRows(chart.lanes);
  const laneLabel = Math.max(0, ...lanes.map(({ label }) => label.length * LETTER_WIDTH + 6));
  const left = Math.max(AXIS_WIDTH, Math.min(WIDEST_LANE_LABEL, Math.round(laneLabel)));
  const right = Math.max(left + 1, width - (y2 ? AXIS_WIDTH - 6 : 14));
  const top = compact ? 6 : TITLE_HEIGHT + 6;
  const below = stacked ? top : TICKS_HEIGHT + (compact ? 0 : TITLE_HEIGHT - 3);
  const strips = lanes.length > 0 ? lanes.length * LANE_HEIGHT + 4 : 0;
  const bottom = Math.max(top + 1, height - below - strips);
  const rows = Math.floor((bottom - top) / (compact ? 16 : 21));
  const columns = Math.floor((right - left) / 46);
  const ticks = {
    x: ticksOf(chart.x, columns),
    y: ticksOf(chart.y, square ? columns : Math.min(8, rows)),
    y2: y2 ? ticksOf(y2, Math.min(8, rows)) : [],
  };
  const axes = {
    x: toPixels(chart.x, left, right),
    y: toPixels(chart.y, bottom, top),
    y2: toPixels(y2 ?? chart.y, bottom, top),
  };
  return { width, height, left, right, top, bottom, floor: bottom + strips, ...axes, ticks };
}

/** The y axis that a line or a handle is drawn against. */
export const yOf = (frame: Frame, item: { secondary?: boolean }): ToPixels =>
  item.secondary ? frame.y2 : frame.y;

export const isOn = ({ min, max }: Scale, value: number): boolean => value >= min && value <= max;
