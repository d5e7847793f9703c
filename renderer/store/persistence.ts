import { throttle } from 'es-toolkit';
import { unwrap } from '../../core/analysis/outcome.ts';
import { isBuiltInDrive } from '../../core/drives/built-in.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import type { Stored } from '../../electron/contract/stored.ts';
import { call, jobs } from './bridge.ts';
import { editsLanded } from './edits.ts';
import { packHistory } from './history-format.ts';
import { tryAction } from './notices.ts';
import { saveAll, settleUnsaved, unsavedPaths } from './saving.ts';
import { settingsFile } from './setups.ts';
import { isDirty, studio, whenChanged } from './state.ts';

// What is written to disk without being asked for.

function workspace(): Stored<'workspace'> {
  const { folder, tabs, activePath, selection, baseline, drive } = studio();
  const { speedUnit, theme, views, layouts } = studio();
  return {
    root: folder.root,
    example: folder.root ? undefined : folder.home,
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
  const file = settingsFile();
  if (!file || !unsavedPaths().includes(file.path)) return;
  const faults = unwrap(await jobs('check', { file }));
  const { text, diskText } = studio().documents[file.path];
  const isSound = text === file.text && faults.every(({ severity }) => severity === 'warning');
  if (isSound && diskText === undefined) await saveAll([file.path]);
}

/** At most once in each period, and never later than a period after a change. */
const throttled = (periodMs: number, action: () => unknown): (() => void) =>
  throttle(() => tryAction(action), periodMs, { edges: ['trailing'] });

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
  await editsLanded();
  await saveSettings().catch(() => undefined);
  if (!(await settleUnsaved(unsavedPaths()))) return;
  const history = packHistory(studio().history);
  // A full disk mustn't hold the window open.
  await call('store', { workspace: workspace(), recovery: recovery(), history }).finally(() =>
    call('close', undefined),
  );
}
