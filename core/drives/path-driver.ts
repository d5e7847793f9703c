import { STEP } from '../physics/constants.ts';
import { atan, clamp } from '../physics/exact-math.ts';
import { real } from '../physics/real.ts';
import type { Inputs } from './inputs.ts';
import type { VehicleModel } from './model.ts';
import type { Motion } from './motion.ts';
import type { Tracker } from './tracker.ts';

/** How briskly an error of position is closed (rad/s), and the shortest distance for that (m). */
const RESPONSE = 1.7;
const MIN_REACH = 5;
/** Seconds by which the driver steers ahead of a bend. */
const PREVIEW = 0.2;
/** Gains on the yaw rate's error: at once, and for each second that it lasts. */
const YAW_GAIN = 0.7;
const YAW_TRIM_RATE = 2;
/** The driver never scrubs the steered tyres by more than this (rad): more gives no more grip. */
const MAX_SCRUB = 0.26;
/** Stand-ins for what steers without turning a wheel, such as tracks or a rudder. */
const NOMINAL_LOCK = 0.35;
const MIN_WHEELBASE = 2;

/**
 * Steers along a line. The position's error gives a curvature to aim for; the wheels take the
 * angle that geometry gives for it, corrected by the yaw rate's error, which both winds on lock
 * against understeer and catches a slide.
 */
export class PathDriver {
  private trim = real(0);
  private readonly wheelbase: number;
  private readonly frontAxle: number;

  constructor(
    private readonly model: VehicleModel,
    private readonly motion: Motion,
    private readonly tracker: Tracker,
  ) {
    const axles = model.chassis.wheels.map((wheel) => wheel.mount.z);
    this.frontAxle = Math.max(0, ...axles);
    this.wheelbase = Math.max(MIN_WHEELBASE, this.frontAxle - Math.min(0, ...axles));
  }

  steer(inputs: Inputs): void {
    const { tracker, motion } = this;
    // What steers by no wheel, such as a boat or an aircraft, goes straight by itself.
    const holdsItself = this.model.dashboard.steerLock === 0;
    const onStraightLine =
      !tracker.course &&
      (holdsItself || (Math.abs(tracker.error) < 0.02 && Math.abs(motion.yawRate) < 1e-3));
    if (onStraightLine || motion.speed < 0.5) inputs.steer = 0;
    else this.correct(inputs);
  }

  private correct(inputs: Inputs): void {
    const { tracker, wheelbase } = this;
    const { speed, yawRate } = this.motion;
    const { velocity, right } = this.model.chassis.body;
    const { course } = tracker;

    const ahead = course ? tracker.index + Math.round((speed * PREVIEW) / course.spacing) : 0;
    const bend = course && ahead < course.curvature.length ? course.curvature[ahead] : 0;
    const reach = Math.max(MIN_REACH, speed / RESPONSE);
    const drift = (velocity.x * tracker.alongZ - velocity.z * tracker.alongX) / speed;
    const approach = clamp(tracker.error / (2 * reach), -0.6, 0.6);
    const curvature = bend - (2 * (approach + drift)) / reach;

    const { steerLock } = this.model.dashboard;
    const shortfall = wheelbase * (curvature - yawRate / Math.max(speed, 3));
    const wanted = atan(wheelbase * curvature) + YAW_GAIN * shortfall + this.trim;
    const travel = atan((velocity.dot(right) + yawRate * this.frontAxle) / speed);
    const lock = steerLock > 0 ? steerLock : NOMINAL_LOCK;
    const useful = steerLock > 0 ? clamp(wanted, travel - MAX_SCRUB, travel + MAX_SCRUB) : wanted;
    const angle = clamp(useful, -lock, lock);
    if (angle === wanted || shortfall * wanted < 0) this.trim += YAW_TRIM_RATE * shortfall * STEP;
    inputs.steer = angle / lock;
  }
}
