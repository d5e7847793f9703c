import type { Chassis } from '../../physics/chassis.ts';
import { DEGREES_PER_RADIAN, RADIANS_PER_DEGREE, STEP } from '../../physics/constants.ts';
import { atan2 } from '../../physics/exact-math.ts';
import { real } from '../../physics/real.ts';
import { SLIP_SPEED, type Motion } from '../motion.ts';
import type { DriftLog } from '../run.ts';
import type { Logbook } from './logbook.ts';

/** A drift is a body slip between these angles (rad), above this speed (m/s). Past the second, it is a spin. */
export const LEAST_ANGLE = 10 * RADIANS_PER_DEGREE;
export const SPIN_ANGLE = 90 * RADIANS_PER_DEGREE;
export const LEAST_SPEED = 4;
/** It runs straight again below this body slip (rad) and this rate of turn (rad/s). */
const STRAIGHT_ANGLE = 5 * RADIANS_PER_DEGREE;
const STRAIGHT_YAW_RATE = 15 * RADIANS_PER_DEGREE;

/** Times the slides of a script's `drift` steps, and keeps the longest. */
export class DriftMeter {
  /** From the direction of travel to the nose (rad), right positive; 0 at a crawl. */
  angle = real(0);
  private readonly attempt = { from: -1, to: 0 };
  private readonly longest = { from: 0, to: 0, angleSum: 0, speedSum: 0 };
  private readonly present = { steps: 0, angleSum: 0, speedSum: 0 };
  private spunAt = -1;

  constructor(
    private readonly log: Logbook,
    private readonly motion: Motion,
    private readonly chassis: Chassis,
  ) {}

  /** `side` is 1 while the driver drifts to the right, −1 to the left, and 0 while straightening up. */
  update(side: number): void {
    const { motion, present, longest, attempt } = this;
    const { velocity, right } = this.chassis.body;
    const pace = Math.abs(motion.speed);
    this.angle = pace > SLIP_SPEED ? atan2(-velocity.dot(right), this.chassis.forwardSpeed) : 0;
    if (attempt.from < 0) attempt.from = motion.steps;
    attempt.to = motion.steps + 1;
    if (Math.abs(this.angle) > SPIN_ANGLE && this.spunAt < 0) this.spunAt = motion.steps;

    const angle = this.angle * side;
    if (angle < LEAST_ANGLE || angle > SPIN_ANGLE || pace < LEAST_SPEED) {
      present.steps = present.angleSum = present.speedSum = 0;
      return;
    }
    present.steps++;
    present.angleSum += angle;
    present.speedSum += pace;
    if (present.steps <= longest.to - longest.from) return;
    longest.to = motion.steps + 1;
    longest.from = longest.to - present.steps;
    longest.angleSum = present.angleSum;
    longest.speedSum = present.speedSum;
  }

  /** At the end of each `drift` step. Only one that straightens up can show a recovery. */
  conclude(side: number): void {
    const { log, longest } = this;
    const steps = longest.to - longest.from;
    const hasSpun = this.spunAt >= 0;
    log.enter('driftTime', steps * STEP);
    log.enter('driftAngle', steps && (longest.angleSum / steps) * DEGREES_PER_RADIAN);
    log.enter('driftSpeed', longest.speedSum / steps);
    const isStraight =
      Math.abs(this.angle) < STRAIGHT_ANGLE && Math.abs(this.motion.yawRate) < STRAIGHT_YAW_RATE;
    if (hasSpun || (side === 0 && steps > 0))
      log.enter('driftRecovers', Number(isStraight && !hasSpun));
  }

  report(): DriftLog | undefined {
    const { attempt, longest, spunAt } = this;
    if (attempt.from < 0) return undefined;
    const slide = { from: longest.from, to: longest.to };
    return { attempt: { ...attempt }, slide, ...(spunAt >= 0 && { spunAt }) };
  }
}
