import type { SourceFile } from '../text/source.ts';
import type { GameSetup } from './game.ts';

/** What an export may know of its surroundings. */
export interface ExportGround {
  /** The mod folder as the user sees it. */
  folder: readonly SourceFile[];
  /** What a path holds on disk, however its letters are cased. */
  onDisk: (path: string) => SourceFile | undefined;
}

/** An export lies in a folder of its name, below `out`. */
export interface ExportPlace {
  name: string;
  out: string;
}

export interface DeliveryOrder extends ExportPlace {
  /** Point the vehicle at the export, and write its own keys. */
  link: boolean;
  /** 32 random hex digits. */
  freshId: string;
  /** The name of the other game's car that the setup imitates. */
  converted?: string;
}

/** What an export writes, and what the user should know of it. */
export interface Delivery {
  /** The export itself first. */
  files: SourceFile[];
  /** The other vehicles that use the file which is written. */
  others: string[];
  /** The path of a copy of the vehicle's keys, when no file of the user's is given them. */
  keysFile?: string;
  /** The path of the vehicle that a link goes into. Absent when there is none on disk. */
  vehicle?: string;
  /** Whether that vehicle uses the export once it is written. */
  isLinked: boolean;
  /** Which keys of that vehicle go unwritten for want of the link. */
  needsLink?: string;
  /** What to type in the game now, in order. */
  reload: string[];
  /** What rereads the export alone, once the game knows it. */
  reloadAgain?: string;
  notes: string[];
  /** What makes the vehicle what it is, and can't be exported. */
  unwritten: string[];
  /** The file that is there belongs to something else, so ask first. */
  replaces?: { message: string };
  /** The paths of unsaved profiles whose tune has gone into the export. */
  superseded: string[];
}

/** A folder on the way to a destination, and the names in it. */
export interface Listing {
  path: string;
  names: readonly string[];
}

/** How a game's exports reach the disk. Its methods take an assembled setup. */
export interface Exporter {
  /** Where it goes unless the user says otherwise. A built-in vehicle has no `out`. */
  suggest(setup: GameSetup, ground: ExportGround): { name: string; out?: string };
  /**
   * When the game would never look into the last of these folders, each of which lies in the one
   * before it: the folders that it does search, the best first.
   */
  placesInstead?(way: readonly Listing[]): string[] | undefined;
  deliver(setup: GameSetup, order: DeliveryOrder, ground: ExportGround): Delivery;
}
