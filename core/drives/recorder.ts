import { DEGREES_PER_RADIAN as DEGREES } from '../physics/constants.ts';
import { atan2, hypot } from '../physics/exact-math.ts';
import { VEHICLE_CHANNELS, WHEEL_CHANNELS, wheelChannel, type ChannelSpec } from './channels.ts';
import type { Inputs } from './inputs.ts';
import { SHIFT_CAUSES, type VehicleModel } from './model.ts';
import { SLIP_SPEED, type Motion } from './motion.ts';
import type { Tracker } from './tracker.ts';

const FIRST_CAPACITY = 1024;

/** Keeps a sample of every channel for every step: as rows while driving, as columns afterwards. */
export class Recorder {
  readonly specs: ChannelSpec[];
  private rows: Float64Array;
  private written = 0;
  private readonly gameSample: Float64Array;

  constructor(
    private readonly model: VehicleModel,
    private readonly motion: Motion,
    private readonly tracker: Tracker,
    gameChannels: readonly ChannelSpec[],
  ) {
    const perWheel = model.chassis.wheels.flatMap((_, wheel) =>
      WHEEL_CHANNELS.map((spec) => ({ ...spec, name: wheelChannel(wheel, spec.name) })),
    );
    this.specs = [...VEHICLE_CHANNELS, ...perWheel, ...gameChannels];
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
  }

  /** The last sample, by channel name. */
  latest(): Record<string, number> {
    const from = this.written - this.specs.length;
    return Object.fromEntries(this.specs.map(({ name }, index) => [name, this.rows[from + index]]));
  }

  columns(): Record<string, Float64Array> {
    return Object.fromEntries(this.specs.map(({ name }, index) => [name, this.column(index)]));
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

  /** In the order of `VEHICLE_CHANNELS`. */
  private sampleVehicle(inputs: Inputs): void {
    const { rows, motion } = this;
    const { chassis, dashboard } = this.model;
    const { position, velocity, right, up, forward } = chassis.body;
    const sliding = Math.abs(motion.speed) > SLIP_SPEED;
    let at = this.written;
    rows[at++] = motion.time;
    rows[at++] = motion.distance;
    rows[at++] = motion.speed;
    rows[at++] = dashboard.gear;
    rows[at++] = SHIFT_CAUSES.indexOf(dashboard.shiftCause);
    rows[at++] = dashboard.engineRpm;
    rows[at++] = dashboard.engineTorque;
    rows[at++] = inputs.throttle;
    rows[at++] = inputs.brake;
    rows[at++] = inputs.handbrake;
    rows[at++] = inputs.steer;
    rows[at++] = motion.yawRate * DEGREES;
    rows[at++] = atan2(-right.y, up.y) * DEGREES;
    rows[at++] = atan2(-forward.y, hypot(forward.x, forward.z)) * DEGREES;
    rows[at++] = atan2(forward.x, forward.z) * DEGREES;
    rows[at++] = sliding ? atan2(velocity.dot(right), Math.abs(chassis.forwardSpeed)) * DEGREES : 0;
    rows[at++] = motion.longitudinalG;
    rows[at++] = motion.lateralG;
    rows[at++] = velocity.y;
    rows[at++] = position.x;
    rows[at++] = position.y;
    rows[at++] = position.z;
    rows[at++] = this.tracker.error;
    rows[at++] = chassis.hull.touching ? 1 : 0;
    this.written = at;
  }

  /** In the order of `WHEEL_CHANNELS`. */
  private sampleWheels(): void {
    const { rows } = this;
    const { wheels } = this.model.chassis;
    let at = this.written;
    for (let i = 0; i < wheels.length; i++) {
      const wheel = wheels[i];
      const { grounded } = wheel;
      rows[at++] = wheel.slip;
      rows[at++] = wheel.slipAngle * DEGREES;
      rows[at++] = grounded ? wheel.load : 0;
      rows[at++] = grounded ? wheel.forwardForce : 0;
      rows[at++] = grounded ? wheel.sideForce : 0;
      rows[at++] = wheel.jounce;
      rows[at++] = wheel.spin * wheel.spec.radius;
      rows[at++] = wheel.steerAngle * DEGREES;
      rows[at++] = wheel.onBumpStop ? 2 : grounded ? 1 : 0;
    }
    this.written = at;
  }
}
