import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { app, dialog } from 'electron';
import { clamp } from 'es-toolkit';
import { dataFolder } from '../host/changes/index.ts';
import { createPool } from '../host/pool.ts';
import workerFile from '../host/worker.ts?modulePath';
import { confinePages, servePage } from './page.ts';
import { Studio } from './studio.ts';

/** A and B run side by side; more threads than this would only cost memory while idle. */
const THREADS = clamp(availableParallelism() - 1, 2, 6);

/** Unpackaged, the first word that isn't a switch names the app itself. */
const pathsIn = (words: string[], folder: string): string[] =>
  words
    .slice(1)
    .filter((word) => !word.startsWith('-'))
    .slice(process.defaultApp ? 1 : 0)
    .map((path) => resolve(folder, path));

async function start(): Promise<Studio> {
  // The workers load while the window does.
  const pool = createPool(workerFile, {
    threads: THREADS,
    savedAt: (path) => studio.savedAt(path),
  });
  app.on('window-all-closed', () => void pool.close().finally(() => app.quit()));

  await app.whenReady();
  servePage(join(import.meta.dirname, '../renderer'));
  const studio: Studio = await Studio.create(app.getPath('userData'));
  studio.open(pathsIn(process.argv, process.cwd()));
  await studio.load(pool);
  return studio;
}

if (process.env.SKIDPAD_DATA) app.setPath('userData', dataFolder());

if (app.requestSingleInstanceLock()) {
  confinePages();
  const started = start();
  app.on('second-instance', (_event, words, folder) => {
    void started.then((studio) => studio.open(pathsIn(words, folder)));
  });
  started.catch((error: Error) => {
    dialog.showErrorBox('Skidpad couldn’t start', error.message);
    app.exit(1);
  });
} else {
  app.quit();
}
