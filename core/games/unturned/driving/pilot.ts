import type { GameReadings } from '../../../drives/model.ts';
import type { Chassis } from '../../../physics/chassis.ts';
import { GRAVITY, STEP } from '../../../physics/constants.ts';
import { clamp } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import type { Controls } from './controls.ts';
import { ENGINE_RULES, type Propulsion } from './propulsion.ts';
import { STEPS_A_TICK, TICK, type DrivingSpec } from './spec.ts';

/** Each second, the pilot closes these shares of an error of height, of climb rate and of attitude. */
const HEIGHT_GAIN = 0.4;
const CLIMB_GAIN = 0.8;
const ATTITUDE_GAIN = 1.5;
/** The share of an error in the rate of turn that one tick's input should remove. */
const RATE_GAIN = 0.4;
/** m/s. A rotor winds down slowly, so a quicker climb to a hover would overshoot. */
const FASTEST_DESCENT = 4;
const HOVER_CLIMB = 2;
/** An aircraft falls for three steps and is pushed up in the fourth: at a tick it is this far below its mean climb rate. */
const SAG = 1.5 * GRAVITY * STEP;
/** The sines of the steepest attitudes flown: 20° nose up, and 70° nose down. */
const MOST_NOSE_UP = 0.342;
const MOST_NOSE_DOWN = 0.94;
/** 3°. A helicopter that rose straight up would seem to have reached a steady speed of 0. */
const LEAST_CRUISE_TILT = 0.05;
/** Within the first (m) a hover is held. A plane that has sunk by the second has stalled. */
const HELD = 0.5;
const STALLED = 5;
/** Seconds of hovering that are left out of the throttle's share, and the least that must follow. */
const HOVER_SETTLING = 10;

/**
 * Holds a plane or a helicopter at a height, wings level. It is the studio's, not the game's, and
 * uses only a player's controls: pitch, roll and, in a helicopter given no throttle, the throttle key.
 */
export class Pilot {
  /** The height to hold, above where the drive began. */
  height = 0;
  startHeight = real(0);
  private hoverTicks = 0;
  private hoverThrottleTicks = 0;
  private lastLevelSpeed = NaN;
  private stallSpeed = NaN;

  constructor(
    private readonly spec: DrivingSpec,
    private readonly chassis: Chassis,
    private readonly controls: Controls,
    private readonly propulsion: Propulsion,
  ) {}

  /** Once a tick, before the controls act. */
  fly(): void {
    const { body } = this.chassis;
    const shortfall = this.startHeight + this.height - body.position.y;
    const hovers = this.spec.engine === 'Helicopter' && this.controls.throttle <= 0;
    const climb = clamp(HEIGHT_GAIN * shortfall, -FASTEST_DESCENT, hovers ? HOVER_CLIMB : Infinity);
    const rise = body.velocity.y + SAG;
    const acceleration = this.spec.chassis.drag * climb + CLIMB_GAIN * (climb - rise);
    // The game's forces act for one step in four.
    const upward = STEPS_A_TICK * body.mass * (GRAVITY + acceleration);
    if (this.spec.engine === 'Plane') this.flyPlane(upward, shortfall);
    else if (hovers) this.hover(upward, shortfall);
    else this.cruise(upward);
  }

  readings(): GameReadings {
    const measured = this.hoverTicks - HOVER_SETTLING / TICK;
    return {
      stallSpeed: this.stallSpeed,
      hoverThrottle: measured * TICK >= HOVER_SETTLING ? this.hoverThrottleTicks / measured : null,
    };
  }

  /** The wings' lift points straight up, so the nose aims the thrust to make up the rest. */
  private flyPlane(upward: number, shortfall: number): void {
    const { thrust, lift } = this.propulsion;
    const { velocity, mass } = this.chassis.body;
    this.holdAttitude(
      thrust > 0 ? clamp((lift - upward) / thrust, -MOST_NOSE_UP, MOST_NOSE_DOWN) : 0,
    );
    const canStayUp = lift + thrust * MOST_NOSE_UP >= STEPS_A_TICK * mass * GRAVITY;
    if (this.controls.throttle > 0) this.lastLevelSpeed = NaN;
    else if (canStayUp)
      this.lastLevelSpeed = Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
    else if (shortfall > STALLED && Number.isNaN(this.stallSpeed))
      this.stallSpeed = this.lastLevelSpeed;
  }

  /** Whatever thrust the height doesn't need is tipped forward. */
  private cruise(upward: number): void {
    const { thrust } = this.propulsion;
    const needed = thrust > 0 ? clamp(upward / thrust, 0, 1) : 1;
    this.holdAttitude(clamp(Math.sqrt(1 - needed * needed), LEAST_CRUISE_TILT, MOST_NOSE_DOWN));
    this.hoverTicks = this.hoverThrottleTicks = 0;
  }

  private hover(upward: number, shortfall: number): void {
    const isShort = ENGINE_RULES.Helicopter.thrust * this.propulsion.demand < upward;
    this.controls.throttle = isShort ? 1 : 0;
    this.holdAttitude(0);
    if (Math.abs(shortfall) > HELD || this.height < HELD)
      this.hoverTicks = this.hoverThrottleTicks = 0;
    else if (++this.hoverTicks > HOVER_SETTLING / TICK && isShort) this.hoverThrottleTicks++;
  }

  /** `noseDown` is the sine of the pitch. */
  private holdAttitude(noseDown: number): void {
    const { spin, right, forward } = this.chassis.body;
    const { xx, zz } = this.spec.chassis.inertia;
    const { pitchAuthority, rollAuthority } = this.propulsion;
    const pitchRateError = ATTITUDE_GAIN * (noseDown + forward.y) - spin.dot(right);
    const rollRateError = ATTITUDE_GAIN * right.y + spin.dot(forward);
    this.controls.pitch = inputFor(pitchRateError * xx, pitchAuthority);
    this.controls.roll = inputFor(rollRateError * zz, rollAuthority);
  }
}

const inputFor = (momentum: number, authority: number): number =>
  authority === 0 ? 0 : clamp((RATE_GAIN * momentum) / (authority * STEP), -1, 1);
