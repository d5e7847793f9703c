import { editFile, identifyOrThrow } from '../games/files.ts';
import { prepare, settingFor, settingsFileOf, type Prepared } from '../games/setup.ts';
import { isBuiltIn } from '../text/built-in.ts';
import { applyEdits } from '../text/edits.ts';
import { baseName } from '../text/paths.ts';
import type { SourceFile } from '../text/source.ts';
import type { Setup } from '../vehicle/game.ts';
import type { Scope } from '../vehicle/sharing.ts';
import {
  changesOf,
  distinct,
  listingStandIns,
  overlaid,
  setupAfter,
  viewOf,
  type Plan,
  type VehiclePlan,
} from './plan.ts';
import { NEW_SETTINGS, settingsAmong, withSettings } from './settings.ts';

const titleOf = (values: Record<string, string>): string => `Set ${Object.keys(values).join(', ')}`;

/** The other vehicles that the settings among `values` reach. */
function reachOfSettings(
  { game, setup }: Prepared,
  values: Record<string, string>,
  { folder }: Scope,
): string[] {
  const { id, name } = game.resolve(setup).describe();
  if (!settingsAmong(game, values).some(({ isForAll }) => isForAll))
    return game.sharing.namesakes(setup, id, folder);
  const vehicles = game.survey(folder).filter(({ role }) => role === 'vehicle');
  return vehicles.map((entry) => entry.name).filter((other) => other !== name);
}

/**
 * Writes field values for one vehicle. Its files then drive as `{ ...setup, set: values }` does, and
 * what it shared with other vehicles is copied rather than changed.
 */
export function planValues(
  given: Setup,
  values: Record<string, string>,
  scope: Scope,
): VehiclePlan {
  const unset = { ...given, set: undefined };
  const wanted = prepare({ ...unset, set: values });
  const { game, setup } = wanted;
  const used = prepare(unset).setup.files;
  const present = viewOf(scope.folder, given.neighbours ?? [], used, given.files);
  const keys = Object.keys(values).filter((key) => !settingFor(game, key));
  const rewrite = game.sharing.grant({ setup, listed: given.files, keys, present }, scope);
  const files = rewrite.files.filter(({ path, text }) => present(path)?.text !== text);

  let { others } = rewrite;
  let listed = given.files;
  if (keys.length < Object.keys(values).length) {
    const old = settingsFileOf(given) ?? present(NEW_SETTINGS.path) ?? NEW_SETTINGS;
    const settings = withSettings(old, settingsAmong(game, values), wanted);
    files.push(settings);
    listed = overlaid(listed, [settings]);
    if (settings.text !== old.text)
      others = distinct(others, reachOfSettings(wanted, values, scope));
  }
  // An option would overrule the setting of its name.
  const replaced = [
    ...(rewrite.replaced ?? []),
    ...settingsAmong(game, values).map(({ name }) => name),
  ];
  const after = setupAfter({ ...given, files: listed }, { ...rewrite, files, replaced });
  return {
    title: titleOf(values),
    files: changesOf(files, present),
    others,
    spared: rewrite.spared,
    setup: listingStandIns(after, files),
  };
}

/**
 * What typing into a built-in fallback, such as the game's default profile, should do instead: make
 * the typed text a file of the vehicle's own. `undefined` for a file that is edited as it is.
 */
export function planTyping(given: Setup, typed: SourceFile, scope: Scope): VehiclePlan | undefined {
  if (!isBuiltIn(typed.path)) return undefined;
  const { game, setup: used } = prepare({ ...given, set: undefined });
  const isUsed = used.files.some(({ path }) => path === typed.path);
  if (!isUsed || !game.sharing.isFallback(typed)) return undefined;
  const present = viewOf(scope.folder, given.neighbours ?? [], used.files);
  const setup = { ...used, files: overlaid(used.files, [typed]) };
  const rewrite = game.sharing.grant(
    { setup, listed: given.files, keys: [], typed, present },
    scope,
  );
  const files = changesOf(rewrite.files, present);
  if (files.at(0)?.before !== null) return undefined;
  const changed = rewrite.files.filter(({ path }) => files.some((file) => file.path === path));
  // The typed text may be half written, so the new setup isn't assembled to see what it reaches.
  const standIns = changed.filter(({ path }) => isBuiltIn(path) && present(path));
  const listed = overlaid(given.files, standIns);
  return {
    title: `Copy ${baseName(typed.path)}`,
    files,
    others: rewrite.others,
    spared: rewrite.spared,
    setup: setupAfter({ ...given, files: listed }, { ...rewrite, files: changed }),
  };
}

/** Sets keys of one file, as `editFile` takes them. A key that names a car changes that car alone. */
export function planKeys(original: SourceFile, values: Record<string, string>, scope: Scope): Plan {
  const { game } = identifyOrThrow(original, scope.folder);
  let file = original;
  let others: string[] = [];
  let spared: string[] = [];
  for (const [key, value] of Object.entries(values)) {
    const rewrite = game?.sharing.setKey(file, key, value, scope);
    file = rewrite?.files[0] ?? {
      ...file,
      text: applyEdits(file.text, editFile(file, key, value)),
    };
    others = distinct(others, rewrite?.others ?? []);
    spared = distinct(spared, rewrite?.spared ?? []);
  }
  return { title: titleOf(values), files: changesOf([file], viewOf([original])), others, spared };
}
