import { RADIANS_PER_DEGREE, STEP, STEPS_A_SECOND } from '../physics/constants.ts';
import { real } from '../physics/real.ts';
import { DriftDriver } from './drift-driver.ts';
import type { Drive } from './drive.ts';
import { UNSET } from './inputs.ts';
import { PathDriver } from './path-driver.ts';
import { DRIFT_CONTROLS, longestTime, stepInputs, type Step } from './script.ts';
import { SpeedDriver } from './speed-driver.ts';
import { Until } from './until.ts';

const INPUT_NAMES = stepInputs.keyof().options;
/** Once a vehicle has lain overturned this long (s), no condition is waited for. */
const GIVE_UP_AFTER = 2;
/** Seconds by which the driver looks ahead for the speed of a bend. */
const LOOK_AHEAD = 0.25;

/** Carries out a script's steps on a drive. */
export class ScriptDriver {
  /** Tested between steps of the simulation: when true, the rest of the script is left out. */
  isDone: (() => boolean) | undefined = undefined;

  private readonly path: PathDriver;
  private readonly speed: SpeedDriver;
  private readonly drift: DriftDriver;
  private speedRate = real(0);
  private atLimit = false;

  /** `limitSpeeds` gives, for each point of the course, the speed that `speed: limit` aims for. */
  constructor(
    private readonly drive: Drive,
    private readonly limitSpeeds?: Float64Array,
  ) {
    this.path = new PathDriver(drive.model, drive.motion, drive.tracker);
    this.speed = new SpeedDriver(drive.motion);
    this.drift = new DriftDriver(drive.model, drive.motion, drive.meters.drift);
  }

  perform(steps: readonly Step[]): void {
    const { model, meters } = this.drive;
    for (const step of steps) {
      if (step.only && model.readings?.().peakTyreTemperature === undefined) continue;
      this.begin(step);
      // A step with no time of its own still takes one step of the simulation, to act in.
      const count =
        step.for === undefined && !step.until ? 1 : Math.round(longestTime(step) * STEPS_A_SECOND);
      if (!this.continueFor(count, step.until && new Until(step.until, this.drive))) return;
      if (meters.handover.drift !== undefined) meters.drift.conclude(meters.handover.drift);
    }
  }

  private begin(step: Step): void {
    const { inputs, meters } = this.drive;
    const { handover } = meters;
    if (handover.drift !== undefined && DRIFT_CONTROLS.some((key) => step[key] !== undefined)) {
      handover.drift = undefined;
      inputs.throttle = inputs.brake = inputs.handbrake = inputs.steer = 0;
    }
    if (handover.pedals && (step.throttle !== undefined || step.brake !== undefined)) {
      handover.pedals = false;
      inputs.throttle = inputs.brake = 0;
    }
    if (handover.steering && (step.steer !== undefined || step.follow === 0)) {
      handover.steering = false;
      inputs.steer = 0;
    }
    if (step.pitch !== undefined || step.roll !== undefined) inputs.height = UNSET;
    for (const name of INPUT_NAMES) inputs[name] = step[name] ?? inputs[name];

    if (step.follow) handover.steering = true;
    if (step.speed !== undefined) {
      const { from, rate } =
        typeof step.speed === 'object' ? step.speed : { from: step.speed, rate: 0 };
      handover.pedals = true;
      this.atLimit = from === 'limit';
      this.speed.target = from === 'limit' ? 0 : from;
      this.speedRate = rate;
    }
    if (step.drift !== undefined) {
      handover.pedals = handover.steering = false;
      handover.drift = Math.sign(step.drift);
      this.drift.aim = step.drift * RADIANS_PER_DEGREE;
    }
    meters.steady.restart();
    meters.lastStepTime = NaN;
  }

  /** False when the whole drive should end. */
  private continueFor(count: number, until: Until | undefined): boolean {
    const { drive, isDone } = this;
    const { inputs, meters, motion } = drive;
    for (let i = 0; i < count; i++) {
      if (until) {
        if (until.isMet()) {
          meters.lastStepTime = i * STEP;
          break;
        }
        if (motion.overturned && motion.time > meters.handling.rolloverTime + GIVE_UP_AFTER) break;
      }
      if (meters.handover.steering) this.path.steer(inputs);
      if (meters.handover.pedals) this.workPedals();
      if (meters.handover.drift !== undefined) this.drift.drive(inputs);
      drive.step();
      if (isDone?.()) return false;
    }
    return true;
  }

  private workPedals(): void {
    const { speed, limitSpeeds } = this;
    const { tracker, motion, inputs } = this.drive;
    if (this.atLimit && limitSpeeds) {
      const ahead = tracker.index + Math.round(Math.abs(motion.speed) * LOOK_AHEAD);
      speed.target = Math.min(
        limitSpeeds[tracker.index],
        limitSpeeds[Math.min(ahead, limitSpeeds.length - 1)],
      );
    } else {
      speed.target += this.speedRate * STEP;
    }
    speed.press(inputs);
  }
}
