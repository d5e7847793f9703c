import type { SourceFile } from '../text/source.ts';
import type { Listing } from './exporter.ts';

/** Folders by their names below a known one. A `*` stands for each folder at that depth. */
export interface Place {
  folder: string;
  below: readonly string[];
}

/** Where a folder stands among those that a game searches. */
export interface Layout {
  /** The mod that it is, or lies in. */
  root?: string;
  /** It is the whole of a game or a server, so all that these load is of interest. */
  isWhole: boolean;
  /** Empty files, which aren't on disk. Among a mod's files, they tell core where the game is. */
  marks: SourceFile[];
  /** The mods whose assets replace those of others. */
  overriding: Place[];
  /** The other mods that the game loads with it. */
  others: Place[];
}

/** How a game that searches folders of its own finds its files there. */
export interface Roots {
  /** Takes the folders from the top of the disk down to the one in question. */
  layoutOf(way: readonly Listing[]): Layout | undefined;
  /** Whether one of these files links to something that the folder lacks. */
  leadsOut(files: readonly SourceFile[], folder: readonly SourceFile[]): boolean;
  /** Of a file that it recognises: no vehicle's business, such as a translation or a save. */
  isIncidental(file: SourceFile): boolean;
  /** Whether it would read a file at this path as an asset, which must then be text. */
  readsAsText(path: string): boolean;
}
