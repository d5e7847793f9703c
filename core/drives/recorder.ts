import { memoize } from 'es-toolkit';
import { DEGREES_PER_RADIAN as DEGREES, STEP } from '../physics/constants.ts';
import { atan2, hypot } from '../physics/exact-math.ts';
import {
  ORIENTATION_CHANNELS,
  VEHICLE_CHANNELS,
  WHEEL_CHANNELS,
  WHEEL_ROTATION,
  forEachWheel,
  slotsOf,
  type ChannelSpec,
} from './channels.ts';
import type { Inputs } from './inputs.ts';
import { SHIFT_CAUSES, type VehicleModel } from './model.ts';
import { SLIP_SPEED, type Motion } from './motion.ts';
import type { Run } from './run.ts';
import { SampleStore } from './sample-store.ts';
import type { Tracker } from './tracker.ts';

const VEHICLE = slotsOf(VEHICLE_CHANNELS);
const WHEEL = slotsOf(WHEEL_CHANNELS);
const ORIENTATION = slotsOf(ORIENTATION_CHANNELS);

/** A recording's channels, in the order of a sample. */
export const channelsOf = (wheels: number, gameChannels: readonly ChannelSpec[]): ChannelSpec[] => [
  ...VEHICLE_CHANNELS,
  ...wheelChannelsOf(wheels),
  ...gameChannels,
  ...ORIENTATION_CHANNELS,
  ...rotationsOf(wheels),
];

const wheelChannelsOf = memoize((wheels: number) => forEachWheel(wheels, WHEEL_CHANNELS));
const rotationsOf = memoize((wheels: number) => forEachWheel(wheels, [WHEEL_ROTATION]));

/** Takes a sample of every channel in every step. */
export class Recorder {
  readonly specs: ChannelSpec[];
  /** The names of the channels in `store`. */
  readonly kept: readonly string[];
  readonly store: SampleStore;
  /** The latest sample, and how much of it is written. */
  private readonly row: Float64Array;
  private written = 0;
  private readonly gameSample: Float64Array;

  constructor(
    private readonly model: VehicleModel,
    private readonly motion: Motion,
    private readonly tracker: Tracker,
    gameChannels: readonly ChannelSpec[],
    only?: ReadonlySet<string>,
  ) {
    const wheels = model.chassis.wheels.length;
    this.specs = channelsOf(wheels, gameChannels);
    const slots = [...this.specs.keys()].filter((slot) => only?.has(this.specs[slot].name) ?? true);
    this.kept = slots.map((slot) => this.specs[slot].name);
    this.store = new SampleStore(slots);
    this.row = new Float64Array(this.specs.length);
    const gameFrom = VEHICLE_CHANNELS.length + wheels * WHEEL_CHANNELS.length;
    this.gameSample = this.row.subarray(gameFrom, gameFrom + gameChannels.length);
  }

  sample(inputs: Inputs): void {
    this.written = 0;
    this.sampleVehicle(inputs);
    // First, since a model may leave its wheels' slips until they are wanted.
    this.model.sample(this.gameSample);
    this.sampleWheels();
    this.written += this.gameSample.length;
    this.sampleRotations();
    this.store.add(this.row);
  }

  /** Drops what is kept, for a drive that is watched rather than kept. */
  forget(): void {
    this.store.clear();
  }

  /** The last sample, by channel name. */
  latest(): Record<string, number> {
    return Object.fromEntries(this.specs.map(({ name }, index) => [name, this.row[index]]));
  }

  /** Hands over all that is kept, which ends the recording. */
  columns(): Run['channels'] {
    const columns = this.kept.map((name, index) => [name, this.store.column(index)]);
    this.store.clear();
    return Object.fromEntries(columns) as Run['channels'];
  }

  private sampleVehicle(inputs: Inputs): void {
    const { row, motion } = this;
    const { chassis, dashboard } = this.model;
    const { position, velocity, right, up, forward } = chassis.body;
    const sliding = Math.abs(motion.speed) > SLIP_SPEED;
    const at = this.written;
    row[at + VEHICLE.time] = motion.time;
    row[at + VEHICLE.distance] = motion.distance;
    row[at + VEHICLE.speed] = motion.speed;
    row[at + VEHICLE.gear] = dashboard.gear;
    row[at + VEHICLE.shiftCause] = SHIFT_CAUSES.indexOf(dashboard.shiftCause);
    row[at + VEHICLE.engineRpm] = dashboard.engineRpm;
    row[at + VEHICLE.engineTorque] = dashboard.engineTorque;
    row[at + VEHICLE.throttle] = inputs.throttle;
    row[at + VEHICLE.brake] = inputs.brake;
    row[at + VEHICLE.handbrake] = inputs.handbrake;
    row[at + VEHICLE.steer] = inputs.steer;
    row[at + VEHICLE.yawRate] = motion.yawRate * DEGREES;
    row[at + VEHICLE.roll] = atan2(-right.y, up.y) * DEGREES;
    row[at + VEHICLE.pitch] = atan2(-forward.y, hypot(forward.x, forward.z)) * DEGREES;
    row[at + VEHICLE.heading] = atan2(forward.x, forward.z) * DEGREES;
    row[at + VEHICLE.bodySlip] = sliding
      ? atan2(velocity.dot(right), Math.abs(chassis.forwardSpeed)) * DEGREES
      : 0;
    row[at + VEHICLE.longitudinalG] = motion.longitudinalG;
    row[at + VEHICLE.lateralG] = motion.lateralG;
    row[at + VEHICLE.verticalSpeed] = velocity.y;
    row[at + VEHICLE.x] = position.x;
    row[at + VEHICLE.y] = position.y;
    row[at + VEHICLE.z] = position.z;
    row[at + VEHICLE.pathError] = this.tracker.error;
    row[at + VEHICLE.hullContact] = chassis.hull.touching ? 1 : 0;
    this.written += VEHICLE_CHANNELS.length;
  }

  private sampleRotations(): void {
    const { row } = this;
    const { body, wheels } = this.model.chassis;
    const at = this.written;
    row[at + ORIENTATION.orientationX] = body.qx;
    row[at + ORIENTATION.orientationY] = body.qy;
    row[at + ORIENTATION.orientationZ] = body.qz;
    row[at + ORIENTATION.orientationW] = body.qw;
    this.written += ORIENTATION_CHANNELS.length;
    // A wheel's rotation adds to that of the last sample, which is still in the row.
    if (this.motion.steps > 0)
      for (let i = 0; i < wheels.length; i++)
        row[this.written + i] += wheels[i].spin * STEP * DEGREES;
  }

  private sampleWheels(): void {
    const { row } = this;
    const { wheels } = this.model.chassis;
    for (let i = 0; i < wheels.length; i++) {
      const wheel = wheels[i];
      const { grounded } = wheel;
      const at = this.written;
      row[at + WHEEL.slip] = wheel.slip;
      row[at + WHEEL.slipAngle] = wheel.slipAngle * DEGREES;
      row[at + WHEEL.load] = grounded ? wheel.load : 0;
      row[at + WHEEL.forwardForce] = grounded ? wheel.forwardForce : 0;
      row[at + WHEEL.sideForce] = grounded ? wheel.sideForce : 0;
      row[at + WHEEL.travel] = wheel.jounce;
      row[at + WHEEL.rimSpeed] = wheel.spin * wheel.spec.radius;
      row[at + WHEEL.steerAngle] = wheel.steerAngle * DEGREES;
      row[at + WHEEL.contact] = wheel.onBumpStop ? 2 : grounded ? 1 : 0;
      this.written += WHEEL_CHANNELS.length;
    }
  }
}
