import { whyInert } from '../../../vehicle/key-definition.ts';
import { profileReadings, type ProfileFile } from '../files/profile-file.ts';
import type { Reading } from '../files/reading.ts';
import type { VehicleFile } from '../files/vehicle-file.ts';
import type { DatCondition, KeyContext } from '../keys/conditions.ts';

/** A key, written or not, with what stands around it and why that leaves it with no effect. */
export interface KeyEffect extends Reading {
  context: KeyContext;
  inert?: DatCondition;
}

const effectsOf = (readings: readonly Reading[], context: KeyContext): KeyEffect[] =>
  readings.map((reading) => ({
    ...reading,
    context,
    inert: whyInert(reading.definition, context),
  }));

export const vehicleEffects = (vehicle: VehicleFile): KeyEffect[] => [
  ...effectsOf([...Object.values(vehicle.keys), ...vehicle.gearRatios], { vehicle }),
  ...(vehicle.wheels ?? []).flatMap((wheel) =>
    effectsOf(Object.values(wheel.keys), { vehicle, wheel }),
  ),
];

/** Without a vehicle, it gives what holds on any. */
export const profileEffects = (
  profile: ProfileFile,
  rules: string,
  vehicle?: VehicleFile,
): KeyEffect[] => effectsOf(profileReadings(profile), { profile, vehicle, rules });
