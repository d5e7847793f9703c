import { dirname, resolve } from 'node:path';
import type { ChangeSet } from '../../core/changes/change-set.ts';
import { InputError } from '../../core/text/input-error.ts';
import { decode, encode } from '../encoding.ts';
import * as disk from './disk.ts';

/** A file's bytes on both sides of a change. `before` is null for a file that the change makes. */
export interface EntryFile {
  path: string;
  /** The path with its links followed. */
  target: string;
  /** Named beforehand, so that it can be cleared away after a kill. */
  temporary: string;
  before: Buffer | null;
  after: Buffer;
}

/** A change set as the journal keeps it: all that is needed to move its files either way. */
export interface Entry {
  title: string;
  /** In milliseconds since 1970. */
  time: number;
  files: EntryFile[];
  /** Those that it makes. */
  folders: string[];
}

export type Side = 'before' | 'after';

/** A file is no longer as it was when the change was planned, or when it was written. */
export class ChangedMeanwhile extends InputError {
  constructor(
    readonly path: string,
    /** The text that is there now; null when the file is gone. */
    readonly found: string | null,
    message = `Not saved. It ${found === null ? 'was deleted' : 'changed'} meanwhile`,
  ) {
    super(message, { file: path });
  }
}

export const textOf = (bytes: Buffer | null): string | null => bytes && decode(bytes);

const same = (a: Buffer | null, b: Buffer | null): boolean => (a && b ? a.equals(b) : a === b);

/** Checks a change set against the disk. Files that already say what is wanted are left out. */
export async function entryFor({ title, files }: Pick<ChangeSet, 'title' | 'files'>) {
  const entry: Entry = { title, time: Date.now(), files: [], folders: [] };
  const [targets, folders] = [new Set<string>(), new Set<string>()];

  async function add(path: string, planned: string | null, text: string): Promise<void> {
    const target = await disk.targetOf(path);
    if (targets.has(target))
      throw new InputError('Not saved. Two of the changes are to this one file', { file: path });
    targets.add(target);
    const before = await disk.bytesAt(target);
    const after = encode(text, before);
    if (same(before, after)) return;
    if (!same(before, planned === null ? null : encode(planned, before)))
      throw new ChangedMeanwhile(path, textOf(before));
    await disk.checkWritable(target, path);
    await disk.checkNewNames(target, path);
    for (const folder of await disk.newPartsOf(dirname(target))) folders.add(folder);
    entry.files.push({ path, target, temporary: disk.temporaryBeside(target), before, after });
  }

  for (const { path, before, after } of files)
    await disk.saving(path, add(resolve(path), before, after));
  return { ...entry, folders: [...folders] };
}

/** The files that are on each side now, and those that someone else has changed. */
export async function survey({ files }: Entry): Promise<Record<Side | 'neither', EntryFile[]>> {
  const found: Record<Side | 'neither', EntryFile[]> = { before: [], after: [], neither: [] };
  for (const file of files) {
    const bytes = await disk.saving(file.path, disk.bytesAt(file.target));
    const side = (['before', 'after'] as const).find((side) => same(bytes, file[side]));
    found[side ?? 'neither'].push(file);
  }
  return found;
}

/** All are staged before any is renamed, so that a full drive shows while nothing has changed. */
export async function move(files: readonly EntryFile[], to: Side): Promise<void> {
  for (const { path, temporary, target, [to]: bytes } of files)
    if (bytes) await disk.saving(path, disk.stage(temporary, target, bytes));
  for (const file of files) {
    const { path, temporary, target } = file;
    // The lock keeps out only Skidpad, and staging took time in which an editor may have saved.
    const found = await disk.saving(path, disk.bytesAt(target));
    if (!same(found, file[to === 'after' ? 'before' : 'after']))
      throw new ChangedMeanwhile(path, textOf(found));
    await disk.saving(path, file[to] ? disk.rename(temporary, target) : disk.remove(target));
  }
}

/** From any half-way state, brings every file to one side but those that someone else changed. */
export async function settle(entry: Entry, to: Side): Promise<void> {
  for (const { temporary } of entry.files) await disk.remove(temporary);
  await move((await survey(entry))[to === 'after' ? 'before' : 'after'], to);
  if (to === 'before') await disk.removeEmpty(entry.folders);
}
