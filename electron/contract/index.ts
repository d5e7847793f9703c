import { z } from 'zod';
import { setupSchema } from '../../core/analysis/jobs.ts';
import { liveOrderSchema, type LiveNews } from '../../core/analysis/live-contract.ts';
import type { Outcome } from '../../core/analysis/outcome.ts';
import type { Progress } from '../../core/analysis/studies/study.ts';
import type { ExportPlan } from '../../core/changes/export.ts';
import { LIMITS } from '../../core/text/limits.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Appearance, Unpacking } from '../../core/vehicle/bundled.ts';
import type { Command } from './commands.ts';
import type { Parcel } from '../../core/analysis/parcel.ts';
import { path, STORED, type Stored } from './stored.ts';

// All that passes between the window and main. Both ends take their types from here.

const text = z.string().max(LIMITS.fileBytes);
const fileName = z.string().min(1).max(255);
const nothing = z.undefined();
const drafts = z.array(z.object({ path, text })).readonly();
/** The job's or the task's own schema checks its input. */
const work = { id: z.int(), name: z.string(), input: z.unknown() };

/** The input of each call. Main refuses whatever doesn't parse. */
export const CALLS = {
  start: nothing,
  runJob: z.object(work),
  /** `drafts` are the unsaved texts, and `have` the hashes of those that the page needn't be sent. */
  runTask: z.object({ ...work, drafts, have: z.array(z.string()) }),
  cancel: z.int(),
  /** To the drive by hand, which answers through the event of this name. */
  live: liveOrderSchema,

  /** These two show the system's dialog. What the user picks there, main may touch. */
  pick: z.object({ kind: z.enum(['file', 'folder']), title: z.string(), near: path.optional() }),
  pickNewFile: z.object({ fileName, near: path.optional() }),
  open: path,
  read: path,
  write: z.object({
    title: z.string(),
    files: z.array(z.object({ path, before: text.nullable(), after: text })),
  }),
  planExport: z.object({
    setup: setupSchema,
    choice: z.object({
      name: z.string().optional(),
      out: path.optional(),
      link: z.boolean(),
      converted: z.string().optional(),
    }),
    /** The open mod folder. */
    home: path.optional(),
    drafts,
  }),
  lastWrite: nothing,
  undoWrite: nothing,
  /** A chart, a table or a report, to wherever the user picks. */
  saveOutput: z.object({ fileName, data: z.union([z.string(), z.instanceof(Uint8Array)]) }),

  /** The meshes and textures of a vehicle whose prefab is in a bundle. The first call may take long. */
  appearance: setupSchema,
  /** The game's folder, or its `core.masterbundle`. */
  nameStockBundle: path,
  cancelUnpacking: nothing,
  /** Bundles that weren't read are tried again when they are next needed. */
  retryBundles: nothing,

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
  unreadable: { file: string; message: string }[];
}

/** A file that doesn't hold what a change was planned on. `found` is null when it is gone. */
export interface Clash {
  path: string;
  found: string | null;
}

export interface Replies {
  start: Start;
  /** The job's outcome. */
  runJob: Parcel;
  /** The task's output, with saved files named by hash. */
  runTask: unknown;
  cancel: void;
  /** The tape, if that was asked for. */
  live: string | undefined;
  pick: string | undefined;
  pickNewFile: string | undefined;
  open: Opened;
  read: SourceFile | undefined;
  planExport: ExportPlan;
  write: Clash | undefined;
  lastWrite: { title: string; paths: string[]; time: number } | undefined;
  /** A file that it removed has no text. */
  undoWrite: { title: string; files: { path: string; text?: string }[] };
  saveOutput: string | undefined;
  appearance: Appearance | undefined;
  nameStockBundle: { file: string; vehicles: number };
  cancelUnpacking: void;
  retryBundles: void;
  store: void;
  copy: void;
  showBackups: void;
  close: void;
}

/** What main tells the window unasked. */
export interface Events {
  command: Command;
  open: string[];
  /** Files that changed on disk, or are gone. */
  changed: string[];
  progress: Progress & { id: number };
  /** The bundle that is being unpacked, and then that there is none. */
  unpacking: Unpacking | undefined;
  places: Places;
  live: LiveNews;
}

export type CallName = keyof typeof CALLS;
export type CallInput<Name extends CallName> = z.output<(typeof CALLS)[Name]>;

/** What the preload script puts at `window.skidpad`. `Dropped` is the DOM's `File`. */
export interface Bridge<Dropped> {
  /** The input may name saved files by hash. The reply is null if main lacks one of those. */
  call<Name extends CallName>(
    name: Name,
    input: CallInput<Name>,
  ): Promise<Outcome<Replies[Name]> | null>;
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): void;
  /** Only a file that the user dropped has a path, so the page can't name one of its own. */
  drop(files: Dropped[]): void;
}
