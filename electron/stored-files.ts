import { rename } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { replaceFile } from '../host/changes/index.ts';
import { readTextFile } from '../host/text-file.ts';

export interface Format<Data> {
  version: number;
  schema: z.ZodType<Data>;
}

/** The studio's own JSON files, each of which names the version of its format. */
export class StoredFiles {
  /** What went wrong in reading, for the user. */
  readonly warnings: string[] = [];
  /** Writes go one after another, so that the last one asked for is what stays. */
  private writes = Promise.resolve();

  constructor(private readonly folder: string) {}

  /** A file that is damaged, or of another version, is set aside so that no write replaces it. */
  async read<Data>(name: string, { version, schema }: Format<Data>): Promise<Data | undefined> {
    const path = this.pathOf(name);
    if (!existsSync(path)) return undefined;
    let fault = 'is damaged';
    try {
      const stored = JSON.parse((await readTextFile(path)).text) as { version?: unknown };
      if (stored.version === version) return schema.parse(stored);
      fault = 'is from another version of Skidpad';
    } catch {
      // Whatever the cause, the file is kept and the user is told.
    }
    const aside = this.pathOf(`${name}-unread-${Date.now()}`);
    await rename(path, aside);
    this.warnings.push(`The stored ${name} ${fault}, and wasn’t used. It is kept as ${aside}`);
    return undefined;
  }

  write<Data extends object>(name: string, { version }: Format<Data>, data: Data): Promise<void> {
    const text = JSON.stringify({ version, ...data });
    const written = this.writes.then(() => replaceFile(this.pathOf(name), text));
    this.writes = written.catch(() => undefined);
    return written;
  }

  private pathOf(name: string): string {
    return join(this.folder, `${name}.json`);
  }
}
