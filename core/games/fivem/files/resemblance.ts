import { LuaTable, type Path, type Slot } from '../../../formats/lua/values.ts';
import { didYouMean } from '../../../text/suggest.ts';
import type { Quantity } from '../keys/quantity.ts';
import { keyOf, type Schema } from './schema.ts';

// The key names come from a related script, so a real file may have others. This guesses which.

/** A value of an entry that isn't a group of further keys. A list is one leaf. */
export interface Leaf {
  path: Path;
  slot: Slot;
}

/** Far more than any car has. They bound the search of tables that are something else. */
const DEEPEST = 4;
const MOST_KEYS = 300;

export function leavesOf(entry: LuaTable): Leaf[] {
  const leaves: Leaf[] = [];
  let left = MOST_KEYS;
  const visit = (table: LuaTable, parent: Path): void => {
    for (const slot of table.slots) {
      const { key, value } = slot;
      if (left-- <= 0) return;
      if (typeof key !== 'string' || value === undefined) continue;
      const path = [...parent, key];
      const isGroup = value instanceof LuaTable && typeof value.slots.at(0)?.key === 'string';
      if (!isGroup) leaves.push({ path, slot });
      else if (path.length < DEEPEST) visit(value, path);
    }
  };
  visit(entry, []);
  return leaves;
}

export function canHold({ type }: Quantity, { slot: { value } }: Leaf): boolean {
  if (type === 'list') return value instanceof LuaTable;
  if (type === 'text') return typeof value === 'string';
  return typeof value === (type === 'boolean' ? 'boolean' : 'number');
}

const plain = (path: Path): string =>
  keyOf(path)
    .toLowerCase()
    .replace(/[^a-z\d.]/g, '');

/** Those of the leaves that may be the quantity, the likeliest first. */
export function likelyLeaves(quantity: Quantity, leaves: readonly Leaf[]): Leaf[] {
  const own = quantity.name.split('.').slice(-1);
  const able = leaves.filter((leaf) => canHold(quantity, leaf));
  const alike = able.filter(({ path }) => didYouMean(plain(path.slice(-1)), own));
  return [...new Set([...alike, ...able.filter(({ path }) => quantity.alias?.test(plain(path)))])];
}

/** How many of the schema's quantities a table seems to hold; 0 if too few to be one of its entries. */
export function resemblance(schema: Schema, leaves: readonly Leaf[]): number {
  if (leaves.length < 2) return 0;
  const names = leaves.map(({ path }) => plain(path));
  const found = schema.singles.filter((quantity) =>
    leaves.some((leaf, i) => canHold(quantity, leaf) && quantity.alias?.test(names[i])),
  );
  const essentials = found.filter(({ essential }) => essential).length;
  const enough =
    essentials > 1 || (essentials > 0 && found.length > (schema.noun === 'car' ? 2 : 1));
  return enough ? found.length : 0;
}
