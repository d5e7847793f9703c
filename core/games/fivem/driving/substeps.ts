import type { ChassisSpec } from '../../../physics/chassis.ts';
import { STEP } from '../../../physics/constants.ts';
import type { SuspensionSpec } from './suspension.ts';

/**
 * How readily the body gives way at a wheel: the acceleration there (m/s²) for each newton, when all
 * four push so as to move it most. Each is an upper bound, which errs on the side of stability.
 */
export interface Mobility {
  forward: number;
  side: number;
  vertical: number;
}

export function mobilityOf({ mass, inertia, wheels }: ChassisSpec): Mobility {
  const sum = (term: (x: number, z: number, levers: number) => number): number =>
    wheels.reduce((total, { mount: [x, y, z], compression, radius, forceHeight }) => {
      const height = compression + radius - y;
      // A speed is taken at the road, and a side force acts at the roll centre.
      const levers = Math.abs(height) * Math.max(Math.abs(height), Math.abs(height - forceHeight));
      return total + term(x, z, levers);
    }, 0);
  return {
    forward: Math.max(
      sum((_x, _z, levers) => 1 / mass + levers / inertia.xx),
      sum((x) => (x * x) / inertia.yy),
    ),
    side: Math.max(
      sum((_x, _z, levers) => 1 / mass + levers / inertia.zz),
      sum((_x, z) => (z * z) / inertia.yy),
    ),
    vertical: Math.max(
      sum(() => 1 / mass),
      sum((x) => (x * x) / inertia.zz),
      sum((_x, z) => (z * z) / inertia.xx),
    ),
  };
}

/**
 * The suspension is explicit, and stays stable while (ω·dt)² + 2·c·dt < 4, for its quickest motion's
 * frequency ω and damping rate c. These bounds on ω·dt and c·dt keep the sum at 3.65.
 */
const MOST_PHASE = 1.5;
const MOST_DAMPING = 0.7;

/** A car that needs more than this is refused. */
export const MOST_SUBSTEPS = 64;

/** The substeps that a step needs for the suspension to be stable, even on its stops. */
export function fewestSubsteps(chassis: ChassisSpec, suspension: SuspensionSpec): number {
  const { vertical } = mobilityOf(chassis);
  const spring = Math.max(...chassis.wheels.map((wheel) => wheel.spring));
  const rate = spring + 2 * Math.max(...suspension.bars) + suspension.stopRate;
  const damper = Math.max(suspension.compressionDamper, suspension.reboundDamper);
  return Math.ceil(
    STEP * Math.max(Math.sqrt(rate * vertical) / MOST_PHASE, (damper * vertical) / MOST_DAMPING),
  );
}
