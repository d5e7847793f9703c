import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pMap from 'p-map';
import type { FolderView } from '../../core/analysis/tasks.ts';
import { EXTENSIONS, GAMES, identify } from '../../core/games/index.ts';
import { neighboursFor } from '../../core/games/setup.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import type { HashedFile } from '../../core/text/by-hash.ts';
import { InputError } from '../../core/text/input-error.ts';
import { extensionOf } from '../../core/text/paths.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import type { Bundles } from '../bundles/bundles.ts';
import { modFolderOf } from '../mod-folder.ts';
import { pathKey } from '../paths.ts';
import { readTextFile } from '../text-file.ts';
import { ModIndex, type Reach } from './mod-index.ts';
import { layoutOf, surroundingsOf, type Surroundings } from './surroundings.ts';

/** A lone file may lie in a home or downloads folder, which isn't worth searching to its end. */
const UNMARKED_FOLDER: Reach = { limit: 20_000, skipsHidden: true };

/** The mod that a file lies in: the root that a game searches, or else the folder that looks like one. */
async function homeOf(file: string): Promise<{ root: string; reach?: Reach }> {
  const searched = (await layoutOf(dirname(file)))?.root;
  if (searched) return { root: searched };
  const root = await modFolderOf(file);
  return { root, reach: root === dirname(file) ? UNMARKED_FOLDER : undefined };
}

const MODS_AT_ONCE = 4;

export interface WorkspaceHooks {
  /** Throws for a file whose surroundings may not be read. */
  guard?: (path: string) => void;
  /** A mod folder has been read, and its changes are of interest from now on. */
  onIndexed?: (root: string, reach: Reach) => void;
  /** Adds to a folder the prefabs that its vehicles have in bundles. */
  bundles?: Bundles;
  /** What to drive with in place of a file that couldn't be read. */
  standIn?: (path: string) => SourceFile | undefined;
}

/**
 * The user's files as they are on disk, for the window and the command line alike: an index of each
 * mod folder in use, and the files that were read outside them. Unsaved texts, the drafts, belong to
 * the caller, who hands them in with each question.
 */
export class Workspace {
  private readonly reading = new Map<string, Promise<ModIndex>>();
  private readonly indexed = new Set<ModIndex>();
  /** The mods that the user named. A file inside one belongs to it, whatever lies nearer. */
  private readonly opened = new Set<ModIndex>();
  /** Set when the user says where all linked files are. */
  private onlyMod?: ModIndex;
  private readonly surroundings = new Map<ModIndex, Promise<Surroundings>>();
  private readonly loose = new Map<string, SourceFile>();
  private readonly hashed = new Map<string, HashedFile>();

  constructor(private readonly hooks: WorkspaceHooks = {}) {}

  /** The mod that a folder is, or lies in. */
  async open(folder: string): Promise<ModIndex> {
    const { root } = await homeOf(join(folder, 'any'));
    // A folder can be readable inside one that can't be listed.
    const mod = await this.index(root).catch(() => this.index(folder));
    this.opened.add(mod);
    return mod;
  }

  /** Takes this folder, and no other, for the mod of every file. */
  async confineTo(root: string): Promise<void> {
    this.onlyMod = await this.index(root);
  }

  /** The same for the mod that a file lies in. */
  async openAround(file: string): Promise<ModIndex> {
    const { root, reach } = await homeOf(file);
    const mod = await this.index(root, { skipsHidden: reach?.skipsHidden });
    this.opened.add(mod);
    return mod;
  }

  /** The mod that a file lies in; none if its folder can't be listed. */
  async modAround(path: string): Promise<ModIndex | undefined> {
    if (isBuiltIn(path)) return ModIndex.examples;
    const named = this.onlyMod ?? [...this.opened].find((mod) => mod.covers(path));
    if (named) return named;
    this.hooks.guard?.(path);
    const { root, reach } = await homeOf(path);
    return this.index(root, reach).catch(() => undefined);
  }

  /** Whether a path lies in a mod that has been read. */
  covers(path: string): boolean {
    return [...this.indexed].some((mod) => mod.covers(path));
  }

  /** Reads a file anew. Throws `InputError` for one that is missing, locked, binary or too large. */
  async read(path: string): Promise<SourceFile> {
    const { text } = await readTextFile(path);
    this.note(path, text);
    return { path, text };
  }

  /** The same, but a missing file is no fault. */
  async readIfThere(path: string): Promise<SourceFile | undefined> {
    if (existsSync(path)) return this.read(path);
    this.note(path, undefined);
    return undefined;
  }

  /** The file as it was last read, which spares the disk at each keystroke. */
  known(path: string): SourceFile | undefined {
    if (isBuiltIn(path)) return ModIndex.examples.at(path);
    const mods = [...this.indexed];
    const read = this.loose.get(pathKey(path)) ?? mods.find((mod) => mod.at(path))?.at(path);
    return read ?? this.hooks.standIn?.(path);
  }

  /** A file is hashed when it first goes to another thread. */
  readonly savedAt = (path: string): HashedFile | undefined => {
    const text = (this.known(path) ?? this.hooks.bundles?.at(path))?.text;
    if (text === undefined) return undefined;
    if (this.hashed.get(path)?.text !== text) {
      const hash = createHash('sha256').update(`${path}\0${text}`, 'utf16le').digest('base64');
      this.hashed.set(path, { path, text, hash });
    }
    return this.hashed.get(path);
  };

  /** All that a game would load along with these files, themselves included. */
  async folderAround(
    files: readonly SourceFile[],
    drafts: readonly SourceFile[] = [],
  ): Promise<readonly SourceFile[]> {
    const ofGames = files.filter((file) => identify(file)?.game);
    // The examples are no neighbours of a real mod.
    const onDisk = ofGames.filter(({ path }) => !isBuiltIn(path));
    const homes = new Map((onDisk.length > 0 ? onDisk : ofGames).map((f) => [dirname(f.path), f]));
    const mods = new Set<ModIndex>();
    for (const { path } of homes.values()) {
      const mod = await this.modAround(path);
      if (mod) mods.add(mod);
    }
    const lists = [...mods].map((mod) => mod.withDrafts(drafts));
    const isListed = ({ path }: SourceFile): boolean =>
      [...mods].some((mod) => mod.at(path) ?? (mod.covers(path) && drafts.some(isAt(path))));
    const strays = ofGames.filter((file) => !isListed(file));
    const folder = await this.withOtherMods(mods, ofGames, joined([strays, ...lists]), drafts);
    return this.withPrefabs(ofGames, folder);
  }

  /** The setup, with those files of its mods that it needs. */
  async withNeighbours(setup: Setup): Promise<Setup> {
    return { ...setup, neighbours: neighboursFor(setup, await this.folderAround(setup.files)) };
  }

  viewWith(drafts: readonly SourceFile[]): FolderView {
    const withOtherMods = async (folder: readonly SourceFile[]) => {
      const mod = folder.length > 0 && (await this.modAround(folder[0].path));
      return mod ? this.withOtherMods([mod], folder, folder, drafts) : folder;
    };
    return {
      fileAt: async (path) => {
        const file = drafts.find(isAt(path)) ?? this.known(path);
        if (file) return { path, text: file.text };
        if (isBuiltIn(path)) throw new InputError('There is no such file', { file: path });
        this.hooks.guard?.(path);
        return this.read(path);
      },
      folderAt: async (path) => (await this.modAround(path))?.withDrafts(drafts) ?? [],
      folderAround: (files) => this.folderAround(files, drafts),
      withOtherMods,
      withPrefabs: async (folder) => this.withPrefabs(folder, await withOtherMods(folder)),
    };
  }

  /** The files below a folder. It is read once, however often it is asked for. */
  index(root: string, reach: Reach = {}): Promise<ModIndex> {
    const key = pathKey(root);
    let reading = this.reading.get(key);
    if (!reading) {
      reading = ModIndex.read(root, reach).then((mod) => {
        this.indexed.add(mod);
        this.hooks.onIndexed?.(root, reach);
        return mod;
      });
      this.reading.set(key, reading);
      reading.catch(() => this.reading.delete(key));
    }
    return reading;
  }

  /** `folder` holds the files of `mods`. The result has those of the other mods that bear on `files` too. */
  private async withOtherMods(
    mods: Iterable<ModIndex>,
    files: readonly SourceFile[],
    folder: readonly SourceFile[],
    drafts: readonly SourceFile[],
  ): Promise<readonly SourceFile[]> {
    const readAll = async (roots: string[]): Promise<(readonly SourceFile[])[]> => {
      const read = (root: string) => this.index(root).catch(() => undefined);
      const others = await pMap(roots, read, { concurrency: MODS_AT_ONCE });
      return others.map((other) => other?.withDrafts(drafts) ?? []);
    };
    let all = folder;
    for (const mod of mods) {
      if (mod === ModIndex.examples) continue;
      const finding = this.surroundings.get(mod) ?? surroundingsOf(mod.root);
      this.surroundings.set(mod, finding);
      const around = await finding;
      const { marks, near, far } = around;
      all = joined([all, marks, ...(this.onlyMod ? [] : await readAll(near))]);
      if (this.onlyMod || far.length === 0) continue;
      if (!GAMES.some(({ roots }) => roots?.leadsOut(files, all))) continue;
      all = joined([all, ...(await readAll(far))]);
      Object.assign(around, { near: [...near, ...far], far: [] });
    }
    return all;
  }

  private async withPrefabs(
    files: readonly SourceFile[],
    folder: readonly SourceFile[],
  ): Promise<readonly SourceFile[]> {
    return this.hooks.bundles?.join(files, folder) ?? folder;
  }

  private note(path: string, text: string | undefined): void {
    if (text === undefined) this.loose.delete(pathKey(path));
    else this.loose.set(pathKey(path), { path, text });
    if (EXTENSIONS.includes(extensionOf(path)))
      for (const mod of this.indexed) mod.update(path, text);
  }
}

/** One list is given back as it is, so that what the games made of it is found at once. */
function joined(lists: readonly (readonly SourceFile[])[]): readonly SourceFile[] {
  const filled = lists.filter(({ length }) => length > 0);
  if (filled.length === 1) return filled[0];
  return [...new Map(filled.flat().map((file) => [pathKey(file.path), file])).values()];
}

const isAt =
  (path: string) =>
  (file: SourceFile): boolean =>
    file.path === path;
