import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { builtInDrive, isBuiltInDrive } from '../core/drives/built-in.ts';
import { relatedFiles } from '../core/games/files.ts';
import { EXTENSIONS, identify } from '../core/games/index.ts';
import { resolveSetup } from '../core/games/setup.ts';
import type { SourceFile } from '../core/text/source.ts';
import type { Setup } from '../core/vehicle/game.ts';
import { modFolderOf } from '../host/mod-folder.ts';
import { isWithin } from '../host/paths.ts';
import { scanFolder, type Scan } from '../host/scan.ts';
import { readTextFile, type TextFile } from '../host/text-file.ts';
import { absolute } from './names.ts';
import type { SetupOptions } from './options.ts';

/** A lone file may lie in a home or downloads folder, which isn't worth searching to its end. */
const UNMARKED_FOLDER_LIMIT = 20_000;

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false;

export const readNamed = (path: string): Promise<TextFile> => readTextFile(absolute(path));

/** One after another, so that the first bad file is always the one reported. */
export async function readAll(paths: readonly string[]): Promise<TextFile[]> {
  const files: TextFile[] = [];
  for (const path of paths) files.push(await readNamed(path));
  return files;
}

const scans = new Map<string, Promise<Scan>>();

/** A folder is read once in a call, however many files lead to it. */
export function scan(folder: string, limit?: number): Promise<Scan> {
  const scanned = scans.get(folder) ?? scanFolder(folder, { extensions: EXTENSIONS, limit });
  scans.set(folder, scanned);
  return scanned;
}

/** The files of the mod folder that `folder` is, or lies in. */
async function modAround(folder: string): Promise<SourceFile[]> {
  const mod = await modFolderOf(join(folder, 'any'));
  const scanning = scan(mod, mod === folder ? UNMARKED_FOLDER_LIMIT : undefined);
  // A file can be readable in a folder that can't be listed.
  return (await scanning.catch(() => undefined))?.files ?? [];
}

const sameOnDisk = (path: string): string =>
  process.platform === 'win32' ? path.toLowerCase() : path;

/** What a game would load along with these files and folders, the files themselves first. */
export async function neighboursOf(
  files: readonly SourceFile[],
  folders: readonly string[],
  root: string | undefined,
): Promise<SourceFile[]> {
  const lone = files.filter(
    (file) => !folders.some((folder) => isWithin(folder, file.path)) && identify(file)?.game,
  );
  const homes = new Set([...folders, ...lone.map(({ path }) => dirname(path))]);
  const around: SourceFile[][] = root === undefined ? [] : [(await scan(absolute(root))).files];
  if (root === undefined) for (const home of homes) around.push(await modAround(home));

  const byPath = new Map<string, SourceFile>();
  for (const list of new Set([files, ...around]))
    for (const file of list)
      if (!byPath.has(sameOnDisk(file.path))) byPath.set(sameOnDisk(file.path), file);
  return [...byPath.values()];
}

/** The setup, with those files of its mod folders that it needs. */
export async function withNeighbours(setup: Setup, root: string | undefined): Promise<Setup> {
  const folder = await neighboursOf(setup.files, [], root);
  return { ...setup, neighbours: relatedFiles(setup.files, folder) };
}

export async function readSetup(paths: readonly string[], options: SetupOptions): Promise<Setup> {
  const { vehicle, tyres, chassis, rules, set, root } = options;
  return withNeighbours({ files: await readAll(paths), vehicle, tyres, chassis, rules, set }, root);
}

/** A built-in drive's name, or else a script's path. */
export async function readScript(name: string): Promise<SourceFile> {
  const isPath = /[\\/.]/.test(name) && !isBuiltInDrive(name);
  return isPath ? readNamed(name) : builtInDrive(name);
}

export const readDrive = async (name: string | undefined): Promise<SourceFile | undefined> =>
  name === undefined ? undefined : readScript(name);

/** The drive to record when none was named. */
export const firstDriveOf = (setup: Setup): SourceFile =>
  builtInDrive(resolveSetup(setup).describe().drives[0]);
