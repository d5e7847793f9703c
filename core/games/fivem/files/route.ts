import { slotAt } from '../../../formats/lua/values.ts';
import { InputError } from '../../../text/input-error.ts';
import { didYouMean } from '../../../text/suggest.ts';
import type { Destination, GameSetup } from '../../../vehicle/game.ts';
import { SWITCHES } from '../keys/flags.ts';
import { HANDLING_ELEMENTS, HANDLING_KEYS } from '../keys/handling.ts';
import { modelKeyNamed } from '../keys/model.ts';
import { SETTINGS } from '../keys/settings.ts';
import { splitKey } from './edit-config.ts';
import { elementNamed } from './edit-handling.ts';
import type { EntryReader } from './entry-reader.ts';
import { CAR, COMPOUND, pathOf } from './schema.ts';
import { select, type ChosenCar } from './selection.ts';

/** The key as this entry has it, if it is one of its kind's. */
function keyIn(reader: EntryReader, key: string): string | undefined {
  const path = pathOf(key);
  if (slotAt(reader.table, path)) return key;
  const lower = key.toLowerCase();
  const single = reader.schema.singles.find(({ name }) => name.toLowerCase() === lower);
  if (single) return reader.key(single.name);
  const isBound = [...reader.bindings.values()].some((bound) => bound.join('.') === key);
  return isBound || reader.schema.at(path) ? key : undefined;
}

function whyNowhere({ name, car, compound }: ChosenCar, key: string): string {
  const element = elementNamed(undefined, key);
  if (HANDLING_KEYS.some((own) => own.name === element))
    return `No handling.meta has ${name}. For the generic base car, set base.${element}`;
  if (element) return `No handling.meta has ${name}, and the generic base car has no ${element}`;
  if (elementNamed(undefined, `${key}.z`))
    return `${key} has three parts. Set one at a time, such as ${key}.z`;
  if (!car && CAR.at(pathOf(key))) return `No vehicle config lists ${name}, so it has no ${key}`;
  if (!compound && COMPOUND.at(pathOf(key)))
    return `${name} has no compound fitted, so it has no ${key}`;
  const names = [...CAR.keys, ...COMPOUND.keys, ...HANDLING_ELEMENTS, ...SWITCHES, ...SETTINGS].map(
    (spec) => spec.name,
  );
  const meant =
    names.find((known) => known.toLowerCase().endsWith(`.${key.toLowerCase()}`)) ??
    didYouMean(key, names);
  return `FiveM has no key or setting "${key}".${meant ? ` Did you mean ${meant}?` : ''}`;
}

/** A key goes to the chosen car, compound or base car, unless it begins with another's name. */
export function route(setup: GameSetup, key: string): Destination {
  const selection = select(setup);
  const { car, compound, base, model, vehiclesFile, tyresFile, handlingFile } = selection;
  for (const reader of [car, compound]) {
    const own = reader && (keyIn(reader, key) ?? keyIn(reader, key.replace(/^vehicle\./i, '')));
    if (own) return { file: reader.file, key: `${reader.name}.${own}` };
  }
  if (handlingFile && base && elementNamed(base, key))
    return { file: handlingFile, key: `${base.name}.${key}` };
  const element = modelKeyNamed(key);
  if (model && element) return { file: model.file, key: `${model.name}.${element}` };
  const isOfAnother = !elementNamed(undefined, key) && key.includes('.');
  if (handlingFile && isOfAnother && elementNamed(undefined, key.slice(key.indexOf('.') + 1)))
    return { file: handlingFile, key };
  for (const file of [vehiclesFile, tyresFile]) {
    const found = file && splitKey(file, key);
    if (found && found.path.length < pathOf(key).length) return { file, key };
  }
  throw new InputError(whyNowhere(selection, key));
}
