import { z } from 'zod';
import type { Outcome } from '../../core/analysis/outcome.ts';
import { LIMITS } from '../../core/text/limits.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Command } from './commands.ts';
import type { Parcel } from '../../core/analysis/parcel.ts';
import { path, STORED, type Stored } from './stored.ts';

// All that passes between the window and main. Both ends take their types from here.

const text = z.string().max(LIMITS.fileBytes);
const fileName = z.string().min(1).max(255);
const nothing = z.undefined();

/** The input of each call. Main refuses whatever doesn't parse. */
export const CALLS = {
  start: nothing,
  /** The job's own schema checks its input. */
  runJob: z.object({ id: z.int(), name: z.string(), input: z.unknown() }),
  cancelJob: z.int(),

  /** These two show the system's dialog. What the user picks there, main may touch. */
  pick: z.object({ kind: z.enum(['file', 'folder']), title: z.string(), near: path.optional() }),
  pickNewFile: z.object({ fileName, near: path.optional() }),
  open: path,
  read: path,
  save: z.object({
    path,
    text,
    /** What the file should hold now, or null if there should be none. */
    expected: text.nullable(),
    /** Save even though bytes that aren't valid text would change. */
    lossy: z.boolean().optional(),
  }),
  /** A chart, a table or a report, to wherever the user picks. */
  saveOutput: z.object({ fileName, data: z.union([z.string(), z.instanceof(Uint8Array)]) }),

  store: z.object({
    workspace: STORED.workspace.schema.optional(),
    recovery: STORED.recovery.schema.optional(),
    history: STORED.history.schema.optional(),
  }),
  copy: text,
  showBackups: nothing,
  /** The window has nothing left to ask or to store. */
  close: nothing,
} as const;

/** Folders that can be opened with no dialog. */
export interface Places {
  recent: string[];
  /** Games found in the Steam libraries. */
  installed: string[];
}

export interface Start {
  workspace?: Stored<'workspace'>;
  recovery?: Stored<'recovery'>;
  history?: Stored<'history'>;
  /** The user's own file of assumed values. */
  settings: SourceFile;
  places: Places;
  /** What the studio was started with. */
  paths: string[];
  warnings: string[];
}

export interface Opened {
  root: string;
  /** Absent when a folder was opened. */
  file?: SourceFile;
  files: SourceFile[];
  unreadable: { file: string; message: string }[];
}

export type Saved =
  | { status: 'saved'; path: string }
  /** Nothing was written, because the file isn't what the caller expected. */
  | { status: 'differs'; found: string }
  /** Nothing was written, because bytes on this line would change. */
  | { status: 'lossy'; line?: number };

export interface Replies {
  start: Start;
  /** The job's outcome. */
  runJob: Parcel;
  cancelJob: void;
  pick: string | undefined;
  pickNewFile: string | undefined;
  open: Opened;
  read: SourceFile | undefined;
  save: Saved;
  saveOutput: string | undefined;
  store: void;
  copy: void;
  showBackups: void;
  close: void;
}

/** What main tells the window unasked. */
export interface Events {
  command: Command;
  open: string[];
  /** Files that changed on disk. One that is gone has no text. */
  changed: { path: string; text?: string }[];
  places: Places;
}

export type CallName = keyof typeof CALLS;
export type CallInput<Name extends CallName> = z.output<(typeof CALLS)[Name]>;

/** What the preload script puts at `window.skidpad`. `Dropped` is the DOM's `File`. */
export interface Bridge<Dropped> {
  call<Name extends CallName>(name: Name, input: CallInput<Name>): Promise<Outcome<Replies[Name]>>;
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): void;
  /** Only a file that the user dropped has a path, so the page can't name one of its own. */
  drop(files: Dropped[]): void;
}
