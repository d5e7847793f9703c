import { entryIn, parseDat, textOf } from '../../../formats/dat/parser.ts';
import { isBuiltIn } from '../../../text/built-in.ts';
import { baseName, extensionOf, folderOf, stemOf } from '../../../text/paths.ts';
import { rememberByFiles } from '../../../text/remember.ts';
import type { SourceFile } from '../../../text/source.ts';
import { isDatFile, type Role } from './asset.ts';
import { STOCK_PROFILES } from './default-profiles.ts';
import { EXAMPLE_FOLDER } from './examples.ts';
import { isGameMark, ROOT_KINDS, rootOf, type Root } from './roots.ts';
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

/** Two assets that claim one GUID or ID. */
export interface Clash {
  key: 'GUID' | 'ID';
  other: SourceFile;
  /** The game keeps the other. */
  lost: boolean;
  /** The one that it keeps lies in `Sandbox`, and replaces the other as its author means it to. */
  isReplacement: boolean;
}

/** What a file is loaded with: the mods of one server, or of any; or, outside all roots, what lies near it. */
type Company = { server?: string; isAstray?: boolean };

/** A mod folder as the game sees it. Built in one pass, after which a question costs no scan. */
export class ModFolder {
  readonly assets: readonly Summary[];
  /** See `Layout.marks`. */
  readonly marks: readonly SourceFile[];
  private readonly roots = new Map<string, Root | 'none' | undefined>();
  private readonly views = new Map<string, ModFolder>();
  private readonly byPath: Map<string, SourceFile>;
  private readonly byGuid;
  private readonly byId;
  private readonly byLink;
  private readonly unloadedByGuid;

  constructor(
    private readonly files: readonly SourceFile[],
    private readonly company: Company = {},
  ) {
    this.marks = files.filter(isGameMark);
    this.byPath = new Map(files.map((file) => [keyOf(file.path), file]));
    this.assets = files
      .filter((file) => isDatFile(file) && this.keepsCompanyWith(file))
      .sort((a, b) => (a.path < b.path ? -1 : 1))
      .map(summaryOf);
    const loads = ({ file, refusal }: Summary): boolean =>
      !refusal && !this.isPassedOver(file) && !this.yieldsToStock(file);
    const loaded = this.assets.filter(loads);
    this.byGuid = groupBy(loaded, ({ guid }) => guid);
    for (const rivals of this.byGuid.values())
      rivals.sort((a, b) => (this.beats(a.file, b.file, 'GUID') ? -1 : 1));
    // An asset that was replaced has given up its ID.
    this.byId = groupBy(loaded, ({ id, file }) => (id && !this.isReplaced(file) ? id : undefined));
    for (const rivals of this.byId.values())
      rivals.sort((a, b) => (this.beats(a.file, b.file, 'ID') ? -1 : 1));
    this.byLink = groupBy(this.assets, ({ link }) => link);
    this.unloadedByGuid = groupBy(this.assets, (asset) => (loads(asset) ? undefined : asset.guid));
  }

  /** The part of the folder that the game loads along with a file. */
  seenFrom(file: SourceFile): ModFolder {
    const root = this.rootOf(file);
    const company = root === 'none' ? { isAstray: true } : { server: root?.server };
    if (!company.isAstray && !company.server) return this;
    const key = company.server ?? '';
    const view = this.views.get(key) ?? new ModFolder(this.files, company);
    this.views.set(key, view);
    return view;
  }

  /** Undefined where the file lies in no root of the game's. */
  kindOfRoot(file: SourceFile): Root['kind'] | undefined {
    const root = this.rootOf(file);
    return root === 'none' ? undefined : root?.kind;
  }

  beside({ path }: SourceFile, name: string): SourceFile | undefined {
    return this.byPath.get(keyOf(path.slice(0, path.length - baseName(path).length) + name));
  }

  /** The file that the game loads from this one's folder, in its place. */
  loadedInstead(file: SourceFile): SourceFile | undefined {
    for (const name of preferredNames(file.path)) {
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
    if (!hasAssetName(file.path))
      return `the game loads a .dat only when it is named ${preferredNames(file.path)[1]}, after its folder, or Asset.dat`;
    return this.rootOf(file) === 'none'
      ? 'the game searches only its Bundles, each folder in Sandbox, each map’s Bundles and each Workshop item'
      : undefined;
  }

  /** `file` may be newer than the folder's copy of it. */
  clashesOf(file: SourceFile): Clash[] {
    const { guid, id, refusal } = summaryOf(file);
    if (refusal || this.isPassedOver(file)) return [];
    const clash = (key: Clash['key'], holders: Summary[] = []): Clash[] => {
      const other = holders.find((holder) => keyOf(holder.file.path) !== keyOf(file.path))?.file;
      if (!other) return [];
      const lost = this.beats(other, file, key);
      const isReplacement = key === 'GUID' && this.isInSandbox(lost ? other : file);
      return [{ key, other, lost, isReplacement }];
    };
    const ofGuid = clash('GUID', this.byGuid.get(guid));
    const replacement = ofGuid.find(({ isReplacement }) => isReplacement);
    if (replacement?.lost) return ofGuid;
    const ofId = this.byId.get(id)?.filter((holder) => !replacement || holder.guid !== guid);
    return [...ofGuid, ...clash('ID', ofId)];
  }

  /** Why the game ends up without the asset. */
  problemOf(file: SourceFile): string | undefined {
    const clash = this.clashesOf(file).find(({ lost }) => lost);
    const rivalry = clash?.isReplacement ? 'in Sandbox replaces it' : `has the same ${clash?.key}`;
    return (
      this.whyPassedOver(file) ??
      summaryOf(file).refusal ??
      (clash && `${baseName(clash.other.path)} ${rivalry}`) ??
      (this.yieldsToStock(file) ? 'a profile of the game’s has the same GUID' : undefined)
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

  private rootOf({ path }: SourceFile): Root | 'none' | undefined {
    const folder = folderOf(path);
    if (!this.roots.has(folder))
      this.roots.set(
        folder,
        rootOf(
          folder,
          this.marks.map((mark) => folderOf(mark.path)),
        ),
      );
    return this.roots.get(folder);
  }

  private keepsCompanyWith(file: SourceFile): boolean {
    const { server } = this.company;
    const root = server && this.rootOf(file);
    return !(root instanceof Object) || (root.server ?? server) === server;
  }

  /** Files outside the roots still find each other, so that they can be tuned before they are moved. */
  private isPassedOver(file: SourceFile): boolean {
    return this.company.isAstray
      ? !!this.loadedInstead(file) || !hasAssetName(file.path)
      : !!this.whyPassedOver(file);
  }

  private isInSandbox(file: SourceFile): boolean {
    return this.kindOfRoot(file) === 'sandbox';
  }

  private isReplaced(file: SourceFile): boolean {
    const kept = this.byGuid.get(summaryOf(file).guid)?.[0].file;
    return !!kept && kept.path !== file.path && this.isInSandbox(kept);
  }

  /** The game's profiles are there whether or not their files were read. */
  private yieldsToStock(file: SourceFile): boolean {
    return STOCK_PROFILES.has(summaryOf(file).guid ?? '') && this.kindOfRoot(file) === 'mod';
  }

  /** The first to load is kept, but `Sandbox` replaces by GUID. Path order stands for the order within a kind of root. */
  private beats(one: SourceFile, other: SourceFile, key: Clash['key']): boolean {
    const [own, theirs] = [one, other].map((file) =>
      ROOT_KINDS.indexOf(this.kindOfRoot(file) ?? 'mod'),
    );
    const isFirst = own === theirs ? one.path < other.path : own < theirs;
    return isFirst !== (key === 'GUID' && this.isInSandbox(isFirst ? other : one));
  }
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
  isBuiltIn(file.path) ? examplesAmong(neighbours) : modFolderOf(neighbours).seenFrom(file);
