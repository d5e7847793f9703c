import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../core/text/input-error.ts';
import * as disk from './disk.ts';
import type { Entry } from './entry.ts';

const VERSION = 1;

/** How far back undo goes. The newest entry stays whatever its size. */
export const KEPT = { entries: 100, bytes: 100e6 };

/** An entry is `open` while its files are being moved, and `done` once they are all new. */
type State = 'open' | 'done';

const NAME = /^(\d+)\.(open|done)\.json$/;

/** The journal's folder: one numbered file for each change set, whose name tells its state. */
export class EntryStore {
  constructor(readonly folder: string) {}

  /** The oldest first. */
  async numbers(state?: State): Promise<number[]> {
    return (await disk.namesIn(this.folder)).flatMap((name) => {
      const match = NAME.exec(name);
      return match && (state ?? match[2]) === match[2] ? [Number(match[1])] : [];
    });
  }

  async add(entry: Entry): Promise<number> {
    const number = ((await this.numbers()).at(-1) ?? 0) + 1;
    const files = entry.files.map((file) => ({
      ...file,
      before: file.before?.toString('base64') ?? null,
      after: file.after.toString('base64'),
    }));
    const json = JSON.stringify({ version: VERSION, ...entry, files });
    await disk.replaceFile(this.pathOf(number, 'open'), json);
    return number;
  }

  /** One that is damaged, or of another version, is set aside so that it blocks nothing. */
  async read(number: number, state: State): Promise<Entry> {
    const path = this.pathOf(number, state);
    const [json, { z }] = await Promise.all([disk.bytesAt(path), import('zod')]);
    const [text, bytes] = [z.string(), z.string().transform((data) => Buffer.from(data, 'base64'))];
    const paths = { path: text, target: text, temporary: text };
    const schema = z.object({
      version: z.literal(VERSION),
      title: text,
      time: z.number(),
      files: z.array(z.object({ ...paths, before: bytes.nullable(), after: bytes })),
      folders: z.array(text),
    });
    try {
      return schema.parse(JSON.parse(String(json)));
    } catch {
      const aside = `${path}.unread-${Date.now()}`;
      await disk.rename(path, aside);
      throw new InputError(
        'This record of a save is damaged, or from another version of Skidpad, and was set aside',
        { file: aside },
      );
    }
  }

  mark(number: number, state: State): Promise<void> {
    const from = this.pathOf(number, state === 'done' ? 'open' : 'done');
    return disk.rename(from, this.pathOf(number, state));
  }

  async drop(number: number): Promise<void> {
    await disk.remove(this.pathOf(number, 'open'));
  }

  async prune(): Promise<void> {
    let bytes = 0;
    for (const [newer, number] of (await this.numbers('done')).reverse().entries()) {
      const path = this.pathOf(number, 'done');
      bytes += (await stat(path)).size;
      if (newer >= KEPT.entries || (newer > 0 && bytes > KEPT.bytes)) await disk.remove(path);
    }
    for (const name of await disk.namesIn(this.folder))
      if (disk.isTemporary(name)) await disk.remove(join(this.folder, name));
  }

  private pathOf(number: number, state: State): string {
    return join(this.folder, `${String(number).padStart(9, '0')}.${state}.json`);
  }
}
