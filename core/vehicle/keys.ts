import type { Location, Range } from '../text/source.ts';
import type { Choices } from './choices.ts';

export type Scalar = number | boolean | string;

/** What a number has to be for the vehicle to be simulated at all. */
export type Bound = 'positive' | 'not-negative' | 'share' | 'inner-share';

/** A `KeyDefinition` as plain data, which is how views, studies and the reference take it. */
export interface KeySpec {
  /** As `--set` spells it: the file's own names, nested ones joined by dots, `N` for an index. */
  name: string;
  type: 'number' | 'integer' | 'boolean' | 'flag' | 'choice' | 'text' | 'list' | 'group';
  unit?: string;
  /** What holds when the key is absent: a value, or words such as "the prefab's". */
  default?: Scalar;
  /** The sensible span, for sliders, sweeps and the tuner. A value outside it is still legal. */
  range?: readonly [min: number, max: number];
  bound?: Bound;
  /** The name of a key that this one shouldn't exceed. The tuner keeps the two in order. */
  atMost?: string;
  /** `value` is the text that the file holds. */
  choices?: readonly { value: string; label: string }[];
  /** For a word of flags: what each bit, counted from 0, stands for. */
  flags?: readonly { bit: number; name: string }[];
  meaning: string;
  /** When the key has no effect, as the end of "No effect …". */
  noEffect?: string;
  /** The game reads it, and the studio keeps it without simulating it. */
  unsimulated?: boolean;
}

/** A value that lives in the studio's settings file, because no game file holds it. */
export interface SettingSpec extends KeySpec {
  /** An estimate of something in the game, which calibration may fit. Otherwise a switch. */
  assumed: boolean;
  /** An edit holds for all of the game's vehicles, not for the chosen one alone. */
  shared?: boolean;
  /** It is no part of a tune, so an edit to B holds for A as well. */
  bothSides?: boolean;
}

export type Source =
  | { kind: 'file'; location: Location }
  /** Read from a game's bundle, which can't be edited. The note names the bundle and the object. */
  | { kind: 'bundle'; note: string; location?: undefined }
  /** The game's own default, or what its rules derive. */
  | { kind: 'default'; note: string }
  /** Our estimate, with `location` when the settings file gives it. */
  | { kind: 'assumed'; note: string; location?: Location };

export interface Sourced<Value = Scalar> {
  value: Value;
  source: Source;
}

/** Something of one vehicle that can be set: a key, whether written or not, or a setting. */
export interface Field extends Sourced {
  /** What `--set` takes for it. Its value is in the file's own units. */
  key: string;
  spec: KeySpec;
  /** The heading that it stands under in the form. */
  group: string;
  /** The file that an edit goes to. Absent for a setting. */
  file?: string;
  /** Why it changes nothing for this vehicle, as the end of "No effect: …". */
  inert?: string;
  /** Why it can't be edited, such as an expression that the reader can't evaluate. */
  readOnly?: string;
  /** What to confirm before an edit, such as replacing an expression or a shared local. */
  caution?: string;
  /** The tuner moves it when the user names no keys. */
  tunable?: boolean;
}

/** A key as it stands in a text. In a file with many entries, its choices name the one around it. */
export interface KeyUse extends Choices {
  /** The `Field.key` that it has in a setup of this file. */
  key: string;
  spec?: KeySpec;
  keyRange: Range;
  valueRange?: Range;
  /** What the game makes of the value, where that is worth saying. */
  readAs?: string;
}

export interface Completion {
  label: string;
  /** In snippet syntax: `${1:2}` is a placeholder. It replaces the word at the cursor. */
  snippet: string;
  spec?: KeySpec;
}

export const BOUNDS: Record<Bound, [holds: (value: number) => boolean, words: string]> = {
  positive: [(value) => value > 0, 'above 0'],
  'not-negative': [(value) => value >= 0, '0 or more'],
  share: [(value) => value >= 0 && value <= 1, 'from 0 to 1'],
  'inner-share': [(value) => value > 0 && value < 1, 'between 0 and 1'],
};

/** Why a value can't be simulated, if it can't. `name` is the key as the user wrote it. */
export function outOfBounds(
  name: string,
  { bound }: { bound?: Bound },
  value: number,
): string | undefined {
  if (!Number.isFinite(value)) return `${name} is ${value}, and has to be a finite number`;
  if (!bound || BOUNDS[bound][0](value)) return undefined;
  return `${name} is ${value}, and has to be ${BOUNDS[bound][1]}`;
}

export function describeSource(source: Source): string {
  const at = (location: Location): string => `${location.file}:${location.line}`;
  switch (source.kind) {
    case 'file':
      return at(source.location);
    case 'bundle':
    case 'default':
      return `${source.kind}: ${source.note}`;
    case 'assumed':
      return `assumed: ${source.location ? at(source.location) : source.note}`;
  }
}

/** Where a value is written, if it is written anywhere. */
export const locationOf = (source: Source): Location | undefined =>
  source.kind === 'default' ? undefined : source.location;
