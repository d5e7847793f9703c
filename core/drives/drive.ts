import { Ground } from '../physics/ground.ts';
import { contactsOf } from '../physics/solids.ts';
import { InputError } from '../text/input-error.ts';
import type { Course } from './course.ts';
import { Inputs, UNSET } from './inputs.ts';
import { Meters } from './meters/index.ts';
import type { Drivable, VehicleModel } from './model.ts';
import { Motion } from './motion.ts';
import { Recorder } from './recorder.ts';
import type { Body, Run, Scene } from './run.ts';
import { takeOver } from './take-over.ts';
import { Tracker } from './tracker.ts';

export interface DriveOptions extends Partial<Pick<Scene, 'surface' | 'slope' | 'bumps'>> {
  course?: Course;
  /** See `Conditions`. */
  scriptShifts?: boolean;
  /** Without it only metrics are kept, which is several times quicker. */
  record?: boolean;
  /** The only channels that a recording keeps. */
  only?: ReadonlySet<string>;
  /** The only metrics that will be read, so that some meters needn't run. */
  wanted?: readonly string[];
  /** A drive on the same ground, which this one carries on from where it is. */
  after?: Drive;
}

/** Nothing moves (m/s) or spins its wheels (rad/s) this fast unless the numbers ran away. */
const RUNAWAY_SPEED = 3000;
const RUNAWAY_SPIN = 1e7;

/** It has settled after this many steps below this speed (m/s and rad/s), or is let go anyway. */
const CALM_STEPS = 5;
const CALM_SPEED = 2e-3;
const MOST_SETTLING_STEPS = 400;

/** The simulation blew up. Whoever knows the vehicle's keys should name the likely one. */
export class Diverged extends InputError {
  constructor(readonly time: number) {
    super(`The simulation diverged after ${time.toFixed(2)} s`);
  }
}

/** A vehicle on the ground, settled and ready: set `inputs`, call `step`, and so on. */
export class Drive {
  readonly inputs = new Inputs();
  readonly model: VehicleModel;
  readonly motion: Motion;
  readonly tracker: Tracker;
  readonly meters: Meters;
  readonly scene: Scene;
  private readonly recorder: Recorder | undefined;
  /** Of the centre of mass above the ground or the water, once it had settled. */
  private readonly restHeight: number;
  private readonly wheelLoad: number;

  constructor(
    private readonly vehicle: Drivable,
    options: DriveOptions = {},
  ) {
    const {
      surface = vehicle.surface,
      slope = 0,
      bumps = [],
      course,
      scriptShifts = false,
      after,
    } = options;
    const ground = new Ground({ slope, bumps, water: surface === 'water' });
    const conditions = { ground, surface, scriptShifts };
    this.model = vehicle.createModel(conditions);
    this.settle();
    const { body, wheels } = this.model.chassis;
    const { position } = body;
    this.wheelLoad = wheels.reduce((sum, { load }) => sum + load / wheels.length, 0);
    this.restHeight = surface === 'water' ? position.y : ground.base.normal.dot(position);
    if (after) {
      // The settled one would take the jump to another place for a blow to its dampers.
      this.model = vehicle.createModel(conditions);
      takeOver(this.model, after.model, this.restHeight - after.restHeight);
      Object.assign(this.inputs, after.inputs);
    }
    this.motion = new Motion(this.model.chassis);
    this.tracker = new Tracker(course, this.model.chassis.body.position);
    if (after) {
      const { steps, distance, speed } = after.motion;
      Object.assign(this.motion, { steps, distance, speed });
      this.tracker.index = after.tracker.index;
    }
    this.meters = new Meters(this.model, this.motion, this.tracker, options.wanted);
    // Copies, because a run's arrays are handed over to another thread.
    const line = options.record &&
      course && { x: course.x.slice(), z: course.z.slice(), width: course.width };
    this.scene = { surface, slope, bumps, ...(line && { course: line }) };
    this.recorder = options.record
      ? new Recorder(this.model, this.motion, this.tracker, vehicle.channels, options.only)
      : undefined;
    this.recorder?.sample(this.inputs);
  }

  get body(): Body {
    const colliders = this.model.chassis.hull.solids.map(contactsOf).map((contacts) => ({
      corners: contacts.map(({ at }) => at),
      radius: contacts[0].radius,
    }));
    return { colliders, origin: this.vehicle.origin, wheelLoad: this.wheelLoad };
  }

  step(): void {
    const { model, inputs, motion } = this;
    model.control(inputs);
    model.chassis.step(model.wheelModel);
    motion.update();
    if (this.hasRunAway()) throw new Diverged(motion.time);
    this.tracker.update();
    this.meters.update(inputs);
    this.recorder?.sample(inputs);
    inputs.gear = UNSET;
    inputs.shift = inputs.carjack = 0;
  }

  /** The last sample of a recorded drive, by channel name. The earlier ones are dropped. */
  latest(): Record<string, number> {
    this.recorder?.forget();
    return this.recorder?.latest() ?? {};
  }

  /** The recorded drive, which this ends. */
  toRun(
    drive: string,
    title: string,
    channelsOf = (recorder: Recorder) => recorder.columns(),
  ): Run {
    const { recorder } = this;
    if (!recorder) throw new Error('Only a drive made with `record` has a run');
    const channels = channelsOf(recorder);
    const fault = recorder.store.firstFault;
    if (fault !== undefined) throw new Diverged(channels.time[fault]);
    const { specs } = recorder;
    const { scene, body } = this;
    const drift = this.meters.drift.report();
    return {
      drive,
      title,
      ...this.meters.report(drive),
      mishaps: Object.fromEntries(this.meters.marshal.mishaps),
      ...(drift && { drift }),
      channels,
      specs,
      scene,
      body,
    };
  }

  private settle(): void {
    const { model } = this;
    const { velocity, spin } = model.chassis.body;
    for (let step = 0, calm = 0; step < MOST_SETTLING_STEPS && calm < CALM_STEPS; step++) {
      model.hold();
      model.chassis.step(model.wheelModel);
      if (this.hasRunAway()) throw new Diverged(0);
      calm = velocity.dot(velocity) + spin.dot(spin) < CALM_SPEED * CALM_SPEED ? calm + 1 : 0;
    }
  }

  /** Written so that NaN counts. */
  private hasRunAway(): boolean {
    const { body, wheels } = this.model.chassis;
    const { x, y, z } = body.velocity;
    let spin = 0;
    for (let i = 0; i < wheels.length; i++) spin += Math.abs(wheels[i].spin);
    return !(x * x + y * y + z * z < RUNAWAY_SPEED * RUNAWAY_SPEED && spin < RUNAWAY_SPIN);
  }
}
