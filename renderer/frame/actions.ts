import { spotlight } from '@mantine/spotlight';
import type { Command } from '../../electron/contract/commands.ts';
import { locateStockBundle, retryBundles } from '../bundles/actions.ts';
import { redo, undo } from '../editor/history.ts';
import { finishTyping } from '../form/pending-text.ts';
import { openDocument, stepTab } from '../store/documents.ts';
import { call, editsLanded, tryAction, openDialog, setSpeedUnit, studio } from '../store/index.ts';
import { pickAndOpen, pickForSide } from '../store/opening.ts';
import { quit } from '../store/persistence.ts';
import { swap } from '../store/restoring.ts';
import { closeTab, revert, save, saveAll, saveAs, undoLastWrite } from '../store/saving.ts';
import { promote, resetBaseline } from '../store/sides.ts';
import { update } from '../store/state.ts';

const onActiveFile = (action: (path: string) => unknown) => (): unknown => {
  const { activePath } = studio();
  return activePath && action(activePath);
};

/** Tab stays inside the editor, so this is the keyboard's way between panes. */
function focusNextPane(): void {
  const panes = [...document.querySelectorAll<HTMLElement>('[data-pane]')];
  const current = panes.findIndex((pane) => pane.contains(document.activeElement));
  panes[(current + 1) % panes.length].focus();
}

const ACTIONS: Record<Command, () => unknown> = {
  openFile: () => pickAndOpen('file'),
  openFolder: () => pickAndOpen('folder'),
  save: onActiveFile(save),
  saveAs: onActiveFile(saveAs),
  saveAll: () => saveAll(),
  revert: onActiveFile(revert),
  export: () => openDialog('export'),
  undoWrite: undoLastWrite,
  showBackups: () => call('showBackups', undefined),
  locateStockBundle,
  retryBundles,
  openSettings: () => openDocument(studio().settingsPath ?? ''),
  closeTab: onActiveFile(closeTab),
  undo,
  redo,
  promote,
  swap,
  resetBaseline,
  pickA: () => pickForSide('a'),
  pickB: () => pickForSide('b'),
  palette: spotlight.open,
  nextTab: () => stepTab(1),
  previousTab: () => stepTab(-1),
  nextPane: focusNextPane,
  toggleUnits: () => setSpeedUnit(studio().speedUnit === 'mph' ? 'km/h' : 'mph'),
  themeAuto: () => update({ theme: 'auto' }),
  themeLight: () => update({ theme: 'light' }),
  themeDark: () => update({ theme: 'dark' }),
  quit,
};

/** Undo and redo are left to a box that is being typed in. */
export const run = (command: Command): void =>
  tryAction(async () => {
    if (command !== 'undo' && command !== 'redo' && !(await finishTyping())) return;
    await editsLanded();
    await ACTIONS[command]();
  });
