import { joaat } from '../../../formats/lua/hash.ts';
import type { LuaChunk } from '../../../formats/lua/read.ts';
import { LuaTable, Unknown, type Slot } from '../../../formats/lua/values.ts';
import { fromLegible, legible } from '../../../text/stray-bytes.ts';
import { leavesOf, resemblance } from './resemblance.ts';
import { CAR, COMPOUND, type Schema } from './schema.ts';

// Finds a file's cars and compounds by their shape, whatever holds them.

/** One car or one compound. */
export interface Entry {
  schema: Schema;
  name: string;
  slot: Slot;
  /** Absent when code makes it. */
  table?: LuaTable;
  /** Earlier entries of the same name, which this one replaces. */
  replaces: Slot[];
}

export interface Entries {
  cars: Entry[];
  compounds: Entry[];
  /** What the file's or its table's name says that it holds, even when it holds none. */
  meantFor?: Schema;
}

interface Found {
  schema: Schema;
  slot: Slot;
  /** Of the table that it stands in. */
  holder?: Slot;
}

/** Tables inside tables, above the entries. */
const DEEPEST = 5;

/** A car is matched by its hash, so a name in any case and a number, signed or not, are all one. */
export const carId = (name: string): number =>
  /^(-?\d{6,}|0x[\da-f]+)$/i.test(name) ? Number(name) | 0 : joaat(fromLegible(name));

const schemaNamedBy = (name: string): Schema | undefined =>
  /vehicles?[_-]?config/i.test(name)
    ? CAR
    : /t[iy]res?[_-]?config/i.test(name)
      ? COMPOUND
      : undefined;

const tablesIn = (slots: readonly Slot[]): [Slot, LuaTable][] =>
  slots.flatMap((slot): [Slot, LuaTable][] =>
    slot.value instanceof LuaTable ? [[slot, slot.value]] : [],
  );

const isMadeByCode = ({ value, form }: Slot): boolean =>
  value instanceof Unknown && form !== 'implied';

/** By the script's own key names. */
export function schemaOf(table: LuaTable): Schema | undefined {
  if (table.slot('peakTractionG') ?? table.slot('lateralCurveAngle')) return COMPOUND;
  const hasOwnKeys = (group: string): boolean => {
    const held = table.get(group);
    return held instanceof LuaTable && CAR.membersAt([group]).some((name) => held.slot(name));
  };
  return hasOwnKeys('chassis') || hasOwnKeys('engine') ? CAR : undefined;
}

function couldBeEntry(schema: Schema, slot: Slot): boolean {
  const { value } = slot;
  if (!(value instanceof LuaTable)) return isMadeByCode(slot);
  if (tablesIn(value.slots).some(([, table]) => schemaOf(table))) return false;
  return (
    !value.closed ||
    value.slots.length === 0 ||
    schema.membersAt([]).some((name) => value.slot(name)) ||
    resemblance(schema, leavesOf(value)) > 0
  );
}

/** A table that holds one entry holds entries: its other members count too, if they could be such. */
function findKnown(slots: readonly Slot[], seen: Set<LuaTable>, depth = 0): Found[] {
  return tablesIn(slots).flatMap(([holder, table]) => {
    if (seen.has(table) || depth > DEEPEST || schemaOf(table)) return [];
    seen.add(table);
    const schemas = table.slots.map(({ value }) =>
      value instanceof LuaTable ? schemaOf(value) : undefined,
    );
    const usual = schemas.find(Boolean);
    const own = table.slots.flatMap((slot, i) => {
      const schema = schemas[i] ?? (usual && couldBeEntry(usual, slot) ? usual : undefined);
      return schema ? [{ schema, slot, holder }] : [];
    });
    return [...own, ...findKnown(table.slots, seen, depth + 1)];
  });
}

/** The groups of one entry each hold different keys, and the entries of one list the same. */
function repeatsKeys(table: LuaTable, { slot: { value: inner } }: Found): boolean {
  return tablesIn(table.slots).some(
    ([, other]) =>
      inner instanceof LuaTable &&
      other !== inner &&
      other.slots.some(({ key }) => typeof key === 'string' && inner.slot(key)),
  );
}

/** By what other scripts call the same quantities. */
function findAlike(
  slots: readonly Slot[],
  seen: Set<LuaTable>,
  holder?: Slot,
  depth = 0,
): (Found & { score: number })[] {
  return tablesIn(slots).flatMap(([slot, table]) => {
    if (seen.has(table) || depth > DEEPEST) return [];
    seen.add(table);
    const inner = findAlike(table.slots, seen, slot, depth + 1);
    const leaves = leavesOf(table);
    const [car, compound] = [resemblance(CAR, leaves), resemblance(COMPOUND, leaves)];
    const score = Math.max(car, compound);
    const isList = inner.some(
      (one) => one.holder !== slot || one.score >= score || repeatsKeys(table, one),
    );
    if (score === 0 || isList) return inner;
    return [{ schema: car >= compound ? CAR : COMPOUND, slot, holder, score }];
  });
}

/**
 * When no key is familiar: the tables of numbers in a table whose name says what it lists, or in
 * any table of a file whose name says so. A shop's list of cars, with its prices, isn't one.
 */
function findByName(slots: readonly Slot[], meantFor: Schema | undefined): Found[] {
  const holdsFigures = (table: LuaTable): boolean => {
    const figures = leavesOf(table).filter(({ slot }) => typeof slot.value === 'number');
    if (meantFor) return figures.length > 1;
    return figures.length > 2 && !figures.some(({ slot }) => /price|cost/i.test(String(slot.key)));
  };
  const listed = (schema: Schema | undefined, [holder, table]: [Slot, LuaTable]): Found[] =>
    table.slots.flatMap((slot) => {
      const { value } = slot;
      const counts =
        value instanceof LuaTable ? holdsFigures(value) : meantFor && isMadeByCode(slot);
      return schema && counts ? [{ schema, slot, holder }] : [];
    });
  const listOf = ({ key }: Slot): Schema | undefined =>
    /(vehicles|cars)$/i.test(String(key))
      ? CAR
      : /(t[iy]res|compounds)$/i.test(String(key))
        ? COMPOUND
        : undefined;

  const roots = tablesIn(slots);
  const holders = [...roots, ...roots.flatMap(([, table]) => tablesIn(table.slots))];
  const named = holders.flatMap((held) => listed(listOf(held[0]), held));
  if (named.length > 0) return named;
  return roots.map((held) => listed(meantFor, held)).find((found) => found.length > 0) ?? [];
}

/** Its key, or for an item of a list the name that it holds. */
function nameOf({ key, keyHashOf, keyLength, value }: Slot): string {
  const own =
    keyLength === 0 && value instanceof LuaTable
      ? ['model', 'spawnName', 'name']
          .map((member) => value.slot(member)?.hashOf ?? value.get(member))
          .find((name) => typeof name === 'string')
      : undefined;
  return own ?? keyHashOf ?? String(key);
}

/** In `adder = { label = …, tune = { … } }`, the entries all have one key, and their holders the names. */
function entriesOf(found: readonly Found[], unnamed: string): Entry[] {
  const isWrapped =
    found.length > 1 &&
    found.every(({ slot }) => slot.keyLength > 0 && slot.key === found[0].slot.key) &&
    new Set(found.map(({ holder }) => holder)).size === found.length;
  return found.map(({ schema, slot, holder }) => {
    const replaces: Slot[] = [];
    for (let old = slot.replaced; old; old = old.replaced)
      if (old.value instanceof LuaTable) replaces.push(old);
    const isReturned = !holder && slot.keyLength === 0;
    const name = isReturned ? unnamed : legible(nameOf((isWrapped && holder) || slot));
    const table = slot.value instanceof LuaTable ? slot.value : undefined;
    return { schema, name, slot, table, replaces };
  });
}

/** Of several cars with one hash, the last in the file stands. */
function withoutTwins(cars: readonly Entry[]): Entry[] {
  const byId = new Map<number, Entry>();
  for (const car of cars) {
    const id = carId(car.name);
    const twin = byId.get(id);
    if (twin && twin.table !== car.table) car.replaces.push(twin.slot, ...twin.replaces);
    byId.set(id, car);
  }
  return [...byId.values()];
}

/** `stem` is the file's name, which also names an entry that the file returns bare. */
export function findEntries({ globals, locals, returned }: LuaChunk, stem: string): Entries {
  const roots = [...globals.slots, ...(returned ? [returned] : []), ...locals.slots];
  const byTableName = roots.map(
    ({ key, value }) => value instanceof LuaTable && value.written && schemaNamedBy(String(key)),
  );
  const meantFor = byTableName.find(Boolean) || schemaNamedBy(stem);
  let found = findKnown(roots, new Set());
  if (found.length === 0) found = findAlike(roots, new Set());
  if (found.length === 0) found = findByName(roots, meantFor);
  const [cars, compounds] = [CAR, COMPOUND].map((wanted) =>
    entriesOf(
      found.filter(({ schema }) => schema === wanted),
      stem,
    ),
  );
  return { cars: withoutTwins(cars), compounds, meantFor };
}
