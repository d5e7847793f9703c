import { createHash } from 'node:crypto';
import { readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { z } from 'zod';
import type { Model } from '../../core/unity/model.ts';
import { replaceFile } from '../changes/index.ts';

/** Raise it whenever the reader would extract something else from the same bundle. */
const VERSION = 1;

/** A bundle as it is on disk now, and the prefabs that are wanted of it. */
export interface Subject {
  path: string;
  /** It differs after any change to the file, even one that keeps its size and its date. */
  stamp: string;
  /** The prefabs' file name, in lower case and less its extension. */
  prefabName: string;
}

/** None if the path isn't a file's. */
export async function stampOf(path: string): Promise<string | undefined> {
  const found = await stat(path, { bigint: true }).catch(() => undefined);
  return found?.isFile() ? [found.size, found.mtimeNs, found.ctimeNs, found.ino].join() : undefined;
}

const cause = z.object({ cause: z.string() });
const EXTRACTION = z.union([
  cause,
  z.object({ prefabs: z.array(z.tuple([z.string(), z.union([z.string(), cause])])) }),
]);

/** Each prefab's key and text. A bundle or a prefab that can't be read has its cause instead. */
export type Extraction = z.output<typeof EXTRACTION>;
export type ModelOrCause = Model | z.output<typeof cause>;

const hashOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

/**
 * What was extracted from one bundle, in a folder of its own that the next extraction replaces.
 * All of it can be made again, so a file that can't be read or written only costs time.
 */
export class BundleCache {
  private readonly folder: string;

  constructor(
    cacheFolder: string,
    private readonly subject: Subject,
  ) {
    this.folder = join(cacheFolder, hashOf(subject.path, subject.prefabName));
  }

  /** The version and the stamp are in the name, so that no stale file is ever found. */
  private fileFor(key: string, extension: string): string {
    return join(this.folder, `${hashOf(this.subject.stamp, key)}.v${VERSION}.${extension}`);
  }

  readPrefabs(): Promise<Extraction | undefined> {
    const now = new Date();
    return utimes(this.folder, now, now)
      .catch(() => undefined)
      .then(() => readFile(this.fileFor('', 'json'), 'utf8'))
      .then((text) => EXTRACTION.parse(JSON.parse(text)))
      .catch(() => undefined);
  }

  writePrefabs(extraction: Extraction): Promise<void> {
    return rm(this.folder, { recursive: true, force: true })
      .then(() => replaceFile(this.fileFor('', 'json'), JSON.stringify(extraction)))
      .catch(() => undefined);
  }

  readModel(key: string): Promise<ModelOrCause | undefined> {
    return readFile(this.fileFor(key, 'model'))
      .then((bytes) => deserialize(bytes) as ModelOrCause)
      .catch(() => undefined);
  }

  writeModel(key: string, model: ModelOrCause): Promise<void> {
    return replaceFile(this.fileFor(key, 'model'), serialize(model)).catch(() => undefined);
  }
}

const KEPT_MS = 90 * 24 * 3600 * 1000;

/** Removes what hasn't been used for long, as its bundle is probably gone. */
export async function pruneCache(cacheFolder: string): Promise<void> {
  for (const name of await readdir(cacheFolder).catch(() => [])) {
    const folder = join(cacheFolder, name);
    await stat(folder)
      .then(({ mtimeMs }) =>
        Date.now() - mtimeMs > KEPT_MS ? rm(folder, { recursive: true }) : undefined,
      )
      .catch(() => undefined);
  }
}
