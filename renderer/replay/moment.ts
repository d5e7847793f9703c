import { bisectLeft } from 'd3-array';
import { channelOf, type Progress } from '../../core/charts/side-run.ts';
import type { Run } from '../../core/drives/run.ts';

/** One step of a drive: a channel's value by its name. */
export type Sample = (channel: string) => number;

/** A screen shows more frames than a drive has steps, so a moment lies some share of the way between two. */
export interface Moment {
  before: Sample;
  after: Sample;
  share: number;
}

export const exactly = (sample: Sample): Moment => ({ before: sample, after: sample, share: 0 });

export const nearest = ({ before, after, share }: Moment): Sample => (share > 0.5 ? after : before);

export const blended =
  ({ before, after, share }: Moment): Sample =>
  (name) =>
    before(name) + share * (after(name) - before(name));

export const sampleOf =
  (run: Run, index: number): Sample =>
  (name) =>
    channelOf(run, name)?.[index] ?? 0;

/** A run that has ended stays at its last step. */
export function momentOf(run: Run, progress: Progress, at: number): Moment {
  const axis = run.channels[progress];
  const after = Math.min(bisectLeft(axis, at), axis.length - 1);
  const before = Math.max(0, after - 1);
  const share = axis[after] > at ? (at - axis[before]) / (axis[after] - axis[before] || 1) : 1;
  return { before: sampleOf(run, before), after: sampleOf(run, after), share };
}
