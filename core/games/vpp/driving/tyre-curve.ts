import { TYRE_MODEL, type TyreSettings } from '../keys/chassis.ts';

/** Up to this slip speed (m/s) a tyre adheres. */
export const ADHERENT_SLIP = 0.5;

/** The coefficient of friction against slip speed (m/s), which is the same in any direction. */
export function frictionAt(
  { model, settings, frictionMultiplier }: TyreSettings,
  slip: number,
): number {
  const { adherentFriction, peak, limit } = settings;
  if (model === TYRE_MODEL.flat) return peak.y * frictionMultiplier;
  if (slip <= ADHERENT_SLIP) return adherentFriction * frictionMultiplier;
  const rising = slip < peak.x;
  if (!rising && slip >= limit.x) return limit.y * frictionMultiplier;

  // How far it is from the peak, towards the neighbouring point.
  const t = (slip - peak.x) / ((rising ? ADHERENT_SLIP : limit.x) - peak.x);
  const share = model === TYRE_MODEL.linear ? t : t * t * (3 - 2 * t);
  return (peak.y + ((rising ? adherentFriction : limit.y) - peak.y) * share) * frictionMultiplier;
}
