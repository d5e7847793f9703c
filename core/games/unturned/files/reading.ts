import { entryIn, textOf, type DatEntry, type DatNode } from '../../../formats/dat/parser.ts';
import { locate, type SourceFile } from '../../../text/source.ts';
import type { Source, Sourced } from '../../../vehicle/keys.ts';
import type { Key, KeyValue } from '../keys/section.ts';

/** What the game takes for one key. The value is undefined for an absent key that has no default. */
export interface Reading<Value extends KeyValue = KeyValue> extends Sourced<Value> {
  /** Its path in the file, such as `WheelConfigurations.2.IsColliderPowered`. */
  key: string;
  definition: Key;
  /** Present when the file has the key, readable or not. */
  entry?: DatEntry;
}

type KeyTable = Record<string, Key>;

export type Readings<Table extends KeyTable> = {
  [Name in keyof Table]: Reading<Table[Name]['whenAbsent']>;
};

const GAME_DEFAULT: Source = { kind: 'default', note: 'the game’s' };

function readKey<Value extends KeyValue>(
  file: SourceFile,
  definition: Key<Value>,
  key: string,
  entry: DatEntry | undefined,
): Reading<Value> {
  if (!entry) return { key, definition, value: definition.whenAbsent, source: GAME_DEFAULT };
  const value = definition.parse(textOf(entry.node)) ?? definition.whenUnreadable;
  const source: Source = { kind: 'file', location: locate(file, entry.key.range) };
  return { key, definition, value, source, entry };
}

/** `prefix` is the path of `block` in the file, with its final dot. */
export function readKeys<Table extends KeyTable>(
  file: SourceFile,
  table: Table,
  block: DatNode | undefined,
  prefix = '',
): Readings<Table> {
  const readings: Record<string, Reading> = {};
  for (const name in table)
    readings[name] = readKey(file, table[name], prefix + name, entryIn(block, name));
  return readings as Readings<Table>;
}

/** Fills in a default that follows from other keys. */
export function orDerived(reading: Reading<number | undefined>, value: number): Reading<number> {
  if (reading.value !== undefined) return { ...reading, value: reading.value };
  const note = String(reading.definition.default);
  return { ...reading, value, source: { kind: 'default', note } };
}
