import { UNSET, type Inputs } from '../../../drives/inputs.ts';
import { Dashboard, type Conditions, type VehicleModel } from '../../../drives/model.ts';
import { Chassis, type WheelModel } from '../../../physics/chassis.ts';
import { RPM_PER_RADIAN_A_SECOND } from '../../../physics/constants.ts';
import { real } from '../../../physics/real.ts';
import { FULL_PEDAL, type Sensed } from '../gearbox/bus.ts';
import type { Gearbox } from '../gearbox/gearbox.ts';
import { applySelector, createGearbox } from '../gearbox/index.ts';
import { Aero } from './aero.ts';
import { SLOT } from './channels.ts';
import type { Design } from './design.ts';
import { Driver } from './driver.ts';
import { RunningGear } from './running-gear.ts';
import { Steering } from './steering.ts';
import { Substeps } from './substeps.ts';

/** A VPP vehicle during one drive. */
export class Model implements VehicleModel, WheelModel {
  readonly chassis: Chassis;
  readonly wheelModel = this;
  readonly dashboard = new Dashboard();
  readonly answersTo = [
    'clutch',
    'mode',
    'autoShiftOverride',
    'selector',
    'gear',
    'shift',
    'tcs',
  ] as const;
  readonly shiftsByHand = true;

  private readonly sensed: Sensed = { rpm: real(0), speed: real(0) };
  private readonly gearbox: Gearbox;
  private readonly runningGear: RunningGear;
  private readonly driver: Driver;
  private readonly steering: Steering;
  private readonly aero: Aero;
  private readonly pace: Substeps;
  /** GearShift as the gearbox found it, which has zeroed it by the time of the sample. */
  private shiftRequest = 0;

  constructor(
    private readonly design: Design,
    { ground, surface, scriptShifts }: Conditions,
  ) {
    const { config, assumed } = design;
    this.chassis = new Chassis(design.chassis, ground);
    this.gearbox = createGearbox(config.gearbox, this.sensed, design.rpmPerSpeed);
    this.gearbox.bus.minGearOverride = assumed.minGearOverride;
    this.gearbox.bus.maxGearOverride = assumed.maxGearOverride;
    this.runningGear = new RunningGear(design, this.chassis, surface, this.gearbox);
    const { powertrain } = this.runningGear;
    this.driver = new Driver(design, this.gearbox, this.sensed, powertrain, scriptShifts);
    this.steering = new Steering(design, this.chassis.wheels);
    this.aero = new Aero(design);
    this.pace = new Substeps(design, this.runningGear);
    this.dashboard.steerLock = this.steering.lock;
  }

  hold(): void {
    this.runningGear.lockWheels();
  }

  control(inputs: Inputs): void {
    const { gearbox, runningGear, driver, sensed, dashboard } = this;
    const { bus } = gearbox;
    sensed.rpm = runningGear.powertrain.engine.rpm;
    sensed.speed = this.chassis.forwardSpeed;

    driver.select(inputs);
    applySelector(gearbox, inputs.selector);
    this.shiftRequest = bus.gearShift;
    gearbox.step();
    driver.press(inputs);
    dashboard.gear = bus.gearboxGear;
    dashboard.shiftCause = gearbox.cause;

    const tcs = inputs.tcs === UNSET ? this.design.config.tractionControl.enabled : inputs.tcs;
    runningGear.tractionControlOn = tcs !== 0;
    runningGear.throttle = bus.throttle / FULL_PEDAL;
    runningGear.powertrain.clutch.pedal = bus.clutch / FULL_PEDAL;
    runningGear.brake(bus.brake / FULL_PEDAL, bus.handbrake / FULL_PEDAL);
    this.steering.steer(inputs.steer);
    this.aero.update(this.chassis.body);
  }

  takeOver(before: VehicleModel): void {
    const { corners, powertrain } = this.runningGear;
    const { engine } = powertrain;
    for (const { shaft, wheel } of corners) shaft.spin = wheel.spin;
    engine.shaft.spin = before.dashboard.engineRpm / RPM_PER_RADIAN_A_SECOND;
    engine.start();
    // During a change, the dashboard shows neutral.
    this.driver.takeOver(before instanceof Model ? before.gearbox.target : before.dashboard.gear);
    this.dashboard.gear = this.gearbox.target;
    this.dashboard.engineRpm = engine.rpm;
  }

  substeps(chassis: Chassis): number {
    return this.pace.count(chassis);
  }

  solve({ body, substep }: Chassis): void {
    const { runningGear, dashboard } = this;
    runningGear.solve(substep);
    this.aero.push(body, substep);
    if (substep.index < substep.count - 1) return;
    const { engine } = runningGear.powertrain;
    dashboard.engineRpm = engine.rpm;
    dashboard.engineTorque = engine.torque;
  }

  sample(into: Float64Array): void {
    const { gearbox, runningGear } = this;
    const { bus } = gearbox;
    const { powertrain, corners } = runningGear;
    let absPressure = 1;
    let slipSpeed = 0;
    for (let i = 0; i < corners.length; i++) {
      corners[i].measureSlip();
      absPressure = Math.min(absPressure, corners[i].absPressure);
      slipSpeed = Math.max(slipSpeed, corners[i].slipSpeed);
    }
    into[SLOT.gearboxMode] = bus.gearboxMode;
    into[SLOT.gearboxShifting] = bus.gearboxShifting;
    into[SLOT.manualGear] = bus.manualGear;
    into[SLOT.automaticGear] = bus.automaticGear;
    into[SLOT.gearShift] = this.shiftRequest;
    into[SLOT.autoShiftOverride] = bus.autoShiftOverride;
    into[SLOT.throttlePedal] = bus.throttle / FULL_PEDAL;
    into[SLOT.brakePedal] = bus.brake / FULL_PEDAL;
    into[SLOT.clutch] = bus.clutch / FULL_PEDAL;
    into[SLOT.gearRatio] = gearbox.ratio + gearbox.ratioChange;
    into[SLOT.transmissionRpm] = powertrain.transmissionRpm;
    into[SLOT.clutchTorque] = powertrain.coupling.torque;
    into[SLOT.clutchLock] = powertrain.clutch.lock;
    into[SLOT.limiter] = powertrain.engine.limiting ? 1 : 0;
    into[SLOT.engineStalled] = powertrain.engine.stalled ? 1 : 0;
    into[SLOT.tcs] = runningGear.throttleKept;
    into[SLOT.abs] = absPressure;
    into[SLOT.slipSpeed] = slipSpeed;
  }
}
