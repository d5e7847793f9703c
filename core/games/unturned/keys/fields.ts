import type { Field, Sourced } from '../../../vehicle/keys.ts';
import { inertProfileKeys, inertVehicleKeys, type InertKeys } from './no-effect.ts';
import { vehicleFieldKey } from './key-lists.ts';
import type { Parts } from '../files/parts.ts';
import { profileReadings } from '../files/profile-file.ts';
import type { Reading } from '../files/reading.ts';
import { vehicleReadings } from '../files/vehicle-file.ts';

/** The value that holds while a key is absent and the prefab decides. */
export type AbsentValue = (key: string) => Sourced | undefined;

function fieldOf(reading: Reading, file: string, inert: InertKeys, absent: AbsentValue): Field {
  const { key, value, source, definition } = reading;
  const { spec, group, tunable } = definition;
  const reason = inert.get(key)?.reason;
  const held =
    value === undefined
      ? (absent(key) ?? { value: spec.default ?? '', source })
      : { value, source };
  return {
    key,
    spec,
    group,
    file,
    value: held.value,
    source: held.source,
    ...(reason ? { inert: reason } : tunable && { tunable }),
  };
}

/** Every key of the profile, and those of the vehicle that are written or would have an effect. */
export function fieldsOf({ vehicle, profile }: Parts, rules: string, absent: AbsentValue): Field[] {
  const inertInProfile = inertProfileKeys(profile, vehicle, rules);
  const inertInVehicle = inertVehicleKeys(vehicle);
  const worthShowing = ({ key, entry, definition }: Reading): boolean =>
    definition.spec.type === 'text'
      ? key === 'Center_Of_Mass' && entry?.node?.type === 'value'
      : !!entry || !inertInVehicle.has(key);
  return [
    ...profileReadings(profile).map((reading) =>
      fieldOf(reading, profile.asset.file.path, inertInProfile, absent),
    ),
    ...vehicleReadings(vehicle)
      .filter(worthShowing)
      .map((reading) => ({
        ...fieldOf(reading, vehicle.asset.file.path, inertInVehicle, absent),
        key: vehicleFieldKey(reading.key),
      })),
  ];
}
