import { entryIn, parseDat, textOf } from '../../../formats/dat/parser.ts';
import { foldedPath, folderOf } from '../../../text/paths.ts';
import { rememberByFile, rememberByFiles } from '../../../text/remember.ts';
import type { SourceFile } from '../../../text/source.ts';

/** A `MasterBundle.dat`: it names the bundle that holds the prefabs of the assets below it. */
export interface MasterBundle {
  /** The game's own bundle is known without one. */
  file?: SourceFile;
  /** Absent for the game's own, wherever that is installed. */
  folder?: string;
  name: string;
  prefix: string;
  /** Why the game doesn't load it. */
  fault?: string;
}

export const STOCK_BUNDLE: MasterBundle = {
  name: 'core.masterbundle',
  prefix: 'Assets/CoreMasterBundle',
};

const VERSIONS = [2, 3, 4, 5, 6];

const readMasterBundle = rememberByFile((file): MasterBundle => {
  const { root } = parseDat(file.text);
  const written = (key: string): string | undefined => textOf(entryIn(root, key)?.node);
  // Windows drops the spaces that end a file's name.
  const name = written('Asset_Bundle_Name')?.trimEnd() ?? '';
  const prefix = written('Asset_Prefix') ?? '';
  const version = Number(written('Master_Bundle_Version') ?? written('Asset_Bundle_Version'));
  const fault = [
    !name && 'has no Asset_Bundle_Name',
    !prefix && 'has no Asset_Prefix',
    /[\\/]/.test(name) && 'names a bundle that isn’t beside it',
    Number.isInteger(version) && !VERSIONS.includes(version) && 'has a version other than 2 to 6',
  ].find((found) => found !== false);
  return { file, folder: folderOf(file.path), name, prefix, fault };
});

/** The folder that holds a path, and then each above it. */
export function foldersAbove(path: string): string[] {
  const folders = [folderOf(path)];
  for (let folder = folders[0]; folder !== '';) folders.push((folder = folderOf(folder)));
  return folders;
}

const IS_MASTER_BUNDLE = /(^|[\\/])masterbundle\.dat$/i;
const IS_PREFAB = /\.prefab$/i;
const IS_STOCK_FOLDER = /(^|[\\/])unturned[\\/]bundles$/i;

/** A mod folder's master bundles and prefabs. Paths and names are matched as on Windows. */
export class BundleIndex {
  private readonly masters = new Map<string, MasterBundle>();
  private readonly prefabs = new Map<string, SourceFile>();

  constructor(files: readonly SourceFile[]) {
    for (const file of files) {
      if (IS_PREFAB.test(file.path)) this.prefabs.set(foldedPath(file.path), file);
      else if (IS_MASTER_BUNDLE.test(file.path))
        this.masters.set(foldedPath(folderOf(file.path)), readMasterBundle(file));
    }
  }

  prefabAt(path: string): SourceFile | undefined {
    return this.prefabs.get(foldedPath(path));
  }

  nearestTo(path: string): MasterBundle | undefined {
    for (const folder of foldersAbove(path)) {
      const master = this.masters.get(foldedPath(folder));
      if (master) return master;
      if (IS_STOCK_FOLDER.test(folder)) return { ...STOCK_BUNDLE, folder };
    }
    return undefined;
  }

  /** Two mods may use one name. The one that `path` lies in is then surely meant. */
  named(name: string, path: string): MasterBundle | undefined {
    const matching = [this.nearestTo(path), ...this.masters.values(), STOCK_BUNDLE].filter(
      (master) => master?.name.toLowerCase() === name.toLowerCase(),
    );
    return matching.find((master) => !master?.fault) ?? matching.at(0);
  }
}

export const bundleIndexOf = rememberByFiles((files) => new BundleIndex(files));
