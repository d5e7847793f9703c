import { STEP } from '../../../physics/constants.ts';
import { clamp01, greater, lerp, lesser } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import type { Assumed } from '../keys/settings.ts';

/** A compound's advanced settings, under the config's own names. Temperatures are in °C. */
export interface Compound {
  thermalMassK: number;
  rollingResistanceK: number;
  slipFrictionK: number;
  dissipationK: number;
  speedDissipationK: number;
  optRangeMin: number;
  optRangeMax: number;
  maxTemp: number;
  muCold: number;
  muOpt: number;
  muHot: number;
  baseTemperature: number;
  wearRate: number;
  longitudinalFriction: number;
  lateralFriction: number;
}

/** 0 up to the end of the best range, and 1 at `maxTemp`. */
const overheat = ({ optRangeMax, maxTemp }: Compound, temperature: number): number =>
  temperature > optRangeMax ? clamp01((temperature - optRangeMax) / (maxTemp - optRangeMax)) : 0;

export function gripAtTemperature(compound: Compound, temperature: number): number {
  const { baseTemperature, optRangeMin, muCold, muOpt, muHot } = compound;
  if (temperature >= optRangeMin) return lerp(muOpt, muHot, overheat(compound, temperature));
  return lerp(
    muCold,
    muOpt,
    clamp01((temperature - baseTemperature) / (optRangeMin - baseTemperature)),
  );
}

/** One tyre's temperature and wear. */
export class TyreHeat {
  temperature = real(0);
  /** 0 new, 1 worn out. */
  wear = real(0);
  /** What heat and wear leave of the grip. */
  grip = real(1);
  /** In one step. */
  private readonly risePerWatt: number;
  private readonly wearPerWatt: number;

  constructor(
    private readonly compound: Compound,
    private readonly spec: Assumed<'heat'>,
  ) {
    this.risePerWatt = STEP / compound.thermalMassK;
    this.wearPerWatt = (STEP * compound.wearRate) / spec.wearWork;
    this.temperature = compound.baseTemperature;
    this.grip = gripAtTemperature(compound, this.temperature);
  }

  /** One step under a load (N), at a speed over the ground and a speed of sliding (m/s). */
  update(load: number, speed: number, sliding: number): void {
    const { compound, spec } = this;
    const { baseTemperature } = compound;
    const heat =
      load *
      (compound.rollingResistanceK * speed + spec.slideScale * compound.slipFrictionK * sliding);
    const cooling = compound.dissipationK + compound.speedDissipationK * speed;
    // Implicit in the cooling, so that no constant can make it oscillate.
    const rise =
      (this.temperature - baseTemperature + heat * this.risePerWatt) / (1 + STEP * cooling);
    this.temperature = greater(baseTemperature, lesser(compound.maxTemp, baseTemperature + rise));

    const abuse = 1 + spec.hotWear * overheat(compound, this.temperature);
    this.wear = lesser(1, this.wear + this.wearPerWatt * load * sliding * abuse);
    this.grip =
      gripAtTemperature(compound, this.temperature) * (1 - spec.wornLoss * this.wear * this.wear);
  }
}
