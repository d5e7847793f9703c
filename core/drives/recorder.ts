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
import type { Tracker } from './tracker.ts';

const FIRST_CAPACITY = 1024;
const VEHICLE = slotsOf(VEHICLE_CHANNELS);
const WHEEL = slotsOf(WHEEL_CHANNELS);
const ORIENTATION = slotsOf(ORIENTATION_CHANNELS);

/** Keeps a sample of every channel for every step: as rows while driving, as columns afterwards. */
export class Recorder {
  readonly specs: ChannelSpec[];
  private rows: Float64Array;
  private written = 0;
  private readonly gameSample: Float64Array;
  private readonly rotations: Float64Array;

  constructor(
    private readonly model: VehicleModel,
    private readonly motion: Motion,
    private readonly tracker: Tracker,
    gameChannels: readonly ChannelSpec[],
  ) {
    const wheels = model.chassis.wheels.length;
    this.specs = [
      ...VEHICLE_CHANNELS,
      ...forEachWheel(wheels, WHEEL_CHANNELS),
      ...gameChannels,
      ...ORIENTATION_CHANNELS,
      ...forEachWheel(wheels, [WHEEL_ROTATION]),
    ];
    this.rotations = new Float64Array(wheels);
    this.rows = new Float64Array(FIRST_CAPACITY * this.specs.length);
    this.gameSample = new Float64Array(gameChannels.length);
  }

  sample(inputs: Inputs): void {
    if (this.written === this.rows.length) {
      const larger = new Float64Array(2 * this.written);
      larger.set(this.rows);
      this.rows = larger;
    }
    this.sampleVehicle(inputs);
    this.sampleWheels();
    this.model.sample(this.gameSample);
    this.rows.set(this.gameSample, this.written);
    this.written += this.gameSample.length;
    this.sampleRotations();
  }

  /** Drops all but the last sample, for a drive that is watched rather than kept. */
  forget(): void {
    const width = this.specs.length;
    this.rows.copyWithin(0, this.written - width, this.written);
    this.written = width;
  }

  /** The last sample, by channel name. */
  latest(): Record<string, number> {
    const from = this.written - this.specs.length;
    return Object.fromEntries(this.specs.map(({ name }, index) => [name, this.rows[from + index]]));
  }

  columns(): Run['channels'] {
    const columns = this.specs.map(({ name }, index) => [name, this.column(index)]);
    return Object.fromEntries(columns) as Run['channels'];
  }

  /** The first sample with a value that isn't finite. */
  firstFault(): number | undefined {
    const { rows, written } = this;
    for (let at = 0; at < written; at++)
      if (!Number.isFinite(rows[at])) return Math.floor(at / this.specs.length);
    return undefined;
  }

  private column(index: number): Float64Array {
    const { rows } = this;
    const width = this.specs.length;
    const column = new Float64Array(this.written / width);
    for (let row = 0; row < column.length; row++) column[row] = rows[row * width + index];
    return column;
  }

  private sampleVehicle(inputs: Inputs): void {
    const { rows, motion } = this;
    const { chassis, dashboard } = this.model;
    const { position, velocity, right, up, forward } = chassis.body;
    const sliding = Math.abs(motion.speed) > SLIP_SPEED;
    const at = this.written;
    rows[at + VEHICLE.time] = motion.time;
    rows[at + VEHICLE.distance] = motion.distance;
    rows[at + VEHICLE.speed] = motion.speed;
    rows[at + VEHICLE.gear] = dashboard.gear;
    rows[at + VEHICLE.shiftCause] = SHIFT_CAUSES.indexOf(dashboard.shiftCause);
    rows[at + VEHICLE.engineRpm] = dashboard.engineRpm;
    rows[at + VEHICLE.engineTorque] = dashboard.engineTorque;
    rows[at + VEHICLE.throttle] = inputs.throttle;
    rows[at + VEHICLE.brake] = inputs.brake;
    rows[at + VEHICLE.handbrake] = inputs.handbrake;
    rows[at + VEHICLE.steer] = inputs.steer;
    rows[at + VEHICLE.yawRate] = motion.yawRate * DEGREES;
    rows[at + VEHICLE.roll] = atan2(-right.y, up.y) * DEGREES;
    rows[at + VEHICLE.pitch] = atan2(-forward.y, hypot(forward.x, forward.z)) * DEGREES;
    rows[at + VEHICLE.heading] = atan2(forward.x, forward.z) * DEGREES;
    rows[at + VEHICLE.bodySlip] = sliding
      ? atan2(velocity.dot(right), Math.abs(chassis.forwardSpeed)) * DEGREES
      : 0;
    rows[at + VEHICLE.longitudinalG] = motion.longitudinalG;
    rows[at + VEHICLE.lateralG] = motion.lateralG;
    rows[at + VEHICLE.verticalSpeed] = velocity.y;
    rows[at + VEHICLE.x] = position.x;
    rows[at + VEHICLE.y] = position.y;
    rows[at + VEHICLE.z] = position.z;
    rows[at + VEHICLE.pathError] = this.tracker.error;
    rows[at + VEHICLE.hullContact] = chassis.hull.touching ? 1 : 0;
    this.written += VEHICLE_CHANNELS.length;
  }

  private sampleRotations(): void {
    const { rows, rotations } = this;
    const { body, wheels } = this.model.chassis;
    const at = this.written;
    rows[at + ORIENTATION.orientationX] = body.qx;
    rows[at + ORIENTATION.orientationY] = body.qy;
    rows[at + ORIENTATION.orientationZ] = body.qz;
    rows[at + ORIENTATION.orientationW] = body.qw;
    this.written += ORIENTATION_CHANNELS.length;
    if (this.motion.steps > 0)
      for (let i = 0; i < wheels.length; i++) rotations[i] += wheels[i].spin * STEP * DEGREES;
    rows.set(rotations, this.written);
    this.written += rotations.length;
  }

  private sampleWheels(): void {
    const { rows } = this;
    const { wheels } = this.model.chassis;
    for (let i = 0; i < wheels.length; i++) {
      const wheel = wheels[i];
      const { grounded } = wheel;
      const at = this.written;
      rows[at + WHEEL.slip] = wheel.slip;
      rows[at + WHEEL.slipAngle] = wheel.slipAngle * DEGREES;
      rows[at + WHEEL.load] = grounded ? wheel.load : 0;
      rows[at + WHEEL.forwardForce] = grounded ? wheel.forwardForce : 0;
      rows[at + WHEEL.sideForce] = grounded ? wheel.sideForce : 0;
      rows[at + WHEEL.travel] = wheel.jounce;
      rows[at + WHEEL.rimSpeed] = wheel.spin * wheel.spec.radius;
      rows[at + WHEEL.steerAngle] = wheel.steerAngle * DEGREES;
      rows[at + WHEEL.contact] = wheel.onBumpStop ? 2 : grounded ? 1 : 0;
      this.written += WHEEL_CHANNELS.length;
    }
  }
}
