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
  private readonly lastJounce = new Float64Array(2);
  private readonly struts = new Float64Array(2);
  /** The substep over which the wheels moved to where they are, which need not be as long as the next. */
  private lastSeconds = Infinity;

  constructor(
    private readonly wheels: readonly Wheel[],
    private readonly bar: number,
    private readonly spec: SuspensionSpec,
  ) {}

  solve(substep: { readonly seconds: number }): void {
    const { wheels, struts } = this;
    this.pushStrut(0);
    this.pushStrut(1);
    this.lastSeconds = substep.seconds;
    // The bar can take no more from a wheel than that wheel carries.
    const twist = wheels[0].jounce - wheels[1].jounce;
    const passed = clamp(this.bar * twist, -struts[0], struts[1]);
    wheels[0].normalForce = wheels[0].grounded ? struts[0] + passed : 0;
    wheels[1].normalForce = wheels[1].grounded ? struts[1] - passed : 0;
    this.load = wheels[0].normalForce + wheels[1].normalForce;
  }

  /** Shared as the present load is, so that no wheel is left with less than nothing. */
  addLoad(extra: number): void {
    const scale = 1 + extra / this.load;
    this.wheels[0].normalForce *= scale;
    this.wheels[1].normalForce *= scale;
  }

  /** The spring is preloaded with the weight on it, so its rate doesn't change the ride height. */
  private pushStrut(side: number): void {
    const { compressionDamper, reboundDamper, stopRate, gravityScale } = this.spec;
    const { jounce, spec } = this.wheels[side];
    const speed = (jounce - this.lastJounce[side]) / this.lastSeconds;
    this.lastJounce[side] = jounce;
    const force =
      spec.sprungMass * GRAVITY * gravityScale +
      spec.spring * jounce +
      speed * (speed > 0 ? compressionDamper : reboundDamper) +
      stopRate * greater(0, jounce - spec.compression + STOP_DEPTH);
    // A tyre can't pull on the road, and at the end of the travel its load fades rather than snaps off.
    this.struts[side] = clamp(force, 0, stopRate * (jounce + spec.droop));
  }
}
