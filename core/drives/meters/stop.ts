import type { Chassis } from '../../physics/chassis.ts';
import { GRAVITY, STEP } from '../../physics/constants.ts';
import { real } from '../../physics/real.ts';
import { STOPPED, type Motion } from '../motion.ts';
import { hasWheelspin } from '../run-up.ts';
import type { Logbook } from './logbook.ts';

/** Nearly still, or rocked back through zero within one step. */
const hasStopped = ({ speed, lastSpeed }: Motion): boolean =>
  Math.abs(speed) <= STOPPED || (speed * lastSpeed < 0 && Math.abs(speed) < 1);

/** The complete stop that began at the highest speed. */
export class StopMeter {
  /** That stop began with a wheel spinning. */
  spunInto = false;
  private fastest = real(0);
  /** Of the stop under way; `from` is 0 when there is none. */
  private from = real(0);
  private startDistance = real(0);
  private startTime = real(0);
  private startSpinning = false;

  constructor(
    private readonly log: Logbook,
    private readonly inputPeriod: number,
  ) {}

  update(motion: Motion, chassis: Chassis, braking: boolean): void {
    if (!braking) {
      this.from = 0;
    } else if (this.from === 0) {
      if (Math.abs(motion.lastSpeed) <= STOPPED || (motion.steps - 1) % this.inputPeriod !== 0)
        return;
      this.from = Math.abs(motion.lastSpeed);
      this.startDistance = motion.distance - Math.abs(motion.speed) * STEP;
      this.startTime = motion.time - STEP;
      this.startSpinning = hasWheelspin(chassis);
    } else if (hasStopped(motion)) {
      if (this.from > this.fastest) this.enter(motion);
      this.from = 0;
    }
  }

  private enter(motion: Motion): void {
    const { log, from } = this;
    const distance = motion.distance - this.startDistance;
    this.fastest = from;
    this.spunInto = this.startSpinning;
    log.enter('brakingFrom', from);
    log.enter('brakingDistance', distance);
    log.enter('brakingTime', motion.time - this.startTime);
    log.enter('brakingG', (from * from) / (2 * distance * GRAVITY));
  }
}
