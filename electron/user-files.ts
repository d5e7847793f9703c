import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { EXTENSIONS } from '../core/games/index.ts';
import type { SourceFile } from '../core/text/source.ts';
import { ChangedMeanwhile, type Journal } from '../host/changes/index.ts';
import type { CallInput, Opened, Saved } from './contract/index.ts';
import { fileError } from '../host/file-errors.ts';
import { modFolderOf } from '../host/mod-folder.ts';
import { isSamePath } from '../host/paths.ts';
import { scanFolder } from '../host/scan.ts';
import { readTextFile, sourceOf } from '../host/text-file.ts';

// The user's files, as the window reads and saves them. Callers have checked the paths.

export const readIfThere = async (path: string): Promise<SourceFile | undefined> =>
  existsSync(path) ? readTextFile(path) : undefined;

export async function openModFolder(path: string): Promise<Opened> {
  const stats = await stat(path).catch((error: unknown) => {
    throw fileError(error, path, 'read');
  });
  const lone = stats.isDirectory() ? undefined : await readTextFile(path);
  const root = lone ? await modFolderOf(path) : path;
  const { files, problems } = await scanFolder(root, { extensions: EXTENSIONS });
  // The scan's spelling of the path, which on Windows may differ in letter case.
  const file = lone && (files.find((other) => isSamePath(other.path, path)) ?? lone);
  return {
    root,
    file: file && sourceOf(file),
    files: files.map(sourceOf),
    unreadable: problems.filter(({ binary }) => !binary),
  };
}

/** Looks at the file first, so that nothing is replaced that the user hasn't seen or agreed to. */
export async function saveUserFile(
  { path, text, expected }: CallInput<'save'>,
  journal: Journal,
): Promise<Saved> {
  try {
    const files = [{ path, before: expected, after: text }];
    await journal.write({ title: `Save ${basename(path)}`, files });
  } catch (error) {
    if (!(error instanceof ChangedMeanwhile)) throw error;
    if (error.found !== null) return { status: 'differs', found: error.found };
    return saveUserFile({ path, text, expected: null }, journal);
  }
  return { status: 'saved', path };
}
