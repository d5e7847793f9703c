import type { ShiftCause } from '../../../drives/model.ts';
import { STEP } from '../../../physics/constants.ts';
import { clamp } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import { thresholdKeys, type GearboxSettings } from '../keys/gearbox.ts';
import { MODE, type Bus, type Sensed } from './bus.ts';

/** Up to this speed (m/s) the vehicle counts as stopped. */
export const STOPPED = 1;
const HARD_BRAKE = 8000;

/** An interval that has run out. It stays a small integer however long a drive counts on from it. */
export const LONG_AGO = 1_000_000;

export const stepsIn = (seconds: number): number => Math.max(0, Math.ceil(seconds / STEP - 1e-9));

/**
 * What the two transmissions share. Gears are integers: negative reverse, 0 neutral. A "longer" gear
 * has a smaller ratio, and so a larger magnitude. It knows nothing but its settings, the bus and
 * what it senses, and `step` is called once for each fixed step, ahead of the physics.
 */
export abstract class Gearbox {
  /** The gear that is engaged, or being shifted to. */
  target = 0;
  mode: number = MODE.M;
  /** Why the latest shift began. */
  cause: ShiftCause = 'none';

  // What the coming step's physics uses.
  /** At the start of the step; 0 passes no torque. */
  ratio = real(0);
  /** How much the ratio changes during the step. */
  ratioChange = real(0);
  /** 0 to 1: how far the internal clutches are closed. */
  engagement = real(1);

  readonly upRpm: number;
  readonly downRpm: number;
  /** The last valid AutomaticGear. */
  protected requestedMode: number = MODE.M;

  /** `rpmPerSpeed` is that of the gearbox's output, for each m/s of road speed. */
  constructor(
    readonly settings: GearboxSettings,
    readonly bus: Bus,
    protected readonly sensed: Sensed,
    private readonly rpmPerSpeed: number,
  ) {
    const { up, down } = thresholdKeys(settings);
    this.upRpm = settings[up];
    this.downRpm = settings[down];
  }

  abstract step(): void;

  get parked(): boolean {
    return this.mode === MODE.P;
  }

  /** Starts in the nearest gear that it has, with no shift. */
  startIn(gear: number): void {
    this.target = this.bus.manualGear = this.bus.gearboxGear = this.allowed(gear);
  }

  ratioOf(gear: number): number {
    const { forwardGearRatios, reverseGearRatios } = this.settings;
    return gear === 0 ? 0 : gear > 0 ? forwardGearRatios[gear - 1] : reverseGearRatios[-gear - 1];
  }

  /** The engine speed that the road speed would give in a gear. */
  roadRpm(gear: number): number {
    return Math.abs(this.sensed.speed * this.rpmPerSpeed * this.ratioOf(gear));
  }

  /** The number of gears in a gear's direction. */
  countLike(gear: number): number {
    const { forwardGearRatios, reverseGearRatios } = this.settings;
    return gear < 0 ? reverseGearRatios.length : forwardGearRatios.length;
  }

  /** The nearest gear that exists and that the bus's overrides allow. */
  protected allowed(gear: number): number {
    if (gear === 0) return 0;
    const { minGearOverride, maxGearOverride } = this.bus;
    let size = Math.max(Math.abs(gear), minGearOverride);
    if (maxGearOverride > 0) size = Math.min(size, maxGearOverride);
    return Math.sign(gear) * clamp(size, 1, this.countLike(gear));
  }

  protected readRequestedMode(): void {
    const { automaticGear } = this.bus;
    if (automaticGear >= MODE.M && automaticGear <= MODE.D5) this.requestedMode = automaticGear;
  }

  protected mayLeavePark(): boolean {
    return this.settings.parkRequiresStopAndBrakes === 0 || this.bus.brake >= HARD_BRAKE;
  }

  protected mayEnterPark(): boolean {
    if (this.settings.parkRequiresStopAndBrakes === 0) return true;
    return this.bus.brake >= HARD_BRAKE && Math.abs(this.sensed.speed) <= STOPPED;
  }

  protected isAtRoadSpeed(): boolean {
    return Math.abs(this.sensed.speed) >= this.settings.auto2ndGearMinSpeed;
  }

  /** Reverse gears change by themselves only when the settings say so. */
  protected isAutomated(gear: number): boolean {
    return gear > 0 || (gear < 0 && this.settings.automaticShiftReverseGears !== 0);
  }

  /** The next longer gear if the engine is above the threshold, else the present one. */
  protected gearUp(): number {
    const { target } = this;
    const due = this.sensed.rpm > this.upRpm && this.isAtRoadSpeed();
    return due ? this.allowed(target + Math.sign(target)) : target;
  }

  /** The next shorter gear, unless there is none or it would at once be too short. */
  protected gearDown(): number {
    const { target } = this;
    if (Math.abs(target) <= 1) return target;
    const gear = this.allowed(target - Math.sign(target));
    return this.roadRpm(gear) > this.upRpm ? target : gear;
  }
}
