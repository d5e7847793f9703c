import { readBoolean, readEnum, readNumber } from '../../../formats/dat/values.ts';
import type { KeySpec, Scalar } from '../../../vehicle/keys.ts';

export type KeyValue = Scalar | undefined;

/** One key of a file: its row in the key table, and how the game reads it. */
export interface Key<Value extends KeyValue = KeyValue> {
  spec: KeySpec;
  /** The heading that it stands under in the form. */
  group: string;
  /** `undefined` when the game can't read the text. A key with no value has no text. */
  parse: (text: string | undefined) => Value | undefined;
  whenAbsent: Value;
  whenUnreadable: Value;
  tunable?: boolean;
}

export type KeyTable = Record<string, Key>;

type Draft<Value extends KeyValue> = Omit<Key<Value>, 'spec' | 'group'> & {
  spec: Omit<KeySpec, 'name'>;
};

interface Details extends Pick<KeySpec, 'unit' | 'range' | 'noEffect'> {
  /** What the game takes for a value that it can't read, where that isn't the default. */
  unreadable?: number;
  tunable?: boolean;
}

/** A default in words, such as "the prefab's", leaves the value undefined when the key is absent. */
export function number(fallback: number, meaning: string, details?: Details): Draft<number>;
export function number(
  fallback: string,
  meaning: string,
  details?: Details,
): Draft<number | undefined>;
export function number(
  fallback: number | string,
  meaning: string,
  { unreadable, tunable, ...rest }: Details = {},
): Draft<number | undefined> {
  const whenAbsent = typeof fallback === 'number' ? fallback : undefined;
  return {
    spec: { type: 'number', default: fallback, meaning, ...rest },
    parse: readNumber,
    whenAbsent,
    whenUnreadable: unreadable ?? whenAbsent,
    tunable,
  };
}

export const boolean = (fallback: boolean, meaning: string, noEffect?: string): Draft<boolean> => ({
  spec: { type: 'boolean', default: fallback, meaning, noEffect },
  parse: readBoolean,
  whenAbsent: fallback,
  whenUnreadable: fallback,
});

/** On by its presence, whatever follows it. */
export const flag = (meaning: string, noEffect?: string): Draft<boolean> => ({
  spec: { type: 'flag', default: false, meaning, noEffect },
  parse: () => true,
  whenAbsent: false,
  whenUnreadable: true,
});

export const text = (meaning: string, fallback?: string): Draft<string> => ({
  spec: { type: 'text', default: fallback, meaning },
  parse: (written) => written,
  whenAbsent: '',
  whenUnreadable: '',
});

/** The first name is both the default and what an unknown word reads as. */
export function choice<const Name extends string>(
  names: readonly Name[],
  meaning: string,
  outOfRange: NoInfer<Name> = names[0],
): Draft<Name> {
  const choices = names.map((value) => ({ value, label: value }));
  return {
    spec: { type: 'choice', default: names[0], choices, meaning },
    parse(written) {
      const index = readEnum(written, names);
      return index === undefined ? undefined : (names[index] ?? outOfRange);
    },
    whenAbsent: names[0],
    whenUnreadable: names[0],
  };
}

/** A key that changes nothing while it is absent. */
export const optional = <Value extends Scalar>(
  draft: Draft<Value>,
  without: string,
): Draft<Value | undefined> => ({
  ...draft,
  spec: { ...draft.spec, default: without },
  whenAbsent: undefined,
});

type Section<Drafts> = {
  [Name in keyof Drafts]: Drafts[Name] extends Draft<infer Value> ? Key<Value> : never;
};

/** Names the keys of one heading. `prefix` is the path of the block that holds them. */
export function section<Drafts extends Record<string, Draft<KeyValue>>>(
  group: string,
  drafts: Drafts,
  prefix = '',
): Section<Drafts> {
  const keys = Object.entries(drafts).map(([name, draft]) => [
    name,
    { ...draft, group, spec: { name: prefix + name, ...draft.spec } },
  ]);
  return Object.fromEntries(keys) as Section<Drafts>;
}
