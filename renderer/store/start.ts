import { isBuiltInDrive } from '../../core/drives/built-in.ts';
import { GAMES } from '../../core/games/index.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import { baseName } from '../../core/text/paths.ts';
import type { Stored } from '../../electron/contract/stored.ts';
import { bridge, call, noteProgress } from './bridge.ts';
import { keepDiagnosticsFresh } from './checks.ts';
import { addTab, adopt, EXAMPLES, loadDocument, putDocument, showTab } from './documents.ts';
import { watchEdits } from './edits.ts';
import { followDisk, keepFolderFresh, loadExamples, loadFolder, noteOnDisk } from './folder.ts';
import { unpackHistory } from './history-format.ts';
import { keepHistory } from './history.ts';
import { inform, report, warn } from './notices.ts';
import { openExample, openPath, openPaths } from './opening.ts';
import { keepStored } from './persistence.ts';
import { keepResultsFresh } from './reruns.ts';
import { resolveB } from './setups.ts';
import { resetBaseline, selectFiles } from './sides.ts';
import { isDirty, studio, update } from './state.ts';

const FIRST_EXAMPLE = GAMES.find(({ id }) => id === 'unturned')?.examples.at(0) ?? EXAMPLES.at(0);

async function recoverDrafts({ drafts }: Stored<'recovery'>): Promise<void> {
  for (const draft of drafts) {
    const { path } = draft;
    putDocument(draft);
    if (isBuiltIn(path)) continue;
    noteOnDisk(path, (await call('read', path).catch(() => undefined))?.text);
  }
  const unsaved = Object.values(studio().documents).filter(isDirty);
  for (const { path } of unsaved) addTab(path);
  if (unsaved.length > 0)
    inform(`Unsaved changes are back: ${unsaved.map(({ path }) => baseName(path)).join(', ')}`);
}

/** Whatever is gone since last time is left out. */
async function reopen(workspace: Stored<'workspace'>): Promise<void> {
  const { root, example, tabs, activePath, selection, baseline, drive } = workspace;
  if (root) await loadFolder(root).catch(report);
  else if (example) await loadExamples(example).catch(report);

  const load = (path: string): Promise<boolean> => loadDocument(path).then(Boolean, () => false);
  const whole = selection && (await Promise.all(selection.paths.map(load))).every(Boolean);
  if (isBuiltInDrive(drive) || (await load(drive))) update({ drive });
  if (whole) {
    update({ selection, baseline });
    await Promise.all([resolveB(), baseline ?? resetBaseline()]);
  }
  for (const path of tabs) if (await load(path)) addTab(path);
  const shown = studio().tabs.find((path) => path === activePath) ?? studio().tabs.at(0);
  if (shown) showTab(shown);
}

async function restore(): Promise<void> {
  const start = await call('start', undefined);
  const { workspace, recovery, history, settings, places } = start;
  update({
    places,
    settingsPath: adopt(settings).path,
    history: history ? unpackHistory(history) : [],
  });
  if (workspace) {
    const { speedUnit, theme, views, layouts } = workspace;
    update({ speedUnit, theme, views, layouts });
  }
  for (const message of start.warnings) warn({ message });

  if (recovery) await recoverDrafts(recovery);
  if (workspace) await reopen(workspace).catch(report);
  for (const path of start.paths) await openPath(path).catch(report);
  if (!studio().selection && FIRST_EXAMPLE) {
    const { activePath, folder } = studio();
    // A file that drives nothing, such as a drive script, stays in front of the example.
    await (folder.root ? selectFiles(FIRST_EXAMPLE.files) : openExample(FIRST_EXAMPLE));
    if (activePath) showTab(activePath);
  }
  keepStored();
}

/** Brings back the last workspace, or opens the first example. */
export async function startStudio(): Promise<void> {
  bridge.on('changed', (paths) => void followDisk(paths));
  bridge.on('progress', noteProgress);
  bridge.on('places', (places) => update({ places }));
  keepResultsFresh();
  keepDiagnosticsFresh();
  keepFolderFresh();
  keepHistory();
  watchEdits();

  const started = restore();
  bridge.on('open', (paths) => void started.then(() => openPaths(paths)));
  await started;
}
