import { wheelChannel, type ChannelSpec, type VehicleChannel } from './channels.ts';
import type { Figures, Mishap } from './figures.ts';
import type { Surface } from './model.ts';
import type { Bump } from '../physics/ground.ts';
import type { Triple } from '../physics/vector.ts';

/** Where a drive took place, for drawing it. */
export interface Scene {
  surface: Surface;
  /** Degrees, uphill along +z. */
  slope: number;
  bumps: readonly Bump[];
  /** The line that the driver follows, a point about every metre. */
  course?: { x: Float64Array; z: Float64Array; width: number };
}

/** What was driven, for drawing it. Places are on the body's axes, from its centre of mass. */
export interface Body {
  /** Each is the convex shape around its corners, grown by its radius. */
  colliders: { corners: Triple[]; radius: number }[];
  /** Where the vehicle's own model has its origin, in a game that has one. */
  origin?: Triple;
  /** What one wheel carries on average, at rest (N). */
  wheelLoad: number;
}

/** What came of a script's `drift` steps, in samples of the run. Each `to` is one past the last. */
export interface DriftLog {
  /** From the first of those steps to the last. */
  attempt: { from: number; to: number };
  /** The longest slide; empty if there was none. */
  slide: { from: number; to: number };
  spunAt?: number;
}

/**
 * One recorded drive: a column for each channel, with a sample every step from time 0.
 * Only the channels of every vehicle are sure to be there. Code that needs others names them in
 * `Needed`, and its caller proves that they are there with `records`.
 */
export interface Run<Needed extends string = never> extends Figures {
  /** The script's file name without its extension, such as `launch`. */
  drive: string;
  title: string;
  /** When each thing that went wrong first did. */
  mishaps: Partial<Record<Mishap, number>>;
  drift?: DriftLog;
  channels: Record<VehicleChannel | Needed, Float64Array> & Partial<Record<string, Float64Array>>;
  specs: ChannelSpec[];
  scene: Scene;
  body: Body;
}

export const records = <Name extends string>(run: Run, ...names: Name[]): run is Run<Name> =>
  names.every((name) => Object.hasOwn(run.channels, name));

/** One channel's column for each wheel, in the wheels' order. Empty if the run lacks the channel. */
export function wheelColumns({ channels }: Run, name: string): Float64Array[] {
  const columns: Float64Array[] = [];
  for (let column; (column = channels[wheelChannel(columns.length, name)]);) columns.push(column);
  return columns;
}
