import type { FileChange } from '../../core/changes/change-set.ts';
import { BUILT_IN_DRIVES } from '../../core/drives/built-in.ts';
import { GAMES } from '../../core/games/index.ts';
import { BUILT_IN, isBuiltIn } from '../../core/text/built-in.ts';
import { InputError, type Place } from '../../core/text/input-error.ts';
import { extensionOf, stemOf } from '../../core/text/paths.ts';
import type { SourceFile } from '../../core/text/source.ts';
import { call } from './bridge.ts';
import { tryAction } from './notices.ts';
import { studio, update, type Document } from './state.ts';

export const EXAMPLES = GAMES.flatMap((game) => game.examples);

export function putDocument(document: Document): void {
  update(({ documents }) => ({ documents: { ...documents, [document.path]: document } }));
}

/** Makes a file a document, unless it is one already. It gets no tab. */
export function adopt({ path, text }: SourceFile): Document {
  if (!studio().documents[path]) putDocument({ path, text, savedText: text });
  return studio().documents[path];
}

/** An example, a drive, or a default that A or B falls back on. */
function builtInFile(path: string): SourceFile | undefined {
  const { resolved, results } = studio();
  const inUse = [resolved?.inUse ?? [], results.a.inUse ?? []].flat();
  return [...EXAMPLES.flatMap(({ files }) => files), ...BUILT_IN_DRIVES, ...inUse].find(
    (file) => file.path === path,
  );
}

/** Throws `InputError` when the file can't be read. */
export async function loadDocument(path: string): Promise<Document> {
  const file =
    studio().documents[path] ?? (isBuiltIn(path) ? builtInFile(path) : await call('read', path));
  if (!file) throw new InputError('There is no such file', { file: path });
  return adopt(file);
}

export function addTab(path: string): void {
  if (!studio().tabs.includes(path)) update(({ tabs }) => ({ tabs: [...tabs, path] }));
}

export function showTab(path: string): void {
  addTab(path);
  update({ activePath: path });
}

export function removeTab(path: string): void {
  update(({ tabs, activePath }) => {
    const rest = tabs.filter((tab) => tab !== path);
    const beside = rest.at(Math.min(tabs.indexOf(path), rest.length - 1));
    return { tabs: rest, activePath: activePath === path ? beside : activePath };
  });
}

export function stepTab(step: 1 | -1): void {
  const { tabs, activePath } = studio();
  const next = tabs.at((tabs.indexOf(activePath ?? '') + step) % tabs.length);
  if (next) showTab(next);
}

/** Shows a file in the editor, and leaves A and B as they are. */
export function openDocument(path: string): void {
  tryAction(async () => showTab((await loadDocument(path)).path));
}

export function reveal(place: Place): void {
  tryAction(async () => {
    showTab((await loadDocument(place.file)).path);
    update({ reveal: { ...place } });
  });
}

/** Every change of text comes through here. A changed document has a tab, so it isn't forgotten. */
export function setText(path: string, text: string, gesture?: Document['gesture']): void {
  const document = studio().documents[path];
  if (document.text === text) return;
  putDocument({ ...document, text, gesture });
  if (path !== studio().settingsPath) addTab(path);
}

/** Whether each document still holds the text that a change was planned on. */
export const fitsDocuments = (changes: readonly FileChange[]): boolean =>
  changes.every(({ path, before }) => {
    const document = studio().documents[path];
    return !document || document.text === (before ?? '');
  });

/** Makes a change set's edits in the documents, as one step of undo. Nothing is saved. */
export function applyChanges(changes: readonly FileChange[], gesture?: Document['gesture']): void {
  for (const { path, before, after } of changes) {
    adopt({ path, text: before ?? '' });
    setText(path, after, gesture);
  }
}

/** Opens text that isn't on disk yet, and returns its path. */
export function newDocument(fileName: string, text: string): string {
  let path = `${BUILT_IN}new/${fileName}`;
  for (let count = 2; studio().documents[path]?.text; count++)
    path = `${BUILT_IN}new/${stemOf(fileName)}_${count}${extensionOf(fileName)}`;
  putDocument({ path, text, savedText: '' });
  showTab(path);
  return path;
}
