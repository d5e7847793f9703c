import { realpath } from 'node:fs/promises';
import { basename, dirname, join, normalize, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { walk } from '@nodelib/fs.walk';
import pMap from 'p-map';
import { extensionOf } from '../core/text/paths.ts';
import type { SourceFile } from '../core/text/source.ts';
import { fileError } from './file-errors.ts';
import { isFolder } from './paths.ts';
import { BinaryFileError, readTextFile } from './text-file.ts';

/** Files and folders that one scan looks at. The whole stock game has under a tenth of this. */
const SCAN_LIMIT = 500_000;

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
  files: SourceFile[];
  problems: ScanProblem[];
}

export interface ScanOptions {
  /** In lower case, with the dot. Other files aren't opened. */
  extensions: readonly string[];
  limit?: number;
  /** For a folder that may be no mod at all, such as a home folder. A game does load hidden folders. */
  skipsHidden?: boolean;
  signal?: AbortSignal;
}

function problemOf(error: unknown, file: string): ScanProblem {
  const { message } = fileError(error, file, 'read');
  return { file, message, binary: error instanceof BinaryFileError };
}

/** A folder's own files sort before its subfolders'. */
const rankOf = (path: string): string =>
  `${dirname(path).replaceAll(sep, '\x01')}\0${basename(path)}`;

export const isToolFolder = (name: string): boolean =>
  /^(\.git|\.hg|\.svn|node_modules)$/.test(name);

async function listFiles(
  root: string,
  { extensions, limit = SCAN_LIMIT, skipsHidden, signal }: ScanOptions,
  problems: ScanProblem[],
): Promise<{ paths: string[]; seen: number }> {
  const paths: string[] = [];
  const visited = new Set<string>();
  const isNew = (real: string): boolean => !visited.has(real) && !!visited.add(real);
  const isSkipped = (name: string) => isToolFolder(name) || (skipsHidden && name.startsWith('.'));
  let seen = 0;
  // Links wait until the real folders are done, so that a file is listed by its real path if it can be.
  const tops = [normalize(root)];
  for (const top of tops) {
    const real = await realpath(top);
    if (seen > limit || !isNew(real)) continue;
    const found = await promisify(walk)(top, {
      concurrency: READERS,
      entryFilter: ({ dirent }) => ++seen <= limit && !dirent.isDirectory(),
      deepFilter: ({ name, path }) =>
        !signal?.aborted &&
        seen <= limit &&
        !isSkipped(name) &&
        isNew(join(real, relative(top, path))),
      errorFilter: (error) =>
        error.path !== tops[0] && problems.push(problemOf(error, error.path ?? top)) > 0,
    });
    const ranked = found.map((entry) => ({ ...entry, rank: rankOf(entry.path) }));
    for (const { name, path, dirent } of ranked.sort((a, b) => (a.rank < b.rank ? -1 : 1))) {
      if (dirent.isSymbolicLink() && (await isFolder(path))) {
        if (!isSkipped(name)) tops.push(path);
      } else if (extensions.includes(extensionOf(name))) paths.push(path);
    }
  }
  if (seen > limit) {
    const message = `It holds more than ${limit} files and folders, so only part of it was read`;
    problems.push({ file: root, message, binary: false });
  }
  return { paths, seen };
}

/** Whether these folders hold no more files and folders than that, together. It opens no file. */
export async function holdAtMost(roots: readonly string[], most: number): Promise<boolean> {
  let limit = most;
  for (const root of roots) {
    const listed = await listFiles(root, { extensions: [], limit }, []).catch(() => undefined);
    limit -= listed?.seen ?? 0;
    if (limit < 0) return false;
  }
  return true;
}

/** Reads a folder's text files, at any depth. Only a root that can't be listed throws. */
export async function scanFolder(root: string, options: ScanOptions): Promise<Scan> {
  const problems: ScanProblem[] = [];
  const { paths } = await listFiles(root, options, problems).catch((error: unknown) => {
    throw fileError(error, root, 'read');
  });
  const readOne = (path: string) => readTextFile(path).catch((error) => problemOf(error, path));
  const read = await pMap(paths, readOne, { concurrency: READERS, signal: options.signal });
  return {
    files: read.filter((item) => 'text' in item),
    problems: [...problems, ...read.filter((item) => 'binary' in item)],
  };
}
