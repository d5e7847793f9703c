import { clamp01 } from '../../../physics/exact-math.ts';
import {
  ABS_MODE,
  ABS_TRIGGER,
  TCS_MODE,
  type AbsSettings,
  type TcsSettings,
} from '../keys/aids.ts';
import type { TyreSettings } from '../keys/chassis.ts';
import { ADHERENT_SLIP } from './tyre-curve.ts';

/** Of the search for a pressure, which is then right to a thousandth. */
const HALVINGS = 10;

/** ABS as VPP's manual describes it. Slips are in m/s. */
export class AntiLock {
  readonly from: number;
  private readonly to: number;

  constructor(
    private readonly settings: AbsSettings,
    tyres: TyreSettings,
  ) {
    const custom = settings.trigger === ABS_TRIGGER.custom;
    const peak = tyres.settings.peak.x;
    const from = custom ? settings.minSlip : peak + settings.minSlipOffset;
    this.from = settings.enabled === 0 ? Infinity : from;
    this.to = custom ? settings.maxSlip : peak + settings.maxSlipOffset;
  }

  /**
   * The share of the brake torque that reaches a wheel, which would end the substep lagging the
   * road by `released` with none of it, and by `released` + `added` with all. Going by the slip at
   * the start instead would make a light wheel overshoot, and the stop depend on the substep.
   */
  pressureFor(released: number, added: number): number {
    if (released + added <= this.from) return 1;
    let low = 0;
    let high = 1;
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (low + high) / 2;
      if (this.pressureAt(released + middle * added) > middle) low = middle;
      else high = middle;
    }
    return high;
  }

  private pressureAt(slip: number): number {
    const { from, to } = this;
    if (slip <= from) return 1;
    const { mode, valvePositions, minPressureRatio } = this.settings;
    let relief = mode === ABS_MODE.simple || slip >= to ? 1 : (slip - from) / (to - from);
    if (mode === ABS_MODE.multiPosition)
      relief = Math.ceil(relief * valvePositions) / valvePositions;
    return 1 - relief * (1 - minPressureRatio);
  }
}

/** The slip (m/s) past the allowed one over which the cut grows to its full size. */
const CUT_BAND = 0.5;

/** VPP's manual says only that it cuts power to limit forward slip. How sharply is our choice. */
export class TractionControl {
  readonly allowedSlip: number;

  constructor(
    private readonly settings: TcsSettings,
    tyres: TyreSettings,
  ) {
    const preset = settings.mode === TCS_MODE.street ? ADHERENT_SLIP : tyres.settings.peak.x;
    this.allowedSlip = settings.mode === TCS_MODE.custom ? settings.customSlip : preset;
  }

  /** The share of the throttle that is left while a driven wheel outruns the road by `slip`. */
  throttleAt(slip: number): number {
    return 1 - clamp01(this.settings.ratio * clamp01((slip - this.allowedSlip) / CUT_BAND));
  }
}
