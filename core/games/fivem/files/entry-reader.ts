import { isTruthy } from '../../../formats/lua/operators.ts';
import {
  LuaTable,
  slotsAlong,
  Unknown,
  type Path,
  type Slot,
  type Value,
} from '../../../formats/lua/values.ts';
import { InputError } from '../../../text/input-error.ts';
import { locate, type SourceFile } from '../../../text/source.ts';
import { outOfBounds, type Scalar, type Sourced } from '../../../vehicle/keys.ts';
import type { Fallback, Settings } from '../../../vehicle/settings.ts';
import { bindingName } from '../keys/settings.ts';
import type { Quantity } from '../keys/quantity.ts';
import { leavesOf, type Leaf } from './resemblance.ts';
import { keyOf, pathOf, type Schema } from './schema.ts';

/** The keys of the user's own that the settings tie to quantities. */
export type Bindings = ReadonlyMap<Quantity, Path>;

export function bindingsOf(schema: Schema, settings: Settings): Bindings {
  const bindings = new Map<Quantity, Path>();
  for (const quantity of schema.singles) {
    const key = quantity.alias && settings.text(bindingName(quantity)).trim();
    if (key) bindings.set(quantity, pathOf(key));
  }
  return bindings;
}

/** Lua's arithmetic takes a string of digits for a number. */
export function numberIn(value: Value): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i.test(value)
    ? Number(value)
    : undefined;
}

/** Reads one car's or compound's quantities, wherever they stand, and notes which were needed. */
export class EntryReader<Name extends string = string> {
  /** What each quantity read so far came to. One that is never read has no effect. */
  readonly used = new Map<string, Fallback>();

  constructor(
    readonly file: SourceFile,
    readonly name: string,
    readonly table: LuaTable,
    readonly schema: Schema,
    readonly bindings: Bindings,
  ) {}

  /** Where it stands, or else where it would be written. None for an unnamed one that isn't bound. */
  path(name: Name): Path | undefined {
    const quantity = this.schema.named(name);
    const bound = this.bindings.get(quantity);
    const own = this.schema.pathsOf(quantity);
    const paths = bound ? [bound, ...own] : own;
    return paths.length > 1 ? (paths.find((path) => this.slotAt(path)) ?? paths[0]) : paths.at(0);
  }

  /** Its `Field.key`: the file's own names. */
  key(name: Name): string {
    return keyOf(this.path(name) ?? [name]);
  }

  /** The slot that holds it, or the unevaluated one above it. */
  slot(name: Name): Slot | undefined {
    const path = this.path(name);
    return path && this.slotAt(path);
  }

  /** Whether it is written, and could be evaluated. */
  has(name: Name): boolean {
    const slot = this.slot(name);
    return slot !== undefined && !(slot.value instanceof Unknown);
  }

  /** Throws `InputError` for a value that can't be simulated. */
  number(name: Name, fallback?: Fallback): number {
    const slot = this.slot(name);
    if (!slot || slot.value instanceof Unknown) return Number(this.fallBack(name, fallback));
    return this.use(
      name,
      this.numberOf(slot, () => this.key(name), this.schema.named(name)),
    );
  }

  numberOf(slot: Slot, key: () => string, quantity: Quantity): number {
    const value = numberIn(slot.value);
    if (value !== undefined && !outOfBounds('', quantity, value)) return value;
    const fault =
      value === undefined ? `${key()} has to be a number` : outOfBounds(key(), quantity, value);
    throw this.error(slot, fault ?? '');
  }

  /** As Lua tests it: all but false and nil is true. */
  flag(name: Name): boolean {
    return this.has(name)
      ? this.use(name, isTruthy(this.slot(name)?.value))
      : this.fallBack(name) === true;
  }

  text(name: Name): string {
    const value = this.slot(name)?.value;
    const isText = typeof value === 'string' || typeof value === 'number';
    return isText ? this.use(name, String(value)) : String(this.fallBack(name));
  }

  list(name: Name): LuaTable | undefined {
    const slot = this.slot(name);
    this.use(name, '');
    if (!slot || slot.value instanceof Unknown) return undefined;
    if (slot.value instanceof LuaTable) return slot.value;
    throw this.error(slot, `${this.key(name)} has to be a list in braces`);
  }

  sourced(name: Name): Sourced {
    const slot = this.slot(name);
    const { value, note } = this.used.get(name) ?? this.defaultOf(name);
    if (!slot) return { value, source: { kind: 'default', note } };
    if (slot.value instanceof Unknown)
      return {
        value,
        source: { kind: 'assumed', note: `${note}, as the file’s value can’t be evaluated` },
      };
    const written = typeof slot.value === 'object' ? '' : (slot.value ?? '');
    const location = locate(this.file, slot.range);
    return { value: this.used.has(name) ? value : written, source: { kind: 'file', location } };
  }

  /** The values that are no quantity, by name or by binding. */
  strangers(): Leaf[] {
    const { schema } = this;
    const bound = [...this.bindings.values()].map(keyOf);
    return leavesOf(this.table).filter(
      ({ path }) =>
        !schema.at(path) &&
        schema.at(path.slice(0, 1))?.type !== 'group' &&
        schema.membersAt(path).length === 0 &&
        !bound.includes(keyOf(path)),
    );
  }

  error(slot: Slot, message: string): InputError {
    return new InputError(`${this.name}: ${message}`, locate(this.file, slot.range));
  }

  private slotAt(path: Path): Slot | undefined {
    const slots = slotsAlong(this.table, path);
    const last = slots.at(-1);
    const isThere = slots.length === path.length && last?.value !== undefined;
    return isThere || last?.value instanceof Unknown ? last : undefined;
  }

  private defaultOf(name: Name): Fallback {
    return { value: this.schema.named(name).default ?? '', note: 'the script’s default' };
  }

  private fallBack(name: Name, fallback = this.defaultOf(name)): Scalar {
    this.used.set(name, fallback);
    return fallback.value;
  }

  private use<Used extends Scalar>(name: Name, value: Used): Used {
    this.used.set(name, { value, note: 'as written' });
    return value;
  }
}
