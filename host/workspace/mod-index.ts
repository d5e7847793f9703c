import { EXTENSIONS, GAMES, identify } from '../../core/games/index.ts';
import { BUILT_IN, isBuiltIn } from '../../core/text/built-in.ts';
import type { SourceFile } from '../../core/text/source.ts';
import { isWithin, pathKey } from '../paths.ts';
import { scanFolder, type ScanOptions, type ScanProblem } from '../scan.ts';

/** Files that are recognised in one go, before the thread may do something else. */
const FILES_AT_ONCE = 200;

export type Reach = Pick<ScanOptions, 'limit' | 'skipsHidden'>;

/** The files of one mod folder as they are on disk. It is read once, and then follows each change. */
export class ModIndex {
  private readonly byPath: Map<string, SourceFile>;
  private list?: readonly SourceFile[];

  private constructor(
    readonly root: string,
    files: readonly SourceFile[],
    readonly problems: readonly ScanProblem[] = [],
  ) {
    this.byPath = new Map(files.map(({ path, text }) => [pathKey(path), { path, text }]));
  }

  /** The examples that ship with the studio, as if they lay in one folder. */
  static readonly examples = new ModIndex(
    BUILT_IN,
    GAMES.flatMap(({ examples }) => examples.flatMap(({ files }) => files)),
  );

  static async read(root: string, reach: Reach = {}): Promise<ModIndex> {
    const { files, problems } = await scanFolder(root, { extensions: EXTENSIONS, ...reach });
    const index = new ModIndex(root, files, problems);
    // Core remembers what each file is, so no later question has to parse the whole folder at once.
    for (const [count, file] of index.files.entries()) {
      identify(file);
      if (count % FILES_AT_ONCE === 0) await new Promise(setImmediate);
    }
    return index;
  }

  /** The same list until a file changes, so that what the games made of it is found at once. */
  get files(): readonly SourceFile[] {
    return (this.list ??= [...this.byPath.values()]);
  }

  /** Whether a file at this path would be part of the mod. */
  covers(path: string): boolean {
    return isBuiltIn(this.root) ? isBuiltIn(path) : !isBuiltIn(path) && isWithin(this.root, path);
  }

  at(path: string): SourceFile | undefined {
    return this.byPath.get(pathKey(path));
  }

  /** Takes in one file's new text, or that it is gone. */
  update(path: string, text: string | undefined): void {
    const known = this.at(path);
    if (!this.covers(path) || known?.text === text) return;
    if (text === undefined) this.byPath.delete(pathKey(path));
    else this.byPath.set(pathKey(path), { path: known?.path ?? path, text });
    this.list = undefined;
  }

  /** The mod as the user sees it: with unsaved texts, and with files that were never saved. */
  withDrafts(drafts: readonly SourceFile[]): readonly SourceFile[] {
    const own = drafts.filter(
      ({ path, text }) => this.covers(path) && this.at(path)?.text !== text,
    );
    if (own.length === 0) return this.files;
    const typed = new Map(own.map((draft) => [this.at(draft.path), draft]));
    const unsaved = own.filter(({ path }) => !this.at(path));
    return [...this.files.map((file) => typed.get(file) ?? file), ...unsaved];
  }
}
