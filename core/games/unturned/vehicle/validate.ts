import { textOf } from '../../../formats/dat/parser.ts';
import { BOUNDS, type Bound } from '../../../vehicle/keys.ts';
import { profileReadings } from '../files/profile-file.ts';
import type { Reading } from '../files/reading.ts';
import { vehicleReadings } from '../files/vehicle-file.ts';
import { SERVER_KEYS } from '../keys/vehicle.ts';
import type { Keyed, WheelPart } from '../prefab/prefab.ts';
import type { Assembly } from './assembly.ts';
import { demand, refusal } from './refusal.ts';

const WHEEL_BOUNDS: [WheelPart, string, Bound][] = [
  ['mass', 'a wheel’s mass', 'positive'],
  ['radius', 'a wheel’s radius', 'positive'],
  ['dampingRate', 'a wheel’s damping rate', 'not-negative'],
  ['suspension.spring', 'a spring’s rate', 'not-negative'],
  ['suspension.damper', 'a damper’s rate', 'not-negative'],
  ['suspension.distance', 'the suspension’s travel', 'not-negative'],
  ['suspension.targetPosition', 'the suspension’s rest position', 'share'],
];

/** Throws `InputError`, naming the key and its line, for a value that can't be simulated. */
export function validate(assembly: Assembly): void {
  const { parts, settings, body, wheels, unlisted, centreOfMass } = assembly;
  const readings = [...profileReadings(parts.profile), ...vehicleReadings(parts.vehicle)];
  for (const reading of readings) {
    const { key, value } = reading;
    if (typeof value !== 'number' || Number.isFinite(value) || key in SERVER_KEYS) continue;
    throw refusal(reading, `is ${value}, which can’t be simulated`);
  }
  if (!centreOfMass.value.every(Number.isFinite))
    throw refusal(centreOfMass, `is ${centreOfMass.value.join(', ')}, which can’t be simulated`);

  const check = (quantity: Keyed, what: string, bound: Bound): void => {
    const [holds] = BOUNDS[bound];
    if (holds(quantity.value)) return;
    const text = unreadableText(readings.find(({ source }) => source === quantity.source));
    const key =
      text === undefined ? quantity.key : `The game reads ${quantity.key} "${text}" as 0. That`;
    demand({ ...quantity, key }, what, bound);
  };
  check(body.mass, 'the body’s mass', 'positive');
  check(body.drag, 'the body’s drag', 'not-negative');
  check(body.angularDrag, 'the body’s angular drag', 'not-negative');
  for (const wheel of [...wheels, ...unlisted])
    for (const [part, what, bound] of WHEEL_BOUNDS) check(wheel.parts[part], what, bound);
  if (wheels.length > 0) {
    const key = 'tyre.startSlope';
    const { value, source } = settings.get(key);
    check(
      { key, value: Number(value), source },
      'the friction curves’ first slope',
      'not-negative',
    );
  }

  const { keys } = parts.vehicle;
  if ((keys.WheelBalancing_ForceMultiplier.value ?? 0) > 0)
    check(keys.WheelBalancing_UprightExponent, 'the exponent', 'not-negative');
  if (keys.Steering_LeaningForce_ScaleWithSpeed.value)
    check(keys.Steering_LeaningForce_SpeedExponent, 'the exponent', 'not-negative');
}

function unreadableText(reading: Reading | undefined): string | undefined {
  if (!reading?.entry) return undefined;
  const text = textOf(reading.entry.node);
  return reading.definition.parse(text) === undefined ? (text ?? '') : undefined;
}
