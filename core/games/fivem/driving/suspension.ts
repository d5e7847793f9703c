import { GRAVITY } from '../../../physics/constants.ts';
import { clamp, greater } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import type { Wheel } from '../../../physics/wheel.ts';

/** What the solver's `WheelSpec` has no place for. The dampers are each wheel's, in N for each m/s. */
export interface SuspensionSpec {
  compressionDamper: number;
  reboundDamper: number;
  /** Front and rear, in N for each metre by which an axle's two wheels differ in travel. */
  bars: readonly [number, number];
  /** The rate of the stops at both ends of the travel, in N/m. */
  stopRate: number;
  /** How much harder than others this car is pulled to the ground. */
  gravityScale: number;
}

/**
 * The bump stop is a rubber this deep (m) at the top of the travel. The solver's own stop is rigid,
 * and a load that went through that would be lost to the tyre's grip.
 */
export const STOP_DEPTH = 0.015;

/** One axle's springs, dampers, stops and anti-roll bar, which give its wheels their loads. */
export class Axle {
  /** Of both wheels, as the springs give it. */
  load = real(0);

  constructor(
    private readonly left: Wheel,
    private readonly right: Wheel,
    private readonly bar: number,
    private readonly spec: SuspensionSpec,
  ) {}

  solve(): void {
    const { left, right } = this;
    this.pushStrut(left);
    this.pushStrut(right);
    // The bar can take no more from a wheel than that wheel carries.
    const twist = left.jounce - right.jounce;
    const passed = clamp(this.bar * twist, -left.normalForce, right.normalForce);
    left.normalForce += passed;
    right.normalForce -= passed;
    if (!left.grounded) left.normalForce = 0;
    if (!right.grounded) right.normalForce = 0;
    this.load = left.normalForce + right.normalForce;
  }

  /** Shared as the present load is, so that no wheel is left with less than nothing. */
  addLoad(extra: number): void {
    const scale = 1 + extra / this.load;
    this.left.normalForce *= scale;
    this.right.normalForce *= scale;
  }

  /** The spring is preloaded with the weight on it, so its rate doesn't change the ride height. */
  private pushStrut(wheel: Wheel): void {
    const { compressionDamper, reboundDamper, stopRate, gravityScale } = this.spec;
    const { jounce, jounceRate: speed, spec } = wheel;
    const force =
      spec.sprungMass * GRAVITY * gravityScale +
      spec.spring * jounce +
      speed * (speed > 0 ? compressionDamper : reboundDamper) +
      stopRate * greater(0, jounce - spec.compression + STOP_DEPTH);
    // A tyre can't pull on the road, and at the end of the travel its load fades rather than snaps off.
    wheel.normalForce = clamp(force, 0, stopRate * (jounce + spec.droop));
  }
}
