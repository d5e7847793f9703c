import { figureNamed } from '../../core/analysis/studies/figures.ts';
import type { SweepPoint } from '../../core/analysis/studies/sweep.ts';
import type { Chart } from '../../core/charts/chart.ts';
import type { Frame } from '../../core/charts/drawing/frame.ts';
import { exactScale, extentOf, roundScale, type Scale } from '../../core/charts/scale.ts';
import type { SpeedUnit } from '../../core/text/units.ts';

export interface SweptAxis {
  key: string;
  values: number[];
}

export interface Swept {
  metric: string;
  /** One or two. The first runs across. */
  axes: SweptAxis[];
  points: SweepPoint[];
}

/** Viridis: its lightness rises evenly, so it reads without colour too. */
export const HEAT_COLOURS = ['#440154', '#3b528b', '#21918c', '#5ec962', '#fde725'];
const SHADES = 48;

export const figuresOf = ({ metric, points }: Swept): number[] =>
  points.map(({ metrics }) => metrics[metric] ?? NaN);

const stepOf = ({ values }: SweptAxis): number =>
  Math.abs((values.at(1) ?? values[0]) - values[0]) || 1;

/** In the file's own units, with half a step to spare at each end. */
function scaleOf(axis: SweptAxis): Scale {
  const [min, max] = extentOf([axis.values]);
  const half = stepOf(axis) / 2;
  return exactScale({ label: axis.key, unit: '' }, [min - half, max + half], 'km/h');
}

/** The axes, and for one key the line. A heat map is drawn over it. */
export function sweepChart(swept: Swept, speed: SpeedUnit): Chart {
  const [across, up] = [swept.axes[0], swept.axes.at(1)];
  const figure = figureNamed(swept.metric, speed);
  const chart = { id: 'sweep', title: figure.label, x: scaleOf(across) };
  if (up) return { ...chart, y: scaleOf(up), series: [] };
  const [x, y] = [across.values, figuresOf(swept)].map((column) =>
    across.values[0] > (across.values.at(-1) ?? 0) ? column.toReversed() : column,
  );
  return {
    ...chart,
    y: roundScale(figure, extentOf([y]), speed),
    series: [{ id: 'sweep', side: 'b', label: figure.label, x, y, weight: 'main', shape: 'line' }],
  };
}

function colourAt(share: number): string {
  const place = share * (HEAT_COLOURS.length - 1);
  const below = Math.min(Math.floor(place), HEAT_COLOURS.length - 2);
  const percent = Math.round(100 * (place - below));
  return `color-mix(in srgb, ${HEAT_COLOURS[below + 1]} ${percent}%, ${HEAT_COLOURS[below]})`;
}

/** The cells as one path for each shade, so that a large grid stays a few elements. */
export function heatCells(
  swept: Swept,
  { x, y }: Chart,
  frame: Frame,
): [colour: string, path: string][] {
  const [across, up] = swept.axes;
  const figures = figuresOf(swept);
  const [low, high] = extentOf([figures]);
  const width = (frame.right - frame.left) * (stepOf(across) / (x.max - x.min));
  const height = (frame.bottom - frame.top) * (stepOf(up) / (y.max - y.min));
  const paths = new Map<string, string>();
  for (const [index, { values }] of swept.points.entries()) {
    if (Number.isNaN(figures[index])) continue;
    const share = high > low ? (figures[index] - low) / (high - low) : 0.5;
    const colour = colourAt(Math.round(share * SHADES) / SHADES);
    const left = frame.x(values[across.key]) - width / 2;
    const top = frame.y(values[up.key]) - height / 2;
    const cell = `M${left} ${top}h${width}v${height}h${-width}z`;
    paths.set(colour, (paths.get(colour) ?? '') + cell);
  }
  return [...paths];
}

/** The index of the axis's value that is nearest. */
export function nearestOn({ values }: SweptAxis, value: number): number {
  const gaps = values.map((own) => Math.abs(own - value));
  return gaps.reduce((best, gap, index) => (gap < gaps[best] ? index : best), 0);
}
