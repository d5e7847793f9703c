import { readdir } from 'node:fs/promises';
import nodePath, { type PlatformPath } from 'node:path';

type ListFolder = (folder: string) => Promise<string[]>;

/**
 * A lone file's mod folder: the nearest above it that is named `Bundles` or holds a
 * `MasterBundle.dat`, else its own. Names are case-blind, as they are on Windows.
 */
export async function modFolderOf(
  file: string,
  path: PlatformPath = nodePath,
  list: ListFolder = readdir,
): Promise<string> {
  const own = path.dirname(path.resolve(file));
  for (let folder = own; ; folder = path.dirname(folder)) {
    if (path.basename(folder).toLowerCase() === 'bundles') return folder;
    const names = await list(folder).catch(() => []);
    if (names.some((name) => name.toLowerCase() === 'masterbundle.dat')) return folder;
    if (path.dirname(folder) === folder) return own;
  }
}
