import { STEP } from '../../physics/constants.ts';
import type { Figures, Reason } from '../figures.ts';
import type { Inputs } from '../inputs.ts';
import { METRICS, metricSpec, standsIn, type Metrics, type MetricSpec } from '../metrics.ts';
import type { VehicleModel } from '../model.ts';
import type { Motion } from '../motion.ts';
import type { Tracker } from '../tracker.ts';
import { DriftMeter } from './drift.ts';
import { HandlingMeter } from './handling.ts';
import { Logbook } from './logbook.ts';
import { Marshal } from './marshal.ts';
import { RIDE_READINGS, RideMeter } from './ride.ts';
import { SPRINT_READINGS, SprintMeter } from './sprint.ts';
import { SteadyMeter } from './steady.ts';
import { StopMeter } from './stop.ts';

/** The last two 5 s means of a settled speed, and of a settled radius, differ by less than these shares. */
const SPEED_DRIFT = 0.01;
const RADIUS_DRIFT = 1 / 3;

/** Which controls the driver works by feedback, rather than holding them where the script says. */
export interface Handover {
  pedals: boolean;
  steering: boolean;
  /** In a `drift` step, where the driver has every control: the slide's side, or 0 to straighten up. */
  drift: number | undefined;
}

/**
 * Watches every step and keeps a few numbers, so that metrics need no recording.
 * Within the meters NaN stands for "not reached".
 */
export class Meters {
  readonly log: Logbook;
  readonly marshal: Marshal;
  readonly steady = new SteadyMeter();
  readonly handling = new HandlingMeter();
  readonly drift: DriftMeter;
  readonly handover: Handover = { pedals: false, steering: false, drift: undefined };
  /** How long the script's latest step took to meet its condition. */
  lastStepTime = NaN;

  private readonly stop: StopMeter;
  private readonly sprint: SprintMeter | undefined;
  private readonly ride: RideMeter | undefined;
  private readonly unsettled = new Set<string>();
  private lastGear = 0;
  private shiftCount = 0;
  private finished = false;

  /** With `wanted`, only the meters for those metrics run, and those that the marshal and the driver go by. */
  constructor(
    private readonly model: VehicleModel,
    private readonly motion: Motion,
    private readonly tracker: Tracker,
    wanted?: readonly string[],
  ) {
    const needs = (readings: readonly string[]): boolean =>
      wanted?.some((name) => readings.includes(metricSpec(name)?.reading ?? name)) ?? true;
    this.log = new Logbook(motion);
    this.marshal = new Marshal(model, motion, tracker);
    this.sprint = needs(SPRINT_READINGS) ? new SprintMeter(this.log) : undefined;
    this.stop = new StopMeter(this.log, model.inputPeriod ?? 1);
    this.drift = new DriftMeter(this.log, motion, model.chassis);
    this.ride = needs(RIDE_READINGS) ? new RideMeter(this.log) : undefined;
  }

  update(inputs: Inputs): void {
    const { motion, tracker, steady } = this;
    const { chassis, dashboard } = this.model;
    this.marshal.update(inputs, this.handover.steering);
    this.sprint?.update(motion, inputs);
    const { pedals, drift } = this.handover;
    if (drift !== undefined) this.drift.update(drift);
    // A flick of the handbrake is no stop, and a slide is no steady turn.
    const isBraking = !pedals && drift === undefined && inputs.brake + inputs.handbrake > 0;
    this.stop.update(motion, chassis, isBraking);
    this.handling.update(motion, chassis);
    this.ride?.update(motion, chassis);
    const { blocks } = steady;
    steady.update(motion);
    if (steady.blocks > blocks && drift === undefined) this.readSteadyState(inputs);

    const { gear } = dashboard;
    if (gear !== 0 && gear !== this.lastGear) {
      if (this.lastGear !== 0) this.shiftCount++;
      this.lastGear = gear;
    }
    if (tracker.pastEnd >= 0 && !this.finished && !tracker.leftCourse) {
      const overrun = Math.min(STEP, tracker.pastEnd / Math.abs(motion.speed));
      this.finished = true;
      this.log.enter('courseTime', motion.time - overrun);
    }
  }

  /** Every general metric, and those that `drive` owns. */
  report(drive: string): Figures {
    const readings = this.readings();
    const figures: Figures = { metrics: {}, withheld: {}, stopSpeeds: {} };
    for (const spec of METRICS) {
      if (spec.reading !== undefined && spec.drive !== drive) continue;
      const { name, reading = name } = spec;
      const value = readings[reading] ?? NaN;
      const isReached = Number.isFinite(value);
      // What a drive is for is owed a reason even when the mishap kept it from being reached.
      const reason = isReached || standsIn(spec, drive) ? this.objectionTo(reading) : undefined;
      figures.metrics[name] = isReached && !reason ? value : null;
      if (reason) figures.withheld[name] = reason;
      else if (isReached && isOfStop(spec)) figures.stopSpeeds[name] = this.log.values.brakingFrom;
    }
    return this.stop.spunInto ? { ...figures, spunInto: Object.keys(figures.stopSpeeds) } : figures;
  }

  private readings(): Metrics {
    const { shiftCount, lastStepTime, tracker } = this;
    return {
      shiftCount,
      lastStepTime,
      finalSpeed: this.motion.speed,
      maxPathError: tracker.course ? tracker.maxError : NaN,
      ...this.log.values,
      ...this.handling.report(),
      ...this.ride?.report(),
      ...this.model.readings?.(),
    };
  }

  private objectionTo(reading: string): Reason | undefined {
    const mishap = this.marshal.objectionTo(reading, this.log.takenAt[reading] ?? Infinity);
    if (mishap) return mishap;
    if (reading === 'courseTime' && !this.finished && this.tracker.leftCourse)
      return 'left the course';
    return this.unsettled.has(reading) ? 'never settled' : undefined;
  }

  private readSteadyState(inputs: Inputs): void {
    const { steady, handover } = this;
    if (!handover.steering && inputs.steer !== 0) {
      if (steady.blocks < 2 || !Number.isNaN(this.handling.rolloverTime)) return;
      const radius = Math.abs(steady.speed / steady.yawRate);
      const before = Math.abs(steady.lastSpeed / steady.lastYawRate);
      const isSettled = !(Math.abs(radius - before) > RADIUS_DRIFT * Math.max(radius, before));
      if (handover.pedals) this.enterSteady('turningCircle', 2 * radius, isSettled);
      else this.enterSteady('turnRadius', radius, isSettled);
    } else if (steady.settled && !handover.pedals && inputs.throttle === 1) {
      const drift = Math.abs(steady.speed - steady.lastSpeed);
      const isSettled = steady.steady || drift <= SPEED_DRIFT * Math.abs(steady.speed);
      this.enterSteady('topSpeed', steady.speed, isSettled);
    }
  }

  private enterSteady(reading: string, value: number, isSettled: boolean): void {
    this.log.enter(reading, value);
    if (isSettled) this.unsettled.delete(reading);
    else this.unsettled.add(reading);
  }
}

/** The speed that a drive reached before braking is a result of its own, and not of the stop. */
const isOfStop = ({ name, reading = name }: MetricSpec): boolean =>
  name === 'brakingFrom' || ['brakingDistance', 'brakingTime', 'brakingG'].includes(reading);
