import { toJson } from '../../../formats/dat/parser.ts';
import { isBuiltIn } from '../../../text/built-in.ts';
import { baseName, folderOf, pathBeside } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Delivery, DeliveryOrder, Exporter, ExportGround } from '../../../vehicle/exporter.ts';
import type { GameSetup } from '../../../vehicle/game.ts';
import { namesInWords } from '../../../vehicle/sharing.ts';
import { assemble } from './assemble.ts';
import { readAsset } from './asset.ts';
import { deadKeysOf, withoutKeys } from './dead-keys.ts';
import { hasKey } from './edit-key.ts';
import { EXAMPLE_FOLDER, STAND_IN } from './examples.ts';
import { suggest, targetOf, whyAnothers, type Target } from './export-target.ts';
import { exportText, guidToKeep, RESPAWN, refuseIfMisread, wheelMassNotes } from './export.ts';
import { KEYS_MARK, keysText } from './keys-file.ts';
import { freeGuid, linkedTo, textUnder } from './own-profile.ts';
import { ownerOf } from './owner.ts';
import { partsOf } from './parts.ts';
import { placesInstead } from './roots.ts';
import { summaryOf } from './summary.ts';
import { usersOf } from './users.ts';

/** The keys of a vehicle's file, but for its link, that differ between two of its texts. */
function changedKeys(before: SourceFile, after: SourceFile): string[] {
  const [old, newer] = [before, after].map((file) => readAsset(file).body.entries);
  const valueOf = (entries: typeof old, id: string): string => {
    const entry = entries.get(id);
    return JSON.stringify(entry ? [entry.node && toJson(entry.node)] : []);
  };
  return [...new Map([...old, ...newer])]
    .filter(([id]) => id !== 'physics_profile' && valueOf(old, id) !== valueOf(newer, id))
    .map(([, { key }]) => key.text);
}

/** The profile as it is to be written, and the dead keys that were left out of it. */
function profileAt(
  { path, found, goesOn }: Target,
  setup: GameSetup,
  order: DeliveryOrder,
  { folder, onDisk }: ExportGround,
): { file: SourceFile; guid: string; dropped: string[] } {
  const [vehicle, profile] = setup.files;
  const isForThisVehicle =
    !isBuiltIn(vehicle.path) && !(found && usersOf(found, folder, vehicle).length > 0);
  // What the user's saved file has stays in it, dead or not.
  const saved = goesOn ? onDisk(path) : undefined;
  const dropped = deadKeysOf(setup, isForThisVehicle).filter(
    (key) => !saved || !hasKey(readAsset(saved), key),
  );
  const live = withoutKeys(profile, dropped);
  const guid = guidToKeep(goesOn ? profile : found) ?? freeGuid(vehicle, { ...order, folder });
  const owner = ownerOf(partsOf(setup), order.converted);
  const isSound = !summaryOf(live).refusal && summaryOf(live).guid === guid;
  const text = goesOn
    ? isSound
      ? live.text
      : textUnder(guid, live)
    : exportText(guid, live, owner);
  return { file: { path, text }, guid, dropped };
}

/** What a built-in vehicle was before the user changed it. */
function shippedAs({ files: [vehicle, ...rest], ...setup }: GameSetup): SourceFile {
  if (vehicle.path === STAND_IN.path) return assemble({ ...setup, files: rest })[0];
  return EXAMPLE_FOLDER.find(({ path }) => path === vehicle.path) ?? vehicle;
}

interface KeysApart extends Pick<Delivery, 'unwritten' | 'needsLink'> {
  /** They go into a file beside the export, to be copied from. */
  needsFile?: boolean;
}

/** What becomes of the vehicle's own keys when its file isn't written. */
function keysApart(setup: GameSetup, order: DeliveryOrder, saved?: SourceFile): KeysApart {
  if (order.converted !== undefined) return { unwritten: [], needsFile: true };
  const [vehicle] = setup.files;
  const isReal = !isBuiltIn(vehicle.path);
  const keys = changedKeys(isReal ? (saved ?? vehicle) : shippedAs(setup), vehicle);
  if (keys.length === 0) return { unwritten: [] };
  const named = `The vehicle’s ${namesInWords(keys)}`;
  if (!isReal) {
    const why = `It is built in, so copy them from ${order.name}_Vehicle.dat into your own vehicle’s file`;
    return { unwritten: [`${named}. ${why}.`], needsFile: true };
  }
  return {
    unwritten: [`${named}. ${baseName(vehicle.path)} is written only with the link.`],
    needsLink: `the vehicle’s own keys have changed (${keys.join(', ')})`,
  };
}

function deliver(setup: GameSetup, order: DeliveryOrder, ground: ExportGround): Delivery {
  const { folder, onDisk } = ground;
  const parts = partsOf(setup);
  const [vehicle, profile] = setup.files;
  refuseIfMisread(parts.profile.asset);
  const target = targetOf(setup, order, ground);
  const { file, guid, dropped } = profileAt(target, setup, order, ground);
  const [savedProfile, savedVehicle] = [file, vehicle].map(({ path }) => onDisk(path));
  const users = target.found ? usersOf(target.found, folder, vehicle) : [];
  let message =
    target.found && !target.goesOn
      ? whyAnothers(target.found, users, ownerOf(parts, order.converted), vehicle)
      : undefined;

  const isReal = !isBuiltIn(vehicle.path);
  const isLinked = isReal && (order.link || summaryOf(vehicle).link === guid);
  const linked = linkedTo(guid, vehicle);
  const files = [file, ...(isLinked ? [linked] : [])];
  const apart: KeysApart = isLinked ? { unwritten: [] } : keysApart(setup, order, savedVehicle);
  const { unwritten, needsLink } = apart;
  const keysFile = apart.needsFile ? pathBeside(file.path, `${order.name}_Vehicle.dat`) : undefined;
  if (keysFile) {
    files.push({ path: keysFile, text: keysText(linked, guid) });
    if (onDisk(keysFile)?.text.includes(KEYS_MARK) === false)
      message ??= `A different file, ${baseName(keysFile)}, is already there`;
  }
  const { prefab } = parts;
  if (prefab && !isBuiltIn(prefab.path) && prefab.text !== onDisk(prefab.path)?.text) {
    const isOwn = isLinked && usersOf(prefab, folder, vehicle).length === 0;
    if (isOwn) files.push(prefab);
    unwritten.push(
      `The changes to ${baseName(prefab.path)}${isOwn ? ' are saved, but' : ' aren’t saved, and'} reach the game only in a bundle that Unity builds anew.`,
    );
  }

  const isKnown = !!savedProfile && summaryOf(savedProfile).guid === guid;
  const isRespawned = isLinked && linked.text !== savedVehicle?.text;
  const vehicleGuid = savedVehicle && summaryOf(savedVehicle).guid;
  const seen = folder.find(({ path }) => path === profile.path);
  const isSuperseded =
    isLinked &&
    profile.path !== file.path &&
    !!seen &&
    seen.text !== onDisk(seen.path)?.text &&
    usersOf(seen, folder, vehicle).length === 0;
  return {
    files,
    others: file.text === savedProfile?.text ? [] : users,
    keysFile,
    vehicle: isReal ? vehicle.path : undefined,
    isLinked,
    needsLink,
    reload: [
      `/reload ${isKnown ? guid : folderOf(file.path)}`,
      ...(isRespawned ? [`/reload ${vehicleGuid ?? folderOf(vehicle.path)}`] : []),
    ],
    reloadAgain: `/reload ${guid}`,
    notes: [
      ...(isRespawned ? [] : [RESPAWN]),
      ...(dropped.length > 0
        ? [`Left out, as the game would ignore them: ${dropped.join(', ')}.`]
        : []),
      ...wheelMassNotes(setup),
    ],
    unwritten,
    replaces: message === undefined ? undefined : { message },
    superseded: isSuperseded ? [profile.path] : [],
  };
}

export const exporter: Exporter = { suggest, placesInstead, deliver };
