import { readBoolean, readEnum, readNumber } from '../../../formats/dat/values.ts';
import { rowsOf, type KeyDefinition } from '../../../vehicle/key-definition.ts';
import type { Scalar } from '../../../vehicle/keys.ts';
import type { DatCondition, KeyContext } from './conditions.ts';

export type KeyValue = Scalar | undefined;

/** A number whose default is in words, such as "the prefab's", has no value while it is absent. */
export interface Row extends Omit<KeyDefinition<KeyContext>, 'name' | 'choices'> {
  inertIf?: readonly DatCondition[];
  /** What the game takes for a number that it can't read, where that isn't the default. */
  unreadable?: number;
  /** A choice's words. An unknown word reads as the first, and so does a number past the last. */
  words?: readonly string[];
  /** What such a number reads as instead. */
  pastLast?: string;
  /** A choice that changes nothing while it is absent. */
  optional?: true;
}

/** A key of a .dat file, with how the game reads it. */
export interface Key<Value extends KeyValue = KeyValue> extends KeyDefinition<KeyContext> {
  inertIf: readonly DatCondition[];
  /** The heading that it stands under in the form. */
  group: string;
  /** `undefined` when the game can't read the text. A key with no value has no text. */
  parse: (text: string | undefined) => Value | undefined;
  whenAbsent: Value;
  whenUnreadable: Value;
}

type ValueOf<Own> = Own extends { words: readonly (infer Word extends string)[] }
  ? Word | (Own extends { optional: true } ? undefined : never)
  : Own extends { type: 'number' }
    ? number | (Own extends { default: number } ? never : undefined)
    : Own extends { type: 'text' }
      ? string
      : boolean;

function readerOf(row: Row): Pick<Key, 'parse' | 'whenAbsent' | 'whenUnreadable'> {
  const { words = [], pastLast = words[0] } = row;
  const usual = typeof row.default === 'string' ? undefined : row.default;
  switch (row.type) {
    case 'number':
      return { parse: readNumber, whenAbsent: usual, whenUnreadable: row.unreadable ?? usual };
    case 'boolean':
      return { parse: readBoolean, whenAbsent: usual, whenUnreadable: usual };
    // On by its presence, whatever follows it.
    case 'flag':
      return { parse: () => true, whenAbsent: false, whenUnreadable: true };
    case 'choice': {
      const parse: Key['parse'] = (text) => {
        const index = readEnum(text, words);
        return index === undefined ? undefined : (words[index] ?? pastLast);
      };
      return { parse, whenAbsent: row.optional ? undefined : words[0], whenUnreadable: words[0] };
    }
    default:
      return { parse: (text) => text, whenAbsent: '', whenUnreadable: '' };
  }
}

/** What holds of all the keys of a section. `prefix` is the path of the block that holds them. */
type Common = Pick<Row, 'inertIf' | 'unreadable'> & { prefix?: string };

/** The keys of one heading of the form. */
export function section<const Rows extends Record<string, Row>>(
  group: string,
  rows: Rows,
  { prefix = '', inertIf = [], unreadable }: Common = {},
): { [Name in keyof Rows]: Key<ValueOf<Rows[Name]>> } {
  const keys = rowsOf<Row>(rows).map((row): [string, Key] => [
    row.name,
    {
      ...row,
      ...readerOf({ unreadable, ...row }),
      name: prefix + row.name,
      group,
      choices: row.words?.map((value) => ({ value, label: value })),
      inertIf: [...inertIf, ...(row.inertIf ?? [])],
    },
  ]);
  return Object.fromEntries(keys) as ReturnType<typeof section<Rows>>;
}
