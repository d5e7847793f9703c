import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { EXTENSIONS } from '../core/games/index.ts';
import { InputError } from '../core/text/input-error.ts';
import { backUp } from './backups.ts';
import type { CallInput, Opened, Saved } from './contract/index.ts';
import { fileError } from '../host/file-errors.ts';
import { modFolderOf } from '../host/mod-folder.ts';
import { isSamePath, nameFault } from '../host/paths.ts';
import { scanFolder } from '../host/scan.ts';
import { readTextFile, saveTextFile, sourceOf, writeTextFile } from '../host/text-file.ts';
import type { TextFile } from '../host/text-file.ts';

// The user's files, as the window reads and saves them. Callers have checked the paths.

export const readIfThere = async (path: string): Promise<TextFile | undefined> =>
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

function checkNewNames(path: string): void {
  for (let part = path; !existsSync(part) && dirname(part) !== part; part = dirname(part)) {
    const fault = nameFault(basename(part));
    if (fault) throw new InputError(`Not saved. ${fault}`, { file: path });
  }
}

/** Looks at the file first, so that nothing is replaced that the user hasn't seen or agreed to. */
export async function saveUserFile(
  { path, text, expected, lossy }: CallInput<'save'>,
  backups: string,
): Promise<Saved> {
  const found = await readIfThere(path);
  if (!found) {
    checkNewNames(path);
    await writeTextFile(path, text);
  } else if (found.text !== text) {
    if (found.text !== expected) return { status: 'differs', found: found.text };
    if (!found.lossless && !lossy) {
      const line = found.text.split('\uFFFD')[0].split(/\r\n?|\n/).length;
      return { status: 'lossy', line };
    }
    await backUp(backups, path);
    await saveTextFile(found, text, lossy);
  }
  return { status: 'saved', path };
}
