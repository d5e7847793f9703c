import { builtInDrive, isBuiltInDrive } from '../core/drives/built-in.ts';
import { choicesOf } from '../core/games/choices.ts';
import { resolveSetup } from '../core/games/setup.ts';
import type { SourceFile } from '../core/text/source.ts';
import type { Setup } from '../core/vehicle/game.ts';
import { Workspace } from '../host/workspace/workspace.ts';
import { bundles } from './bundles.ts';
import { absolute } from './names.ts';
import type { SetupOptions } from './options.ts';

/** A folder is read once in a call, however many files lead to it. */
export const workspace = new Workspace({ bundles });

export const readNamed = (path: string): Promise<SourceFile> => workspace.read(absolute(path));

/** One after another, so that the first bad file is always the one reported. */
export async function readAll(paths: readonly string[]): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  for (const path of paths) files.push(await readNamed(path));
  return files;
}

/** `root` is the mod folder, if the user named one. */
async function inMod(root: string | undefined): Promise<Workspace> {
  if (root !== undefined) await workspace.confineTo(absolute(root));
  return workspace;
}

/** What a game would load along with these files, the files themselves included. */
export const folderAround = async (
  files: readonly SourceFile[],
  root: string | undefined,
): Promise<readonly SourceFile[]> => (await inMod(root)).folderAround(files);

export const withNeighbours = async (setup: Setup, root: string | undefined): Promise<Setup> =>
  (await inMod(root)).withNeighbours(setup);

export async function readSetup(paths: readonly string[], options: SetupOptions): Promise<Setup> {
  const setup = { ...choicesOf(options), files: await readAll(paths), set: options.set };
  return withNeighbours(setup, options.root);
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
