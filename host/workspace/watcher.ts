import { basename } from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import { debounce } from 'es-toolkit';
import { EXTENSIONS } from '../../core/games/index.ts';
import { extensionOf } from '../../core/text/paths.ts';
import { isBundle } from '../bundles/listings.ts';
import { isSamePath, isWithin } from '../paths.ts';
import { isToolFolder } from '../scan.ts';

/** Other editors write in steps, and a copied folder arrives file by file. */
const SETTLE_MS = 150;

/** Reports the files that change in some folders, and some single files. */
export class Watcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly touched = new Set<string>();
  private readonly flush = debounce(() => {
    this.report([...this.touched]);
    this.touched.clear();
  }, SETTLE_MS);

  constructor(private readonly report: (paths: string[]) => void) {}

  watch(target: string, skipsHidden = false): void {
    if ([...this.watchers.keys()].some((watched) => isWithin(watched, target))) return;
    const watcher = watch(target, {
      ignoreInitial: true,
      ignorePermissionErrors: true,
      ignored: (path, stats) =>
        !isSamePath(path, target) &&
        (stats?.isFile()
          ? !EXTENSIONS.includes(extensionOf(path)) && !isBundle(path)
          : isToolFolder(basename(path)) || (skipsHidden && basename(path).startsWith('.'))),
    });
    for (const event of ['add', 'change', 'unlink'] as const)
      watcher.on(event, (path) => {
        this.touched.add(path);
        this.flush();
      });
    // Where the system refuses a watch, a save still finds the change before it writes.
    this.watchers.set(
      target,
      watcher.on('error', () => undefined),
    );
  }

  async close(): Promise<void> {
    this.flush.cancel();
    await Promise.all([...this.watchers.values()].map((watcher) => watcher.close()));
  }
}
