import { wheelChannel } from '../../../drives/channels.ts';
import type { Run } from '../../../drives/run.ts';
import { GRAVITY, STEPS_A_SECOND } from '../../../physics/constants.ts';
import { tidy } from '../../../text/units.ts';
import { locationOf } from '../../../vehicle/keys.ts';
import type { Finding } from '../../../vehicle/vehicle.ts';
import type { Assembly } from './assembly.ts';

/** In body masses: below the first a wheel never shakes the body, and the second is safely under it. */
const HEAVY_WHEEL = 10;
const SAFE_WHEEL = 5;

/**
 * Unity counts a wheel's mass into its grip but not into the body's. With far more grip than the
 * body has inertia, each step's tyre force overshoots, and the next reverses it.
 */
export function shakenByHeavyWheels({ wheels, body }: Assembly, { channels }: Run): Finding[] {
  const mass = wheels.at(0)?.parts.mass;
  if (!mass || mass.value < HEAVY_WHEEL * body.mass.value) return [];
  const weight = body.mass.value * GRAVITY;
  const reversals = [...channels.time.keys()].filter((step) =>
    ['forwardForce', 'sideForce'].some((name) => {
      const force = channels[wheelChannel(0, name)];
      return force && step > 0 && force[step] * force[step - 1] < -weight * weight;
    }),
  );
  if (reversals.length < STEPS_A_SECOND) return [];
  const safe = tidy(
    (SAFE_WHEEL * body.mass.value) / (mass.key.endsWith('Multiplier') ? mass.before : 1),
  );
  // A bundle can't be edited, but the vehicle file can overrule it.
  const key = mass.source.kind === 'bundle' ? 'Wheel_Collider_Mass_Override' : mass.key;
  return [
    {
      code: 'wheels-too-heavy',
      severity: 'warning',
      message: `Each wheel weighs ${tidy(mass.value / body.mass.value)} times the body. That much grip shakes so light a body back and forth at every step, so the figures mean little.`,
      time: channels.time[reversals[0]],
      key,
      location: locationOf(mass.source),
      cure: { title: `Set ${key} to ${safe}`, set: { [key]: safe } },
    },
  ];
}
