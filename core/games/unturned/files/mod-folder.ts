import { partition } from 'es-toolkit';
import { entryIn, parseDat, textOf } from '../../../formats/dat/parser.ts';
import { isBuiltIn } from '../../../text/built-in.ts';
import { baseName } from '../../../text/paths.ts';
import { rememberByFiles } from '../../../text/remember.ts';
import type { SourceFile } from '../../../text/source.ts';
import { isDatFile, type Role } from './asset.ts';
import { STOCK_PROFILES } from './default-profiles.ts';
import { EXAMPLE_FOLDER } from './examples.ts';
import {
  assetNameOf,
  folderNamesOf,
  hasAssetName,
  keyOf,
  type FolderNames,
} from './folder-names.ts';
import { isGameMark, ROOT_KINDS, type Root } from './roots.ts';
import { summaryOf, type Summary } from './summary.ts';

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
  private readonly names: FolderNames;
  private readonly views = new Map<string, ModFolder>();
  private readonly byGuid;
  private readonly byId;
  private readonly byLink;
  private readonly unloadedByGuid;

  constructor(
    private readonly files: readonly SourceFile[],
    private readonly company: Company = {},
  ) {
    this.marks = files.filter(isGameMark);
    this.names = folderNamesOf(files);
    this.assets = files
      .filter((file) => isDatFile(file) && this.keepsCompanyWith(file))
      .sort((a, b) => (a.path < b.path ? -1 : 1))
      .map(summaryOf);
    const [loaded, unloaded] = partition(
      this.assets,
      (asset) => !asset.refusal && !this.isPassedOver(asset.file) && !this.yieldsToStock(asset),
    );
    this.byGuid = groupBy(loaded, ({ guid }) => guid);
    for (const rivals of this.byGuid.values())
      rivals.sort((a, b) => (this.beats(a.file, b.file, 'GUID') ? -1 : 1));
    // An asset that was replaced has given up its ID.
    this.byId = groupBy(loaded, (asset) =>
      asset.id && !this.isReplaced(asset) ? asset.id : undefined,
    );
    for (const rivals of this.byId.values())
      rivals.sort((a, b) => (this.beats(a.file, b.file, 'ID') ? -1 : 1));
    this.byLink = groupBy(this.assets, ({ link }) => link);
    this.unloadedByGuid = groupBy(unloaded, ({ guid }) => guid);
  }

  /** The part of the folder that the game loads along with a file. */
  seenFrom(file: SourceFile): ModFolder {
    const root = this.names.rootOf(file.path);
    const company = root === 'none' ? { isAstray: true } : { server: root?.server };
    if (!company.isAstray && !company.server) return this;
    const key = company.server ?? '';
    const view = this.views.get(key) ?? new ModFolder(this.files, company);
    this.views.set(key, view);
    return view;
  }

  /** Undefined where the file lies in no root of the game's. */
  kindOfRoot(file: SourceFile): Root['kind'] | undefined {
    const root = this.names.rootOf(file.path);
    return root === 'none' ? undefined : root?.kind;
  }

  beside({ path }: SourceFile, name: string): SourceFile | undefined {
    return this.fileAt(this.names.beside(path, name));
  }

  /** The file that the game loads from this one's folder, in its place. */
  loadedInstead({ path }: SourceFile): SourceFile | undefined {
    return this.fileAt(this.names.loadedInstead(path));
  }

  /** Why the game never opens the file, going by names alone. */
  whyPassedOver({ path }: SourceFile): string | undefined {
    return this.names.whyPassedOver(path);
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
      (this.yieldsToStock(summaryOf(file))
        ? 'a profile of the game’s has the same GUID'
        : undefined)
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

  private fileAt(place: number | undefined): SourceFile | undefined {
    return place === undefined ? undefined : this.files[place];
  }

  private keepsCompanyWith(file: SourceFile): boolean {
    const { server } = this.company;
    const root = server && this.names.rootOf(file.path);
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

  private isReplaced({ file, guid }: Summary): boolean {
    const kept = this.byGuid.get(guid)?.[0].file;
    return !!kept && kept.path !== file.path && this.isInSandbox(kept);
  }

  /** The game's profiles are there whether or not their files were read. */
  private yieldsToStock({ file, guid }: Summary): boolean {
    return STOCK_PROFILES.has(guid ?? '') && this.kindOfRoot(file) === 'mod';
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
