import { existsSync, realpathSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import nodePath, { type PlatformPath } from 'node:path';

/** Whether `target` is `folder` or lies below it. On Windows, letter case and slashes don't matter. */
export function isWithin(folder: string, target: string, path: PlatformPath = nodePath): boolean {
  const way = path.relative(folder, target);
  return way !== '..' && !way.startsWith(`..${path.sep}`) && !path.isAbsolute(way);
}

export const isSamePath = (a: string, b: string, path: PlatformPath = nodePath): boolean =>
  path.relative(a, b) === '';

/** A prefab or a scene. */
export const isUnityFile = (path: string): boolean => /\.(prefab|unity)$/i.test(path);

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false;

/**
 * Why a new file or folder can't have this name, if it can't. Windows's rules hold on every
 * system, because a mod that is made on Linux is played on Windows.
 */
export function nameFault(name: string): string | undefined {
  if (name.trim() === '') return 'A name can’t be empty';
  const forbidden = /[<>:"/\\|?*\p{Cc}]/u.exec(name);
  if (forbidden) return `Windows allows no ${JSON.stringify(forbidden[0])} in a name`;
  if (/^ |[. ]$/.test(name)) return 'A name can’t begin with a space, or end with one or a dot';
  if (/^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)/i.test(name))
    return `Windows keeps the name ${name} for a device`;
  if (name.length > 200) return 'A name can have 200 characters at most';
  return undefined;
}

/** The same for all spellings of one path: Windows ignores letter case, and takes either slash. */
export const pathKey = (path: string, platform: string = process.platform): string =>
  platform === 'win32' ? path.replaceAll('/', '\\').toLowerCase() : path;

/** Windows opens `kestrel.dat` for `Kestrel.dat`, but names and links go by the file's own spelling. */
export function spelledAsOnDisk(path: string): string {
  const real = existsSync(path) ? realpathSync.native(path) : path;
  // A real path that differs by more than its case leads through a link, and a game sees the link's place.
  return pathKey(real) === pathKey(path) ? real : path;
}
