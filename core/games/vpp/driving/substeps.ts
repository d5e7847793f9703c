import type { Chassis } from '../../../physics/chassis.ts';
import { clamp, greater } from '../../../physics/exact-math.ts';
import { ForceWatch } from '../../../physics/force-watch.ts';
import { real } from '../../../physics/real.ts';
import type { Design } from './design.ts';
import type { RunningGear } from './running-gear.ts';

/** A step is solved in full once it would miss the body's speed (m/s) by this much in one part… */
const SPEED_ERROR = 0.02;
/** …or the engine gains or loses this much (rad/s) in it, as it does out of gear… */
const ENGINE_CHANGE = 12;
/** …or wheelspin changes this much (m/s) in it, since grip follows the slip a substep late… */
const WHEELSPIN_CHANGE = 0.05;
/** …or the vehicle is slower than this (m/s), where clutches slip and tyres stick. */
const CRAWL = 2;

/** Chooses each step's substeps, from the error that the last step shows. */
export class Substeps {
  private readonly forces: ForceWatch;
  private engineSpin = real(0);
  private wheelspin = real(0);

  constructor(
    private readonly design: Design,
    private readonly runningGear: RunningGear,
  ) {
    this.forces = new ForceWatch(runningGear.corners.length);
  }

  count(chassis: Chassis): number {
    const { forces, runningGear } = this;
    const { fewestSubsteps, mostSubsteps } = this.design;
    const { spin } = runningGear.powertrain.engine.shaft;
    const engineChange = Math.abs(spin - this.engineSpin);
    this.engineSpin = spin;
    const wheelspin = runningGear.wheelspin();
    const wheelspinChange = Math.abs(wheelspin - this.wheelspin);
    this.wheelspin = wheelspin;
    forces.update(chassis);
    // The last step gives no warning of a bump, or of a brake.
    if (chassis.ground.bumps.length > 0 || runningGear.braking) return mostSubsteps;
    if (Math.abs(chassis.forwardSpeed) < CRAWL) return mostSubsteps;
    const share = greater(
      forces.speedError / SPEED_ERROR,
      greater(engineChange / ENGINE_CHANGE, wheelspinChange / WHEELSPIN_CHANGE),
    );
    return share < 1
      ? clamp(Math.ceil(share * mostSubsteps), fewestSubsteps, mostSubsteps)
      : mostSubsteps;
  }
}
