import { readHandling, type HandlingEntry } from '../../../formats/handling-meta/read.ts';
import { isBuiltIn } from '../../../text/built-in.ts';
import { applyEdits } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { freeName } from '../../../text/names.ts';
import { foldedPath, pathBeside } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import { Settings } from '../../../vehicle/settings.ts';
import {
  wouldChange,
  type Rewrite,
  type Scope,
  type Sharing,
  type Wish,
} from '../../../vehicle/sharing.ts';
import { SETTINGS } from '../keys/settings.ts';
import { carryBack } from './carry-back.ts';
import { compoundLike, readConfig } from './config.ts';
import { editConfig, splitKey } from './edit-config.ts';
import { editHandling } from './edit-handling.ts';
import { carId, type Entry } from './entries.ts';
import { EXAMPLE_TYRES } from './examples.ts';
import { fileOfKind, HANDLING_KIND, recognise, TYRES_KIND, VEHICLES_KIND } from './kinds.ts';
import { changedEntries, idOf, valuesOf, withEntry, withValues } from './own-entry.ts';
import { route } from './route.ts';
import { handlingNamed, select, type Selection } from './selection.ts';
import { usersOfEntries, usersOfHandling, type Garage } from './users.ts';

const isFallback = ({ path }: SourceFile): boolean => path === EXAMPLE_TYRES.path;

const without = (names: readonly string[], own: string | undefined): string[] =>
  [...new Set(names)].filter((name) => own === undefined || carId(name) !== carId(own));

/** An edited Lua file, in which only the entries that were `meant` have changed. */
function confine(
  before: SourceFile,
  edited: SourceFile,
  meant: ReadonlySet<string>,
  garage: Garage,
  { shared }: Scope,
): Rewrite {
  const changed = changedEntries(before, edited);
  const usersOf = (entries: Entry[]): string[] => usersOfEntries(before, entries, garage);
  const dragged = changed.filter((entry) => !meant.has(idOf(entry)));
  if (dragged.length === 0 || shared)
    return { files: [edited], others: usersOf(changed), spared: [] };

  const values = valuesOf(before);
  for (const [id, wanted] of valuesOf(edited)) if (meant.has(id)) values.set(id, wanted);
  const file = withValues(before, values);
  if (!file) {
    const names = dragged.map(({ name }) => name);
    throw new InputError(wouldChange(names, 'they share a table that can’t be copied'), {
      file: before.path,
    });
  }
  const others = usersOf(changed.filter((entry) => meant.has(idOf(entry))));
  return { files: [file], others, spared: usersOf(dragged) };
}

function setKey(
  file: SourceFile,
  key: string,
  value: string,
  scope: Scope,
  garage: Garage,
): Rewrite {
  const isHandling = recognise(file) === HANDLING_KIND;
  const edits = (isHandling ? editHandling : editConfig)(file, key, value);
  const edited = { path: file.path, text: applyEdits(file.text, edits) };
  if (isHandling) {
    const others = changedBases(file, edited).flatMap((base) =>
      without(usersOfHandling(file, base, garage), base.name),
    );
    return { files: [edited], others, spared: [] };
  }
  const named = splitKey(file, key)?.entry;
  const rewrite = confine(file, edited, new Set(named && [idOf(named)]), garage, scope);
  return { ...rewrite, others: without(rewrite.others, named?.name) };
}

function changedBases(before: SourceFile, after: SourceFile): HandlingEntry[] {
  const valuesIn = (entry?: HandlingEntry): string | undefined =>
    entry?.values.map(({ name, text }) => `${name}=${text}`).join();
  const newer = new Map(readHandling(after.text).entries.map((entry) => [entry.name, entry]));
  const older = new Map(readHandling(before.text).entries.map((entry) => [entry.name, entry]));
  return [...older.values()].filter((entry) => valuesIn(entry) !== valuesIn(newer.get(entry.name)));
}

function grantHandling(
  before: SourceFile,
  edited: SourceFile,
  { name, base }: Selection,
  garage: Garage,
  { shared }: Scope,
): Rewrite {
  const others = changedBases(before, edited).flatMap((entry) => {
    const users = usersOfHandling(before, entry, garage);
    const isOwn = base === handlingNamed(readHandling(edited.text).entries, entry.name);
    // An entry that only one model uses is that model, whatever it is called.
    if (isOwn && users.length === 1 && carId(name) === carId(entry.name) && !garage.vehiclesFile)
      return [];
    const rest = without([...users, entry.name], name);
    const sharers = isOwn ? without(users, name) : [];
    if (sharers.length > 0 && !shared)
      throw new InputError(
        wouldChange(
          sharers,
          `they all use the handling entry ${entry.name}, and only vehicles.meta can give a car another`,
        ),
        { file: before.path },
      );
    return rest;
  });
  return { files: [edited], others, spared: [] };
}

/** The example's compounds stand in for a missing tyre config. Once changed, they need a file. */
function tyresBeside(vehicles: SourceFile, { text }: SourceFile, { folder }: Scope): SourceFile {
  const paths = new Set(folder.map(({ path }) => foldedPath(path)));
  const pathOf = (name: string): string => pathBeside(vehicles.path, `${name}.lua`);
  const name = freeName('tire_config', (one) => paths.has(foldedPath(pathOf(one))));
  return { path: pathOf(name), text };
}

/** The Lua files, with the changed compound added under a name of the car's own, and fitted to it. */
function withOwnCompound(
  files: readonly SourceFile[],
  { name, car, compound }: Selection,
  garage: Garage,
  scope: Scope,
): SourceFile[] | undefined {
  const tyres = files.find(({ path }) => path === compound?.file.path);
  const original = tyres && compound && compoundLike(readConfig(tyres), compound.name);
  const wanted = original && valuesOf(compound.file).get(idOf(original));
  if (!car || !tyres || !original || !wanted) return undefined;
  const ownName = freeName(`${original.name}_${name.replace(/\W+/g, '_')}`, (candidate) =>
    Boolean(compoundLike(readConfig(tyres), candidate)),
  );
  const added = withEntry(tyres, original, ownName, wanted);
  if (!added) return undefined;
  const fitting = [
    [car.key('tyre.tyreCompound'), ownName],
    ...(car.flag('tyre.useTyreCompound') ? [] : [[car.key('tyre.useTyreCompound'), 'true']]),
  ];
  const fit = (file: SourceFile, [key, value]: string[]): SourceFile =>
    setKey(file, `${name}.${key}`, value, scope, garage).files[0];
  return files
    .map((file) => (file === tyres ? added : file))
    .map((file) => (file.path === car.file.path ? fitting.reduce(fit, file) : file));
}

/** The entries of a Lua file that a wish is about: the car's, its compound's, and any that a key names. */
function meantIn(
  file: SourceFile,
  { setup, keys }: Wish,
  { car, compound }: Selection,
): Set<string> {
  const own = [car, compound].flatMap((reader) =>
    reader?.file.path === file.path ? [idOf(reader)] : [],
  );
  const named = keys.flatMap((key) => {
    const destination = route(setup, key);
    const entry = destination.file.path === file.path && splitKey(file, destination.key)?.entry;
    return entry ? [idOf(entry)] : [];
  });
  return new Set([...own, ...named]);
}

function grant(wish: Wish, scope: Scope): Rewrite {
  const { setup, listed, present } = wish;
  const [vehiclesFile, tyresFile] = [VEHICLES_KIND, TYRES_KIND].map((kind) =>
    fileOfKind(setup.files, kind),
  );
  const garage = { folder: scope.folder, settings: setup.settings, vehiclesFile };
  const changedTyres = setup.files.find(
    (file) => isFallback(file) && file.text !== EXAMPLE_TYRES.text,
  );
  const home = setup.files.find(({ path }) => !isBuiltIn(path));
  const fallback = home && changedTyres && tyresBeside(vehiclesFile ?? home, changedTyres, scope);
  // Typed text may be half written, and is taken as it is.
  if (
    fallback &&
    wish.keys.length === 0 &&
    vehiclesFile &&
    present(vehiclesFile.path)?.text === vehiclesFile.text
  ) {
    const changed = changedEntries(EXAMPLE_TYRES, changedTyres);
    const others = without(usersOfEntries(changedTyres, changed, garage), setup.vehicle);
    return { files: [fallback], others, spared: [], replaced: [changedTyres.path] };
  }

  const selection = select(setup);
  const { name, compound } = selection;
  const isCompoundAlone =
    setup.vehicle === undefined &&
    listed.some(({ path }) => path === tyresFile?.path) &&
    !listed.some((file) => [VEHICLES_KIND, HANDLING_KIND].some((kind) => kind === recognise(file)));
  const oldTyres = compound && present(compound.file.path);
  const [changedCompound] = (oldTyres ? changedEntries(oldTyres, compound.file) : []).filter(
    (entry) => compound && idOf(entry) === idOf(compound),
  ) as (Entry | undefined)[];
  const sharers =
    oldTyres && changedCompound && !scope.shared && !isCompoundAlone
      ? without(usersOfEntries(oldTyres, [changedCompound], garage), name)
      : [];

  const rewrites = setup.files.map((file): Rewrite => {
    const before = present(file.path);
    if (!before || before.text === file.text) return { files: [file], others: [], spared: [] };
    if (file.path === selection.handlingFile?.path)
      return grantHandling(before, file, selection, garage, scope);
    const meant = meantIn(file, wish, selection);
    if (changedCompound && sharers.length > 0 && file === compound?.file)
      meant.delete(idOf(changedCompound));
    return confine(before, file, meant, garage, scope);
  });
  const inPlace = rewrites.flatMap(({ files }) => files);
  const files = sharers.length > 0 ? withOwnCompound(inPlace, selection, garage, scope) : inPlace;
  if (!files)
    throw new InputError(
      wouldChange(
        sharers,
        `they use the compound ${compound?.name}, and ${name} can’t be given a copy of it`,
      ),
      { file: compound?.file.path ?? '' },
    );
  const moved = files.flatMap((file) =>
    fallback && isFallback(file) ? [{ ...fallback, text: file.text }] : [],
  );
  const own = isCompoundAlone ? undefined : name;
  return {
    files: [...moved, ...files.filter((file) => !(fallback && isFallback(file)))],
    others: without(
      rewrites.flatMap(({ others }) => others),
      own,
    ),
    spared: without(
      rewrites.flatMap(({ spared }) => spared),
      name,
    ),
    replaced: [...(sharers.length > 0 ? ['tyres'] : []), ...(fallback ? [EXAMPLE_TYRES.path] : [])],
  };
}

export const sharing: Sharing = {
  grant,
  setKey(file, key, value, scope) {
    const vehiclesFile = recognise(file) === VEHICLES_KIND ? file : undefined;
    const garage = { folder: scope.folder, settings: new Settings(SETTINGS), vehiclesFile };
    return setKey(file, key, value, scope, garage);
  },
  carryBack,
  isFallback,
  // The game takes two cars of one name for one.
  namesakes: () => [],
};
