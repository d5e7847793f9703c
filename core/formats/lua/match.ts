import type { TextEdit } from '../../text/edits.ts';
import { endOf, lineEndOf, type Range } from '../../text/source.ts';
import { addField, numberText, replaceValue, stringText } from './edit.ts';
import { LuaTable, LuaVector, Unknown, type Slot, type Value } from './values.ts';

// Compares the values of two readings of a file, and edits one until it has the other's.

type Comparison = (a: Slot | undefined, b: Slot | undefined) => boolean;

/** By value, however it is written. It remembers its answers, as tables may be shared or circular. */
export function comparison(): Comparison {
  const answers = new Map<LuaTable, Map<LuaTable, boolean>>();
  function sameTables(a: LuaTable, b: LuaTable): boolean {
    const known = answers.get(a) ?? new Map<LuaTable, boolean>();
    answers.set(a, known);
    if (!known.has(b)) {
      known.set(b, true);
      known.set(
        b,
        a.slots.every((slot) => same(slot, b.slot(slot.key))) &&
          b.slots.every(({ key, value }) => value === undefined || a.slot(key)),
      );
    }
    return known.get(b) === true;
  }
  function sameValues(a: Value, b: Value): boolean {
    if (a instanceof LuaTable && b instanceof LuaTable) return a === b || sameTables(a, b);
    if (a instanceof LuaVector && b instanceof LuaVector) return a.parts.join() === b.parts.join();
    // What only running the file could tell has no value to compare.
    if (typeof a === 'object' && typeof b === 'object') return a.constructor === b.constructor;
    return Object.is(a, b);
  }
  const same: Comparison = (a, b) => sameValues(a?.value, b?.value);
  return same;
}

/** The tables that more than one of these slots leads to. */
export function sharedTables(slots: readonly Slot[]): Set<LuaTable> {
  const owners = new Map<LuaTable, Slot>();
  const shared = new Set<LuaTable>();
  for (const owner of slots) {
    const waiting = [owner.value];
    while (waiting.length > 0) {
      const table = waiting.pop();
      if (!(table instanceof LuaTable) || owners.get(table) === owner || shared.has(table))
        continue;
      if (owners.has(table)) shared.add(table);
      owners.set(table, owner);
      for (const { value } of table.slots) waiting.push(value);
    }
  }
  return shared;
}

/** The indent of the line that `offset` is on. */
export function indentAt(text: string, offset: number): string {
  let start = offset;
  while (start > 0 && !/[\r\n]/.test(text[start - 1])) start--;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '';
}

/** A value of one text, to be written into another. */
export interface Wanted {
  text: string;
  slot: Slot;
}

/** A stretch of `from`, with the indent and line ends that it needs at a place in `text`. */
export function movedText(from: string, range: Range, text: string, offset: number): string {
  const [old, indent] = [indentAt(from, range.offset), indentAt(text, offset)];
  return from
    .slice(range.offset, endOf(range))
    .split(/\r\n?|\n/)
    .map((line, i) =>
      i > 0 && line && line.startsWith(old) ? indent + line.slice(old.length) : line,
    )
    .join(lineEndOf(text));
}

/** Text that gives the value at `offset` of `text`: a table as it is written, with its comments. */
export function sourceOf(wanted: Wanted, text: string, offset: number): string {
  const { value, form, integer, range } = wanted.slot;
  if (value instanceof LuaTable)
    return value.written ? movedText(wanted.text, value, text, offset) : '{}';
  if (form === 'literal' || value instanceof Unknown || typeof value === 'object')
    return movedText(wanted.text, range, text, offset);
  if (typeof value === 'number') return numberText(value, !integer);
  return typeof value === 'string' ? stringText(value) : String(value ?? 'nil');
}

/**
 * Edits that bring a slot nearer to a wanted value. A reference to a table in `shared` gives way to a
 * copy. A copy may evaluate differently in its new place, so read the result and ask again.
 */
export function editsTowards(
  text: string,
  now: Slot,
  wanted: Wanted,
  shared: ReadonlySet<LuaTable>,
  same: Comparison,
): TextEdit[] {
  const visited = new Set<LuaTable>();
  function towards(slot: Slot, goal: Slot | undefined): TextEdit[] {
    if (same(slot, goal)) return [];
    const [table, goals] = [slot.value, goal?.value];
    const isBorrowed = table instanceof LuaTable && slot.form !== 'literal' && shared.has(table);
    if (!(table instanceof LuaTable && goals instanceof LuaTable) || isBorrowed) {
      if (slot.form === 'implied') return [];
      const source = goal ? sourceOf({ ...wanted, slot: goal }, text, slot.offset) : 'nil';
      return [replaceValue(slot, source)];
    }
    if (visited.has(table)) return [];
    visited.add(table);
    const missing = goals.slots.find(({ key, value }) => value !== undefined && !table.slot(key));
    const isResized = table.items().length !== goals.items().length;
    if (isResized && table.written && table.items().length === table.slots.length)
      return [
        {
          offset: table.offset,
          length: table.length,
          text: sourceOf({ ...wanted, slot: goal ?? slot }, text, table.offset),
        },
      ];
    const added =
      missing && table.written
        ? addField(
            text,
            table,
            [missing.key],
            sourceOf({ ...wanted, slot: missing }, text, table.offset),
          )
        : [];
    return [...table.slots.flatMap((inner) => towards(inner, goals.slot(inner.key))), ...added];
  }
  return towards(now, wanted.slot);
}
