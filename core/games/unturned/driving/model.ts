import { UNSET, type Inputs } from '../../../drives/inputs.ts';
import {
  Dashboard,
  type Conditions,
  type Drivable,
  type GameReadings,
  type VehicleModel,
} from '../../../drives/model.ts';
import { Chassis } from '../../../physics/chassis.ts';
import { GRAVITY } from '../../../physics/constants.ts';
import { Vector } from '../../../physics/vector.ts';
import { WheelColliders } from '../wheel-collider/wheel-colliders.ts';
import { balance } from './balance.ts';
import { Buoyancy } from './buoyancy.ts';
import { channelNames, CHANNELS, type ChannelName } from './channels.ts';
import { Controls } from './controls.ts';
import { Pilot } from './pilot.ts';
import { Propulsion } from './propulsion.ts';
import { STEPS_A_TICK, type DrivingSpec } from './spec.ts';
import { WheelRules } from './wheel-rules.ts';

/** The game draws these at random. The lift is the mean; the torque is the mean size, as a roll. */
const CARJACK_LIFT = 512;
const CARJACK_TORQUE = 32;

export function drivableOf(spec: DrivingSpec): Drivable {
  const floats = spec.pontoons.length > 0 && spec.roles.length === 0 && spec.engine !== 'Blimp';
  return {
    surface: spec.engine === 'Boat' || floats ? 'water' : 'dry',
    channels: channelNames(spec).map((name) => ({ name, ...CHANNELS[name] })),
    origin: spec.origin,
    spec,
    createModel: (conditions) => new UnturnedModel(spec, conditions),
  };
}

/** One vehicle of any kind during one drive. It runs the game's rules in the game's order. */
class UnturnedModel implements VehicleModel {
  readonly chassis: Chassis;
  readonly wheelModel: WheelColliders;
  readonly dashboard = new Dashboard();
  readonly answersTo = ['boost', 'pitch', 'roll', 'carjack'] as const;
  readonly inputPeriod = STEPS_A_TICK;
  readonly flies: boolean;
  readonly keysOnly = true;

  private steps = 0;
  /** From the carjack's use until the next input, nobody is in the seat. */
  private parked = false;
  private readonly controls: Controls;
  private readonly wheelRules: WheelRules;
  private readonly propulsion: Propulsion;
  private readonly buoyancy: Buoyancy;
  private readonly pilot: Pilot | undefined;
  private readonly channels: ChannelName[];
  private readonly origin = new Vector();
  private readonly waterCentre: Vector | undefined;
  private readonly scratch = new Vector();

  constructor(
    private readonly spec: DrivingSpec,
    { ground, surface }: Conditions,
  ) {
    const { engine } = spec;
    // A train follows its track, so nothing holds it back and nothing touches it.
    const onRails = { ...spec.chassis, drag: 0, hull: [] };
    const chassis = new Chassis(engine === 'Train' ? onRails : spec.chassis, ground);
    const controls = new Controls(spec);
    const snow = surface === 'snow' && !spec.ignoresSnow ? 1 : 0;
    this.flies = engine === 'Plane' || engine === 'Helicopter' || engine === 'Blimp';
    this.chassis = chassis;
    this.controls = controls;
    this.wheelModel = new WheelColliders(chassis.wheels, spec.colliders);
    this.wheelRules = new WheelRules(spec, this.wheelModel.colliders, controls, snow);
    this.propulsion = new Propulsion(spec, chassis, controls);
    this.buoyancy = new Buoyancy(spec.pontoons, chassis.body);
    this.buoyancy.surface = ground.waterLevel;
    if (engine === 'Plane' || engine === 'Helicopter')
      this.pilot = new Pilot(spec, chassis, controls, this.propulsion);
    this.channels = channelNames(spec);
    this.origin.set(...spec.origin);
    this.waterCentre = spec.waterCentre && new Vector().set(...spec.waterCentre);
    if (surface === 'water') {
      chassis.body.position.y -= this.origin.y;
      this.propulsion.wetness = 1;
    }
    this.dashboard.gear = 1;
    this.wheelRules.show(this.dashboard);
  }

  hold(): void {
    this.wheelRules.wait();
    this.carry();
    if (this.pilot) this.pilot.startHeight = this.chassis.body.position.y;
  }

  control(inputs: Inputs): void {
    if (inputs.carjack > 0) this.useCarjack();
    if (this.steps++ % STEPS_A_TICK === 0) this.tick(inputs);
    if (this.parked) this.wheelRules.park();
    else this.wheelRules.drive();
    this.wheelRules.show(this.dashboard);
    this.carry();
  }

  sample(into: Float64Array): void {
    for (let i = 0; i < into.length; i++) into[i] = this.read(this.channels[i]);
  }

  readings(): GameReadings {
    return this.pilot?.readings() ?? {};
  }

  takeOver(before: VehicleModel): void {
    const { controls, propulsion, wheelRules } = this;
    wheelRules.gearbox?.takeOver(before.dashboard);
    if (before instanceof UnturnedModel) {
      this.steps = before.steps;
      controls.takeOver(before.controls);
      wheelRules.takeOver(before.wheelRules);
      propulsion.demand = before.propulsion.demand;
      propulsion.wetness = before.propulsion.wetness;
    } else {
      controls.sampleSpeed(this.chassis.forwardSpeed);
    }
    wheelRules.show(this.dashboard);
  }

  private tick(inputs: Inputs): void {
    const { spec, controls, chassis, pilot, propulsion } = this;
    const { body, ground } = chassis;
    const holdsHeight = inputs.height !== UNSET;
    controls.read(inputs);
    if (controls.throttle !== 0 || controls.steer !== 0 || controls.braking || holdsHeight)
      this.parked = false;
    if (pilot && holdsHeight) {
      pilot.height = inputs.height;
      pilot.fly();
    }
    if (spec.engine === 'Blimp' && holdsHeight) {
      propulsion.floating = inputs.height > 0;
      this.buoyancy.surface = propulsion.floating ? spec.flight.blimpAltitude : ground.waterLevel;
    }

    const depth = this.depthOf(this.origin);
    if (this.waterCentre ? this.depthOf(this.waterCentre) > 0 : depth > 1) controls.throttle = 0;
    if (!this.parked) {
      propulsion.tick(depth > -1);
      balance(spec.balance, chassis, controls);
    }
    controls.sampleSpeed(body.velocity.dot(spec.engine === 'Helicopter' ? body.up : body.forward));
  }

  private depthOf(point: Vector): number {
    const { body, ground } = this.chassis;
    return ground.waterLevel - body.position.y - body.toWorld(point, this.scratch).y;
  }

  /** What holds the vehicle up in every step, other than wheels and hull: pontoons, or rails. */
  private carry(): void {
    const { body } = this.chassis;
    if (this.spec.engine !== 'Train') return this.buoyancy.push();
    body.velocity.set(0, 0, 0).addScaled(body.forward, this.propulsion.demand);
    body.force.set(0, body.mass * GRAVITY, 0);
    body.torque.set(0, 0, 0);
  }

  private useCarjack(): void {
    const { body } = this.chassis;
    this.parked = true;
    body.force.y += CARJACK_LIFT * this.spec.carjackMultiplier;
    body.torque.z += CARJACK_TORQUE;
  }

  private read(channel: ChannelName): number {
    const { controls, wheelRules, propulsion } = this;
    switch (channel) {
      case 'motorTorque':
        return wheelRules.motorTorque;
      case 'brakeTorque':
        return wheelRules.brakeTorque;
      case 'speedFraction':
        return controls.speedFraction;
      case 'shifting':
        return wheelRules.gearbox?.isShifting ? 1 : 0;
      case 'demand':
        return propulsion.demand;
      case 'thrust':
        return propulsion.thrust / STEPS_A_TICK;
      case 'lift':
        return propulsion.lift / STEPS_A_TICK;
      case 'throttleKey':
        return controls.throttle;
      case 'pitchInput':
        return controls.pitch;
      case 'rollInput':
        return controls.roll;
      case 'submerged':
        return this.buoyancy.submerged;
    }
  }
}
