import { bisectLeft } from 'd3-array';
import type { Side } from '../../core/charts/chart.ts';
import { sampleAt, type Progress, type SideRun } from '../../core/charts/side-run.ts';
import { wheelChannel } from '../../core/drives/channels.ts';
import type { VehicleInfo } from '../../core/vehicle/vehicle.ts';
import { carPose, type CarPose, type Sample, type Spot } from './pose.ts';

/** A trail has at most this many points, however long it is. */
const TRAIL_POINTS = 240;

/** One side's vehicle at one moment. */
export interface Ghost {
  side: Side;
  info: VehicleInfo;
  sample: Sample;
  pose: CarPose;
  /** Where it has been, the newest first. */
  trail: Spot[];
  /** What one wheel carries on average, at rest (N). Arrows are drawn in proportion to it. */
  wheelLoad: number;
}

export function meanLoad({ wheels }: VehicleInfo, atRest: Sample): number {
  const loads = wheels.map((_, wheel) => atRest(wheelChannel(wheel, 'load')));
  return loads.reduce((sum, load) => sum + load, 0) / Math.max(1, loads.length);
}

/** The path over the samples from `last` back to `first`. */
export function trailOf({ run }: SideRun, first: number, last: number): Spot[] {
  const { x, y, z } = run.channels;
  const stride = Math.max(1, Math.ceil((last - first) / TRAIL_POINTS));
  const spots: Spot[] = [[x[last], y[last], z[last]]];
  // On multiples of the stride, so that the line behind a moving car holds still.
  for (let i = last - (last % stride); i >= first; i -= stride) spots.push([x[i], y[i], z[i]]);
  return spots;
}

/** `trailSamples` is how far back its trail goes. */
export function ghostAt(sideRun: SideRun, progress: Progress, at: number, trailSamples: number) {
  const { side, info, run } = sideRun;
  const { channels } = run;
  const index = sampleAt(run, progress, at);
  const axis = channels[progress];
  const after = Math.min(bisectLeft(axis, at), axis.length - 1);
  const before = Math.max(0, after - 1);
  const share = axis[after] > at ? (at - axis[before]) / (axis[after] - axis[before] || 1) : 1;
  // A screen shows more frames than a run has samples, so the position goes smoothly between them.
  const sample: Sample = (name) => {
    const column = channels[name];
    if (!column) return NaN;
    const isPosition = name === 'x' || name === 'y' || name === 'z';
    return isPosition ? column[before] + share * (column[after] - column[before]) : column[index];
  };
  const pose = carPose(info, sample);
  const trail = [pose.centre, ...trailOf(sideRun, Math.max(0, index - trailSamples), before)];
  const wheelLoad = meanLoad(info, (name) => channels[name]?.[0] ?? NaN);
  return { side, info, sample, pose, trail, wheelLoad } satisfies Ghost;
}
