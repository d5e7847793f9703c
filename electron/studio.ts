import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { clipboard, nativeTheme, shell } from 'electron';
import type { SourceFile } from '../core/text/source.ts';
import { legible } from '../core/text/stray-bytes.ts';
import { EMPTY_SETTINGS } from '../core/vehicle/settings-file.ts';
import { Access, ACCESS_FORMAT } from './access.ts';
import type { Places, Start } from './contract/index.ts';
import { STORED, type Stored } from './contract/stored.ts';
import { problemOf } from './contract/problem.ts';
import { pickExisting, pickNew } from './dialogs.ts';
import { Journal, replaceFile } from '../host/changes/index.ts';
import { findUnturned } from '../host/steam.ts';
import { readTextFile, sourceOf } from '../host/text-file.ts';
import type { PackingRunner } from '../host/pool.ts';
import { jobHandlers } from './job-handlers.ts';
import { setMenu } from './menu.ts';
import type { Handlers } from './serve.ts';
import { StoredFiles } from './stored-files.ts';
import { openModFolder, readIfThere, saveUserFile } from './user-files.ts';
import { Watcher } from './watcher.ts';
import { BOUNDS_FORMAT, StudioWindow } from './window.ts';

/** The menus and the title bar. */
function followTheme(theme: Stored<'workspace'>['theme']): void {
  nativeTheme.themeSource = theme === 'auto' ? 'system' : theme;
}

/** Main's side of the open window: what each call of the contract does. */
export class Studio {
  private readonly watcher = new Watcher((changes) => this.window.send('changed', changes));
  private readonly journal: Journal;
  private readonly settingsPath: string;
  /** Paths to open that came before the page was ready for them. */
  private readonly waiting: string[] = [];

  private constructor(
    dataFolder: string,
    private readonly stored: StoredFiles,
    private readonly access: Access,
    private readonly installed: string[],
    private readonly window: StudioWindow,
  ) {
    this.journal = new Journal(dataFolder);
    this.settingsPath = join(dataFolder, 'settings.yaml');
  }

  static async create(dataFolder: string): Promise<Studio> {
    const stored = new StoredFiles(dataFolder);
    const [opened, bounds, game] = await Promise.all([
      stored.read('opened', ACCESS_FORMAT),
      stored.read('window', BOUNDS_FORMAT),
      findUnturned(),
    ]);
    // If this can't be written, the window's own stores fail too, and it says so.
    const access = new Access(opened, (data) => {
      stored.write('opened', ACCESS_FORMAT, data).catch(() => undefined);
    });
    return new Studio(dataFolder, stored, access, game ? [game] : [], new StudioWindow(bounds));
  }

  async load(run: PackingRunner): Promise<void> {
    this.offerPlaces();
    await this.window.load({ ...jobHandlers(run), ...this.handlers() }, (paths) =>
      this.open(paths),
    );
  }

  /** Opens what the user named outside the page: in a menu, by a drop, or on a command line. */
  open(paths: string[]): void {
    for (const path of paths) this.access.grant(path);
    if (!this.window.listening) return void this.waiting.push(...paths);
    this.window.send('open', paths);
    this.window.bringForward();
  }

  private get places(): Places {
    return { recent: this.access.recent, installed: this.installed };
  }

  private offerPlaces(): void {
    this.window.send('places', this.places);
    setMenu(this.places, {
      run: (command) => this.window.send('command', command),
      open: (path) => this.open([path]),
    });
  }

  private granted(path: string | undefined): string | undefined {
    if (path) this.access.grant(path);
    return path;
  }

  private async readSettings(): Promise<SourceFile> {
    const path = this.settingsPath;
    try {
      if (!existsSync(path)) await replaceFile(path, EMPTY_SETTINGS);
      this.watcher.watchFile(path);
      return sourceOf(await readTextFile(path));
    } catch (error) {
      const { message } = problemOf(error);
      this.stored.warnings.push(`Your assumed values in ${path} weren’t used. ${message}`);
      return { path, text: EMPTY_SETTINGS };
    }
  }

  /** The settings file is no grant: opening it would open its folder, which holds the grants. */
  private readable(path: string): string {
    return path === this.settingsPath ? path : this.access.check(path);
  }

  private async start(): Promise<Start> {
    const { stored } = this;
    stored.warnings.push(...(await this.journal.recover()));
    const [workspace, recovery, history, settings] = await Promise.all([
      stored.read('workspace', STORED.workspace),
      stored.read('recovery', STORED.recovery),
      stored.read('history', STORED.history),
      this.readSettings(),
    ]);
    this.window.listening = true;
    if (workspace) followTheme(workspace.theme);
    const [paths, warnings] = [this.waiting.splice(0), stored.warnings.splice(0)];
    return { workspace, recovery, history, settings, places: this.places, paths, warnings };
  }

  private handlers(): Omit<Handlers, 'runJob' | 'cancelJob'> {
    const { access, stored, watcher, window } = this;
    return {
      start: () => this.start(),
      pick: async (input) => this.granted(await pickExisting(window.browser, input)),
      pickNewFile: async (input) => this.granted(await pickNew(window.browser, input)),
      open: async (path) => {
        const opened = await openModFolder(
          this.installed.includes(path) ? path : access.check(path),
        );
        access.grantModFolder(opened.root);
        watcher.watchFolder(opened.root);
        this.offerPlaces();
        return opened;
      },
      read: async (given) => {
        const file = await readIfThere(this.readable(given));
        if (file) watcher.watchFile(file.path);
        return file && sourceOf(file);
      },
      save: async (input) => {
        const saved = await saveUserFile(
          { ...input, path: this.readable(input.path) },
          this.journal,
        );
        if (saved.status === 'saved') watcher.watchFile(saved.path);
        return saved;
      },
      saveOutput: async ({ fileName, data }) => {
        const path = await pickNew(window.browser, { fileName });
        if (!path) return undefined;
        await this.journal.writeOutput(path, typeof data === 'string' ? legible(data) : data);
        return path;
      },
      store: async ({ workspace, recovery, history }) => {
        if (recovery) await stored.write('recovery', STORED.recovery, recovery);
        if (history) await stored.write('history', STORED.history, history);
        if (!workspace) return;
        followTheme(workspace.theme);
        await stored.write('workspace', STORED.workspace, workspace);
      },
      copy: (text) => clipboard.writeText(text),
      showBackups: async () => {
        await mkdir(this.journal.backups, { recursive: true });
        await shell.openPath(this.journal.backups);
      },
      close: async () => {
        await stored.write('window', BOUNDS_FORMAT, window.bounds).catch(() => undefined);
        window.close();
      },
    };
  }
}
