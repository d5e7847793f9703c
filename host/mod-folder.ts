import { readdir } from 'node:fs/promises';
import nodePath, { type PlatformPath } from 'node:path';
import { isUnityFile } from './paths.ts';

type ListFolder = (folder: string) => Promise<string[]>;

const MANIFEST = /^(fxmanifest|__resource)\.lua$/i;
/** FiveM sorts resources into folders with such names as `[cars]`. */
const CATEGORY = /^\[.*]$/;

/** The FiveM pack of the first of these folders, each of which lies in the next. */
async function packAround(
  above: readonly string[],
  path: PlatformPath,
  list: ListFolder,
): Promise<string | undefined> {
  const isCategory = (folder = ''): boolean => CATEGORY.test(path.basename(folder));
  const isResource = async (folder: string): Promise<boolean> =>
    (await list(folder).catch(() => [])).some((entry) => MANIFEST.test(entry));
  let top = 0;
  while (top < above.length && !(await isResource(above[top]))) top++;
  if (top === above.length) top = isCategory(above[0]) ? 0 : top;
  const server = above.slice(top).find((folder) => /^resources$/i.test(path.basename(folder)));
  while (isCategory(above.at(top + 1))) top++;
  return server ?? above.at(top);
}

/**
 * A lone file's mod folder: the nearest above it that holds a `MasterBundle.dat`, else one named
 * `Bundles`, else its Unity project's `Assets`, else its FiveM server's `resources` or its resource,
 * else its own. For a prefab or a scene `Assets` comes first, as its bases may lie anywhere there.
 * Names are case-blind, as on Windows.
 */
export async function modFolderOf(
  file: string,
  path: PlatformPath = nodePath,
  list: ListFolder = readdir,
): Promise<string> {
  const above = [path.dirname(path.resolve(file))];
  for (const folder of above) if (path.dirname(folder) !== folder) above.push(path.dirname(folder));
  const isNamed = (folder: string, name: string) => path.basename(folder).toLowerCase() === name;
  const holds = async (folder: string, name: string) =>
    (await list(folder).catch(() => [])).some((entry) => entry.toLowerCase() === name);

  const assets = above.filter((folder) => isNamed(folder, 'assets'));
  let project: string | undefined;
  for (const folder of assets)
    if (await holds(path.dirname(folder), 'projectsettings')) project ??= folder;
  if (isUnityFile(file) && assets.length > 0) return project ?? assets[0];
  for (const folder of above) if (await holds(folder, 'masterbundle.dat')) return folder;
  const marked = above.find((folder) => isNamed(folder, 'bundles')) ?? project;
  return marked ?? (await packAround(above, path, list)) ?? above[0];
}
