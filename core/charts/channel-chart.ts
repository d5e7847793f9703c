import type { ChannelSpec } from '../drives/channels.ts';
import type { Chart, Series } from './chart.ts';
import { indicesOver } from './samples.ts';
import { extentOf, roundScale, type Extent, type Scale } from './scale.ts';
import {
  channelOf,
  progressScale,
  type Progress,
  type SideRun,
  type TraceView,
} from './side-run.ts';

/** Every channel that either side has, B's first, with a wheel's name in front of its own. */
export function channelsOf(sideRuns: readonly SideRun[]): ChannelSpec[] {
  const specs = new Map<string, ChannelSpec>();
  for (const { run, info } of sideRuns.toReversed()) {
    for (const spec of run.specs) {
      const index = wheelOf(spec.name);
      const wheel = index === undefined ? '' : (info.wheels.at(index)?.label ?? `Wheel ${index}`);
      const label = wheel ? `${wheel}: ${spec.label}` : spec.label;
      if (!specs.has(spec.name)) specs.set(spec.name, { ...spec, label });
    }
  }
  return [...specs.values()];
}

export function wheelOf(channel: string): number | undefined {
  const index = /^wheels\.(\d+)\./.exec(channel)?.[1];
  return index === undefined ? undefined : Number(index);
}

export function channelSeries(
  sideRuns: readonly SideRun[],
  { name, label, stepped, states }: ChannelSpec,
  progress: Progress,
): Series[] {
  return sideRuns.flatMap(({ side, run }): Series[] => {
    const y = channelOf(run, name);
    const shape = stepped || states ? 'steps' : 'line';
    return y
      ? [{ id: name, side, label, x: run.channels[progress], y, weight: 'main', shape }]
      : [];
  });
}

/** How high and low the lines go in the part of the x axis that is shown. */
export function visibleExtent(series: readonly Series[], { min, max }: Scale): Extent {
  const parts = series.map(({ x, y }) => {
    const [start, end] = indicesOver(x, [min, max]);
    return y instanceof Float64Array ? y.subarray(start, end) : Array.from(y).slice(start, end);
  });
  return extentOf(parts);
}

export function channelChart(
  sideRuns: readonly SideRun[],
  spec: ChannelSpec,
  view: TraceView,
): Chart {
  const series = channelSeries(sideRuns, spec, view.progress);
  const x = progressScale(sideRuns, view);
  const extent = visibleExtent(series, x);
  const whole = series.some(({ shape }) => shape === 'steps') && extent.every(Number.isInteger);
  const fitted = roundScale(spec, extent, view.speed);
  const y = whole
    ? { ...fitted, min: extent[0] - 0.5, max: extent[1] + 0.5, whole, states: spec.states }
    : fitted;
  return { id: spec.name, title: spec.label, x, y, series, compact: true };
}

/** The same charts on one y scale, so that wheels can be compared by eye. */
export function onOneScale(charts: readonly Chart[]): Chart[] {
  const [min, max] = extentOf(charts.map(({ y }) => [y.min, y.max]));
  return charts.map((chart) => ({ ...chart, y: { ...chart.y, min, max } }));
}
