import { RPM_PER_RADIAN_A_SECOND } from '../../../physics/constants.ts';
import type { EngineSettings } from '../keys/powertrain.ts';

/** The engine's torques (N·m) against its speed (rpm), at full throttle. */
export class EngineCurve {
  private readonly atIdle: number;
  private readonly atPeak: number;
  private readonly atMax: number;

  constructor(readonly settings: EngineSettings) {
    this.atIdle = settings.idleRpmTorque + this.friction(settings.idleRpm);
    this.atPeak = settings.peakRpmTorque + this.friction(settings.peakRpm);
    this.atMax = this.friction(settings.maxRpm);
  }

  friction(rpm: number): number {
    const { frictionTorque, rotationalFriction, viscousFriction } = this.settings;
    const spin = rpm / RPM_PER_RADIAN_A_SECOND;
    const viscous = spin * viscousFriction;
    return frictionTorque + spin * rotationalFriction + viscous * viscous;
  }

  /** A cubic Bézier from idle to the peak, then a cubic fall that meets friction at `maxRpm`. */
  combustion(rpm: number): number {
    const { settings, atIdle, atPeak } = this;
    const { idleRpm, peakRpm } = settings;
    let torque = atIdle;
    if (rpm > peakRpm) {
      const past = (rpm - peakRpm) / (settings.maxRpm - peakRpm);
      torque = Math.max(0, atPeak - (atPeak - this.atMax) * past * past * past);
    } else if (rpm > idleRpm) {
      const t = (rpm - idleRpm) / (peakRpm - idleRpm);
      const pull = (1 - t) * settings.idleRpmCurveBias + t * (1 + settings.peakRpmCurveBias);
      torque += (atPeak - atIdle) * (3 * t * (1 - t) * pull + t * t * t);
    }
    if (settings.torqueCap === 0) return torque;
    return Math.min(torque, settings.torqueCapLimit + this.friction(rpm));
  }

  net(rpm: number): number {
    return this.combustion(rpm) - this.friction(rpm);
  }
}

/** Where the engine stops gaining speed. */
export const topRpmOf = ({ rpmLimiter, rpmLimiterMax, maxRpm }: EngineSettings): number =>
  rpmLimiter === 0 ? maxRpm : Math.min(rpmLimiterMax, maxRpm);
