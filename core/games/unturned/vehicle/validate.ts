import { textOf } from '../../../formats/dat/parser.ts';
import { profileReadings } from '../files/profile-file.ts';
import type { Reading } from '../files/reading.ts';
import { vehicleReadings } from '../files/vehicle-file.ts';
import { SERVER_KEYS } from '../keys/vehicle.ts';
import type { Keyed, WheelPart } from '../prefab/prefab.ts';
import type { Assembly } from './assembly.ts';
import { demand, NOT_NEGATIVE, POSITIVE, refusal, SHARE, type Need } from './refusal.ts';

const WHEEL_NEEDS: [WheelPart, string, Need][] = [
  ['mass', 'a wheel’s mass', POSITIVE],
  ['radius', 'a wheel’s radius', POSITIVE],
  ['dampingRate', 'a wheel’s damping rate', NOT_NEGATIVE],
  ['suspension.spring', 'a spring’s rate', NOT_NEGATIVE],
  ['suspension.damper', 'a damper’s rate', NOT_NEGATIVE],
  ['suspension.distance', 'the suspension’s travel', NOT_NEGATIVE],
  ['suspension.targetPosition', 'the suspension’s rest position', SHARE],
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

  const check = (quantity: Keyed, what: string, need: Need): void => {
    if (need.isMet(quantity.value)) return;
    const text = unreadableText(readings.find(({ source }) => source === quantity.source));
    const key =
      text === undefined ? quantity.key : `The game reads ${quantity.key} "${text}" as 0. That`;
    demand({ ...quantity, key }, what, need);
  };
  check(body.mass, 'the body’s mass', POSITIVE);
  check(body.drag, 'the body’s drag', NOT_NEGATIVE);
  check(body.angularDrag, 'the body’s angular drag', NOT_NEGATIVE);
  for (const wheel of [...wheels, ...unlisted])
    for (const [part, what, need] of WHEEL_NEEDS) check(wheel.parts[part], what, need);
  if (wheels.length > 0) {
    const key = 'tyre.startSlope';
    const { value, source } = settings.get(key);
    check({ key, value: Number(value), source }, 'the friction curves’ first slope', NOT_NEGATIVE);
  }

  const { keys } = parts.vehicle;
  if ((keys.WheelBalancing_ForceMultiplier.value ?? 0) > 0)
    check(keys.WheelBalancing_UprightExponent, 'the exponent', NOT_NEGATIVE);
  if (keys.Steering_LeaningForce_ScaleWithSpeed.value)
    check(keys.Steering_LeaningForce_SpeedExponent, 'the exponent', NOT_NEGATIVE);
}

function unreadableText(reading: Reading | undefined): string | undefined {
  if (!reading?.entry) return undefined;
  const text = textOf(reading.entry.node);
  return reading.definition.parse(text) === undefined ? (text ?? '') : undefined;
}
