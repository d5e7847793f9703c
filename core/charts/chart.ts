import type { Handle, HandleKey, Point } from '../vehicle/plot.ts';
import type { Scale } from './scale.ts';

export type Side = 'a' | 'b';

export const SIDE_NAMES: Record<Side, string> = { a: 'A', b: 'B' };

/** Colour and dash always tell A from B, so the lines of one side differ in weight and by name. */
type Weight = 'main' | 'second' | 'aside';

export interface Series {
  /** The same for A and B, so that they pair up. */
  id: string;
  side: Side;
  label: string;
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  weight: Weight;
  /** Along a `line` or `steps`, x never falls. A `path` may double back. */
  shape: 'line' | 'steps' | 'path';
  /** Against the second y axis. */
  secondary?: boolean;
  /** Where its label is written. On the line itself, it can't be taken for a near neighbour's. */
  named?: 'beside' | 'on';
  /** It is a limit, and this side of it is out of reach. */
  shaded?: 'above' | 'below';
}

/** A line across the plot at one value of an axis, such as a shift threshold. */
export interface Rule {
  side: Side;
  label: string;
  axis: 'x' | 'y';
  value: number;
  key?: HandleKey;
}

export interface Span {
  from: number;
  to: number;
  text: string;
  /** 0 to 1: how dark it is drawn. */
  depth: number;
}

/** A strip under the plot, on the same x axis: the gear, a mode, or where an aid stepped in. */
export interface Lane {
  side: Side;
  label: string;
  spans: Span[];
  /** Each span's text is written on it, where it fits. */
  labelled: boolean;
}

/** A moment marked on a line, with the words to show on hover. */
export interface Moment {
  side: Side;
  at: Point;
  points: 'up' | 'down';
  text: string;
}

/** How long a drive spent in each equal part of the x axis, as shares of the longest. */
export interface Usage {
  side: Side;
  shares: number[];
  /** The channels whose magnitudes were counted. */
  channels: readonly string[];
}

export interface ChartHandle extends Handle {
  secondary?: boolean;
}

/** All that is drawn, in SI. The window and the report both draw from this. */
export interface Chart {
  id: string;
  title: string;
  note?: string;
  x: Scale;
  y: Scale;
  y2?: Scale;
  series: Series[];
  rules?: Rule[];
  lanes?: Lane[];
  moments?: Moment[];
  usage?: Usage[];
  /** B's alone: A is a baseline, and isn't edited. */
  handles?: ChartHandle[];
  /** One of a stack, whose heading names its axes. */
  compact?: boolean;
  /** Its stack has one ruler for all, so it has no x ticks of its own. */
  stacked?: boolean;
  /** Its two axes are alike, and are to be drawn as long as each other. */
  square?: boolean;
}

export const scaleOf = (chart: Chart, item: { secondary?: boolean }): Scale =>
  (item.secondary && chart.y2) || chart.y;

/** One side's part of a chart, on the same scales, to stand beside the other's. */
export function sideOf(chart: Chart, side: Side): Chart {
  const own = <Item extends { side: Side }>(items: Item[] = []): Item[] =>
    items.filter((item) => item.side === side);
  return {
    ...chart,
    series: own(chart.series),
    rules: own(chart.rules),
    lanes: own(chart.lanes),
    moments: own(chart.moments),
    usage: own(chart.usage),
    handles: side === 'b' ? chart.handles : [],
  };
}

export const columnsOf = (points: readonly Point[]): Pick<Series, 'x' | 'y'> => ({
  x: points.map(([x]) => x),
  y: points.map(([, y]) => y),
});
