import { basename } from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import { EXTENSIONS } from '../core/games/index.ts';
import { extensionOf } from '../core/text/paths.ts';
import type { Events } from './contract/index.ts';
import { isWithin } from '../host/paths.ts';
import { readIfThere } from './user-files.ts';

/** Other editors write in steps, and a copied folder arrives file by file. */
const SETTLE_MS = 150;

/** Reports changes to the open mod folder, and to files that were opened outside it. */
export class Watcher {
  private folder?: { root: string; watcher: FSWatcher };
  private readonly loose = new Map<string, FSWatcher>();
  private readonly touched = new Set<string>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly report: (changes: Events['changed']) => void) {}

  watchFolder(root: string): void {
    if (this.folder?.root === root) return;
    void this.folder?.watcher.close();
    this.folder = { root, watcher: this.start(root) };
  }

  watchFile(path: string): void {
    if (this.loose.has(path) || (this.folder && isWithin(this.folder.root, path))) return;
    this.loose.set(path, this.start(path));
  }

  private start(target: string): FSWatcher {
    const watcher = watch(target, {
      ignoreInitial: true,
      ignorePermissionErrors: true,
      ignored: (path, stats) =>
        path !== target &&
        (stats?.isFile()
          ? !EXTENSIONS.includes(extensionOf(path))
          : /^(\.|node_modules$)/.test(basename(path))),
    });
    for (const event of ['add', 'change', 'unlink'] as const)
      watcher.on(event, (path) => this.touch(path));
    // Where the system refuses a watch, a save still finds the change before it writes.
    return watcher.on('error', () => undefined);
  }

  private touch(path: string): void {
    this.touched.add(path);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), SETTLE_MS);
  }

  private async flush(): Promise<void> {
    const paths = [...this.touched];
    this.touched.clear();
    const changes: Events['changed'] = [];
    for (const path of paths) {
      await readIfThere(path).then(
        (file) => changes.push({ path, text: file?.text }),
        // Binary, or locked by whoever is writing it.
        () => undefined,
      );
    }
    if (changes.length > 0) this.report(changes);
  }
}
