import type { Dashboard, ShiftCause } from '../../../drives/model.ts';
import { STEP, STEPS_A_SECOND } from '../../../physics/constants.ts';
import { clamp, clamp01, lerp } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import { STANDSTILL, type Controls } from './controls.ts';
import type { GearboxSpec, Window } from './spec.ts';

const REVERSE = -1;

/** The engine's torque at full throttle. */
export function engineTorqueAt(spec: GearboxSpec, rpm: number): number {
  const { torqueCurve, idleRpm, maxRpm } = spec;
  const last = torqueCurve.length - 1;
  const place = maxRpm === idleRpm ? 0 : clamp01((rpm - idleRpm) / (maxRpm - idleRpm)) * last;
  const below = Math.floor(place);
  const share = lerp(torqueCurve[below], torqueCurve[Math.min(below + 1, last)], place - below);
  return share * spec.maxTorque;
}

/** The automatic gearbox and its engine. There is no clutch, no rev limiter and no speed cap. */
export class Gearbox {
  gear = 1;
  cause: ShiftCause = 'none';
  engineRpm = real(0);
  engineTorque = real(0);
  /** For each driven wheel, before the signed throttle. */
  wheelTorque = real(0);
  /** The mean of the powered wheels' rpm. Set before each `update`. */
  wheelRpm = real(0);
  private stepsSinceShift = Infinity;

  constructor(private readonly spec: GearboxSpec) {
    this.engineRpm = spec.idleRpm;
  }

  get isShifting(): boolean {
    return this.stepsSinceShift / STEPS_A_SECOND < this.spec.shiftDuration;
  }

  private get ratio(): number {
    return this.gear === REVERSE ? this.spec.reverseRatio : this.spec.ratios[this.gear - 1];
  }

  /** Carries on in the nearest gear that it has. */
  takeOver({ gear, engineRpm }: Dashboard): void {
    const { ratios, idleRpm, maxRpm } = this.spec;
    this.gear = gear < 0 ? REVERSE : clamp(gear, 1, ratios.length);
    this.engineRpm = clamp(engineRpm, idleRpm, maxRpm);
  }

  update(controls: Controls): void {
    const { spec } = this;
    if (++this.stepsSinceShift / STEPS_A_SECOND > spec.shiftInterval) this.chooseGear(controls);

    const { ratio, engineRpm } = this;
    const goal = Math.max(this.wheelRpm * ratio, spec.idleRpm);
    const moved = clamp(goal, engineRpm - spec.fallRate * STEP, engineRpm + spec.riseRate * STEP);
    this.engineRpm = clamp(moved, spec.idleRpm, spec.maxRpm);

    this.engineTorque = this.isShifting
      ? 0
      : engineTorqueAt(spec, this.engineRpm) * Math.abs(controls.throttle);
    this.wheelTorque = (this.engineTorque * ratio) / spec.poweredCount;
  }

  private chooseGear({ throttle, speed }: Controls): void {
    const { spec, gear, engineRpm } = this;
    if (throttle < 0 && speed < STANDSTILL) {
      this.select(REVERSE, 'direction');
    } else if (gear === REVERSE) {
      if (speed > -STANDSTILL) this.select(1, 'direction');
    } else if (engineRpm > spec.upRpm && gear < spec.ratios.length) {
      if (this.allows(spec.mismatch?.up)) this.select(this.nextGear(1), 'up-threshold');
    } else if (engineRpm < spec.downRpm && gear > 1) {
      if (this.allows(spec.mismatch?.down)) this.select(this.nextGear(-1), 'down-threshold');
    }
  }

  private allows(window: Window | undefined): boolean {
    const mismatch = this.wheelRpm * this.ratio - this.engineRpm;
    return !window || (mismatch >= window[0] && mismatch <= window[1]);
  }

  private nextGear(direction: 1 | -1): number {
    const { ratios, skipsGears, downRpm, upRpm } = this.spec;
    const next = this.gear + direction;
    for (let gear = next; skipsGears && gear >= 1 && gear <= ratios.length; gear += direction) {
      const rpm = this.wheelRpm * ratios[gear - 1];
      if (rpm > downRpm && rpm < upRpm) return gear;
    }
    return next;
  }

  private select(gear: number, cause: ShiftCause): void {
    if (gear === this.gear) return;
    this.gear = gear;
    this.cause = cause;
    this.stepsSinceShift = 0;
  }
}
