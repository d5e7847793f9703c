import { bisectCenter } from 'd3-array';
import type { Shift } from '../analysis/shifts.ts';
import type { Run } from '../drives/run.ts';
import type { SpeedUnit } from '../text/units.ts';
import type { VehicleInfo } from '../vehicle/vehicle.ts';
import type { Side } from './chart.ts';
import { exactScale, extentOf, type Extent, type Scale } from './scale.ts';

/** One side of a comparison, with its vehicle and its drive. Charts take a list of them, A before B; either may be missing. */
export interface SideRun {
  side: Side;
  info: VehicleInfo;
  run: Run;
  shifts: readonly Shift[];
}

/** The channel that traces are drawn against. Neither ever falls. */
export type Progress = 'time' | 'distance';

/** Which part of a drive the traces show, and how. */
export interface TraceView {
  progress: Progress;
  /** Absent for the whole drive. */
  zoom?: Extent;
  speed: SpeedUnit;
}

const PROGRESS_AXES = {
  time: { label: 'Time', unit: 's' },
  distance: { label: 'Distance', unit: 'm' },
};

/** From the start to where the longer run ends. */
export const wholeDrive = (sideRuns: readonly SideRun[], progress: Progress): Extent =>
  extentOf([[0], sideRuns.map(({ run }) => run.channels[progress].at(-1) ?? 0)]);

export function progressScale(sideRuns: readonly SideRun[], view: TraceView): Scale {
  const { progress, zoom, speed } = view;
  return exactScale(PROGRESS_AXES[progress], zoom ?? wholeDrive(sideRuns, progress), speed);
}

/** The sample nearest to a time or a distance; the last one, for a run that ended before it. */
export const sampleAt = (run: Run, progress: Progress, at: number): number =>
  bisectCenter(run.channels[progress], at);

/** A channel that this run may lack, as when A and B are of different games. */
export const channelOf = (run: Run, name: string): Float64Array | undefined =>
  Object.hasOwn(run.channels, name) ? run.channels[name] : undefined;
