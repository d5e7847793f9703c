import { join, resolve } from 'node:path';
import type { ChangeSet } from '../../core/changes/change-set.ts';
import { InputError, withPlace } from '../../core/text/input-error.ts';
import { causeOf, fileError } from '../file-errors.ts';
import { backUp } from './backups.ts';
import * as disk from './disk.ts';
import { EntryStore } from './entry-store.ts';
import { ChangedMeanwhile, entryFor, move, settle, survey, textOf } from './entry.ts';
import type { Entry, Side } from './entry.ts';
import { lock } from './lock.ts';

export interface Undone {
  title: string;
  /** Each with the text that it has again. One that was removed has none. */
  files: { path: string; text?: string }[];
}

const ignore = (): void => undefined;

/**
 * The only way to a user's files. A change set is recorded here before any of its files is touched,
 * so whatever stops it half-way, the next start can put them back.
 */
export class Journal {
  readonly backups: string;
  private readonly entries: EntryStore;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly dataFolder: string) {
    this.backups = join(dataFolder, 'backups');
    this.entries = new EntryStore(join(dataFolder, 'journal'));
  }

  /** Writes all of the files or none. Throws `ChangedMeanwhile` if one isn't as it was planned on. */
  write(changes: Pick<ChangeSet, 'title' | 'files'>): Promise<void> {
    return this.alone(async () => {
      await this.closeOpenEntries();
      const entry = await entryFor(changes);
      if (entry.files.length === 0) return;
      await this.backUp(entry, 'before');
      const number = await this.own(this.entries.add(entry));
      try {
        await move(entry.files, 'after');
        await this.own(this.entries.mark(number, 'done'));
      } catch (error) {
        // If this fails too, the entry stays open for `recover`.
        await this.takeBack(number, entry).catch(ignore);
        throw error;
      }
      await this.entries.prune().catch(ignore);
    });
  }

  /** Takes back the newest change set that still stands, unless its files have changed since. */
  undo(): Promise<Undone> {
    return this.alone(async () => {
      await this.closeOpenEntries();
      const newest = await this.newest();
      if (!newest) throw new InputError('There is nothing to undo');
      const { number, entry } = newest;
      const { after, neither } = await survey(entry);
      for (const { path, target } of neither) {
        const message = `“${entry.title}” wasn’t undone: this file has changed since. Its earlier versions are in ${this.backups}`;
        throw new ChangedMeanwhile(path, textOf(await disk.bytesAt(target)), message);
      }
      for (const { target, path } of after)
        await disk.saving(path, disk.checkWritable(target, path));
      await this.backUp(entry, 'after');
      await this.own(this.entries.mark(number, 'open'));
      try {
        await this.takeBack(number, entry);
      } catch (error) {
        await settle(entry, 'after')
          .then(() => this.entries.mark(number, 'done'))
          .catch(ignore);
        throw fileError(error, entry.files[0].path, 'save');
      }
      const files = entry.files.map(({ path, before }) => ({
        path,
        text: textOf(before) ?? undefined,
      }));
      return { title: entry.title, files };
    });
  }

  /** What `undo` would take back. `time` is in milliseconds since 1970. */
  async last(): Promise<{ title: string; paths: string[]; time: number } | undefined> {
    if ((await this.own(this.entries.numbers('done'))).length === 0) return undefined;
    const entry = (await this.alone(() => this.newest()))?.entry;
    return (
      entry && { title: entry.title, paths: entry.files.map(({ path }) => path), time: entry.time }
    );
  }

  /** Mends what a kill left half-written, and resolves to what the user should be told. */
  async recover(): Promise<string[]> {
    // Nearly always there is nothing to do, and a command that only reads needs no data folder.
    if ((await this.entries.numbers('open').catch(() => [])).length === 0) return [];
    return this.alone(() => this.closeOpenEntries()).catch((error: InputError) => [
      withPlace(error),
    ]);
  }

  /** For a CSV, a picture or a report. It isn't undone, but a file that it replaces is backed up. */
  async writeOutput(path: string, data: string | Uint8Array): Promise<void> {
    const old = await disk.saving(path, disk.bytesAt(path));
    if (!old) return disk.replaceFile(path, data);
    // Under the lock, or a change set that holds this file could fail on it, and take it back.
    await this.alone(async () => {
      await this.own(backUp(this.backups, resolve(path), old));
      await disk.replaceFile(path, data);
    });
  }

  private async newest(): Promise<{ number: number; entry: Entry } | undefined> {
    const number = (await this.own(this.entries.numbers('done'))).at(-1);
    if (number === undefined) return undefined;
    return { number, entry: await this.entries.read(number, 'done') };
  }

  private async backUp({ files }: Entry, side: Side): Promise<void> {
    for (const { path, [side]: bytes } of files)
      if (bytes) await this.own(backUp(this.backups, path, bytes));
  }

  private async takeBack(number: number, entry: Entry): Promise<void> {
    await settle(entry, 'before');
    await this.own(this.entries.drop(number));
  }

  /** One that can't be closed yet stays open, and doesn't stand in the way of other saves. */
  private async closeOpenEntries(): Promise<string[]> {
    const notices: string[] = [];
    for (const number of (await this.own(this.entries.numbers('open'))).reverse())
      notices.push(
        await this.close(number).catch((error: unknown) => {
          const cause = withPlace(fileError(error, this.dataFolder, 'save'));
          return `A save was interrupted, and its files couldn’t be put back. ${cause}`;
        }),
      );
    return notices;
  }

  private async close(number: number): Promise<string> {
    const entry = await this.entries.read(number, 'open');
    const { after, neither } = await survey(entry);
    const interrupted = `“${entry.title}” was interrupted`;
    if (after.length === entry.files.length) {
      await settle(entry, 'after');
      await this.entries.mark(number, 'done');
      return `${interrupted}, but all of its files were saved`;
    }
    await this.backUp({ ...entry, files: after }, 'after');
    await this.takeBack(number, entry);
    const left = neither.map(({ path }) => path).join(', ');
    return `${interrupted}. Its files are as they were before it${left && `, but for what has changed since: ${left}`}`;
  }

  /** A step in the data folder, whose failure must not be blamed on the user's file. */
  private own<T>(step: Promise<T>): Promise<T> {
    return step.catch((error: unknown) => {
      throw new InputError(
        `Not saved, because no backup could be made in this folder. ${causeOf(error, 'save')}. SKIDPAD_DATA can name another`,
        { file: this.dataFolder },
      );
    });
  }

  /** Runs `work` after this process's earlier work, and while no other process does any. */
  private alone<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(async () => {
      const release = await this.own(lock(this.entries.folder));
      try {
        return await work();
      } catch (error) {
        throw fileError(error, this.dataFolder, 'save');
      } finally {
        await release().catch(ignore);
      }
    });
    this.queue = done.catch(ignore);
    return done;
  }
}
