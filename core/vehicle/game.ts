import type { Catalogue, Diagnostic } from '../text/diagnostic.ts';
import type { FileEdits, TextEdit } from '../text/edits.ts';
import type { Range, SourceFile } from '../text/source.ts';
import type { Bundled } from './bundled.ts';
import type { Choices, GameOption } from './choices.ts';
import type { GearboxDraft, GearboxOrder } from './gearbox-draft.ts';
import type { Exporter } from './exporter.ts';
import type { Imitator } from './imitation.ts';
import type { Completion, KeySpec, KeyUse, SettingSpec } from './keys.ts';
import type { Point } from './plot.ts';
import type { Roots } from './roots.ts';
import type { Settings } from './settings.ts';
import type { Sharing } from './sharing.ts';
import type { Vehicle } from './vehicle.ts';

type Syntax = 'dat' | 'lua' | 'yaml' | 'xml';

/** A setup holds at most one file of each kind. */
export interface FileKind {
  /** Unique across games, such as `unturned-profile`. */
  id: string;
  label: string;
  syntax: Syntax;
  /** In lower case, with the dot. */
  extensions: readonly string[];
  keys: readonly KeySpec[];
  /** Such a file may take its content from another, which then decides whose it is. */
  inherits?: boolean;
  /** Its vehicles can also be the base of those of another kind of file. */
  isBase?: boolean;
  /** Such a file only lists others, so it is never part of a setup. */
  listsFiles?: boolean;
}

/** Everything that a result rests on. Plain data, so it crosses threads and can be stored. */
export interface Setup extends Choices {
  files: SourceFile[];
  /** The mod folder's files, or at least those that `Game.related` picks from them. */
  neighbours?: readonly SourceFile[];
  /** Field keys and the text of their values, applied to copies of the files. */
  set?: Record<string, string>;
}

/** A setup as one game sees it: its own files, with `set` already written into them. */
export interface GameSetup extends Choices {
  files: readonly SourceFile[];
  neighbours: readonly SourceFile[];
  settings: Settings;
}

/** Some cars of a file with many. `undefined` names the one that is driven when none is chosen. */
export interface Cars {
  names: readonly (string | undefined)[];
  settings: Settings;
}

/** Where a field key is written: a file, and the key as `Game.edit` takes it for that file. */
export interface Destination {
  file: SourceFile;
  key: string;
}

/** One thing that a mod folder holds: an asset, or one car of a config. */
export interface FolderEntry {
  file: string;
  game: string;
  kind: string;
  name: string;
  role: 'vehicle' | 'profile' | 'redirector' | 'other';
  /** `Setup.vehicle` for it, in a file with many. */
  vehicle?: string;
  /** Vehicles of one class are compared with each other for outliers. */
  class?: string;
  /** In words, such as `car` or `boat`, where the game tells. */
  type?: string;
  /** It is listed and checked, but the studio can't drive it. */
  undriven?: boolean;
  /** A file that names it, when it is tuned in another. */
  declaredIn?: string;
  /** The files that it links to, such as a vehicle's profile. */
  uses: string[];
  /** Why the game won't load it. */
  problem?: string;
}

/** A file to create, by its path below the chosen folder. */
interface NewFile {
  path: string;
  text: string;
}

export interface ExportRequest {
  name: string;
  /** Reads what an earlier export left at a path below the chosen folder. */
  existing: (path: string) => string | undefined;
  /** 32 random hex digits. */
  freshId: string;
}

export interface Exported {
  file: NewFile;
  /** The path holds something else than an earlier export of this name, so ask first. */
  replacesAnother: boolean;
  /** Edits that point the vehicle at the export, to be offered. */
  link?: FileEdits;
  /** What to type in the game to load it. */
  reload?: string;
  notes: string[];
}

export interface Template {
  label: string;
  fileName: string;
  text: (freshId: string) => string;
}

/** A setup that ships with the studio. Its paths begin with `BUILT_IN`. */
export interface Example {
  id: string;
  label: string;
  files: SourceFile[];
}

/**
 * All that the rest of the product knows of a game. Methods that read text tolerate any text;
 * those that must produce something throw `InputError` when they can't.
 */
export interface Game {
  id: string;
  title: string;
  kinds: readonly FileKind[];
  settings: readonly SettingSpec[];
  options?: readonly GameOption[];
  diagnostics: Catalogue;
  examples: readonly Example[];
  templates: readonly Template[];

  /** The extension picks the syntax, and the content the kind. */
  recognise(file: SourceFile, neighbours?: readonly SourceFile[]): FileKind | undefined;
  /** The file as the game reads it, as JSON. */
  show(file: SourceFile): unknown;
  check(file: SourceFile, neighbours: readonly SourceFile[], settings: Settings): Diagnostic[];
  /** Sets one key with the least change to the text. A list takes its values joined by commas. */
  edit(
    file: SourceFile,
    key: string,
    value: string,
    neighbours?: readonly SourceFile[],
  ): TextEdit[];

  keyAt(file: SourceFile, offset: number): KeyUse | undefined;
  complete(file: SourceFile, offset: number): Completion[];
  /** Where the editor should open. */
  focus?(file: SourceFile, vehicle?: string): Range | undefined;

  /** Those files of a folder that checking or resolving these files needs: for any car, or `only` these. */
  related(files: readonly SourceFile[], folder: readonly SourceFile[], only?: Cars): SourceFile[];
  survey(folder: readonly SourceFile[]): FolderEntry[];

  /** The setup's files, with what is missing taken from a link, a default or a stand-in. */
  assemble(setup: GameSetup): SourceFile[];
  /** These take an assembled setup. */
  route(setup: GameSetup, key: string): Destination;
  resolve(setup: GameSetup): Vehicle;
  sharing: Sharing;
  /** Present when its vehicles' prefabs lie in Unity bundles. */
  bundled?: Bundled;
  /** Present when it searches folders of its own for mods. */
  roots?: Roots;
  export?(setup: GameSetup, request: ExportRequest): Exported;
  /** Present with `export`, which gives the one file that this builds on. */
  exporter?: Exporter;
  /** For a file that is one vehicle's own, in a game that knows its vehicles by GUID. */
  ownerOf?(file: SourceFile): { id: string; guid?: string } | undefined;
  /** Present when a car of another game can be carried over to this one. */
  imitator?: Imitator;
  /** Present when the gearbox designer can write for it. */
  draftGearbox?(setup: GameSetup, order: GearboxOrder): GearboxDraft;
  /** Writes a dyno curve (rpm, N·m) in the game's own form. */
  fitTorqueCurve?(setup: GameSetup, points: readonly Point[]): DynoFit;
  /** A profile for these vehicles to share, and the edits that point each of them at it. */
  newProfile?(
    vehicles: readonly GameSetup[],
    request: ExportRequest,
  ): { exported: Exported; links: FileEdits[] };
}

export interface DynoFit {
  /** Field values, settings included. */
  set: Record<string, string>;
  /** What was scaled or lost on the way. */
  note: string;
}
