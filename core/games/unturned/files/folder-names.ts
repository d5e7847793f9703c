import { memoize } from 'es-toolkit';
import { baseName, extensionOf, folderOf, stemOf } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import { isGameMark, rootOf, type Root } from './roots.ts';

/** Letter case is ignored in file names, as on Windows. */
export const keyOf = (path: string): string =>
  `${folderOf(path).replaceAll('\\', '/')}/${baseName(path).toLowerCase()}`;

/** What the game makes of a list of files by their paths alone. Typing changes none of it. */
export class FolderNames {
  private readonly places: Map<string, number>;
  private readonly games: readonly string[];

  constructor(readonly paths: readonly string[]) {
    this.places = new Map(paths.map((path, place) => [keyOf(path), place]));
    this.games = paths.filter((path) => isGameMark({ path })).map(folderOf);
  }

  readonly rootOf = memoize((path: string): Root | 'none' | undefined =>
    rootOf(folderOf(path), this.games),
  );

  /** The place in the list of the file that the game loads from this one's folder, instead of it. */
  readonly loadedInstead = memoize((path: string): number | undefined => {
    for (const name of preferredNames(path)) {
      if (name.toLowerCase() === baseName(path).toLowerCase()) return undefined;
      const sibling = this.beside(path, name);
      if (sibling !== undefined) return sibling;
    }
    return undefined;
  });

  /** Why the game never opens the file. */
  readonly whyPassedOver = memoize((path: string): string | undefined => {
    const instead = this.loadedInstead(path);
    if (instead !== undefined)
      return `the game loads only ${baseName(this.paths[instead])} from its folder`;
    if (!hasAssetName(path))
      return `the game loads a .dat only when it is named ${preferredNames(path)[1]}, after its folder, or Asset.dat`;
    return this.rootOf(path) === 'none'
      ? 'the game searches only its Bundles, each folder in Sandbox, each map’s Bundles and each Workshop item'
      : undefined;
  });

  /** The place in the list of the file of this name in a path's folder. */
  beside(path: string, name: string): number | undefined {
    return this.places.get(keyOf(path.slice(0, path.length - baseName(path).length) + name));
  }
}

/** A keystroke asks about a mod, about the mod with its bundles' prefabs, and about a few neighbours. */
const MOST_KEPT = 4;
let kept: FolderNames[] = [];

export function folderNamesOf(files: readonly SourceFile[]): FolderNames {
  const names =
    kept.find(
      ({ paths }) =>
        paths.length === files.length && files.every(({ path }, i) => path === paths[i]),
    ) ?? new FolderNames(files.map(({ path }) => path));
  kept = [names, ...kept.filter((other) => other !== names)].slice(0, MOST_KEPT);
  return names;
}

/** In the game's order. Empty when the path doesn't tell what the folder is called. */
function preferredNames(path: string): string[] {
  const folder = baseName(folderOf(path));
  return /^\.*$/.test(folder) ? [] : [`${folder}.asset`, `${folder}.dat`, 'Asset.dat'];
}

export function hasAssetName(path: string): boolean {
  const names = preferredNames(path).map((name) => name.toLowerCase());
  const own = baseName(path).toLowerCase();
  return extensionOf(own) === '.asset' || names.length === 0 || names.includes(own);
}

/** An `Asset.dat` goes by its folder's name. */
export const assetNameOf = ({ path }: SourceFile): string =>
  (/^asset\.dat$/i.test(baseName(path)) && baseName(folderOf(path))) || stemOf(path);
