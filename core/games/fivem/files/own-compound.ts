import { isBuiltIn } from '../../../text/built-in.ts';
import { InputError } from '../../../text/input-error.ts';
import { freeName } from '../../../text/names.ts';
import { foldedPath, pathBeside } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import { wouldChange, type Rewrite, type Wish } from '../../../vehicle/sharing.ts';
import { compoundLike, readConfig } from './config.ts';
import { setInConfig } from './confine.ts';
import { EXAMPLE_TYRES } from './examples.ts';
import { changedEntries, idOf, valuesOf, withEntry } from './own-entry.ts';
import type { ChosenCar } from './selection.ts';
import { usersOfEntries, without, type Garage } from './users.ts';

/** The other cars that have the selection's compound, if its values are to change. */
export function sharersOfCompound(
  { name, compound }: ChosenCar,
  present: Wish['present'],
  garage: Garage,
): string[] {
  const before = compound && present(compound.file.path);
  if (!before) return [];
  const changed = changedEntries(before, compound.file).filter(
    (entry) => idOf(entry) === idOf(compound),
  );
  return without(usersOfEntries(before, changed, garage), name);
}

/** The files, with the changed compound added under a name of the car's own, and fitted to it. */
export function withOwnCompound(
  files: readonly SourceFile[],
  { name, car, compound }: ChosenCar,
  sharers: readonly string[],
  garage: Garage,
): SourceFile[] {
  const tyres = files.find(({ path }) => path === compound?.file.path);
  if (!tyres || !compound) return [...files];
  const compoundOf = (wanted: string) => compoundLike(readConfig(tyres), wanted);
  const ownName = freeName(
    `${compound.name}_${name.replace(/\W+/g, '_')}`,
    (one) => !!compoundOf(one),
  );
  const original = compoundOf(compound.name);
  const wanted = valuesOf(compound.file).get(idOf(compound));
  const added = original && wanted && withEntry(tyres, original, ownName, wanted);
  if (!car || !added) {
    const why = `they use the compound ${compound.name}, and ${name} can’t be given a copy of it`;
    throw new InputError(wouldChange(sharers, why), { file: tyres.path });
  }
  const fitting = [
    [car.key('tyre.tyreCompound'), ownName],
    ...(car.flag('tyre.useTyreCompound') ? [] : [[car.key('tyre.useTyreCompound'), 'true']]),
  ];
  const fit = (file: SourceFile, [key, value]: string[]): SourceFile =>
    setInConfig(file, `${name}.${key}`, value, garage).files[0];
  return files
    .map((file) => (file === tyres ? added : file))
    .map((file) => (file.path === car.file.path ? fitting.reduce(fit, file) : file));
}

/** The example's compounds stand in for a missing tyre config. */
export const isFallback = ({ path }: SourceFile): boolean => path === EXAMPLE_TYRES.path;

/** Once the stand-in compounds are changed for a real car, they need a file beside its own. */
export function withRealTyres(
  rewrite: Rewrite,
  used: readonly SourceFile[],
  { folder }: Garage,
): Rewrite {
  const home = used.find(({ path }) => !isBuiltIn(path));
  const tyres = rewrite.files.find(isFallback);
  if (!home || !tyres || tyres.text === EXAMPLE_TYRES.text) return rewrite;
  const paths = new Set(folder.map(({ path }) => foldedPath(path)));
  const pathOf = (name: string): string => pathBeside(home.path, `${name}.lua`);
  const path = pathOf(freeName('tire_config', (name) => paths.has(foldedPath(pathOf(name)))));
  return {
    ...rewrite,
    files: [{ path, text: tyres.text }, ...rewrite.files.filter((file) => file !== tyres)],
    replaced: [...(rewrite.replaced ?? []), tyres.path],
  };
}
