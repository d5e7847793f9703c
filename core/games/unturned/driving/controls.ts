import type { Inputs } from '../../../drives/inputs.ts';
import { clamp01, lerp } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import type { DrivingSpec } from './spec.ts';

/** Below this speed (m/s) the vehicle counts as moving neither way. */
export const STANDSTILL = 0.05;

/** What the game knows between two ticks: the input that it last read, and the speed then. */
export class Controls {
  throttle = real(0);
  steer = real(0);
  braking = false;
  /** −1..1, nose down and right side down positive. */
  pitch = real(0);
  roll = real(0);
  /** The throttle's scale from the stamina boost. */
  effort = real(1);
  speed = real(0);
  /** `speed` as a share of the target in its direction, 0..1. */
  speedFraction = real(0);
  /** The steering angle at this speed, in degrees. */
  steerAngle = real(0);

  constructor(private readonly spec: DrivingSpec) {
    this.sampleSpeed(0);
  }

  get opposesMotion(): boolean {
    return (
      (this.throttle > 0 && this.speed < -STANDSTILL) ||
      (this.throttle < 0 && this.speed > STANDSTILL)
    );
  }

  read(inputs: Inputs): void {
    this.throttle = inputs.throttle;
    this.steer = inputs.steer;
    this.braking = inputs.brake > 0 || inputs.handbrake > 0;
    this.pitch = inputs.pitch;
    this.roll = inputs.roll;
    this.effort = inputs.boost > 0 ? 1 : this.spec.unboosted;
  }

  takeOver({ throttle, steer, braking, pitch, roll, effort, speed }: Controls): void {
    Object.assign(this, { throttle, steer, braking, pitch, roll, effort });
    this.sampleSpeed(speed);
  }

  sampleSpeed(speed: number): void {
    this.speed = speed;
    this.speedFraction = speedFraction(this.spec, speed);
    this.steerAngle = lerp(this.spec.steerAtRest, this.spec.steerAtSpeed, this.speedFraction);
  }
}

export function speedFraction(spec: DrivingSpec, speed: number): number {
  if (speed === 0) return 0;
  return clamp01(speed / (speed > 0 ? spec.forwardTarget : spec.reverseTarget));
}
