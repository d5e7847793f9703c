import type { Fallback, Settings } from '../../../vehicle/settings.ts';
import { GAME_GRAVITY } from '../driving/assists.ts';
import type { HandlingName } from '../keys/handling.ts';
import { DAMPER_SCALE } from './chassis.ts';

/**
 * A stored settings file may give the suspension as a frequency, a damping ratio and a travel.
 * These are the handling fields that say the same. `settings` must be a copy that isn't shown.
 */
export function formerSuspension(settings: Settings): Partial<Record<HandlingName, Fallback>> {
  const given = (name: string, convert: (value: number) => number): Fallback | undefined =>
    settings.text(name) === ''
      ? undefined
      : { value: convert(settings.number(name)), note: `from the setting ${name}` };
  const fSuspensionForce = given(
    'body.rideFrequency',
    (hertz) => (Math.PI * hertz * Math.PI * hertz) / GAME_GRAVITY,
  );
  const damper = given('body.dampingRatio', (ratio) => {
    const force = settings.number('base.fSuspensionForce', fSuspensionForce);
    return (ratio * Math.sqrt(force / GAME_GRAVITY)) / DAMPER_SCALE;
  });
  return {
    fSuspensionForce,
    fSuspensionCompDamp: damper,
    fSuspensionReboundDamp: damper,
    fSuspensionUpperLimit: given('body.travel', (travel) => travel),
    fSuspensionLowerLimit: given('body.travel', (travel) => -travel),
  };
}
