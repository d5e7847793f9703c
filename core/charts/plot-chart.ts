import type { Run } from '../drives/run.ts';
import type { SpeedUnit } from '../text/units.ts';
import type { Plot } from '../vehicle/plot.ts';
import type { VehicleInfo } from '../vehicle/vehicle.ts';
import { columnsOf, type Chart, type Series, type Side } from './chart.ts';
import { exactScale, extentOf, roundScale, type Scale } from './scale.ts';
import { channelOf, type SideRun } from './side-run.ts';

const USAGE_BINS = 48;

interface SidePlot {
  side: Side;
  plot: Plot;
  run: Run;
}

export const frictionCharts = (sideRuns: readonly SideRun[], speed: SpeedUnit): Chart[] =>
  pairedCharts(sideRuns, (info) => info.frictionPlots, speed);

export const torqueCharts = (sideRuns: readonly SideRun[], speed: SpeedUnit): Chart[] =>
  pairedCharts(sideRuns, (info) => [info.torquePlot], speed);

/** A's and B's plots share a chart when they show the same thing in the same units. B's come first. */
function pairedCharts(
  sideRuns: readonly SideRun[],
  plotsOf: (info: VehicleInfo) => Plot[],
  speed: SpeedUnit,
): Chart[] {
  const groups = new Map<string, SidePlot[]>();
  for (const { side, info, run } of sideRuns.toReversed()) {
    for (const plot of plotsOf(info)) {
      const key = [plot.id, plot.x.unit, plot.y.unit].join(' ').trim();
      groups.set(key, [{ side, plot, run }, ...(groups.get(key) ?? [])]);
    }
  }
  return [...groups].map(([id, plots]) => plotChart(id, plots, speed));
}

function plotChart(id: string, plots: readonly SidePlot[], speed: SpeedUnit): Chart {
  const lead = plots[plots.length - 1];
  const series = plots.flatMap(seriesOf);
  const rules = plots.flatMap(({ side, plot }) =>
    (plot.markers ?? []).map(({ label, x, key }) => ({
      side,
      label,
      axis: 'x' as const,
      value: x,
      key,
    })),
  );
  const handles = (lead.side === 'b' ? lead.plot.curves : []).flatMap(
    ({ handles = [], secondary }) => handles.map((handle) => ({ ...handle, secondary })),
  );
  const heights = (secondary: boolean): ArrayLike<number>[] => [
    [0],
    ...series.filter((line) => Boolean(line.secondary) === secondary).map(({ y }) => y),
    handles.filter((handle) => Boolean(handle.secondary) === secondary).map(({ at }) => at[1]),
  ];
  const across = [
    ...series.map(({ x }) => x),
    rules.map(({ value }) => value),
    handles.map(({ at }) => at[0]),
  ];
  const x = exactScale(lead.plot.x, extentOf(across), speed);
  const y2 = plots.findLast(({ plot }) => plot.y2)?.plot.y2;
  return {
    id,
    title: lead.plot.title,
    note: lead.plot.note,
    x,
    y: roundScale(lead.plot.y, extentOf(heights(false)), speed),
    y2: y2 && roundScale(y2, extentOf(heights(true)), speed),
    series,
    rules,
    handles,
    usage: plots.flatMap(({ side, plot: { usedChannels: channels }, run }) =>
      channels?.length ? [{ side, channels, shares: usageOf(run, channels, x) }] : [],
    ),
  };
}

function seriesOf({ side, plot }: SidePlot): Series[] {
  return plot.curves.map(({ id, label, points, aside, secondary }) => ({
    id,
    side,
    label,
    ...columnsOf(points),
    weight: aside ? 'aside' : secondary ? 'second' : 'main',
    shape: points.every(([x], i) => i === 0 || x >= points[i - 1][0]) ? 'line' : 'path',
    secondary,
    named: plot.curves.length > 1 ? 'beside' : undefined,
  }));
}

/** What lies beyond the axis is counted in its last bin. */
function usageOf(run: Run, channels: readonly string[], { min, max }: Scale): number[] {
  const counts = new Array<number>(USAGE_BINS).fill(0);
  const perUnit = USAGE_BINS / (max - min);
  for (const name of channels) {
    const column = channelOf(run, name) ?? [];
    for (let i = 0; i < column.length; i++) {
      const bin = Math.floor((Math.abs(column[i]) - min) * perUnit);
      counts[Math.max(0, Math.min(USAGE_BINS - 1, bin))]++;
    }
  }
  const most = Math.max(1, ...counts);
  return counts.map((count) => count / most);
}
