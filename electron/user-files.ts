import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { isAbsolute, resolve } from 'node:path';
import type { ChangeSet } from '../core/changes/change-set.ts';
import type { ExportPlan } from '../core/changes/export.ts';
import type { SourceFile } from '../core/text/source.ts';
import { EMPTY_SETTINGS } from '../core/vehicle/settings-file.ts';
import type { Bundles } from '../host/bundles/bundles.ts';
import { isBundle } from '../host/bundles/listings.ts';
import { ChangedMeanwhile, replaceFile, type Journal, type Undone } from '../host/changes/index.ts';
import { planExport } from '../host/export.ts';
import { fileError } from '../host/file-errors.ts';
import { freshId } from '../host/fresh-id.ts';
import { isWithin } from '../host/paths.ts';
import { Watcher } from '../host/workspace/watcher.ts';
import { Workspace } from '../host/workspace/workspace.ts';
import type { Access } from './access.ts';
import type { CallInput, Clash, Opened } from './contract/index.ts';

/** The user's files as the window reads and writes them: only those that were opened, and watched from then on. */
export class UserFiles {
  private current: { workspace: Workspace; watcher: Watcher };
  /** Where exports were planned to go. The root that a game searches may lie above what was opened. */
  private readonly exportFolders = new Set<string>();
  /** Empty settings, once the real ones proved unreadable. The file itself is left as it is. */
  private settingsStandIn?: SourceFile;

  constructor(
    private readonly access: Access,
    private readonly journal: Journal,
    private readonly settingsPath: string,
    private readonly bundles: Bundles,
    private readonly reportChanged: (paths: string[]) => void,
  ) {
    this.current = this.newWorkspace();
  }

  get workspace(): Workspace {
    return this.current.workspace;
  }

  /** Returns the path in its plain form, or throws `InputError`. */
  allowed(path: string): string {
    // The settings file is no grant: opening it would open its folder, which holds the grants.
    if (path === this.settingsPath) return path;
    const isNear =
      this.workspace.covers(path) || [...this.exportFolders].some((out) => isWithin(out, path));
    return isAbsolute(path) && isNear ? resolve(path) : this.access.check(path);
  }

  /** Reads anew the mod folder that a granted path is, or lies in, and lets go of the one before. */
  async open(path: string): Promise<Opened> {
    const stats = await stat(path).catch((error: unknown) => {
      throw fileError(error, path, 'read');
    });
    const next = this.newWorkspace();
    const { workspace } = next;
    try {
      const lone = stats.isDirectory() ? undefined : await workspace.read(path);
      const mod = await (lone ? workspace.openAround(path) : workspace.open(path));
      void this.close();
      this.current = next;
      this.access.grantModFolder(mod.root);
      const unreadable = mod.problems.filter(({ binary }) => !binary);
      // The scan's spelling of the path, which on Windows may differ in letter case.
      return { root: mod.root, file: lone && (mod.at(path) ?? lone), unreadable };
    } catch (error) {
      void next.watcher.close();
      throw error;
    }
  }

  async read(given: string): Promise<SourceFile | undefined> {
    const file = await this.workspace.readIfThere(this.allowed(given));
    if (file) this.current.watcher.watch(file.path);
    return file;
  }

  /** Settings that can't be read are reported, and the studio goes on with empty ones. */
  async readSettings(report: (path: string, error: unknown) => void): Promise<SourceFile> {
    const path = this.settingsPath;
    try {
      if (!existsSync(path)) await replaceFile(path, EMPTY_SETTINGS);
      this.current.watcher.watch(path);
      return await this.workspace.read(path);
    } catch (error) {
      report(path, error);
      this.settingsStandIn = { path, text: EMPTY_SETTINGS };
      return this.settingsStandIn;
    }
  }

  async planExport({ setup, choice, home, drafts }: CallInput<'planExport'>): Promise<ExportPlan> {
    for (const folder of [choice.out, home]) if (folder !== undefined) this.allowed(folder);
    const folder = await this.workspace.folderAround(setup.files, drafts);
    const saved = await this.workspace.folderAround(
      setup.files.flatMap(({ path }) => this.workspace.known(path) ?? []),
    );
    const plan = await planExport(
      setup,
      { ...choice, freshId: freshId() },
      { folder, saved, home },
    );
    if (plan.out !== undefined) this.exportFolders.add(plan.out);
    return plan;
  }

  /** Resolves to the file in the way, if one isn't as the change was planned on. Nothing is written then. */
  async write({ title, files }: Pick<ChangeSet, 'title' | 'files'>): Promise<Clash | undefined> {
    for (const { path } of files) this.allowed(path);
    try {
      const [only] = files;
      if (files.length === 1 && only.path === this.settingsPath) await this.writeSettings(only);
      else await this.journal.write({ title, files });
    } catch (error) {
      if (error instanceof ChangedMeanwhile) return { path: error.path, found: error.found };
      throw error;
    }
    for (const { path } of files) await this.read(path);
    return undefined;
  }

  async undo(): Promise<Undone> {
    const undone = await this.journal.undo();
    await this.reread(undone.files.map(({ path }) => path));
    return undone;
  }

  close(): Promise<void> {
    return this.current.watcher.close();
  }

  /** The studio's own settings save themselves as they are edited, which would bury the user's saves in the journal. */
  private async writeSettings({ path, before, after }: ChangeSet['files'][number]): Promise<void> {
    const found = (await this.workspace.readIfThere(path))?.text ?? null;
    if (found !== before) throw new ChangedMeanwhile(path, found);
    await this.journal.writeOutput(path, after);
  }

  /** One that is binary, or locked by whoever is writing it, stays as it was known. */
  private async reread(paths: readonly string[]): Promise<void> {
    for (const path of paths.filter((one) => !isBundle(one)))
      await this.workspace.readIfThere(path).catch(() => undefined);
  }

  private newWorkspace(): { workspace: Workspace; watcher: Watcher } {
    const watcher = new Watcher(
      (paths) => void this.reread(paths).then(() => this.reportChanged(paths)),
    );
    const workspace = new Workspace({
      guard: (path) => this.allowed(path),
      onIndexed: (root, { skipsHidden }) => watcher.watch(root, skipsHidden),
      bundles: this.bundles,
      standIn: (path) => (path === this.settingsPath ? this.settingsStandIn : undefined),
    });
    return { workspace, watcher };
  }
}
