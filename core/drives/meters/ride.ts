import type { Chassis } from '../../physics/chassis.ts';
import { STEP } from '../../physics/constants.ts';
import { real } from '../../physics/real.ts';
import type { Metrics } from '../metrics.ts';
import { SLIP_SPEED, STOPPED, type Motion } from '../motion.ts';
import type { Logbook } from './logbook.ts';

/** An aircraft has left the surface at the first height (m), and has taken off at the second. */
const LIFTED = 0.5;
const TAKEN_OFF = 10;

// prettier-ignore
export const RIDE_READINGS = ['maxSpeed', 'maxReverseSpeed', 'maxClimbRate', 'maxFallRate', 'maxHeight', 'peakVerticalG',
  'peakSlip', 'airTime', 'bumpStopTime', 'takeOffRun', 'takeOffSpeed'];

/** Extremes of speed, height and suspension travel. */
export class RideMeter {
  private maxSpeed = real(0);
  private minSpeed = real(0);
  private maxClimbRate = real(0);
  private maxFallRate = real(0);
  private peakVerticalG = real(0);
  private maxHeight = real(0);
  private peakSlip = real(0);
  private airSteps = 0;
  private bumpStopSteps = 0;
  private takeOffRun = real(0);
  private takeOffSpeed = real(0);
  private tookOff = false;

  constructor(private readonly log: Logbook) {}

  update(motion: Motion, { body, wheels, hull, ground }: Chassis): void {
    const { speed, height } = motion;
    const rise = body.velocity.y;
    if (speed > this.maxSpeed) this.maxSpeed = speed;
    if (speed < this.minSpeed) this.minSpeed = speed;
    if (rise > this.maxClimbRate) this.maxClimbRate = rise;
    if (-rise > this.maxFallRate) this.maxFallRate = -rise;
    if (height > this.maxHeight) this.maxHeight = height;
    if (Math.abs(motion.verticalG) > this.peakVerticalG)
      this.peakVerticalG = Math.abs(motion.verticalG);

    let supported = hull.touching || (ground.waterLevel > -Infinity && height < LIFTED);
    let onBumpStop = false;
    for (let i = 0; i < wheels.length; i++) {
      const wheel = wheels[i];
      if (!wheel.grounded) continue;
      supported = true;
      onBumpStop ||= wheel.onBumpStop;
      const road = Math.abs(wheel.forwardSpeed);
      const excess = Math.abs(wheel.spin) * wheel.spec.radius - road;
      const reference = road > SLIP_SPEED ? road : SLIP_SPEED;
      if (excess > this.peakSlip * reference) this.peakSlip = excess / reference;
    }
    if (onBumpStop) this.bumpStopSteps++;
    if (!supported) this.airSteps++;
    if (this.tookOff) return;
    if (supported) {
      this.takeOffRun = motion.distance;
      this.takeOffSpeed = Math.abs(speed);
    } else if (height >= TAKEN_OFF && ground.base.normal.z === 0) {
      this.tookOff = true;
      this.log.enter('takeOffRun', this.takeOffRun);
      this.log.enter('takeOffSpeed', this.takeOffSpeed);
    }
  }

  report(): Metrics {
    const { maxSpeed, maxClimbRate, maxFallRate, peakVerticalG, maxHeight, peakSlip } = this;
    return {
      maxSpeed,
      maxClimbRate,
      maxFallRate,
      peakVerticalG,
      maxHeight,
      peakSlip,
      maxReverseSpeed: this.minSpeed < -STOPPED ? -this.minSpeed : NaN,
      airTime: this.airSteps * STEP,
      bumpStopTime: this.bumpStopSteps * STEP,
    };
  }
}
