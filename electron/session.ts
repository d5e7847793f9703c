import { join } from 'node:path';
import type { SourceFile } from '../core/text/source.ts';
import { Bundles } from '../host/bundles/bundles.ts';
import { Journal } from '../host/changes/index.ts';
import type { Pool } from '../host/pool.ts';
import { Access, ACCESS_FORMAT } from './access.ts';
import type { Events, Start } from './contract/index.ts';
import { problemOf } from './contract/problem.ts';
import { STORED } from './contract/stored.ts';
import type { Handlers } from './serve.ts';
import { StoredFiles } from './stored-files.ts';
import { UserFiles } from './user-files.ts';
import { workHandlers } from './work-handlers.ts';

export type Send = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void;

/** The calls that show something of the system's, which `Studio` answers. */
export type DesktopCall = 'pick' | 'pickNewFile' | 'saveOutput' | 'copy' | 'showBackups' | 'close';

/** All that main does for the page without Electron: the user's files, the studio's own, and the work. */
export class Session {
  readonly journal: Journal;
  readonly files: UserFiles;
  private readonly bundles: Bundles;

  private constructor(
    dataFolder: string,
    readonly stored: StoredFiles,
    readonly access: Access,
    private readonly send: Send,
    bundleWorker: string,
  ) {
    this.journal = new Journal(dataFolder);
    const settingsPath = join(dataFolder, 'settings.yaml');
    this.bundles = new Bundles({
      workerFile: bundleWorker,
      dataFolder,
      onProgress: (unpacking) => send('unpacking', unpacking),
    });
    this.files = new UserFiles(access, this.journal, settingsPath, this.bundles, (paths) =>
      send('changed', paths),
    );
  }

  /** `bundleWorker` is the built `host/bundles/worker.ts`. */
  static async create(dataFolder: string, send: Send, bundleWorker: string): Promise<Session> {
    const stored = new StoredFiles(dataFolder);
    // If this can't be written, the window's own stores fail too, and it says so.
    const access = new Access(await stored.read('opened', ACCESS_FORMAT), (data) => {
      stored.write('opened', ACCESS_FORMAT, data).catch(() => undefined);
    });
    return new Session(dataFolder, stored, access, send, bundleWorker);
  }

  handlers(pool: Pick<Pool, 'run' | 'runPacked' | 'live'>): Omit<Handlers, DesktopCall> {
    const { access, bundles, files, journal, stored, send } = this;
    return {
      ...workHandlers(
        pool,
        () => files.workspace,
        (progress) => send('progress', progress),
      ),
      live: (order) => pool.live.order(order, (news) => send('live', news)),
      start: () => this.start(),
      open: (path) => files.open(access.check(path)),
      read: (path) => files.read(path),
      planExport: (request) => files.planExport(request),
      write: (changes) => files.write(changes),
      lastWrite: () => journal.last(),
      undoWrite: () => files.undo(),
      appearance: (setup) => bundles.appearanceOf(setup),
      nameStockBundle: (path) => bundles.nameStock(access.check(path)),
      cancelUnpacking: () => bundles.cancel(),
      retryBundles: () => bundles.retry(),
      store: async ({ workspace, recovery, history }) => {
        // The history first: it may hold a text that the recovery file is about to lose.
        if (history) await stored.write('history', STORED.history, history);
        if (recovery) await stored.write('recovery', STORED.recovery, recovery);
        if (workspace) await stored.write('workspace', STORED.workspace, workspace);
      },
    };
  }

  private readSettings(): Promise<SourceFile> {
    return this.files.readSettings((path, error) => {
      const { message } = problemOf(error);
      this.stored.warnings.push(`Your assumed values in ${path} weren’t used. ${message}`);
    });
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
    const places = { recent: this.access.recent, installed: [] };
    const warnings = stored.warnings.splice(0);
    return { workspace, recovery, history, settings, places, paths: [], warnings };
  }
}
