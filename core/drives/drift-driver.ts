import { STEP } from '../physics/constants.ts';
import { atan2, clamp, clamp01 } from '../physics/exact-math.ts';
import { real } from '../physics/real.ts';
import type { Inputs } from './inputs.ts';
import { LEAST_ANGLE, LEAST_SPEED, SPIN_ANGLE, type DriftMeter } from './meters/drift.ts';
import type { VehicleModel } from './model.ts';
import type { Motion } from './motion.ts';

/** The speed (m/s) from which a slide is started, and the most seconds spent on reaching it. */
const ENTRY_SPEED = 14;
const LONGEST_RUN_UP = 4;
/** The flick ends after this long (s), at this share of the angle aimed for, or of the speed it began at. */
const LONGEST_FLICK = 0.8;
const RELEASE_ANGLE = 0.7;
const RELEASE_SPEED = 0.6;
const FIRST_THROTTLE = 0.7;
/** Seconds of steering the other way first, on a try without the handbrake. */
const FEINT = 0.7;
/** Seconds without a slide after which the driver tries again. */
const PATIENCE = 1.5;
/** The driver answers the angle that the slide will have this much later (s). */
const ANTICIPATION = 0.3;
/** The front tyres' slip angle (rad) in a steady slide, and the most that is ever asked of them. */
const STEADY_SCRUB = 0.1;
const MAX_SCRUB = 0.6;
/** With no handbrake to loosen the rear, the front must stay near its best grip. */
const GENTLE_SCRUB = 0.2;
/** For each radian that the slide is short of the aim: scrub, throttle, and throttle a second. */
const STEER_GAIN = 1;
const THROTTLE_GAIN = 2;
const THROTTLE_TRIM_RATE = 1;

type Phase = 'run-up' | 'feint' | 'flick' | 'hold';

/**
 * Starts a slide with the handbrake, and holds it. The front wheels point where their axle is
 * going, which is the countersteer, and a little into the turn. Too small an angle is answered with
 * more of that and more throttle, too large a one with less. A slide that is lost is started again.
 */
export class DriftDriver {
  /** The widest angle to aim for (rad), right positive. At 0 the driver straightens up. */
  aim = real(0);
  private phase: Phase = 'run-up';
  /** Seconds in this phase; while holding, since it last slid. */
  private waited = real(0);
  /** Some handbrakes stop every wheel, so every other try swings the tail out by steering instead. */
  private byHandbrake = false;
  private entrySpeed = real(0);
  private lastAngle = real(0);
  /** The slide's angle a moment from now, right positive. */
  private coming = real(0);
  private trim = real(0);
  private readonly frontAxle: number;

  constructor(
    private readonly model: VehicleModel,
    private readonly motion: Motion,
    private readonly meter: DriftMeter,
  ) {
    this.frontAxle = Math.max(0, ...model.chassis.wheels.map((wheel) => wheel.mount.z));
  }

  drive(inputs: Inputs): void {
    const { angle } = this.meter;
    this.coming = angle + (ANTICIPATION * (angle - this.lastAngle)) / STEP;
    this.lastAngle = angle;
    this.waited += STEP;
    inputs.throttle = inputs.brake = inputs.handbrake = 0;
    if (this.aim === 0) this.straighten(inputs);
    else if (this.phase === 'run-up') this.runUp(inputs);
    else if (this.phase === 'feint') this.feint(inputs);
    else if (this.phase === 'flick') this.flick(inputs);
    else this.hold(inputs);
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.waited = 0;
    this.trim = FIRST_THROTTLE;
  }

  private straighten(inputs: Inputs): void {
    if (this.motion.speed < -1) inputs.brake = 1;
    // Left alone, a vehicle that grips runs straight.
    const isSliding = Math.abs(this.meter.angle) > LEAST_ANGLE / 2;
    this.turnWheels(inputs, isSliding ? -this.coming : 0);
  }

  private runUp(inputs: Inputs): void {
    const { speed } = this.motion;
    this.straighten(inputs);
    if (inputs.brake === 0) inputs.throttle = clamp01(1 - Math.abs(this.meter.angle) / LEAST_ANGLE);
    if (speed >= ENTRY_SPEED || (this.waited > LONGEST_RUN_UP && speed > LEAST_SPEED)) {
      this.byHandbrake = !this.byHandbrake;
      this.entrySpeed = speed;
      this.enter(this.byHandbrake ? 'flick' : 'feint');
    }
  }

  private feint(inputs: Inputs): void {
    inputs.throttle = FIRST_THROTTLE;
    this.steer(inputs, -Math.sign(this.aim));
    if (this.waited > FEINT) this.enter('flick');
  }

  private flick(inputs: Inputs): void {
    const side = Math.sign(this.aim);
    if (this.byHandbrake) inputs.handbrake = 1;
    this.steer(inputs, side);
    const isSideways = this.coming * side > RELEASE_ANGLE * this.widest();
    const isSlowed = this.motion.speed < RELEASE_SPEED * this.entrySpeed;
    if (isSideways || isSlowed || this.waited > LONGEST_FLICK) this.enter('hold');
  }

  private hold(inputs: Inputs): void {
    const side = Math.sign(this.aim);
    const angle = this.meter.angle * side;
    const shortfall = this.widest() - this.coming * side;
    this.trim = clamp01(this.trim + THROTTLE_TRIM_RATE * shortfall * STEP);
    inputs.throttle = clamp01(this.trim + THROTTLE_GAIN * shortfall);
    this.steer(inputs, side);
    if (angle > LEAST_ANGLE) this.waited = 0;
    if (this.waited > PATIENCE || Math.abs(angle) > SPIN_ANGLE) this.enter('run-up');
  }

  /** Past the steering's lock, no countersteer would be left to catch the slide with. */
  private widest(): number {
    return Math.min(
      Math.abs(this.aim),
      Math.max(this.model.dashboard.steerLock, 1.5 * LEAST_ANGLE),
    );
  }

  private steer(inputs: Inputs, side: number): void {
    const scrub = side * STEADY_SCRUB + STEER_GAIN * (side * this.widest() - this.coming);
    const most = this.byHandbrake ? MAX_SCRUB : GENTLE_SCRUB;
    this.turnWheels(inputs, this.frontTravel() + clamp(scrub, -most, most));
  }

  /** Where the front axle is going (rad), right of the nose. */
  private frontTravel(): number {
    const { body, forwardSpeed } = this.model.chassis;
    const across = body.velocity.dot(body.right) + this.motion.yawRate * this.frontAxle;
    return atan2(across, Math.max(forwardSpeed, LEAST_SPEED));
  }

  /** What turns no wheel, such as tracks, is steered as if `MAX_SCRUB` were its lock. */
  private turnWheels(inputs: Inputs, angle: number): void {
    inputs.steer = clamp(angle / (this.model.dashboard.steerLock || MAX_SCRUB), -1, 1);
  }
}
