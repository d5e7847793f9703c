import { mkdir } from 'node:fs/promises';
import { clipboard, nativeTheme, shell } from 'electron';
import type { SavedAt } from '../core/text/by-hash.ts';
import { legible } from '../core/text/stray-bytes.ts';
import bundleWorker from '../host/bundles/worker.ts?modulePath';
import type { Pool } from '../host/pool.ts';
import { findUnturned } from '../host/steam.ts';
import type { Places } from './contract/index.ts';
import type { Stored } from './contract/stored.ts';
import { pickExisting, pickNew } from './dialogs.ts';
import { setMenu } from './menu.ts';
import type { Handlers } from './serve.ts';
import { Session } from './session.ts';
import { BOUNDS_FORMAT, StudioWindow } from './window.ts';

/** The menus and the title bar. */
function followTheme(theme: Stored<'workspace'>['theme']): void {
  nativeTheme.themeSource = theme === 'auto' ? 'system' : theme;
}

/** A session on the desktop: its window, menus and dialogs. */
export class Studio {
  /** Paths to open that came before the page was ready for them. */
  private readonly waiting: string[] = [];

  private constructor(
    private readonly session: Session,
    private readonly installed: string[],
    private readonly window: StudioWindow,
  ) {}

  static async create(dataFolder: string): Promise<Studio> {
    const session = await Session.create(
      dataFolder,
      (name, payload) => window.send(name, payload),
      bundleWorker,
    );
    const [bounds, game] = await Promise.all([
      session.stored.read('window', BOUNDS_FORMAT),
      findUnturned(),
    ]);
    const window: StudioWindow = new StudioWindow(bounds);
    return new Studio(session, game ? [game] : [], window);
  }

  readonly savedAt: SavedAt = (path) => this.session.files.workspace.savedAt(path);

  async load(pool: Pool): Promise<void> {
    this.offerPlaces();
    await this.window.load(this.handlers(pool), this.savedAt, (paths) => this.open(paths));
  }

  /** Opens what the user named outside the page: in a menu, by a drop, or on a command line. */
  open(paths: string[]): void {
    for (const path of paths) this.session.access.grant(path);
    if (!this.window.listening) return void this.waiting.push(...paths);
    this.window.send('open', paths);
    this.window.bringForward();
  }

  private get places(): Places {
    return { recent: this.session.access.recent, installed: this.installed };
  }

  private offerPlaces(): void {
    this.window.send('places', this.places);
    setMenu(this.places, {
      run: (command) => this.window.send('command', command),
      open: (path) => this.open([path]),
    });
  }

  private granted(path: string | undefined): string | undefined {
    if (path) this.session.access.grant(path);
    return path;
  }

  private handlers(pool: Pool): Handlers {
    const { window } = this;
    const { journal, stored } = this.session;
    const own = this.session.handlers(pool);
    return {
      ...own,
      start: async () => {
        const start = await own.start(undefined);
        window.listening = true;
        if (start.workspace) followTheme(start.workspace.theme);
        return { ...start, places: this.places, paths: this.waiting.splice(0) };
      },
      open: async (path) => {
        if (this.installed.includes(path)) this.granted(path);
        const opened = await own.open(path);
        this.offerPlaces();
        return opened;
      },
      store: (input) => {
        if (input.workspace) followTheme(input.workspace.theme);
        return own.store(input);
      },
      pick: async (input) => this.granted(await pickExisting(window.browser, input)),
      pickNewFile: async (input) => this.granted(await pickNew(window.browser, input)),
      saveOutput: async ({ fileName, data }) => {
        const path = await pickNew(window.browser, { fileName });
        if (!path) return undefined;
        await journal.writeOutput(path, typeof data === 'string' ? legible(data) : data);
        return path;
      },
      copy: (text) => clipboard.writeText(text),
      showBackups: async () => {
        await mkdir(journal.backups, { recursive: true });
        await shell.openPath(journal.backups);
      },
      close: async () => {
        await stored.write('window', BOUNDS_FORMAT, window.bounds).catch(() => undefined);
        window.close();
      },
    };
  }
}
