import { UNSET, type Inputs } from '../../../drives/inputs.ts';
import {
  Dashboard,
  type Conditions,
  type GameReadings,
  type VehicleModel,
} from '../../../drives/model.ts';
import { Chassis } from '../../../physics/chassis.ts';
import { DEGREES_PER_RADIAN, RADIANS_PER_DEGREE } from '../../../physics/constants.ts';
import { clamp, clamp01, greater, hypot } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import { Vector } from '../../../physics/vector.ts';
import { hasAbs, hasFlag } from '../keys/flags.ts';
import { GAME_GRAVITY, StabilityControl, TractionControl } from './assists.ts';
import { SLOT, TYRE_SLOTS } from './channels.ts';
import { driveShape, Gearbox } from './gearbox.ts';
import { IDLE_REVS, REFERENCE_TORQUE } from './multiplier.ts';
import {
  biasAt,
  downforceGripAt,
  DRAG_SCALE,
  driveShareAt,
  isFront,
  type CarSpec,
} from './spec.ts';
import { TyreHeat } from './tyre-heat.ts';
import { Tyres } from './tyres.ts';

/** What a tyre that doesn't heat reads, in °C. */
const AMBIENT = 25;
/** No surface leaves less of the grip than this, whatever fTractionLossMult says. */
const LEAST_GRIP = 0.05;

/** One car during one drive: the script's kernel and assists, then GTA's drivetrain. */
export class CarModel implements VehicleModel {
  readonly chassis: Chassis;
  readonly wheelModel: Tyres;
  readonly dashboard = new Dashboard();
  readonly answersTo = ['tcs', 'esc'] as const;

  private readonly gearbox: Gearbox;
  private readonly tcs: TractionControl;
  private readonly esc: StabilityControl;
  /** Empty without a compound. */
  private readonly heats: readonly TyreHeat[];
  private readonly driveShares: Float64Array;
  /** Of each wheel: what its axle's bias and the surface make of its grip, and its brake's bias. */
  private readonly grips: Float64Array;
  private readonly brakeBiases: Float64Array;
  private readonly weight: number;
  private readonly hasAbs: boolean;
  private readonly handbrakeForce: number;
  private readonly force = new Vector();
  private readonly offset = new Vector();
  private revs = IDLE_REVS;
  private curveTorque = real(0);
  private driveForce = real(0);
  private peakTemperature = -Infinity;

  constructor(
    private readonly spec: CarSpec,
    { ground, surface }: Conditions,
  ) {
    const { handling, compound } = spec;
    this.chassis = new Chassis(spec.chassis, ground);
    const { wheels } = this.chassis;
    this.wheelModel = new Tyres(wheels, spec);
    this.gearbox = new Gearbox(spec.gearbox);
    this.tcs = new TractionControl(spec.tcs);
    this.esc = new StabilityControl(spec.esc, {
      mass: handling.fMass,
      wheelbase: spec.body.wheelbase,
      grip: handling.fTractionCurveMax,
    });
    this.heats = compound ? wheels.map(() => new TyreHeat(compound, spec.heat)) : [];
    const byWheel = (value: (wheel: number) => number): Float64Array =>
      new Float64Array(wheels.map((_, wheel) => value(wheel)));
    this.driveShares = byWheel((wheel) => driveShareAt(handling, wheel));
    const loss = surface === 'snow' ? (1 - spec.grip.snow) * handling.fTractionLossMult : 0;
    const surfaceGrip = Math.max(LEAST_GRIP, 1 - loss);
    this.grips = byWheel((wheel) => biasAt(handling.fTractionBiasFront, wheel) * surfaceGrip);
    this.brakeBiases = byWheel((wheel) => biasAt(handling.fBrakeBiasFront, wheel));
    this.weight = spec.weight;
    this.hasAbs = hasAbs(handling);
    this.handbrakeForce = hasFlag(handling, 'HF_NO_HANDBRAKE') ? 0 : handling.fHandBrakeForce;
    this.dashboard.steerLock = handling.fSteeringLock * RADIANS_PER_DEGREE;
    this.dashboard.gear = 1;
    this.readEngine();
  }

  hold(): void {
    this.setGrip(0);
    for (const tyre of this.wheelModel.all) tyre.brake = this.weight;
  }

  control(inputs: Inputs): void {
    const { chassis, gearbox, dashboard } = this;
    gearbox.update(chassis.forwardSpeed, inputs.throttle);
    dashboard.gear = gearbox.gear;
    dashboard.shiftCause = gearbox.cause;
    // Against the gear's direction, the pedal is a brake.
    const pedal = inputs.throttle * Math.sign(gearbox.gear);
    const throttle = Math.max(0, pedal);

    const steerAngle = inputs.steer * dashboard.steerLock;
    chassis.wheels[0].steerTo(steerAngle);
    chassis.wheels[1].steerTo(steerAngle);
    this.heatTyres();
    this.setGrip(throttle);
    this.readEngine();
    this.runAssists(inputs, steerAngle);
    this.setDrive(throttle);
    this.setBrakes(Math.max(inputs.brake, -pedal), inputs.handbrake);

    const { velocity, force, mass } = chassis.body;
    const { handling } = this.spec;
    // The load that gives the tyres that much more grip.
    this.wheelModel.downforce =
      (GAME_GRAVITY * downforceGripAt(handling, chassis.forwardSpeed)) / handling.fTractionCurveMax;
    const drag = handling.fInitialDragCoeff * DRAG_SCALE * mass;
    force.addScaled(velocity, -drag * Math.sqrt(velocity.dot(velocity)));
  }

  sample(into: Float64Array): void {
    const { tcs, esc, heats } = this;
    const physicsTorque = this.curveTorque * this.spec.multiplier.perTorque;
    into[SLOT.physicsTorque] = physicsTorque;
    into[SLOT.revs] = this.revs;
    into[SLOT.torqueFactor] = this.curveTorque / REFERENCE_TORQUE;
    into[SLOT.tcsSlip] = tcs.slip;
    into[SLOT.tcsFactor] = tcs.factor;
    into[SLOT.intendedYawRate] = esc.intendedYawRate * DEGREES_PER_RADIAN;
    into[SLOT.escForce] = esc.force;
    into[SLOT.escFactor] = esc.factor;
    into[SLOT.finalMultiplier] = physicsTorque * tcs.factor * esc.factor;
    into[SLOT.driveForce] = this.driveForce;
    into[SLOT.absWheels] = into[SLOT.tyreTemperature] = into[SLOT.tyreWear] = 0;
    const count = TYRE_SLOTS.length;
    for (let i = 0; i < count; i++) {
      if (this.wheelModel.all[i].released) into[SLOT.absWheels]++;
      const heat = i < heats.length ? heats[i] : undefined;
      const tyre = TYRE_SLOTS[i];
      into[tyre.temperature] = heat ? heat.temperature : AMBIENT;
      into[tyre.wear] = heat ? heat.wear : 0;
      into[tyre.grip] = heat ? heat.grip : 1;
      into[SLOT.tyreTemperature] += into[tyre.temperature] / count;
      into[SLOT.tyreWear] += into[tyre.wear] / count;
    }
  }

  takeOver(before: VehicleModel): void {
    const { gearbox, dashboard } = this;
    const { gear } = before.dashboard;
    dashboard.gear = gearbox.gear = gear < 0 ? -1 : clamp(gear, 1, this.spec.gearbox.ratios.length);
    for (const tyre of this.wheelModel.all)
      tyre.rimSpeed = tyre.wheel.spin * tyre.wheel.spec.radius;
    this.readEngine();
    if (!(before instanceof CarModel) || before.heats.length === 0) return;
    for (const [i, heat] of this.heats.entries()) {
      heat.temperature = before.heats[i].temperature;
      heat.wear = before.heats[i].wear;
    }
  }

  readings(): GameReadings {
    if (this.heats.length === 0) return {};
    const tyreWear = Math.max(...this.heats.map(({ wear }) => wear));
    return { peakTyreTemperature: this.peakTemperature, tyreWear };
  }

  private heatTyres(): void {
    for (let i = 0; i < this.heats.length; i++) {
      const { wheel, rimSpeed } = this.wheelModel.all[i];
      const { load, forwardSpeed, sideSpeed } = wheel;
      const heat = this.heats[i];
      heat.update(load, hypot(forwardSpeed, sideSpeed), hypot(rimSpeed - forwardSpeed, sideSpeed));
      if (heat.temperature > this.peakTemperature) this.peakTemperature = heat.temperature;
    }
  }

  private setGrip(throttle: number): void {
    const { handling, grip } = this.spec;
    const slowness = clamp01(1 - Math.abs(this.chassis.forwardSpeed) / grip.launchFadeSpeed);
    const launch = 1 / (1 + handling.fLowSpeedTractionLossMult * slowness * throttle);
    const { all } = this.wheelModel;
    for (let i = 0; i < all.length; i++) {
      all[i].grip =
        this.grips[i] *
        (this.driveShares[i] > 0 ? launch : 1) *
        (i < this.heats.length ? this.heats[i].grip : 1);
    }
  }

  private readEngine(): void {
    const { gearbox, dashboard } = this;
    const {
      multiplier,
      scripted,
      gearbox: { limiterSpeed },
    } = this.spec;
    const { all } = this.wheelModel;
    let rimSpeed = 0;
    for (let i = 0; i < all.length; i++) rimSpeed += all[i].rimSpeed * this.driveShares[i];
    this.revs = greater(IDLE_REVS, (Math.abs(rimSpeed) * gearbox.ratio) / limiterSpeed);
    dashboard.engineRpm = multiplier.rpmAt(this.revs);
    this.curveTorque = multiplier.torqueAt(dashboard.engineRpm);
    dashboard.engineTorque = scripted ? this.curveTorque : 0;
  }

  private runAssists(inputs: Inputs, steerAngle: number): void {
    const { spec, esc, force, offset } = this;
    const { body, forwardSpeed, wheels } = this.chassis;
    const { all } = this.wheelModel;
    const direction = Math.sign(this.gearbox.gear);
    let fastest = -Infinity;
    for (let i = 0; i < all.length; i++)
      if (this.driveShares[i] > 0) fastest = greater(fastest, all[i].rimSpeed * direction);

    const tcsOn = inputs.tcs === UNSET ? spec.tcsEnabled : inputs.tcs === 1;
    const escOn = inputs.esc === UNSET ? spec.escEnabled : inputs.esc === 1;
    this.tcs.update(spec.scripted && tcsOn, fastest, forwardSpeed * direction);
    esc.update(spec.scripted && escOn, forwardSpeed, steerAngle, body.spin.dot(body.up));
    if (esc.force === 0) return;
    force.set(0, 0, 0).addScaled(body.right, esc.force);
    body.addForceAt(force, offset.set(0, 0, 0).addScaled(body.forward, wheels[2].mount.z));
  }

  private setDrive(throttle: number): void {
    const { gearbox, spec } = this;
    const { gear, ratio, engagement } = gearbox;
    const multiplier =
      this.curveTorque * spec.multiplier.perTorque * this.tcs.factor * this.esc.factor;
    const inG =
      spec.handling.fInitialDriveForce * ratio * driveShape(spec.gearbox, gear, this.revs);
    this.driveForce = Math.sign(gear) * this.weight * inG * multiplier * throttle * engagement;
    const limiterSpeed = spec.gearbox.limiterSpeed / ratio;
    const cutSpeed = limiterSpeed * (1 + spec.gearbox.overRev);
    const { all } = this.wheelModel;
    for (let i = 0; i < all.length; i++) {
      const tyre = all[i];
      tyre.drive = this.driveForce * this.driveShares[i];
      tyre.limiterSpeed = limiterSpeed;
      tyre.cutSpeed = cutSpeed;
    }
  }

  private setBrakes(brake: number, handbrake: number): void {
    const { fBrakeForce } = this.spec.handling;
    const { all } = this.wheelModel;
    for (let i = 0; i < all.length; i++) {
      const byHand = isFront(i) ? 0 : handbrake * this.handbrakeForce;
      all[i].antiLock = this.hasAbs && brake > 0 && byHand === 0;
      all[i].brake = this.weight * (brake * fBrakeForce * this.brakeBiases[i] + byHand);
    }
  }
}
