import { timeDelta } from '../analysis/time-delta.ts';
import type { SpeedUnit } from '../text/units.ts';
import { visibleExtent } from './channel-chart.ts';
import type { Chart, Series } from './chart.ts';
import { indicesOver } from './samples.ts';
import { extentOf, roundScale } from './scale.ts';
import { progressScale, type SideRun, type TraceView } from './side-run.ts';

/** Samples in the g-g plot's moving mean: 0.1 s, which stills the chatter of single steps. */
const SMOOTHING = 5;
/** The g-g plot reaches at least this far each way (g). */
const LEAST_G = 0.25;

/** How far B is behind A at each of B's samples. It needs both sides, and a shaking body's times mean nothing. */
export function timeDeltaChart(sideRuns: readonly SideRun[], view: TraceView): Chart | undefined {
  if (sideRuns.length < 2) return undefined;
  const [{ run: a }, { run: b }] = sideRuns;
  if ('body shook' in a.mishaps || 'body shook' in b.mishaps) return undefined;
  const y = timeDelta(a, b);
  const label = 'Time B has lost (+) or gained (−)';
  const along = b.channels[view.progress].subarray(0, y.length);
  const series: Series[] = [
    { id: 'timeDelta', side: 'b', label, x: along, y, weight: 'main', shape: 'line' },
  ];
  const x = progressScale(sideRuns, view);
  const extent = extentOf([[-0.01, 0.01], visibleExtent(series, x)]);
  return {
    id: 'timeDelta',
    title: label,
    x,
    y: roundScale({ label, unit: 's' }, extent, view.speed),
    series,
    rules: [{ side: 'a', label: '', axis: 'y', value: 0 }],
    compact: true,
  };
}

export function smoothedAt(column: Float64Array, index: number): number {
  const first = Math.max(0, index - (SMOOTHING >> 1));
  const end = Math.min(column.length, index + (SMOOTHING >> 1) + 1);
  let sum = 0;
  for (let i = first; i < end; i++) sum += column[i];
  return sum / (end - first);
}

/** Acceleration along against acceleration across, over the part of the drive that is shown. */
export function ggChart(sideRuns: readonly SideRun[], view: TraceView): Chart {
  const { min, max } = progressScale(sideRuns, view);
  const series = sideRuns.map(({ side, run: { channels } }): Series => {
    const [start, end] = indicesOver(channels[view.progress], [min, max]);
    const [x, y] = [channels.lateralG, channels.longitudinalG].map((column) =>
      column.subarray(start, end).map((_, offset) => smoothedAt(column, start + offset)),
    );
    return { id: 'gg', side, label: 'Acceleration', x, y, weight: 'second', shape: 'path' };
  });
  const [low, high] = extentOf(series.flatMap(({ x, y }) => [x, y]));
  const reach = Math.max(LEAST_G, -low, high);
  const scale = (label: string, speed: SpeedUnit) =>
    roundScale({ label, unit: 'g' }, [-reach, reach], speed);
  return {
    id: 'gg',
    title: 'g-g',
    x: scale('Lateral, right positive', view.speed),
    y: scale('Longitudinal', view.speed),
    square: true,
    series,
  };
}
