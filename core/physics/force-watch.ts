import { STEP } from './constants.ts';
import type { Chassis } from './chassis.ts';
import { real } from './real.ts';

/**
 * A substep holds its forces still. So a whole step misses the body's speed by half of what the
 * acceleration changes in it, times its length, and the last step tells how much that is.
 */
export class ForceWatch {
  /** What one substep would miss the speed by, in m/s. It shrinks with their count. */
  speedError = real(0);
  /** The tyres' forward forces together, in N. */
  push = real(0);
  /** Each wheel's three forces, as they were a step ago. */
  private readonly last: Float64Array;

  constructor(wheels: number) {
    this.last = new Float64Array(3 * wheels);
  }

  /** Once before each step. */
  update({ wheels, body }: Chassis): void {
    const { last } = this;
    let change = 0;
    let push = 0;
    for (let i = 0; i < wheels.length; i++) {
      const { normalForce, forwardForce, sideForce } = wheels[i];
      change +=
        Math.abs(normalForce - last[3 * i]) +
        Math.abs(forwardForce - last[3 * i + 1]) +
        Math.abs(sideForce - last[3 * i + 2]);
      last[3 * i] = normalForce;
      last[3 * i + 1] = forwardForce;
      last[3 * i + 2] = sideForce;
      push += forwardForce;
    }
    this.speedError = (0.5 * change * STEP) / body.mass;
    this.push = push;
  }
}
