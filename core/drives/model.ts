import type { Chassis, WheelModel } from '../physics/chassis.ts';
import type { Ground } from '../physics/ground.ts';
import { real } from '../physics/real.ts';
import type { Triple } from '../physics/vector.ts';
import type { ChannelSpec } from './channels.ts';
import type { Control, Inputs } from './inputs.ts';

export type Surface = 'dry' | 'snow' | 'water';

export interface Conditions {
  ground: Ground;
  surface: Surface;
  /** The script sets `mode`, `gear` or `shift` somewhere, so the driver leaves the gearbox to it. */
  scriptShifts: boolean;
}

/** Why the gear last changed. The `shiftCause` channel holds an index of this list. */
export const SHIFT_CAUSES = [
  'none',
  'driver',
  'up-threshold',
  'down-threshold',
  'pull-away',
  'direction',
  'neutral-threshold',
  'mode',
  'ceiling',
] as const;

export type ShiftCause = (typeof SHIFT_CAUSES)[number];

/** What the driver and the recorder can read after a step. */
export class Dashboard {
  /** 0 neutral, negative reverse. With no gearbox, 1 or −1. */
  gear = 0;
  shiftCause: ShiftCause = 'none';
  /** With no gearbox, the driven wheels' rpm and their total torque. */
  engineRpm = real(0);
  engineTorque = real(0);
  /** The road wheels' angle (rad) that `steer` 1 asks for just now; 0 if no wheel steers. */
  steerLock = real(0);
}

/** Readings that only a game's own model can take. */
export interface GameReadings {
  peakTyreTemperature?: number | null;
  tyreWear?: number | null;
  stallSpeed?: number | null;
  hoverThrottle?: number | null;
}

/**
 * One vehicle during one drive: a game's controller and wheels on the shared chassis.
 * Nothing here may allocate, because it runs every step.
 */
export interface VehicleModel {
  readonly chassis: Chassis;
  readonly wheelModel: WheelModel;
  readonly dashboard: Dashboard;
  /** For a game that reads its input only every so many steps, from the first on. */
  readonly inputPeriod?: number;
  /** For a game in which a player's throttle and steering are keys, and the opposite key brakes. */
  readonly keysOnly?: boolean;
  /** For a game in which a player can change gear. */
  readonly shiftsByHand?: boolean;
  /** The controls that it has beside the pedals and the steering. A script that works others is warned. */
  readonly answersTo?: readonly Control[];
  /** An aircraft, for which leaving the ground or turning over in the air is no mishap. */
  readonly flies?: boolean;
  /** Before each step while the vehicle settles: keep it parked, and let no timer run. */
  hold(): void;
  /** Before each step of the drive: turn inputs into steering, torques and forces. */
  control(inputs: Inputs): void;
  /** After a recorded step: write each of `Drivable.channels` into its slot (see `slotsOf`). */
  sample(into: Float64Array): void;
  readings?(): GameReadings;
  /**
   * For a fresh model whose chassis has just been put in `before`'s place and motion: carry on in its
   * gear, at its revs and so on. `before` may be of another game.
   */
  takeOver?(before: VehicleModel): void;
}

export interface Drivable {
  /** Where it drives when a script names no surface. */
  readonly surface: Surface;
  readonly channels: readonly ChannelSpec[];
  /** See `Body`. */
  readonly origin?: Triple;
  /** All that its models are made from, as plain data. Vehicles with equal specs drive alike. */
  readonly spec?: object;
  /** A fresh model, whose chassis stands on `conditions.ground` at the origin, facing +z. */
  createModel(conditions: Conditions): VehicleModel;
}
