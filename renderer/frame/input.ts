import { studio } from '../store/index.ts';
import { run } from './actions.ts';
import { commandFor } from './shortcuts.ts';

const HAS_OWN_UNDO =
  '.monaco-editor, textarea, input:not([type=checkbox], [type=radio], [readonly])';

function onKey(event: KeyboardEvent): void {
  const command = commandFor(event);
  const { question, dialog } = studio();
  if (!command || question || dialog) return;
  const ownUndo = event.target instanceof Element && event.target.closest(HAS_OWN_UNDO);
  if (ownUndo && (command === 'undo' || command === 'redo')) return;
  event.preventDefault();
  event.stopPropagation();
  run(command);
}

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  // Stopped here, or the editor would paste the file's name.
  event.preventDefault();
  event.stopPropagation();
  if (event.type === 'drop') window.skidpad.drop([...event.dataTransfer.files]);
}

/** Shortcuts, the menus' commands and dropped files, for the life of the page. */
export function listenForInput(): void {
  window.addEventListener('keydown', onKey, true);
  for (const type of ['dragenter', 'dragover', 'drop'] as const)
    window.addEventListener(type, onDrag, true);
  window.skidpad.on('command', run);
}
