import type { ChassisSpec } from '../../../physics/chassis.ts';
import { KMH_PER_METRE_A_SECOND } from '../../../physics/constants.ts';
import type { Handling } from '../keys/handling.ts';
import type { Assumed } from '../keys/settings.ts';
import type { GearboxSpec } from './gearbox.ts';
import type { Multiplier } from './multiplier.ts';
import type { SuspensionSpec } from './suspension.ts';
import type { Compound } from './tyre-heat.ts';
import type { TractionCurve } from './tyre.ts';

/** Everything that a drive needs of a car. Wheels go front left, front right, rear left, rear right. */
export interface CarSpec {
  /** After the overrides and the upgrades. */
  handling: Handling;
  /** Whether the script manages this car. Otherwise it has no assists, and no torque to show. */
  scripted: boolean;
  multiplier: Multiplier;
  gearbox: GearboxSpec;
  traction: TractionCurve;
  /** Absent on the base car's own tyres, which neither heat nor wear. */
  compound?: Compound;
  chassis: ChassisSpec;
  suspension: SuspensionSpec;
  /** Of the centre of mass above the road, at rest. */
  massHeight: number;
  /** What `fInitialDriveForce` and `fBrakeForce` are multiples of, in N. */
  weight: number;
  tcsEnabled: boolean;
  escEnabled: boolean;
  tcs: Assumed<'tcs'>;
  esc: Assumed<'esc'>;
  grip: Assumed<'grip'>;
  heat: Assumed<'heat'>;
  body: Assumed<'body'>;
}

export const WHEEL_LABELS = ['Front left', 'Front right', 'Rear left', 'Rear right'];
export const isFront = (wheel: number): boolean => wheel < 2;

/** The game keeps fInitialDragCoeff × this, which times speed² is a deceleration. */
export const DRAG_SCALE = 1e-4;

/** A bias b is 2b on the front wheels and 2(1 − b) on the rear. */
export const biasAt = (bias: number, wheel: number): number =>
  2 * (isFront(wheel) ? bias : 1 - bias);

/** The share of the drive that a wheel gets. The game snaps a bias near either end to one axle. */
export const driveShareAt = ({ fDriveBiasFront: bias }: Handling, wheel: number): number =>
  biasAt(bias < 0.1 ? 0 : bias > 0.9 ? 1 : bias, wheel) / 4;

/** Each unit of fDownforceModifier adds this much grip (g), from this share of the flat velocity on. */
const DOWNFORCE_GRIP = 0.035;
const FULL_DOWNFORCE_FROM = 0.9;

/**
 * The grip that downforce adds at a speed (m/s), in g. Stock cars have 1 to 5 or, since a later
 * update, 110 to 425: the second kind is taken as a percentage of the first.
 */
export function downforceGripAt(handling: Handling, speed: number): number {
  const { fDownforceModifier: written, fInitialDriveMaxFlatVel: flat } = handling;
  const share = (Math.abs(speed) * KMH_PER_METRE_A_SECOND) / (FULL_DOWNFORCE_FROM * flat);
  return DOWNFORCE_GRIP * (written > 100 ? written / 100 : written) * Math.min(1, share);
}
