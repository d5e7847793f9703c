import { randomBytes } from 'node:crypto';
import type { Stats } from 'node:fs';
import * as fs from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import pRetry from 'p-retry';
import { InputError } from '../../core/text/input-error.ts';
import { encode } from '../encoding.ts';
import { fileError, notAFile } from '../file-errors.ts';
import { nameFault } from '../paths.ts';

// The steps of replacing one file: its bytes go to a temporary file beside it, which is checked and
// then renamed over it.

/** On Windows, a virus scanner or the indexer holds a file that has just changed for a moment. */
const PASSING = ['EPERM', 'EBUSY', 'EACCES'];

/** Node shows Windows's read-only attribute as the lack of these. */
const ANY_WRITE_BIT = 0o222;

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** A `catch` handler that lets only these failures pass. */
const allow =
  (...codes: string[]) =>
  (error: unknown): null => {
    if (codes.includes(codeOf(error))) return null;
    throw error;
  };

const missing = allow('ENOENT', 'ENOTDIR');

/** Tries for about two and a half seconds. */
export const patiently = <T>(step: () => Promise<T>): Promise<T> =>
  pRetry(step, {
    retries: 8,
    minTimeout: 10,
    shouldRetry: ({ error }) => PASSING.includes(codeOf(error)),
  });

export const rename = (from: string, to: string): Promise<void> =>
  patiently(() => fs.rename(from, to));

export const remove = (path: string): Promise<unknown> =>
  patiently(() => fs.unlink(path)).catch(missing);

export const namesIn = async (folder: string): Promise<string[]> =>
  ((await patiently(() => fs.readdir(folder)).catch(missing)) ?? []).sort();

const statOf = (path: string): Promise<Stats | null> =>
  patiently(() => fs.stat(path)).catch(missing);

export async function bytesAt(path: string): Promise<Buffer | null> {
  const stats = await statOf(path);
  // Opening a pipe or a device could wait for ever.
  if (stats && !stats.isFile()) throw new InputError(notAFile(stats), { file: path });
  return stats && patiently(() => fs.readFile(path));
}

/** Where the bytes really are or will be, so that a link stays a link. */
export async function targetOf(path: string): Promise<string> {
  const real = await patiently(() => fs.realpath(path)).catch(missing);
  if (real !== null || dirname(path) === path) return real ?? path;
  const folder = await targetOf(dirname(path));
  // EINVAL: another writer has made it since we looked, and it is no link.
  const link = await patiently(() => fs.readlink(path)).catch(allow('ENOENT', 'ENOTDIR', 'EINVAL'));
  return link === null ? join(folder, basename(path)) : targetOf(resolve(folder, link));
}

/** The parts of a path that aren't there yet, from the file itself upwards. */
export async function newPartsOf(path: string): Promise<string[]> {
  if (dirname(path) === path || (await statOf(path))) return [];
  return [path, ...(await newPartsOf(dirname(path)))];
}

/** Renaming over a read-only file would succeed, and so would any write by root. */
export async function checkWritable(target: string, path: string): Promise<void> {
  const refusal = (cause: string) => new InputError(`Not saved. ${cause}`, { file: path });
  const stats = await statOf(target);
  if (stats) {
    if (!stats.isFile()) throw refusal(notAFile(stats));
    if ((stats.mode & ANY_WRITE_BIT) === 0) throw refusal('It is marked read-only');
    await patiently(() => fs.access(target, fs.constants.W_OK));
  }
}

export async function checkNewNames(target: string, path: string): Promise<void> {
  for (const part of await newPartsOf(target)) {
    const fault = nameFault(basename(part));
    if (fault) throw new InputError(`Not saved. ${fault}`, { file: path });
  }
}

/** No game loads this extension, and Unity skips a name that begins with a dot. */
export const temporaryBeside = (target: string): string =>
  join(dirname(target), `.skidpad-${randomBytes(6).toString('hex')}.tmp`);

export const isTemporary = (name: string): boolean => /^\.skidpad-\w+\.tmp$/.test(name);

/** Writes `temporary` with the permissions of `target`, and checks that every byte arrived. */
export async function stage(temporary: string, target: string, bytes: Uint8Array): Promise<void> {
  const old = await statOf(target);
  await patiently(async () => {
    await fs.mkdir(dirname(target), { recursive: true });
    const handle = await fs.open(temporary, 'w', old?.mode);
    try {
      await handle.writeFile(bytes);
      if (old) {
        // Only root may give a file away, and a FAT drive has neither owners nor modes.
        const unsupported = allow('EPERM', 'EINVAL', 'ENOSYS', 'ENOTSUP');
        await handle.chown(old.uid, old.gid).catch(unsupported);
        await handle.chmod(old.mode).catch(unsupported);
      }
      await handle.sync();
    } finally {
      await handle.close();
    }
  });
  if (!(await bytesAt(temporary))?.equals(bytes))
    throw Object.assign(new Error('Short write'), { code: 'ENOSPC' });
}

/** Takes away folders that were made for new files, unless they have come to hold something. */
export async function removeEmpty(folders: readonly string[]): Promise<void> {
  for (const folder of folders.toSorted((a, b) => b.length - a.length))
    await patiently(() => fs.rmdir(folder)).catch(
      allow('ENOENT', 'ENOTDIR', 'ENOTEMPTY', 'EEXIST'),
    );
}

/** Words a step's failure for the user. */
export const saving = <T>(path: string, step: Promise<T>): Promise<T> =>
  step.catch((error: unknown) => {
    throw fileError(error, path, 'save');
  });

/** Replaces a file in one step, or leaves all as it was. It keeps no backup and can't be undone. */
export function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
  const replace = async (): Promise<void> => {
    const target = await targetOf(resolve(path));
    await checkWritable(target, path);
    const [temporary, folders] = [temporaryBeside(target), await newPartsOf(dirname(target))];
    try {
      await stage(temporary, target, typeof data === 'string' ? encode(data) : data);
      await rename(temporary, target);
    } catch (error) {
      // The first failure is the one to tell.
      await remove(temporary)
        .then(() => removeEmpty(folders))
        .catch(() => undefined);
      throw error;
    }
  };
  return saving(path, replace());
}
