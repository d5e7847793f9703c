import { isBuiltInDrive } from '../../core/drives/built-in.ts';
import { checkFile } from '../../core/games/files.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import type { Stored } from '../../electron/contract/stored.ts';
import { call } from './bridge.ts';
import { packHistory } from './history-format.ts';
import { save, settleUnsaved, unsavedPaths } from './saving.ts';
import { isDirty, sourceOf } from './setups.ts';
import { studio, whenChanged } from './state.ts';
import { throttled } from './throttled.ts';

// What is written to disk without being asked for.

function workspace(): Stored<'workspace'> {
  const { folder, tabs, activePath, selection, baseline, drive } = studio();
  const { speedUnit, theme, views, layouts } = studio();
  return {
    root: folder.root,
    example: folder.root ? undefined : folder.files.at(0)?.path,
    // A baseline that only followed the saved files is taken from them again.
    baseline: baseline?.origin === 'saved' ? undefined : baseline,
    ...{ tabs: [...tabs], activePath, selection, drive, speedUnit, theme, views, layouts },
  };
}

function recovery(): Stored<'recovery'> {
  const { documents, selection, drive } = studio();
  // No file holds a built-in document's text, so one in use is kept even when it is unchanged.
  const inUse = [...(selection?.paths ?? []), ...(isBuiltInDrive(drive) ? [] : [drive])];
  const kept = Object.values(documents).filter(
    (document) => isDirty(document) || (isBuiltIn(document.path) && inUse.includes(document.path)),
  );
  return { drafts: kept.map(({ path, text, savedText }) => ({ path, text, savedText })) };
}

/** Half-typed settings wait, like any other unsaved text. */
async function saveSettings(): Promise<void> {
  const { settingsPath, documents } = studio();
  if (!settingsPath || documents[settingsPath].diskText !== undefined) return;
  const faults = checkFile(sourceOf(documents[settingsPath]));
  if (faults.every(({ severity }) => severity === 'warning')) await save(settingsPath);
}

export function keepStored(): void {
  const storeRecovery = throttled(300, () => call('store', { recovery: recovery() }));
  const storeWorkspace = throttled(300, () => call('store', { workspace: workspace() }));
  const storeHistory = throttled(2000, () =>
    call('store', { history: packHistory(studio().history) }),
  );
  whenChanged(['documents', 'selection'], storeRecovery);
  whenChanged(['folder', 'tabs', 'activePath', 'selection', 'baseline', 'drive'], storeWorkspace);
  whenChanged(['speedUnit', 'theme', 'views', 'layouts'], storeWorkspace);
  whenChanged(['history'], storeHistory);
  whenChanged(['documents'], throttled(1000, saveSettings));
  storeWorkspace();
}

export async function quit(): Promise<void> {
  await saveSettings().catch(() => undefined);
  if (!(await settleUnsaved(unsavedPaths()))) return;
  const history = packHistory(studio().history);
  // A full disk mustn't hold the window open.
  await call('store', { workspace: workspace(), recovery: recovery(), history }).finally(() =>
    call('close', undefined),
  );
}
