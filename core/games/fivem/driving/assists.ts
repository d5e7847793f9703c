import { STEP } from '../../../physics/constants.ts';
import { clamp, clamp01, exp, tan } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import type { Assumed } from '../keys/settings.ts';

/** GTA's, in m/s². Its forces are written in units of this; the body still falls at the solver's. */
export const GAME_GRAVITY = 9.8;

export class TractionControl {
  /** How far the fastest driven wheel outruns the ground, as a share of the ground's speed. */
  slip = real(0);
  /** Multiplies the torque. */
  factor = real(1);
  private readonly cutShare: number;
  private readonly recoveryShare: number;

  constructor(private readonly spec: Assumed<'tcs'>) {
    this.cutShare = 1 - exp(-STEP / spec.cutTime);
    this.recoveryShare = 1 - exp(-STEP / spec.recoveryTime);
  }

  /** Both speeds are in the direction of the gear. */
  update(enabled: boolean, rimSpeed: number, groundSpeed: number): void {
    const { threshold, gain, floor, minSpeed } = this.spec;
    this.slip = (rimSpeed - groundSpeed) / Math.max(Math.abs(groundSpeed), minSpeed);
    const target = clamp(1 - gain * (this.slip - threshold), floor, 1);
    const share = target < this.factor ? this.cutShare : this.recoveryShare;
    const next = this.factor + (target - this.factor) * share;
    // An exponential never arrives, and a trace should show where an intervention ends.
    this.factor = !enabled || (target === 1 && next > 0.999) ? 1 : next;
  }
}

/** It acts on oversteer only. Yaw rates are in rad/s, and like the force are positive to the right. */
export class StabilityControl {
  intendedYawRate = real(0);
  /** 0 to 1. */
  effort = real(0);
  /** Across the rear axle, in N. */
  force = real(0);
  /** Multiplies the torque. */
  factor = real(1);
  /** The last angle, and the curve that it steers, in 1/m. */
  private steerAngle = real(0);
  private curvature = real(0);

  constructor(
    private readonly spec: Assumed<'esc'>,
    private readonly car: { mass: number; wheelbase: number; grip: number },
  ) {}

  update(enabled: boolean, speed: number, steerAngle: number, yawRate: number): void {
    const { deadBand, span, force, powerTrim, minSpeed } = this.spec;
    const { mass, wheelbase, grip } = this.car;
    const most = (grip * GAME_GRAVITY) / Math.abs(speed);
    if (steerAngle !== this.steerAngle) {
      this.steerAngle = steerAngle;
      this.curvature = tan(steerAngle) / wheelbase;
    }
    const steered = speed * this.curvature;
    this.intendedYawRate = clamp(steered, -most, most);
    const turn = Math.sign(yawRate);
    const excess = turn * (yawRate - this.intendedYawRate);
    this.effort = enabled && speed >= minSpeed ? clamp01((excess - deadBand) / span) : 0;
    this.force = this.effort > 0 ? turn * this.effort * force * mass * GAME_GRAVITY : 0;
    this.factor = 1 - powerTrim * this.effort;
  }
}
