import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { extensionOf } from '../core/text/paths.ts';
import { fileError } from './file-errors.ts';
import { BinaryFileError, readTextFile, type TextFile } from './text-file.ts';

/** Files and folders that one scan looks at. The whole stock game has under a tenth of this. */
export const SCAN_LIMIT = 500_000;

/** Files read at once: enough to keep the disk busy, and far below any limit on open files. */
const READERS = 16;

export interface ScanProblem {
  file: string;
  message: string;
  /** Not a fault: games keep binary data under the same extensions. */
  binary: boolean;
}

export interface Scan {
  /** Each folder's own files in name order, then its subfolders'. */
  files: TextFile[];
  problems: ScanProblem[];
}

export interface ScanOptions {
  /** In lower case, with the dot. Other files aren't opened. */
  extensions: readonly string[];
  limit?: number;
  signal?: AbortSignal;
}

function problemOf(error: unknown, file: string): ScanProblem {
  const { message } = fileError(error, file, 'read');
  return { file, message, binary: error instanceof BinaryFileError };
}

const byName = (a: Dirent, b: Dirent): number => (a.name < b.name ? -1 : 1);

const isToolFolder = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

async function isFolder(entry: Dirent, path: string): Promise<boolean> {
  if (!entry.isSymbolicLink()) return entry.isDirectory();
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

async function listFiles(
  root: string,
  { extensions, limit = SCAN_LIMIT, signal }: ScanOptions,
  problems: ScanProblem[],
): Promise<string[]> {
  const paths: string[] = [];
  const visited = new Set<string>();
  // Links wait until the real folders are done, so that a file is listed by its real path if it can be.
  const links: string[] = [];
  let seen = 0;

  async function visit(folder: string): Promise<void> {
    signal?.throwIfAborted();
    let entries: Dirent[];
    try {
      const real = await realpath(folder);
      if (visited.has(real)) return;
      visited.add(real);
      entries = await readdir(folder, { withFileTypes: true });
    } catch (error) {
      if (folder === root) throw fileError(error, root, 'read');
      problems.push(problemOf(error, folder));
      return;
    }
    seen += entries.length;
    const folders: string[] = [];
    for (const entry of entries.sort(byName)) {
      const path = join(folder, entry.name);
      if (!(await isFolder(entry, path))) {
        if (extensions.includes(extensionOf(entry.name))) paths.push(path);
      } else if (!isToolFolder(entry.name)) (entry.isSymbolicLink() ? links : folders).push(path);
    }
    for (const path of folders) if (seen <= limit) await visit(path);
  }

  await visit(root);
  for (const link of links) if (seen <= limit) await visit(link);
  if (seen > limit) {
    const message = `It holds more than ${limit} files and folders, so only part of it was read`;
    problems.push({ file: root, message, binary: false });
  }
  return paths;
}

/** Reads a folder's text files, at any depth. Only a root that can't be listed throws. */
export async function scanFolder(root: string, options: ScanOptions): Promise<Scan> {
  const problems: ScanProblem[] = [];
  const paths = await listFiles(root, options, problems);
  const read = new Array<TextFile | ScanProblem>(paths.length);
  const queue = paths.entries();
  const reader = async (): Promise<void> => {
    for (const [index, path] of queue) {
      options.signal?.throwIfAborted();
      read[index] = await readTextFile(path).catch((error) => problemOf(error, path));
    }
  };
  await Promise.all(Array.from({ length: READERS }, reader));
  return {
    files: read.filter((item) => 'text' in item),
    problems: [...problems, ...read.filter((item) => 'binary' in item)],
  };
}
