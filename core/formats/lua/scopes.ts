import type { Range } from '../../text/source.ts';
import { createLibrary } from './library.ts';
import { isKey, LuaTable, LuaVector, Slot, Unknown, type Result, type Value } from './values.ts';

/** Whether the code being read runs when the file loads. */
export type Reach = 'surely' | 'perhaps' | 'never';

/** What a variable or `a.b` names: something to read from, or to assign to. */
export interface Reference {
  owner: Value;
  key: Result;
  keyRange: Range;
}

const CHANGED = new Unknown('is set by a loop or a condition that the studio doesn’t run');
const NO_MEMBER = new Unknown('is a member of something that isn’t a table');

/** The variables of a file, as its statements are read in order. */
export class Scopes {
  readonly globals = new LuaTable();
  readonly locals = [new LuaTable()];
  reach: Reach = 'surely';
  private readonly library = createLibrary();

  variable(name: string, keyRange: Range): Reference {
    const key = { value: name };
    const scope = this.locals.findLast((locals) => locals.slot(name));
    if (scope) return { owner: scope, key, keyRange };
    if (name === '_G' || name === '_ENV') this.library.set(name, implied(this.globals, keyRange));
    const inLibrary = !this.globals.slot(name) && this.library.slot(name);
    return { owner: inLibrary ? this.library : this.globals, key, keyRange };
  }

  declare(name: string, keyRange: Range, slot: Slot): void {
    this.locals[this.locals.length - 1].set(name, keyed(slot, keyRange));
  }

  read({ owner, key: { value: key } }: Reference): Result {
    if (owner instanceof Unknown) return { value: owner };
    if (key instanceof Unknown) return { value: new Unknown(key.reason) };
    if (owner instanceof LuaVector && typeof key === 'string' && /^[xyzw]$/.test(key))
      return { value: owner.parts['xyzw'.indexOf(key)] };
    if (!(owner instanceof LuaTable)) return { value: NO_MEMBER };
    const slot = isKey(key) ? owner.slot(key) : undefined;
    if (slot || owner.written || !isKey(key)) return slot ?? { value: undefined };
    return { value: new Unknown(`uses ${key}, which this file doesn’t set`, true) };
  }

  /** The value, about to be indexed. `Config.X = …` implies a table `Config` from another file. */
  readAsTable(place: Reference): Value {
    const { value } = this.read(place);
    if (!(value instanceof Unknown && value.elsewhere) || this.reach === 'never') return value;
    const table = new LuaTable();
    if (place.owner instanceof LuaTable && isKey(place.key.value))
      place.owner.set(place.key.value, keyed(implied(table, place.keyRange), place.keyRange));
    return table;
  }

  /** False when the place isn't known, so that the assignment is lost. */
  assign({ owner, key, keyRange }: Reference, slot: Slot): boolean {
    if (this.reach === 'never') return true;
    if (!(owner instanceof LuaTable) || !isKey(key.value)) return false;
    if (this.reach === 'perhaps') slot.value = CHANGED;
    slot.keyHashOf = key.hashOf;
    owner.set(key.value, keyed(slot, keyRange));
    return true;
  }
}

export const implied = (value: Value, { offset, length }: Range): Slot =>
  new Slot(value, 'implied', offset, length);

function keyed(slot: Slot, { offset, length }: Range): Slot {
  slot.keyOffset = offset;
  slot.keyLength = length;
  return slot;
}
