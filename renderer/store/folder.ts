import { isBuiltIn } from '../../core/text/built-in.ts';
import type { Opened } from '../../electron/contract/index.ts';
import { call, task } from './bridge.ts';
import { putDocument } from './documents.ts';
import { newestWins } from './newest-wins.ts';
import { report, warn } from './notices.ts';
import { drafts, isDirty, pathsOf, studio, update, useStudio, type StudioState } from './state.ts';

/** The last folder's tabs close with it, but for those with unsaved changes. */
async function switchFolder(home: string, root?: string): Promise<void> {
  const entries = await task('survey', { home });
  const { folder, tabs, documents, activePath } = studio();
  const left = new Set(folder.entries.map(({ file }) => file));
  for (const { file } of entries) left.delete(file);
  const kept = tabs.filter((path) => !left.has(path) || isDirty(documents[path]));
  update({
    tabs: kept,
    activePath: kept.find((path) => path === activePath) ?? kept.at(0),
    folder: { root, home, entries, revision: folder.revision + 1 },
  });
}

/** Lists, in place of a mod folder, all examples of the game that this example file is for. */
export const loadExamples = (path: string): Promise<void> => switchFolder(path);

/** Reads the mod folder that a path is, or lies in, and selects nothing. */
export async function loadFolder(path: string): Promise<Opened> {
  const opened = await call('open', path);
  await switchFolder(opened.root, opened.root);
  await rereadDocuments(Object.keys(studio().documents));
  const [first, ...more] = opened.unreadable;
  if (first) {
    const others = more.length > 0 ? `. ${more.length} more files couldn’t be read` : '';
    warn({ message: first.message + others, place: { file: first.file } });
  }
  return opened;
}

/** Takes in what is now on disk. A document with unsaved changes keeps them, and shows the clash. */
export function noteOnDisk(path: string, text: string | undefined): void {
  const document = studio().documents[path];
  if (!document || (text ?? '') === (document.diskText ?? document.savedText)) return;
  // The text of a deleted file is now all that is left of it.
  if (text === undefined) putDocument({ ...document, savedText: '', diskText: undefined });
  else if (!isDirty(document) || text === document.text)
    putDocument({ path, text, savedText: text });
  else putDocument({ ...document, diskText: text === document.savedText ? undefined : text });
}

/** One that can't be read just now, because its writer still holds it, is left as it is. */
async function rereadDocuments(paths: readonly string[]): Promise<void> {
  for (const path of paths.filter((one) => !isBuiltIn(one) && one in studio().documents))
    await call('read', path).then(
      (file) => noteOnDisk(path, file?.text),
      () => undefined,
    );
}

/** These files have changed on disk, and main has read them again. */
export async function followDisk(paths: readonly string[]): Promise<void> {
  await rereadDocuments(paths);
  const { baseline, results, settingsPath, folder } = studio();
  const inA = pathsOf(results.a.inUse).some(
    (path) => path !== settingsPath && paths.includes(path),
  );
  // A stays as it was, so it is no longer what is saved.
  if (baseline?.origin === 'saved' && inA) update({ baseline: { ...baseline, note: 'as opened' } });
  update({ folder: { ...folder, revision: folder.revision + 1 } });
}

async function survey(signal: AbortSignal): Promise<void> {
  const { home } = studio().folder;
  if (home === undefined) return;
  const entries = await task('survey', { home }, { signal });
  const { folder } = studio();
  if (folder.home === home && JSON.stringify(entries) !== JSON.stringify(folder.entries))
    update({ folder: { ...folder, entries } });
}

/** Calls `react` when the folder's list may be outdated, which an ordinary keystroke doesn't bring about. */
export function whenFolderChanges(react: () => void): void {
  const outline = ({ folder, resolved }: StudioState): string =>
    JSON.stringify([folder.revision, pathsOf(drafts()), resolved?.linked]);
  let last = outline(studio());
  useStudio.subscribe((now, before) => {
    const parts = ['folder', 'documents', 'resolved'] as const;
    if (parts.every((part) => now[part] === before[part]) || outline(now) === last) return;
    last = outline(now);
    react();
  });
}

export const keepFolderFresh = (): void => whenFolderChanges(newestWins(survey, report));
