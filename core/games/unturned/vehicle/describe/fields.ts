import { fieldOf, reasonOf } from '../../../../vehicle/key-definition.ts';
import type { Field, Sourced } from '../../../../vehicle/keys.ts';
import type { IgnoredKey } from '../../../../vehicle/vehicle.ts';
import { profileEffects, vehicleEffects, type KeyEffect } from '../../checks/no-effect.ts';
import type { Asset } from '../../files/asset.ts';
import type { Parts } from '../../files/parts.ts';
import { vehicleFieldKey } from '../../keys/key-lists.ts';

/** The value that holds while a key is absent and the prefab decides. */
export type AbsentValue = (key: string) => Sourced | undefined;

const isWorthShowing = ({ key, entry, definition, inert }: KeyEffect): boolean =>
  definition.type === 'text'
    ? key === 'Center_Of_Mass' && entry?.node?.type === 'value'
    : !!entry || !inert;

/** Every key of the profile, and those of the vehicle that are written or would have an effect. */
export function fieldsOf({ vehicle, profile }: Parts, rules: string, absent: AbsentValue): Field[] {
  const field = (effect: KeyEffect, key: string, { file }: Asset): Field => {
    const { definition, context } = effect;
    const { value = definition.default ?? '', source } =
      (effect.value === undefined && absent(effect.key)) || effect;
    const { group } = definition;
    return fieldOf(definition, context, { key, group, file: file.path, value, source });
  };
  return [
    ...profileEffects(profile, rules, vehicle).map((own) => field(own, own.key, profile.asset)),
    ...vehicleEffects(vehicle)
      .filter(isWorthShowing)
      .map((own) => field(own, vehicleFieldKey(own.key), vehicle.asset)),
  ];
}

/** The keys that the two files hold to no effect. */
export const ignoredKeys = ({ vehicle, profile }: Parts, rules: string): IgnoredKey[] =>
  [...profileEffects(profile, rules, vehicle), ...vehicleEffects(vehicle)].flatMap(
    ({ key, source, inert }) =>
      inert && source.kind === 'file'
        ? [{ key, reason: reasonOf(inert), location: source.location }]
        : [],
  );
