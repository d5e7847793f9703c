import {
  addField,
  keyText,
  listLike,
  literalLike,
  numberText,
  replaceValue,
} from '../../../formats/lua/edit.ts';
import {
  LuaTable,
  slotsAlong,
  Unknown,
  type Key,
  type Path,
  type Slot,
  type Value,
} from '../../../formats/lua/values.ts';
import type { TextEdit } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { readNumberList } from '../../../text/number-list.ts';
import { locate, type SourceFile } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { readSetting } from '../../../vehicle/settings.ts';
import type { Quantity } from '../keys/quantity.ts';
import { carNamed, compoundLike, readConfig, type Config } from './config.ts';
import type { Entry } from './entries.ts';
import { readCurve } from './curve.ts';
import { numberIn } from './entry-reader.ts';
import { keyOf, pathOf } from './schema.ts';
import { noSuch, throwIfFaulty } from './selection.ts';

/** Why the studio won't write over a value, if it won't. */
export function whyReadOnly({ value, form }: Slot): string | undefined {
  if (value instanceof Unknown) return `It ${value.reason}.`;
  return form === 'implied' ? 'No one piece of text gives its value.' : undefined;
}

interface Split {
  entry: Entry;
  path: Path;
}

/** `NAME.KEY`, where the name may hold dots, after any of the tables that lead down from `holder`. */
function splitBelow(config: Config, holder: Value, key: string): Split | undefined {
  for (const { index } of key.matchAll(/\./g)) {
    const name = key.slice(0, index);
    const entry = carNamed(config, name) ?? compoundLike(config, name);
    if (entry) return { entry, path: pathOf(key.slice(index + 1)) };
  }
  const [first, ...rest] = key.split('.');
  const below = holder instanceof LuaTable ? holder.get(first) : undefined;
  return below instanceof LuaTable ? splitBelow(config, below, rest.join('.')) : undefined;
}

/** Splits `NAME.KEY`, or `ROOT.NAME.KEY` as `show` prints it. A file of one entry needs no name. */
export function splitKey(file: SourceFile, key: string): Split | undefined {
  const config = readConfig(file);
  const { globals, locals, returned } = config.chunk;
  const entries = [...config.cars, ...config.compounds];
  return (
    splitBelow(config, globals, key) ??
    splitBelow(config, locals, key) ??
    splitBelow(config, returned?.value, key.replace(/^return\./, '')) ??
    (entries.length === 1 ? { entry: entries[0], path: pathOf(key) } : undefined)
  );
}

function unknownEntry(file: SourceFile, key: string): InputError {
  const { cars, compounds, chunk } = readConfig(file);
  throwIfFaulty(file, chunk);
  const entries = cars.length > 0 ? cars : compounds;
  const [first = key] = key.split('.').filter((part, i) => i > 0 || !chunk.globals.slot(part));
  const example = entries.at(0);
  if (!example?.schema.membersAt([]).includes(first))
    return noSuch(
      example?.schema.noun ?? 'car',
      first,
      entries.map(({ name }) => name),
      file,
    );
  const message = `Begin the key with the ${example.schema.noun}’s name, as in ${example.name}.${key}`;
  return new InputError(message, { file: file.path });
}

type Refuse = (message: string) => InputError;

function scalarOf(text: string, key: string, type: Quantity['type'], refuse: Refuse): Key {
  if (type === 'text') return text.replace(/^(["'])(.*)\1$/, '$2');
  const spec = {
    name: key,
    type: type === 'boolean' ? type : 'number',
    meaning: '',
    assumed: false,
  } as const;
  const read = readSetting(spec, text);
  if ('fault' in read) throw refuse(read.fault);
  if ((type === 'integer' || type === 'choice') && !Number.isInteger(read.value))
    throw refuse(`${key} takes a whole number, not "${text}"`);
  return read.value;
}

function typeOf({ value }: Slot): Quantity['type'] {
  if (value instanceof LuaTable)
    return typeof value.slots.at(0)?.key === 'string' ? 'group' : 'list';
  return typeof value === 'string' ? 'text' : typeof value === 'boolean' ? 'boolean' : 'number';
}

/** A list of numbers, or a curve from pairs `rpm:torque`, with the names that its points have now. */
function listText(
  source: string,
  old: LuaTable | undefined,
  isCurve: boolean,
  text: string,
  refuse: Refuse,
): string {
  const read = readNumberList(text.replace(/ ?: ?/g, ':'));
  if ('fault' in read) throw refuse(read.fault);
  // `1000:0,5` leaves a 5 that is no pair.
  if (text.includes(':') && !read.words.every((word) => word.split(':').length === 2))
    throw refuse('Each item must be a pair rpm:torque, with a point for decimals');
  const words = read.words.flatMap((word) => word.split(':')).filter(Boolean);
  const numbers = words.map(numberIn).filter((value) => value !== undefined);
  if (numbers.length === 0 || numbers.length < words.length || (isCurve && numbers.length % 2 > 0))
    throw refuse(`This list takes ${isCurve ? 'pairs rpm:torque' : 'numbers'}, joined by commas`);
  const first = old && readCurve(old).points.at(0);
  if (!isCurve && !first)
    return listLike(
      source,
      old,
      numbers.map((value) => numberText(value, true)),
    );

  const member = (like: Slot | undefined, name: string, value: number): string =>
    (like?.keyLength === 0 ? '' : `${keyText(like?.key ?? name)} = `) +
    numberText(value, !like?.integer);
  const points = Array.from({ length: numbers.length >> 1 }, (_, i) => {
    const [rpm, torque] = numbers.slice(2 * i, 2 * i + 2);
    return first && !first.rpmSlot
      ? `[${rpm}] = ${numberText(torque, !first.slot.integer)}`
      : `{ ${member(first?.rpmSlot, 'rpm', rpm)}, ${member(first?.torqueSlot, 'torque', torque)} }`;
  });
  return listLike(source, old, points);
}

/** Sets `NAME.KEY`: a value that is there, or one of the script's own keys, which it adds. */
export function editConfig(file: SourceFile, key: string, text: string): TextEdit[] {
  const found = splitKey(file, key);
  if (!found) throw unknownEntry(file, key);
  const { entry, path } = found;
  const { schema, table } = entry;
  if (!table?.closed) throwIfFaulty(file, readConfig(file).chunk);
  const slots = [entry.slot, ...(table ? slotsAlong(table, path) : [])];
  const last = slots[slots.length - 1];
  const old = slots.length > path.length ? last : undefined;
  const refuse: Refuse = (message) => new InputError(message, locate(file, last.keyRange));
  const readOnly = (old ?? last.value instanceof Unknown) && whyReadOnly(last);
  if (readOnly) throw refuse(`${key} is read-only. ${readOnly}`);

  const quantity = schema.at(path);
  const type = quantity?.type ?? (old && typeOf(old));
  if (!type) {
    const meant = didYouMean(
      keyOf(path),
      schema.keys.map(({ name }) => name),
    );
    throw refuse(
      `${entry.name} has no key ${keyOf(path)}.${meant ? ` Did you mean ${meant}?` : ''}`,
    );
  }
  if (type === 'group') throw refuse(`${key} is a table: set one of its keys`);

  let literal: string;
  if (type === 'list') {
    const held = old?.value instanceof LuaTable ? old.value : undefined;
    literal = listText(file.text, held, quantity?.name === 'engine.torqueCurve', text, refuse);
  } else {
    const value = scalarOf(text, key, type, refuse);
    if (old?.value === value) return [];
    literal =
      type === 'integer' || type === 'choice' ? String(value) : literalLike(file.text, old, value);
  }
  if (old) return [replaceValue(old, literal)];

  const missing = path.slice(slots.length - 1);
  const parent = last.value;
  if (!(parent instanceof LuaTable && parent.written))
    throw refuse(`There is no table here to add ${key} to`);
  if (missing.some((part) => typeof part === 'number'))
    throw refuse(`${key} isn’t there: this list’s items count from 1 to ${parent.items().length}`);
  return addField(file.text, parent, missing, literal);
}
