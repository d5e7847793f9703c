import type { Mirror } from './mirror.ts';
import { allMirrors, mirrorOf } from './mirrors.ts';
import { monaco } from './monaco.ts';

// Undo and redo from outside the editor. The other documents of a step follow by themselves.

/** The document of each step that was taken back, newest last. */
const undone: Mirror[] = [];

/** Takes back the newest edit, in whichever documents it changed. */
export function undoNewest(): void {
  const candidates = allMirrors().filter(({ model }) => model.canUndo());
  const newest = candidates.toSorted((a, b) => a.step - b.step).at(-1);
  if (!newest) return;
  void newest.model.undo();
  undone.push(newest);
}

export function redoNewest(): void {
  const canRedo = ({ model }: Mirror): boolean => !model.isDisposed() && model.canRedo();
  const mirror = undone.pop() ?? allMirrors().find(canRedo);
  if (mirror && canRedo(mirror)) void mirror.model.redo();
}

/** The editor and plain text boxes keep their own undo while they have the keyboard. */
function byFocus(command: 'undo' | 'redo', otherwise: () => void): void {
  const editor = monaco.editor.getEditors().find((each) => each.hasTextFocus());
  const inTextBox = document.activeElement?.matches(
    ':is(input[type=text], input[type=search], textarea):not([data-edits-document])',
  );
  if (editor && mirrorOf(editor.getModel())) editor.trigger('menu', command, null);
  else if (inTextBox) document.execCommand(command);
  else otherwise();
}

export const undo = (): void => byFocus('undo', undoNewest);
export const redo = (): void => byFocus('redo', redoNewest);
