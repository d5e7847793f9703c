import { STEPS_A_SECOND } from '../../physics/constants.ts';
import { real } from '../../physics/real.ts';
import type { Motion } from '../motion.ts';

const BLOCK_STEPS = 5 * STEPS_A_SECOND;
const MOST_BLOCKS = 24;

/** Means of the speed and the yaw rate over blocks of 5 s, within one step of a script. */
export class SteadyMeter {
  /** The last two means of the speed agree. */
  steady = false;
  /** The same, or 120 s have passed. */
  settled = false;
  speed = NaN;
  yawRate = NaN;
  /** The means of the block before. */
  lastSpeed = NaN;
  lastYawRate = NaN;
  blocks = 0;
  private count = 0;
  private speedSum = real(0);
  private yawSum = real(0);

  restart(): void {
    this.steady = this.settled = false;
    this.speed = this.yawRate = NaN;
    this.blocks = this.count = this.speedSum = this.yawSum = 0;
  }

  update(motion: Motion): void {
    this.speedSum += motion.speed;
    this.yawSum += motion.yawRate;
    if (++this.count < BLOCK_STEPS) return;
    const mean = this.speedSum / BLOCK_STEPS;
    this.steady = Math.abs(mean - this.speed) <= Math.max(1e-3 * Math.abs(mean), 1e-4);
    this.settled = ++this.blocks >= MOST_BLOCKS || this.steady;
    this.lastSpeed = this.speed;
    this.lastYawRate = this.yawRate;
    this.speed = mean;
    this.yawRate = this.yawSum / BLOCK_STEPS;
    this.count = this.speedSum = this.yawSum = 0;
  }
}
