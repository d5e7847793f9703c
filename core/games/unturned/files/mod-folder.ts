import { entryIn, parseDat, textOf } from '../../../formats/dat/parser.ts';
import { isBuiltIn } from '../../../text/built-in.ts';
import { baseName, extensionOf, folderOf, stemOf } from '../../../text/paths.ts';
import { rememberByFiles } from '../../../text/remember.ts';
import type { SourceFile } from '../../../text/source.ts';
import { isDatFile, type Role } from './asset.ts';
import { EXAMPLE_FOLDER } from './examples.ts';
import { summaryOf, type Summary } from './summary.ts';

/** Letter case is ignored in file names, as on Windows. */
const keyOf = (path: string): string =>
  `${folderOf(path).replaceAll('\\', '/')}/${baseName(path).toLowerCase()}`;

function groupBy<Key>(
  summaries: readonly Summary[],
  key: (summary: Summary) => Key | undefined,
): Map<Key | undefined, Summary[]> {
  const groups = new Map<Key | undefined, Summary[]>();
  for (const summary of summaries) {
    const shared = key(summary);
    if (shared === undefined) continue;
    const group = groups.get(shared) ?? [];
    group.push(summary);
    groups.set(shared, group);
  }
  return groups;
}

/** Two assets that claim one GUID or ID. The game keeps whichever it loads first. */
export interface Clash {
  key: 'GUID' | 'ID';
  other: SourceFile;
  /** The other comes first in path order, which the studio takes for the order of loading. */
  lost: boolean;
}

/** A mod folder as the game sees it. Built in one pass, after which a question costs no scan. */
export class ModFolder {
  readonly assets: readonly Summary[];
  private readonly byPath: Map<string, SourceFile>;
  private readonly byGuid;
  private readonly byId;
  private readonly byLink;
  private readonly unloadedByGuid;

  constructor(files: readonly SourceFile[]) {
    this.byPath = new Map(files.map((file) => [keyOf(file.path), file]));
    this.assets = files
      .filter(isDatFile)
      .sort((a, b) => (a.path < b.path ? -1 : 1))
      .map(summaryOf);
    const loads = ({ file, refusal }: Summary): boolean => !refusal && !this.whyPassedOver(file);
    const loaded = this.assets.filter(loads);
    this.byGuid = groupBy(loaded, ({ guid }) => guid);
    this.byId = groupBy(loaded, ({ id }) => id);
    this.byLink = groupBy(this.assets, ({ link }) => link);
    this.unloadedByGuid = groupBy(this.assets, (asset) => (loads(asset) ? undefined : asset.guid));
  }

  beside({ path }: SourceFile, name: string): SourceFile | undefined {
    return this.byPath.get(keyOf(path.slice(0, path.length - baseName(path).length) + name));
  }

  /** The file that the game loads from this one's folder, in its place. */
  loadedInstead(file: SourceFile): SourceFile | undefined {
    for (const name of preferredNames(file)) {
      if (name.toLowerCase() === baseName(file.path).toLowerCase()) return undefined;
      const sibling = this.beside(file, name);
      if (sibling) return sibling;
    }
    return undefined;
  }

  /** Why the game never opens the file, going by names alone. */
  whyPassedOver(file: SourceFile): string | undefined {
    const instead = this.loadedInstead(file);
    if (instead) return `the game loads only ${baseName(instead.path)} from its folder`;
    const names = preferredNames(file);
    const own = baseName(file.path).toLowerCase();
    const found = extensionOf(own) === '.asset' || names.some((name) => name.toLowerCase() === own);
    return found || names.length === 0
      ? undefined
      : `the game loads a .dat only when it is named ${names[1]}, after its folder, or Asset.dat`;
  }

  /** `file` may be newer than the folder's copy of it. */
  clashesOf(file: SourceFile): Clash[] {
    const { guid, id, refusal } = summaryOf(file);
    if (refusal || this.whyPassedOver(file)) return [];
    const clash = (key: Clash['key'], holders: Summary[] = []): Clash[] => {
      const other = holders.find((holder) => keyOf(holder.file.path) !== keyOf(file.path))?.file;
      return other ? [{ key, other, lost: other.path < file.path }] : [];
    };
    return [...clash('GUID', this.byGuid.get(guid)), ...clash('ID', this.byId.get(id))];
  }

  /** Why the game ends up without the asset. */
  problemOf(file: SourceFile): string | undefined {
    const clash = this.clashesOf(file).find(({ lost }) => lost);
    return (
      this.whyPassedOver(file) ??
      summaryOf(file).refusal ??
      (clash && `${baseName(clash.other.path)} has the same ${clash.key}`)
    );
  }

  /** The asset that the game finds under a GUID, if it has that role. */
  find(guid: string | undefined, role: Role): SourceFile | undefined {
    const holder = this.byGuid.get(guid)?.[0];
    return holder?.role === role ? holder.file : undefined;
  }

  /** Any file that has the GUID, whether or not it loads. */
  holderOf(guid: string | undefined): Summary | undefined {
    return (this.byGuid.get(guid) ?? this.unloadedByGuid.get(guid))?.[0];
  }

  /** The vehicles that name a profile: one for each set of traits, as the rest would say the same. */
  typicalUsersOf(guid: string | undefined): SourceFile[] {
    const users = (this.byLink.get(guid) ?? []).filter(({ role }) => role === 'vehicle');
    return [...groupBy(users, ({ traits }) => traits).values()].map(([first]) => first.file);
  }

  /** The name that players see, or else the file's. */
  nameOf(file: SourceFile): string {
    const english = summaryOf(file).role === 'vehicle' && this.beside(file, 'English.dat');
    const name = english && textOf(entryIn(parseDat(english.text).root, 'Name')?.node)?.trim();
    return name || assetNameOf(file);
  }
}

/** In the game's order. Empty when the path doesn't tell what the folder is called. */
function preferredNames({ path }: SourceFile): string[] {
  const folder = baseName(folderOf(path));
  return /^\.*$/.test(folder) ? [] : [`${folder}.asset`, `${folder}.dat`, 'Asset.dat'];
}

/** An `Asset.dat` goes by its folder's name. */
export const assetNameOf = ({ path }: SourceFile): string =>
  (/^asset\.dat$/i.test(baseName(path)) && baseName(folderOf(path))) || stemOf(path);

/** Checking a folder asks this once for each file, with the same list. */
export const modFolderOf = rememberByFiles((files) => new ModFolder(files));

/** The examples, with the texts that were typed into them and the files that were added. */
const examplesAmong = rememberByFiles((files) => {
  const typed = files.filter(({ path }) => isBuiltIn(path));
  return modFolderOf([
    ...new Map([...EXAMPLE_FOLDER, ...typed].map((file) => [file.path, file])).values(),
  ]);
});

export const folderAround = (file: SourceFile, neighbours: readonly SourceFile[]): ModFolder =>
  isBuiltIn(file.path) ? examplesAmong(neighbours) : modFolderOf(neighbours);
