import { uniqBy } from 'es-toolkit';
import { applyEdits } from '../../../text/edits.ts';
import type { SourceFile } from '../../../text/source.ts';
import { Settings } from '../../../vehicle/settings.ts';
import type { Rewrite, Sharing, Wish } from '../../../vehicle/sharing.ts';
import { SETTINGS } from '../keys/settings.ts';
import { carryBack } from './carry-back.ts';
import { confine, setInConfig } from './confine.ts';
import { splitKey } from './edit-config.ts';
import { edit } from './edit.ts';
import {
  fileOfKind,
  HANDLING_KIND,
  MODELS_KIND,
  recognise,
  TYRES_KIND,
  VEHICLES_KIND,
} from './kinds.ts';
import { isFallback, sharersOfCompound, withOwnCompound, withRealTyres } from './own-compound.ts';
import { changedEntries, idOf } from './own-entry.ts';
import { route } from './route.ts';
import { select, type ChosenCar } from './selection.ts';
import { confineHandling } from './shared-handling.ts';
import { usersOfEntries, without, type Garage } from './users.ts';

/** The entries of a Lua file that a wish is about: the car's, its compound's, and any that a key names. */
function meantIn(
  file: SourceFile,
  { setup, keys }: Wish,
  { car, compound }: ChosenCar,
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

/** A tyre config that is opened by itself is edited for every car that has its compounds. */
const isTyresAlone = ({ setup, listed }: Wish): boolean =>
  setup.vehicle === undefined &&
  !!fileOfKind(listed, TYRES_KIND) &&
  ![VEHICLES_KIND, HANDLING_KIND, MODELS_KIND].some((kind) => fileOfKind(listed, kind));

function grantToCar(wish: Wish, garage: Garage): Rewrite {
  const { setup, present } = wish;
  const selection = select(setup);
  const { name, compound, handlingFile, modelsFile } = selection;
  const isForAll = garage.shared === true || isTyresAlone(wish);
  const sharers = isForAll ? [] : sharersOfCompound(selection, present, garage);
  const copied = sharers.length > 0 ? compound : undefined;

  const rewrites = setup.files.map((file): Rewrite => {
    const before = present(file.path) ?? file;
    // Each model is its own, so nothing in vehicles.meta is shared.
    if (before.text === file.text || file === modelsFile)
      return { files: [file], others: [], spared: [] };
    if (file.path === handlingFile?.path) return confineHandling(before, file, garage, selection);
    const meant = meantIn(file, wish, selection);
    if (copied) meant.delete(idOf(copied));
    return confine(before, file, meant, garage);
  });
  // An own handling entry comes with a changed vehicles.meta, which takes the place of the setup’s.
  const rewritten = rewrites.flatMap((rewrite) => rewrite.files);
  const isNews = (file: SourceFile): boolean => file !== modelsFile;
  const files = uniqBy([...rewritten.filter(isNews), ...rewritten], ({ path }) => path);
  const others = rewrites.flatMap((rewrite) => rewrite.others);
  const spared = rewrites.flatMap((rewrite) => rewrite.spared);
  return {
    files: copied ? withOwnCompound(files, selection, sharers, garage) : files,
    others: without(others, isTyresAlone(wish) ? undefined : name),
    spared: without(spared, name),
    replaced: copied && ['tyres'],
  };
}

/** Typed text may be half written, and is taken as it is. */
function grantTyped(typed: SourceFile, { setup, present }: Wish, garage: Garage): Rewrite {
  const before = present(typed.path) ?? typed;
  const users = usersOfEntries(before, changedEntries(before, typed), garage);
  return { files: [typed], others: without(users, setup.vehicle), spared: [] };
}

export const sharing: Sharing = {
  grant(wish, { folder, shared }) {
    const { files, settings } = wish.setup;
    const garage = { folder, shared, settings, vehiclesFile: fileOfKind(files, VEHICLES_KIND) };
    const rewrite = wish.typed ? grantTyped(wish.typed, wish, garage) : grantToCar(wish, garage);
    return withRealTyres(rewrite, files, garage);
  },
  setKey(file, key, value, { folder, shared }) {
    const vehiclesFile = fileOfKind([file], VEHICLES_KIND);
    const garage = { folder, shared, settings: new Settings(SETTINGS), vehiclesFile };
    const kind = recognise(file);
    if (kind === VEHICLES_KIND || kind === TYRES_KIND) return setInConfig(file, key, value, garage);
    const edited = { path: file.path, text: applyEdits(file.text, edit(file, key, value)) };
    if (kind === HANDLING_KIND) return confineHandling(file, edited, garage);
    return { files: [edited], others: [], spared: [] };
  },
  carryBack,
  isFallback,
  // The game takes two cars of one name for one.
  namesakes: () => [],
};
