import { RPM_PER_RADIAN_A_SECOND, STEP } from '../../../physics/constants.ts';
import { clamp } from '../../../physics/exact-math.ts';
import type { WheelSettings } from '../keys/chassis.ts';
import type { Config } from '../keys/index.ts';
import { planDriveline, type DrivelinePlan } from './driveline-plan.ts';
import { layOut, type Geometry, type Layout } from './layout.ts';

/** What no file of VPP's holds: see the table in settings.ts. */
export interface Assumed {
  converterScale: number;
  viscousRate: number;
  snowGrip: number;
  substeps: number;
  liftToShift: boolean;
  minGearOverride: number;
  maxGearOverride: number;
}

/** All that stays the same from one drive of a vehicle to the next. */
export interface Design extends Layout {
  config: Config;
  geometry: Geometry;
  assumed: Assumed;
  driveline: DrivelinePlan;
  /** Of the driven wheels. */
  radius: number;
  /** Of the gearbox's output, for each m/s of road speed. */
  rpmPerSpeed: number;
  /** Of a calm step, and of one in which forces change quickly. */
  fewestSubsteps: number;
  mostSubsteps: number;
}

const MOST_SUBSTEPS = 64;

export function designOf(
  config: Config,
  wheels: readonly WheelSettings[],
  geometry: Geometry,
  assumed: Assumed,
): Design {
  const layout = layOut(config, wheels, geometry);
  const driveline = planDriveline(config);
  const turnsPerMetre = [...driveline.input].reduce(
    (total, [wheel, share]) => total + share / wheels[wheel].radius,
    0,
  );
  const radius = turnsPerMetre > 0 ? 1 / turnsPerMetre : wheels[0].radius;
  const fewestSubsteps = clamp(Math.ceil(layout.suspensionRate * STEP || 0), 1, MOST_SUBSTEPS);
  return {
    ...layout,
    config,
    geometry,
    assumed,
    driveline,
    radius,
    rpmPerSpeed: (driveline.finalDrive / radius) * RPM_PER_RADIAN_A_SECOND,
    fewestSubsteps,
    mostSubsteps: Math.max(assumed.substeps, fewestSubsteps),
  };
}
