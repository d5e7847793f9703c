import type { SourceFile } from '../../core/text/source.ts';
import { removeTab } from '../store/documents.ts';
import { isNew } from '../store/state.ts';
import { setText, studio, useStudio, type Document } from '../store/index.ts';
import { Mirror, nextStep, type Move } from './mirror.ts';
import type { monaco } from './monaco.ts';

// Keeps a model for each document that has been shown or changed, so that a slider, a quick fix and
// a keystroke all land on the same undo stack.

const mirrors = new Map<string, Mirror>();

/** One step can change several files, such as a new profile and the link to it. They move as one. */
function takeIn(path: string, text: string, moved?: Move): void {
  setText(path, text);
  if (!moved) return;
  for (const [other, mirror] of [...mirrors]) if (other !== path) mirror.moveWith(moved);
  // Undo has gone back to before the file was made.
  if (text === '' && isNew(studio().documents[path])) removeTab(path);
}

function ensureMirror({ path, text }: SourceFile): Mirror {
  const mirror =
    mirrors.get(path) ?? new Mirror({ path, text }, (...change) => takeIn(path, ...change));
  mirrors.set(path, mirror);
  return mirror;
}

export const mirrorAt = (path: string): Mirror => ensureMirror(studio().documents[path]);

export const allMirrors = (): Mirror[] => [...mirrors.values()];

export const mirrorOf = (model: monaco.editor.ITextModel | null): Mirror | undefined =>
  allMirrors().find((mirror) => mirror.model === model);

let latest: { step: number; gesture: Document['gesture']; ongoing: boolean } | undefined;

/** One action can change several files, and one gesture can change a file many times. */
function stepFor(gesture: Document['gesture']): number {
  if (latest && (gesture === undefined ? latest.ongoing : gesture === latest.gesture))
    return latest.step;
  const action = { step: nextStep(), gesture, ongoing: true };
  queueMicrotask(() => (action.ongoing = false));
  latest = action;
  return action.step;
}

useStudio.subscribe((now, before) => {
  if (now.documents !== before.documents) {
    for (const { path, text, gesture } of Object.values(now.documents)) {
      const shown = mirrors.get(path)?.file ?? before.documents[path];
      // A listener ahead of this one may have changed the state again.
      if (shown && shown.text !== text && text === studio().documents[path].text)
        ensureMirror(shown).follow(text, stepFor(gesture));
    }
  }
  if (now.tabs !== before.tabs) {
    for (const path of before.tabs.filter((tab) => !now.tabs.includes(tab))) {
      // A file that was unmade keeps its steps, since they may be redone with another file's.
      if (mirrors.get(path)?.file.text === '') continue;
      mirrors.get(path)?.model.dispose();
      mirrors.delete(path);
    }
  }
});
