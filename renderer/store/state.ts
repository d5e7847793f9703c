import { create } from 'zustand';
import type { Evaluation } from '../../core/analysis/evaluate.ts';
import type { Problem } from '../../core/analysis/outcome.ts';
import type { FileInUse, ResolvedSelection, Selection } from '../../core/analysis/selection.ts';
import type { Side } from '../../core/charts/chart.ts';
import type { Metrics } from '../../core/drives/metrics.ts';
import { isBuiltIn } from '../../core/text/built-in.ts';
import type { Diagnostic } from '../../core/text/diagnostic.ts';
import type { Place } from '../../core/text/input-error.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { SpeedUnit } from '../../core/text/units.ts';
import type { FolderEntry, Setup } from '../../core/vehicle/game.ts';
import type { Places } from '../../electron/contract/index.ts';
import type { Baseline, Stored } from '../../electron/contract/stored.ts';

export type { Side };

/** A file being edited. Its text is exact, mixed line ends included. */
export interface Document extends SourceFile {
  /** Empty while no file holds it. */
  savedText: string;
  /** Changes in a row with the same gesture, such as one drag, are one step of undo. */
  gesture?: string | number;
  /** What another program wrote to the file while it had unsaved changes here. */
  diskText?: string;
  /** The document that it was typed in before it became a file of its own. */
  continues?: string;
}

export interface Folder {
  /** Absent for the examples that ship with the studio. */
  root?: string;
  /** The root, or else a file of those examples. */
  home?: string;
  /** With unsaved changes. */
  entries: readonly FolderEntry[];
  /** Goes up whenever a file changes on disk. */
  revision: number;
}

export interface SideResult {
  /** The last good evaluation, and the inputs that it came from. */
  evaluation?: Evaluation;
  setup?: Setup;
  inUse?: readonly FileInUse[];
  drive?: SourceFile;
  /** The text has since become something that can't be driven, and `problem` says why. */
  stale: boolean;
  problem?: Problem;
}

/** A run of B, with all that is needed to repeat it. */
export interface PastRun {
  time: number;
  name: string;
  /** What changed since the run before. */
  summary: string;
  metrics: Metrics;
  setup: Setup;
  drive: SourceFile;
}

/** What sliders do to values that B shares with other vehicles. */
interface Sharing {
  /** The vehicles that an own copy kept as they were, or that `forAll` changes too. */
  others: readonly string[];
  forAll: boolean;
}

interface Question {
  title: string;
  message: string;
  /** The first is the default. Cancel is always offered too. */
  answers: readonly string[];
  settle: (answer: string | undefined) => void;
}

export interface StudioState extends Pick<Stored<'workspace'>, 'theme' | 'views' | 'layouts'> {
  /** By path: every tab's file, B's files and the settings file. */
  documents: Readonly<Record<string, Document>>;
  tabs: readonly string[];
  activePath?: string;
  /** Where the editor should go. Each request is a new object. */
  reveal?: Place;
  /** By path, for the documents and the mod folder's files. */
  diagnostics: Readonly<Record<string, Diagnostic[]>>;
  /** By path, the kind of each open file that the studio reads. */
  kinds: Readonly<Record<string, string | undefined>>;
  folder: Folder;
  /** The user's own file of assumed values, which saves itself. */
  settingsPath?: string;

  /** A is a snapshot; B is whatever the selected files hold now. */
  baseline?: Baseline;
  selection?: Selection;
  /** What the selection came to when it was last looked up, whether or not it can be driven. */
  resolved?: ResolvedSelection;
  sharing?: Sharing;
  /** A built-in drive's name, or the path of a drive script among the documents. */
  drive: string;
  results: Readonly<Record<Side, SideResult>>;
  running: Readonly<Record<Side, boolean>>;
  /** Newest first. */
  history: readonly PastRun[];

  speedUnit: SpeedUnit;
  places: Places;
  dialog?: 'export' | 'disk-diff';
  question?: Question;
}

export const useStudio = create<StudioState>(() => ({
  documents: {},
  tabs: [],
  diagnostics: {},
  kinds: {},
  folder: { entries: [], revision: 0 },
  drive: 'launch',
  results: { a: { stale: false }, b: { stale: false } },
  running: { a: false, b: false },
  history: [],
  speedUnit: 'km/h',
  theme: 'auto',
  views: {},
  layouts: {},
  places: { recent: [], installed: [] },
}));

export const { getState: studio, setState: update } = useStudio;

export const isDirty = ({ text, savedText }: Document): boolean => text !== savedText;

/** It was never saved, or its file is gone. */
export const isNew = (document: Document): boolean => document.savedText === '';

export const sourceOf = ({ path, text }: SourceFile): SourceFile => ({ path, text });

export const pathsOf = (files: readonly SourceFile[] = []): string[] =>
  files.map(({ path }) => path);

/** The texts that main can't take from the disk: the unsaved ones, and B's that no file holds. */
export function drafts(): SourceFile[] {
  const { documents, selection, tabs } = studio();
  const isWanted = (path: string): boolean =>
    tabs.includes(path) || !!selection?.paths.includes(path);
  return Object.values(documents)
    .filter((one) => isDirty(one) || ((isBuiltIn(one.path) || isNew(one)) && isWanted(one.path)))
    .map(sourceOf);
}

/** Calls `react` whenever one of these parts of the state is replaced. */
export function whenChanged(parts: readonly (keyof StudioState)[], react: () => void): void {
  useStudio.subscribe((now, before) => {
    if (parts.some((part) => now[part] !== before[part])) react();
  });
}
