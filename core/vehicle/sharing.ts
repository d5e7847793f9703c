import type { SourceFile } from '../text/source.ts';
import type { GameSetup } from './game.ts';

/** Where a change is planned. */
export interface Scope {
  /** The mod folder as the user sees it, with unsaved texts and files that aren't saved yet. */
  folder: readonly SourceFile[];
  /** 32 random hex digits, for a new file that needs an identity. */
  freshId: string;
  /** Change what is shared in place, for all its users, rather than make an own copy. */
  shared?: boolean;
}

/** How one vehicle should drive, with the changes written in place, as if it shared nothing. */
export interface Wish {
  /** Assembled. */
  setup: GameSetup;
  /** The files that the user chose, as opposed to those that links lead to. */
  listed: readonly SourceFile[];
  /** The field keys that were set. One may name another vehicle of the file. */
  keys: readonly string[];
  /** The fallback among its files that the user has typed into, if that is the change. */
  typed?: SourceFile;
  /** What a path holds now. */
  present: (path: string) => SourceFile | undefined;
}

/** New texts, and whom they bear on. */
export interface Rewrite {
  /** New files first. One whose text is as it was counts for nothing. */
  files: SourceFile[];
  /** The other vehicles that change. */
  others: string[];
  /** The other vehicles that an own copy kept as they were. */
  spared: string[];
  /** Paths of files, and names of options, that the vehicle's own copy takes the place of. */
  replaced?: string[];
}

interface CarriedBack {
  /** The earlier setup's files, with all that isn't its vehicle's as it is now. */
  files: SourceFile[];
  /** Present files that couldn't be read, with as few of their changes taken back as mends them. */
  mended: SourceFile[];
  /** The other vehicles that the mending changed. */
  others: string[];
}

/** How a game keeps a change of one vehicle from the others. */
export interface Sharing {
  /** Throws `InputError` for something shared that can have no own copy, unless `scope.shared`. */
  grant(wish: Wish, scope: Scope): Rewrite;
  /** Sets a key as `Game.edit` takes it, for the entry or the file that the key names. */
  setKey(file: SourceFile, key: string, value: string, scope: Scope): Rewrite;
  /** Takes the vehicle of an earlier, assembled setup into the present texts. */
  carryBack(earlier: GameSetup, present: Wish['present'], scope: Scope): CarriedBack;
  /** Whether the file is built in, and stands in for one that a real vehicle lacks. */
  isFallback(file: SourceFile): boolean;
  /** The other vehicles that go by this `VehicleInfo.id` in a settings file. */
  namesakes(setup: GameSetup, id: string, folder: readonly SourceFile[]): string[];
}

const MOST_NAMED = 8;

export function namesInWords(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  const parts = rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names;
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts.join('');
}

/** The refusal of a change that would reach other vehicles. `why` says why no copy can be made. */
export const wouldChange = (others: readonly string[], why: string): string =>
  `This would also change ${namesInWords(others)}: ${why}. To change them all, ask for a shared edit (--shared)`;
