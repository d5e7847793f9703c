import { clamp } from '../../../physics/exact-math.ts';
import type { Assumed } from '../keys/settings.ts';
import {
  driveShape,
  STOCK_RATIOS,
  TOP_RATIO,
  upshiftsOf,
  type GearboxSpec,
} from '../driving/gearbox.ts';
import type { Multiplier } from '../driving/multiplier.ts';
import { DRAG_SCALE } from '../driving/spec.ts';
import { hasFlag } from '../keys/flags.ts';
import type { Handling } from '../keys/handling.ts';
import { LIMITER_PER_FLAT_VELOCITY, SHIFT_SCALE } from './overrides.ts';

export const stockRatiosOf = (handling: Handling): readonly number[] =>
  hasFlag(handling, 'HF_CVT')
    ? [TOP_RATIO]
    : STOCK_RATIOS[clamp(Math.floor(handling.nInitialDriveGears), 1, STOCK_RATIOS.length) - 1];

/** `weight` is what the drive force is a multiple of. */
export function gearboxOf(
  { handling, multiplier, weight }: { handling: Handling; multiplier: Multiplier; weight: number },
  ratios: readonly number[],
  drive: Assumed<'drive'>,
): GearboxSpec {
  const gearbox = {
    ...drive,
    ratios,
    limiterSpeed: handling.fInitialDriveMaxFlatVel * LIMITER_PER_FLAT_VELOCITY,
    upshiftTime: SHIFT_SCALE / handling.fClutchChangeRateScaleUpShift,
    downshiftTime: SHIFT_SCALE / handling.fClutchChangeRateScaleDownShift,
  };
  const force = weight * handling.fInitialDriveForce;
  const upshifts = upshiftsOf(
    gearbox,
    (gear, revs) => force * ratios[gear - 1] * driveShape(drive, gear, revs) * multiplier.at(revs),
    (speed) => handling.fMass * handling.fInitialDragCoeff * DRAG_SCALE * speed * speed,
  );
  return { ...gearbox, upshifts };
}
