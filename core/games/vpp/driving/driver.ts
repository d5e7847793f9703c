import { UNSET, type Inputs } from '../../../drives/inputs.ts';
import { STEPS_A_SECOND } from '../../../physics/constants.ts';
import { FULL_PEDAL, MODE, type Sensed } from '../gearbox/bus.ts';
import { LONG_AGO, STOPPED, type Gearbox } from '../gearbox/gearbox.ts';
import { ManualGearbox } from '../gearbox/manual.ts';
import { isConverter } from '../keys/powertrain.ts';
import { ClutchFoot } from './clutch-foot.ts';
import type { Design } from './design.ts';
import { topRpmOf } from './engine-curve.ts';
import type { Powertrain } from './powertrain.ts';

/** Steps that the driver lets pass after a gear change, and before restarting a stalled engine. */
const SHIFT_PAUSE = 0.5 * STEPS_A_SECOND;
const RESTART_PAUSE = STEPS_A_SECOND;

const onBus = (pedal: number): number => Math.round(pedal * FULL_PEDAL);

/** Where the driver changes up in a manual: where Auto Shift would, if the engine gets that far. */
export const driverUpRpm = ({ config }: Design): number =>
  Math.min(config.gearbox.autoShiftUpRevs, 0.97 * topRpmOf(config.engine));

/** Writes a drive's inputs to the bus, and does what the script leaves to a driver. */
export class Driver {
  private readonly foot: ClutchFoot | undefined;
  private readonly upRpm: number;
  /** The way that the driver has chosen to go: 1, −1, or 0 to leave it to the script. */
  private direction = 0;
  private scriptMode = UNSET;
  private stepsInGear = LONG_AGO;
  private stepsStalled = 0;

  constructor(
    private readonly design: Design,
    private readonly gearbox: Gearbox,
    private readonly sensed: Sensed,
    private readonly powertrain: Powertrain,
    private readonly scriptShifts: boolean,
  ) {
    const { clutch, engine } = design.config;
    this.foot = isConverter(clutch) ? undefined : new ClutchFoot(engine, gearbox, powertrain);
    this.upRpm = driverUpRpm(design);
    if (!scriptShifts) this.direction = 1;
  }

  /** Takes the wheel of a vehicle that is under way in this gear. */
  takeOver(gear: number): void {
    this.gearbox.startIn(gear);
    if (gear < 0 && !this.scriptShifts) this.direction = -1;
    if (this.foot && gear !== 0) this.foot.pedal = 0;
  }

  /** Ahead of the gearbox's step. */
  select(inputs: Inputs): void {
    const { gearbox } = this;
    const { bus } = gearbox;
    const scriptActs = inputs.mode !== this.scriptMode || inputs.gear !== UNSET;
    this.scriptMode = inputs.mode;
    if (inputs.throttle < 0) this.direction = -1;
    else if (scriptActs) this.direction = 0;
    else if (inputs.throttle > 0 && this.direction < 0) this.direction = 1;

    if (inputs.mode !== UNSET) bus.automaticGear = inputs.mode;
    if (gearbox instanceof ManualGearbox) this.workLever(gearbox, inputs);
    else if (this.direction < 0) bus.automaticGear = MODE.R;
    else if (this.direction > 0 && inputs.mode < MODE.D) bus.automaticGear = MODE.D;
    if (inputs.gear !== UNSET) bus.manualGear = inputs.gear;
    bus.gearShift += inputs.shift;
    bus.autoShiftOverride = inputs.autoShiftOverride;
    bus.brake = this.isGoingTheWrongWay(inputs) ? FULL_PEDAL : onBus(inputs.brake);
    bus.handbrake = onBus(inputs.handbrake);
  }

  /** After the gearbox's step, so that the feet move with the lever. */
  press(inputs: Inputs): void {
    const { gearbox, foot } = this;
    const { bus } = gearbox;
    const changing = gearbox instanceof ManualGearbox && bus.gearboxShifting === 1;
    const lifts = changing && !this.scriptShifts && this.design.assumed.liftToShift;
    const throttle = lifts || this.isGoingTheWrongWay(inputs) ? 0 : Math.abs(inputs.throttle);
    bus.throttle = onBus(throttle);
    foot?.work(throttle);
    bus.clutch = onBus(inputs.clutch === UNSET ? (foot?.pedal ?? 0) : inputs.clutch);
    this.stepsInGear = changing ? 0 : this.stepsInGear + 1;
    this.restartEngine();
  }

  /** The gearbox won't take the other direction until the vehicle has all but stopped. */
  private isGoingTheWrongWay({ throttle }: Inputs): boolean {
    const { direction } = this;
    const engaged = direction * this.gearbox.target > 0;
    return throttle !== 0 && !engaged && direction * this.sensed.speed < -STOPPED;
  }

  private workLever(gearbox: ManualGearbox, inputs: Inputs): void {
    const { bus, target, shiftsByItself } = gearbox;
    const { direction } = this;
    if (direction === 0 || this.isGoingTheWrongWay(inputs)) return;
    if (direction * target <= 0) {
      const autoShiftWill = shiftsByItself && direction > 0 && target === 0;
      if (inputs.throttle !== 0 && !autoShiftWill)
        bus.manualGear = direction > 0 ? gearbox.gearForSpeed() : -1;
    } else if (target > 0 && !shiftsByItself && !this.scriptShifts) {
      if (this.stepsInGear >= SHIFT_PAUSE) bus.gearShift += this.shiftWanted();
    }
  }

  /** By the road speed as well as the engine's, because a driver can tell wheelspin from speed. */
  private shiftWanted(): number {
    const { gearbox, upRpm } = this;
    const { target } = gearbox;
    const roadRpm = gearbox.roadRpm(target);
    if (this.sensed.rpm > upRpm && roadRpm > 0.85 * upRpm)
      return target < gearbox.countLike(target) ? 1 : 0;
    const hasRoom = target > 1 && gearbox.roadRpm(target - 1) < 0.8 * upRpm;
    return roadRpm < gearbox.downRpm && hasRoom ? -1 : 0;
  }

  /** The starter can't turn an engine that is coupled to the wheels. */
  private restartEngine(): void {
    const { engine, clutch } = this.powertrain;
    const free = this.gearbox.ratio === 0 || clutch.lock < 0.1;
    this.stepsStalled = engine.stalled && free ? this.stepsStalled + 1 : 0;
    if (this.stepsStalled >= RESTART_PAUSE) engine.start();
  }
}
