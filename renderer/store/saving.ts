import type { ChangeSet, FileChange } from '../../core/changes/change-set.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import { baseName } from '../../core/text/paths.ts';
import { namesInWords } from '../../core/vehicle/sharing.ts';
import { call, task } from './bridge.ts';
import { putDocument, removeTab, setText, showTab } from './documents.ts';
import { editsLanded } from './edits.ts';
import { followDisk, noteOnDisk } from './folder.ts';
import { keepB } from './history.ts';
import { ask, dismissWarningsOn, inform } from './notices.ts';
import { selectFirstEntry } from './opening.ts';
import { resolveB } from './setups.ts';
import { resetBaseline } from './sides.ts';
import { isDirty, isNew, pathsOf, studio, update } from './state.ts';

const namesOf = (paths: readonly string[]): string => namesInWords(paths.map(baseName));

/** Resolves to whether the user wants to replace what another program wrote. */
async function mayOverwrite({ path, before }: FileChange, found: string): Promise<boolean> {
  noteOnDisk(path, found);
  const why =
    before === null
      ? 'A different file of this name is there already.'
      : 'Another program changed it after it was read.';
  const canCompare = studio().documents[path]?.diskText !== undefined;
  const answer = await ask(
    `Overwrite ${baseName(path)}?`,
    `${why} A backup is kept.`,
    canCompare ? ['Compare', 'Overwrite'] : ['Overwrite'],
  );
  if (answer === 'Compare') {
    showTab(path);
    update({ dialog: 'disk-diff' });
  }
  return answer === 'Overwrite';
}

/**
 * The window's one way to disk: all of the files are written or none, and it asks before it replaces
 * anything that the user hasn't seen. Resolves to whether they were written.
 */
export async function write({
  title,
  files,
}: Pick<ChangeSet, 'title' | 'files'>): Promise<boolean> {
  const { documents: earlier } = studio();
  const clash = await call('write', { title, files });
  if (clash) {
    const { path, found } = clash;
    const planned = files.find((file) => file.path === path);
    // Replacing nothing, or the very same text, loses nothing.
    if (!planned || (found && found !== planned.after && !(await mayOverwrite(planned, found))))
      return false;
    return write({
      title,
      files: files.map((file) => (file === planned ? { ...file, before: found } : file)),
    });
  }
  for (const { path, after } of files) {
    const document = studio().documents[path];
    dismissWarningsOn(path);
    if (!document) continue;
    // Typing may have gone on meanwhile, and is then still unsaved.
    const text = document.text === earlier[path]?.text ? after : document.text;
    putDocument({ path, text, savedText: after });
  }
  await followDisk(files.map(({ path }) => path));
  return true;
}

export const unsavedPaths = (): string[] =>
  pathsOf(Object.values(studio().documents).filter(isDirty));

/** A new profile and the link to it are of no use apart, so they are saved, or dropped, together. */
async function withCompanions(path: string): Promise<string[]> {
  const { documents, settingsPath } = studio();
  const unsaved = unsavedPaths().filter((one) => one !== settingsPath);
  const together = new Set([path]);
  if (!unsaved.includes(path) || !unsaved.some((one) => isNew(documents[one]))) return [path];
  for (const user of unsaved) {
    const { inUse } = await task('resolve', { selection: { paths: [user] } });
    const pair = [
      user,
      ...pathsOf(inUse).filter((one) => unsaved.includes(one) && isNew(documents[one])),
    ];
    if (pair.includes(path)) for (const one of pair) together.add(one);
  }
  return [...together];
}

/** This and the other saves resolve to whether the text is now on disk. */
export async function save(path: string): Promise<boolean> {
  await editsLanded();
  return isBuiltIn(path) ? saveAs(path) : saveAll(await withCompanions(path));
}

export async function saveAll(paths?: string[]): Promise<boolean> {
  await editsLanded();
  const unsaved = unsavedPaths().filter((path) => paths?.includes(path) ?? true);
  const onDisk = unsaved.filter((path) => !isBuiltIn(path));
  const files = onDisk.map((path) => {
    const { text, savedText } = studio().documents[path];
    return { path, before: savedText || null, after: text };
  });
  if (files.length > 0 && !(await write({ title: `Save ${namesOf(onDisk)}`, files }))) return false;
  for (const path of unsaved.filter(isBuiltIn)) if (!(await saveAs(path))) return false;
  return true;
}

/** The copy takes the original's place, in the tabs and in B. */
export async function saveAs(from: string): Promise<boolean> {
  const near = isBuiltIn(from) ? studio().folder.root : from;
  const path = await call('pickNewFile', { fileName: baseName(from), near });
  if (!path) return false;
  if (path === from) return save(from);

  const { text } = studio().documents[from];
  const inB = pathsOf((await resolveB())?.inUse).includes(from);
  // The system's dialog has asked about replacing it.
  const before = (await call('read', path))?.text ?? null;
  const title = `Save ${baseName(from)} as ${baseName(path)}`;
  if (!(await write({ title, files: [{ path, before, after: text }] }))) return false;

  putDocument({ path, text, savedText: text });
  update(({ tabs, selection, drive }) => ({
    tabs: tabs.filter((tab) => tab !== path).map((tab) => (tab === from ? path : tab)),
    activePath: path,
    drive: drive === from ? path : drive,
    selection:
      selection && inB
        ? {
            ...selection,
            paths: [...selection.paths.filter((p) => p !== from && p !== path), path],
          }
        : selection,
  }));
  showTab(path);
  await discard([from]);
  return true;
}

/** Takes back the last change set on disk, whether the window or the command line wrote it. */
export async function undoLastWrite(): Promise<void> {
  const last = await call('lastWrite', undefined);
  if (!last) return inform('Nothing has been saved that could be taken back.');
  const message = `This puts ${namesOf(last.paths)} back as before ${new Date(last.time).toLocaleString()}, and removes any file that it made.`;
  if (!(await ask(`Take back “${last.title}”?`, message, ['Take it back']))) return;
  await keepB();
  const { title, files } = await call('undoWrite', undefined);
  const removed = files.filter(({ text }) => text === undefined).map(({ path }) => path);
  const unedited = removed.filter(
    (path) => path in studio().documents && !unsavedPaths().includes(path),
  );
  await followDisk(files.map(({ path }) => path));
  await discard(unedited);
  inform(`“${title}” is taken back.`);
}

/** Goes back to what is on disk, by an edit that can be undone. */
export function revert(path: string): void {
  const { savedText, diskText = savedText } = studio().documents[path];
  setText(path, diskText);
  putDocument({ path, text: diskText, savedText: diskText });
}

/** Keeps the typed text, so that the next save replaces what another program wrote. */
export function keepMine(path: string): void {
  const { text, savedText, diskText = savedText } = studio().documents[path];
  putDocument({ path, text, savedText: diskText });
}

/** Drops unsaved changes. A document that no file holds is then gone: from the tabs, from B and as the drive. */
export async function discard(paths: readonly string[]): Promise<void> {
  paths.forEach(revert);
  const gone = paths.filter((path) => isNew(studio().documents[path]));
  gone.forEach(removeTab);
  const { selection, drive, settingsPath, baseline } = studio();
  if (gone.includes(drive)) update({ drive: 'launch' });
  const left = selection?.paths.filter((path) => !gone.includes(path)) ?? [];
  if (!selection || left.length === selection.paths.length) return;
  if (left.every((path) => path === settingsPath)) return void (await selectFirstEntry());
  update({ selection: { ...selection, paths: left } });
  if (pathsOf(baseline?.setup.files).some((path) => gone.includes(path))) await resetBaseline();
}

/** Asks what to do with unsaved changes. Resolves to false if the user would rather stay. */
export async function settleUnsaved(paths: string[]): Promise<boolean> {
  if (paths.length === 0) return true;
  const what = paths.length === 1 ? baseName(paths[0]) : `${paths.length} files`;
  const answer = await ask(
    `Save changes to ${what}?`,
    `Otherwise the changes to ${paths.map(baseName).join(', ')} are lost.`,
    ['Save', 'Don’t save'],
  );
  if (answer === 'Save') return saveAll(paths);
  if (answer) await discard(paths);
  return answer !== undefined;
}

export async function closeTab(path: string): Promise<void> {
  await editsLanded();
  const unsaved = unsavedPaths().includes(path) ? await withCompanions(path) : [];
  if (await settleUnsaved(unsaved)) removeTab(path);
}

/** Saves a chart, a table or a report wherever the user picks. */
export const saveOutput = (
  fileName: string,
  data: string | Uint8Array<ArrayBuffer>,
): Promise<string | undefined> => call('saveOutput', { fileName, data });
