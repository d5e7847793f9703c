import { clamp01 } from '../../../physics/exact-math.ts';

/** The game's engine speed runs from this at idle to 1 at the limiter. */
export const IDLE_REVS = 0.2;

/** What Rockstar's own scripts keep the native's multiplier within. */
export const USUAL_MULTIPLIERS = [0.2, 1.8] as const;

export const REFERENCE_TORQUE = 500;
const POWER_SCALE = 5;
const REFERENCE_PTW = 0.00015;

export interface EngineSpec {
  /** At least one, in order of rpm. */
  curve: readonly { rpm: number; torque: number }[];
  power: number;
  ptwRatio: number;
  /** 0 without a turbo or a supercharger. */
  torqueGain: number;
  /** rpm = revs × the last point's, rather than idle to limiter spanning the curve. */
  proportional: boolean;
}

/** No turbo doubles the torque, so a gain of 1 or more is already the multiplier. */
export const isMultiplier = (torqueGain: number): boolean => torqueGain >= 1;

/** The script's kernel: physicsTorque = (T ÷ 500) × (power × 5) × (ptwRatio ÷ 0.00015) × induction. */
export class Multiplier {
  readonly powerFactor: number;
  readonly weightFactor: number;
  readonly inductionFactor: number;
  /** The multiplier for each N·m of the curve. */
  readonly perTorque: number;
  readonly idleRpm: number;
  readonly limiterRpm: number;
  private readonly rpms: Float64Array;
  private readonly torques: Float64Array;

  constructor({ curve, power, ptwRatio, torqueGain, proportional }: EngineSpec) {
    this.powerFactor = power * POWER_SCALE;
    this.weightFactor = ptwRatio / REFERENCE_PTW;
    this.inductionFactor = isMultiplier(torqueGain) ? torqueGain : 1 + torqueGain;
    this.perTorque =
      (this.powerFactor * this.weightFactor * this.inductionFactor) / REFERENCE_TORQUE;
    this.rpms = new Float64Array(curve.map(({ rpm }) => rpm));
    this.torques = new Float64Array(curve.map(({ torque }) => torque || 1));
    this.limiterRpm = curve[curve.length - 1].rpm;
    this.idleRpm = proportional ? IDLE_REVS * this.limiterRpm : curve[0].rpm;
  }

  rpmAt(revs: number): number {
    const share = clamp01((revs - IDLE_REVS) / (1 - IDLE_REVS));
    return this.idleRpm + share * (this.limiterRpm - this.idleRpm);
  }

  /** Straight between points, and level past either end. */
  torqueAt(rpm: number): number {
    const { rpms, torques } = this;
    let low = 0;
    let high = rpms.length - 1;
    if (rpm <= rpms[low]) return torques[low];
    if (rpm >= rpms[high]) return torques[high];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (rpms[middle] <= rpm) low = middle;
      else high = middle;
    }
    const share = (rpm - rpms[low]) / (rpms[high] - rpms[low]);
    return torques[low] + share * (torques[high] - torques[low]);
  }

  at(revs: number): number {
    return this.torqueAt(this.rpmAt(revs)) * this.perTorque;
  }

  /** The least and the most over the curve. */
  span(): [number, number] {
    const { torques, perTorque } = this;
    const least = torques.reduce((a, b) => Math.min(a, b));
    return [least * perTorque, torques.reduce((a, b) => Math.max(a, b)) * perTorque];
  }
}

/** For a car that the script leaves alone: the multiplier is 1. The rpm is only for show. */
export const STOCK_ENGINE: EngineSpec = {
  curve: [1000, 7700].map((rpm) => ({ rpm, torque: REFERENCE_TORQUE })),
  power: 1 / POWER_SCALE,
  ptwRatio: REFERENCE_PTW,
  torqueGain: 0,
  proportional: false,
};
