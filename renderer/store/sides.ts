import type { Selection } from '../../core/analysis/selection.ts';
import { choicesOf, ENTRY_OPTIONS } from '../../core/games/choices.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import type { Choice } from '../../core/vehicle/vehicle.ts';
import type { Baseline } from '../../electron/contract/stored.ts';
import { task } from './bridge.ts';
import { addTab, adopt, loadDocument, showTab } from './documents.ts';
import { editsLanded, forgetSharing, inTurn, setFields } from './edits.ts';
import { keepB } from './history.ts';
import { resolveB } from './setups.ts';
import { drafts, isDirty, isNew, pathsOf, studio, update, type Side } from './state.ts';

// Which files are A and B.

export function pinBaseline(
  setup: Setup,
  note: string,
  origin: Baseline['origin'] = 'chosen',
): void {
  update({ baseline: { setup, note, origin } });
}

/** The saved texts of these files, where main has none: a file that was never saved stands as it is. */
function withoutFiles(paths: readonly string[]): SourceFile[] {
  const { documents } = studio();
  return drafts().flatMap(({ path, text }) => {
    if (!paths.includes(path)) return [];
    if (isNew(documents[path])) return { path, text };
    return isBuiltIn(path) ? { path, text: documents[path].savedText } : [];
  });
}

async function savedSetup(selection: Selection): Promise<Setup> {
  return (await task('resolve', { selection }, { drafts: withoutFiles(selection.paths) })).setup;
}

export async function resetBaseline(): Promise<void> {
  const { selection } = studio();
  if (selection) pinBaseline(await savedSetup(selection), 'as saved', 'saved');
}

/** Makes B another vehicle, and A its saved files unless the user chose A. An edit that follows is of that vehicle. */
const select = (selection: Selection): Promise<void> =>
  inTurn(async () => {
    const saved = await savedSetup(selection);
    forgetSharing();
    update({ selection });
    if (studio().baseline?.origin !== 'chosen') pinBaseline(saved, 'as saved', 'saved');
  });

/** Starts on a vehicle, with a tab for each of its files in place of the last vehicle's. */
export async function selectFiles(files: readonly SourceFile[], vehicle?: string): Promise<void> {
  const { settingsPath, drive, resolved } = studio();
  const paths = pathsOf(files.map(adopt));
  await select({ paths: settingsPath ? [...paths, settingsPath] : paths, vehicle });

  const { inUse = [] } = (await resolveB()) ?? {};
  const listed = new Set(studio().folder.entries.map(({ file }) => file));
  const linked = inUse.filter(({ path }) => listed.has(path) && path !== settingsPath);
  const shown = [...paths, ...pathsOf(linked.map(adopt))];
  const left = pathsOf(resolved?.inUse).filter((path) => path !== drive && !shown.includes(path));
  shown.forEach(addTab);
  showTab(paths[0]);
  update(({ tabs, documents }) => ({
    tabs: tabs.filter((path) => !left.includes(path) || isDirty(documents[path])),
  }));
}

/** Puts a file in place of the side's file of the same kind. */
export async function putOnSide(side: Side, path: string, vehicle?: string): Promise<void> {
  await editsLanded();
  await loadDocument(path);
  const adding = { path, vehicle };
  if (side === 'b') {
    const { selection = { paths: [] } } = studio();
    forgetSharing();
    update({ selection: (await task('resolve', { selection, adding })).selection });
    return showTab(path);
  }
  const { setup = { files: [] } } = studio().baseline ?? {};
  const selection = { ...choicesOf(setup), paths: pathsOf(setup.files) };
  const kept = [...setup.files.filter((file) => file.path !== path), ...withoutFiles([path])];
  pinBaseline((await task('resolve', { selection, adding }, { drafts: kept })).setup, 'chosen');
}

/** Acts on one of `VehicleInfo.choices`. */
export async function choose(option: Choice['option'], name: string): Promise<unknown> {
  const { selection } = studio();
  if (!selection) return undefined;
  if (option === 'vehicle') return select({ paths: selection.paths, vehicle: name });
  if (!ENTRY_OPTIONS.some((one) => one.name === option)) return setFields({ [option]: name });
  await editsLanded();
  return update({ selection: { ...(studio().selection ?? selection), [option]: name } });
}

export async function promote(): Promise<void> {
  const setup = await keepB();
  if (setup) pinBaseline(setup, 'promoted from B', 'b');
}
