import type { Chassis } from '../../physics/chassis.ts';
import { DEGREES_PER_RADIAN, STEPS_A_SECOND } from '../../physics/constants.ts';
import { atan2 } from '../../physics/exact-math.ts';
import { real } from '../../physics/real.ts';
import type { Metrics } from '../metrics.ts';
import { SLIP_SPEED, type Motion } from '../motion.ts';

/** Cornering, roll and slides. Angles are kept as sines, which need no `atan` a step. */
export class HandlingMeter {
  rolloverTime = NaN;
  private readonly lateral = new Float64Array(STEPS_A_SECOND);
  private slot = 0;
  private lateralSum = real(0);
  private maxLateralSum = real(0);
  private rollSine = real(0);
  private inverted = false;
  private slipSine = real(0);
  private yawRate = real(0);

  update(motion: Motion, { body }: Chassis): void {
    if (!Number.isNaN(this.rolloverTime)) return;
    if (motion.overturned) this.rolloverTime = motion.time;
    this.lateralSum += motion.lateralG - this.lateral[this.slot];
    this.lateral[this.slot] = motion.lateralG;
    this.slot = this.slot + 1 === STEPS_A_SECOND ? 0 : this.slot + 1;
    const held = Math.abs(this.lateralSum);
    if (held > this.maxLateralSum) this.maxLateralSum = held;
    if (Math.abs(motion.yawRate) > this.yawRate) this.yawRate = Math.abs(motion.yawRate);

    const { right, up, velocity } = body;
    if (Math.abs(right.y) > this.rollSine) this.rollSine = Math.abs(right.y);
    if (up.y < 0) this.inverted = true;
    const pace = Math.abs(motion.speed);
    if (pace <= SLIP_SPEED) return;
    const sideways = Math.abs(velocity.x * right.x + velocity.z * right.z);
    if (sideways > this.slipSine * pace) this.slipSine = Math.min(1, sideways / pace);
  }

  report(): Metrics {
    return {
      maxLateralG: this.maxLateralSum / STEPS_A_SECOND,
      maxRoll: this.inverted ? 90 : degreesOf(this.rollSine),
      peakBodySlip: degreesOf(this.slipSine),
      maxYawRate: this.yawRate * DEGREES_PER_RADIAN,
      rolloverTime: this.rolloverTime,
    };
  }
}

const degreesOf = (sine: number): number =>
  atan2(sine, Math.sqrt(Math.max(0, 1 - sine * sine))) * DEGREES_PER_RADIAN;
