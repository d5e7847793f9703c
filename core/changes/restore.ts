import { relatedFiles, surveyFolder } from '../games/files.ts';
import { ownersAmong } from '../games/owners.ts';
import { prepare, settingsFileOf, type Prepared } from '../games/setup.ts';
import { applyEdits } from '../text/edits.ts';
import { mendedFrom } from '../text/hunks.ts';
import { unlessRefused } from '../text/input-error.ts';
import { stemOf } from '../text/paths.ts';
import type { SourceFile } from '../text/source.ts';
import type { FolderEntry, Setup } from '../vehicle/game.ts';
import { isTiedTo } from '../vehicle/owner.ts';
import {
  lookupIn,
  readSettingsFile,
  removeSetting,
  type WrittenSetting,
} from '../vehicle/settings-file.ts';
import type { Scope } from '../vehicle/sharing.ts';
import { changesOf, distinct, overlaid, setupAfter, viewOf, type VehiclePlan } from './plan.ts';
import { NEW_SETTINGS, settingsAmong, withSettings } from './settings.ts';

export interface RestorePlan extends VehiclePlan {
  /** The files to list in the setup afterwards. */
  paths: string[];
}

/** The present settings file, giving the earlier setup's vehicle what the earlier file gave it. */
function restoredSettings(
  earlier: SourceFile,
  found: SourceFile,
  prepared: Prepared,
  { folder }: Scope,
): SourceFile {
  const { game, setup } = prepared;
  const { path } = earlier;
  const isWhole = (text: string): boolean =>
    !!unlessRefused(() => readSettingsFile({ path, text }));
  const now = { path, text: mendedFrom(found.text, earlier.text, isWhole).text };
  const { id, fields } = game.resolve(setup).describe();
  const isAlone = surveyFolder(folder).filter(({ role }) => role === 'vehicle').length <= 1;
  const owners = ownersAmong(game, setup.files);
  const isOwn = ({ game: owner, vehicle }: WrittenSetting): boolean =>
    owner === game.id &&
    (vehicle
      ? vehicle.toLowerCase() === id.toLowerCase() || isTiedTo(vehicle, id, owners, path)
      : isAlone);
  const restOf = (file: SourceFile): string =>
    JSON.stringify(
      readSettingsFile(file)
        .filter((setting) => !isOwn(setting))
        .map(({ game: owner, vehicle, name, text }) => [owner, vehicle, name, text]),
    );
  if (restOf(earlier) === restOf(now)) return earlier;

  const own = readSettingsFile(now).filter((setting) => setting.vehicle && isOwn(setting));
  const was = lookupIn(earlier, game.id, owners);
  const removals = own.filter(({ name }) => !was(name, id)).map((one) => removeSetting(now, one));
  const cleared = { path, text: applyEdits(now.text, removals) };
  const is = lookupIn(cleared, game.id, owners);
  const values = game.settings.flatMap(({ name }) => {
    if (was(name, id)?.text === is(name, id)?.text) return [];
    // What the whole game has been given since is overruled with the value that the vehicle had.
    const value = was(name, id)?.text ?? fields.find(({ key }) => key === name)?.value;
    return value === undefined ? [] : [{ name, value: String(value), isForAll: false }];
  });
  return withSettings(cleared, values, prepared);
}

/** The built-in files that a snapshot can count on, whether or not the folder has them. */
function shippedFor(earlier: Setup, { game }: Prepared): SourceFile[] {
  const kept = viewOf(earlier.files, earlier.neighbours ?? []);
  const used = prepare({ ...earlier, set: undefined }).setup.files;
  return [
    ...used.filter(({ path }) => !kept(path)),
    ...game.examples.flatMap(({ files }) => files),
  ];
}

const titleOf = ({ vehicle, files }: Setup): string =>
  `Restore ${vehicle ?? stemOf(files[0].path)}`;

function restoreVehicle(earlier: Setup, prepared: Prepared, scope: Scope): RestorePlan {
  const { game, setup } = prepared;
  const shipped = shippedFor(earlier, prepared);
  const present = viewOf(shipped, scope.folder);
  const carried = game.sharing.carryBack(setup, present, scope);
  const rewrite = game.sharing.grant(
    {
      setup: { ...setup, files: carried.files },
      listed: earlier.files,
      keys: [],
      present: viewOf(shipped, scope.folder, carried.mended),
    },
    scope,
  );

  const given = settingsAmong(game, earlier.set ?? {});
  const old = settingsFileOf(earlier) ?? (given.length > 0 ? NEW_SETTINGS : undefined);
  const wanted = old && withSettings(old, given, prepared);
  const settings = wanted
    ? [restoredSettings(wanted, present(wanted.path) ?? wanted, prepared, scope)]
    : [];

  const files = [...rewrite.files, ...settings];
  const listed = { ...earlier, files: overlaid(earlier.files, settings), neighbours: scope.folder };
  const after = setupAfter(listed, { ...rewrite, files });
  // The folder may have gained a file that would be taken in place of one of these.
  const reached = viewOf(prepare(after).setup.files);
  const missed = rewrite.files.filter(({ path, text }) => reached(path)?.text !== text);
  const chosen = overlaid(after.files, missed);
  return {
    title: titleOf(earlier),
    files: changesOf(files, present),
    others: distinct(rewrite.others, carried.others),
    spared: rewrite.spared,
    setup: { ...after, files: chosen, neighbours: relatedFiles(chosen, after.neighbours ?? []) },
    paths: chosen.map(({ path }) => path),
  };
}

/** Half-written texts can't tell what is whose, so they come back whole, and all their users are named. */
function restoreTexts(earlier: Setup, { folder }: Scope): RestorePlan {
  const { files: listed, neighbours = [], vehicle } = earlier;
  const isListed = (path: string): boolean => listed.some((file) => file.path === path);
  const entries = surveyFolder(folder).filter(({ role }) => role === 'vehicle');
  const isOwn = (entry: FolderEntry): boolean =>
    isListed(entry.file) && entry.vehicle === (vehicle ?? entry.vehicle);
  const isAnothers = (path: string): boolean =>
    entries.some((entry) => entry.file === path && !isOwn(entry));
  const linked = neighbours.filter(({ path }) => !isAnothers(path));
  const files = changesOf(overlaid(linked, listed), viewOf(folder));
  const own = entries.find(isOwn);
  const others = entries.filter(
    (entry) =>
      entry !== own && files.some(({ path }) => [entry.file, ...entry.uses].includes(path)),
  );
  return {
    title: titleOf(earlier),
    files,
    others: distinct(others.map(({ name }) => name)),
    spared: [],
    setup: earlier,
    paths: listed.map(({ path }) => path),
  };
}

/** Makes a vehicle drive as it did in a snapshot, and changes only what is that vehicle's. */
export function planRestore(earlier: Setup, scope: Scope): RestorePlan {
  const prepared = unlessRefused(() => {
    const { game, setup } = prepare(earlier);
    game.resolve(setup);
    return { game, setup };
  });
  if (prepared) return restoreVehicle(earlier, prepared, scope);
  return (
    unlessRefused(() => restoreVehicle(earlier, prepare(earlier), scope)) ??
    restoreTexts(earlier, scope)
  );
}
