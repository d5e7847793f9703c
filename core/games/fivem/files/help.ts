import { flagsIn, readHandling } from '../../../formats/handling-meta/read.ts';
import { LuaTable, Unknown, type Key, type Slot } from '../../../formats/lua/values.ts';
import { endOf, touches, type Range, type SourceFile } from '../../../text/source.ts';
import { tidy } from '../../../text/units.ts';
import { specOf, type KeyDefinition } from '../../../vehicle/key-definition.ts';
import type { Completion, KeySpec, KeyUse } from '../../../vehicle/keys.ts';
import { flagsInWords } from '../keys/flags.ts';
import { HANDLING_ELEMENTS } from '../keys/handling.ts';
import { MODEL_KEYS } from '../keys/model.ts';
import { declaredIn, modelIn, writtenIn } from '../pack/models.ts';
import { carNamed, readConfig } from './config.ts';
import type { Entry } from './entries.ts';
import { HANDLING_KIND, MODELS_KIND, recognise } from './kinds.ts';
import { CAR, keyOf } from './schema.ts';
import { handlingNamed } from './selection.ts';

// What the editor asks about a place in a file: hover, completion, and where to open.

interface Spot {
  entry: Entry;
  path: Key[];
  slot: Slot;
}

/** Deeper than any key of the script's. */
const DEEPEST = 5;

/** Searches an entry's values, following references, so that a shared local is found too. */
function findSpot(
  file: SourceFile,
  offset: number,
  isIt: (slot: Slot) => boolean,
): Spot | undefined {
  const { cars, compounds } = readConfig(file);
  const seen = new Set<LuaTable>();
  const search = (entry: Entry, slot: Slot, path: Key[]): Spot | undefined => {
    const { value } = slot;
    const isNear = slot.form !== 'literal' || touches(slot, offset) || path.length < 3;
    if (value instanceof LuaTable && isNear && path.length < DEEPEST && !seen.has(value)) {
      seen.add(value);
      for (const own of value.slots) {
        const found = search(entry, own, [...path, own.key]);
        if (found) return found;
      }
    }
    return isIt(slot) ? { entry, path, slot } : undefined;
  };
  const entries = [...cars, ...compounds];
  const around = entries.filter(({ table }) => table && touches(table, offset));
  for (const entry of around.length > 0 ? around : entries) {
    const found = search(entry, entry.slot, []);
    if (found) return found;
  }
  return undefined;
}

function readAs({ value, form }: Slot, spec: KeySpec | undefined): string | undefined {
  if (value instanceof Unknown) return `Read-only: it ${value.reason}.`;
  if (typeof value !== 'number') return undefined;
  if (spec?.name === 'transmission.shiftingTime')
    return `${tidy(value > 5 ? value / 1000 : value)} s`;
  return form === 'literal' ? undefined : tidy(value, 6);
}

function modelKeyAt(file: SourceFile, offset: number): KeyUse | undefined {
  const model = declaredIn(file).find(({ item }) => touches(item.range, offset));
  const value = model?.item.values.find(
    ({ range, nameRange }) => touches(range, offset) || touches(nameRange, offset),
  );
  const spec = MODELS_KIND.keys.find(({ name }) => name === value?.name);
  if (!value || !spec) return undefined;
  return {
    key: spec.name,
    spec,
    keyRange: value.nameRange,
    valueRange: value.range,
    vehicle: model?.name,
  };
}

export function keyAt(file: SourceFile, offset: number): KeyUse | undefined {
  if (recognise(file) === MODELS_KIND) return modelKeyAt(file, offset);
  if (recognise(file) === HANDLING_KIND) {
    const entry = readHandling(file.text).entries.find(({ range }) => touches(range, offset));
    // A vector's three parts share their element's name, so a value is looked for first.
    const value =
      entry?.values.find(({ range }) => touches(range, offset)) ??
      entry?.values.find(({ nameRange }) => touches(nameRange, offset));
    const flags = value?.name.startsWith('str') ? flagsIn(value) : undefined;
    const spec = HANDLING_KIND.keys.find(({ name }) => name === value?.name);
    return (
      value && {
        key: value.name,
        spec,
        keyRange: value.nameRange,
        valueRange: value.range,
        vehicle: entry?.name,
        ...(flags !== undefined && { readAs: flagsInWords(value.name, flags) }),
      }
    );
  }
  const isOn = (slot: Slot): boolean =>
    (slot.keyLength > 0 && touches(slot.keyRange, offset)) ||
    (touches(slot, offset) && !(slot.value instanceof LuaTable && slot.form === 'literal'));
  const spot = findSpot(file, offset, isOn);
  if (!spot || spot.path.length === 0) return undefined;
  const { entry, path, slot } = spot;
  const quantity = entry.schema.at(path);
  return {
    key: keyOf(path),
    spec: quantity && specOf(quantity),
    keyRange: slot.keyRange,
    valueRange: slot.range,
    readAs: readAs(slot, quantity),
    [entry.schema === CAR ? 'vehicle' : 'tyres']: entry.name,
  };
}

function placeholderFor({ type, default: value, range }: KeySpec): string {
  if (type === 'list' || type === 'group') return '{ $1 }';
  if (type === 'text') return `'\${1:${value ?? ''}}'`;
  if (type === 'boolean' || type === 'choice') return `\${1:${value}}`;
  const number = typeof value === 'number' ? value : range ? (range[0] + range[1]) / 2 : 0;
  if (type === 'integer') return `\${1:${Math.round(number)}}`;
  return `\${1:${Number.isInteger(number) ? number.toFixed(1) : tidy(number, 6)}}`;
}

function completeElement(
  file: SourceFile,
  offset: number,
  keys: readonly KeyDefinition<unknown>[],
): Completion[] {
  const opened = /<\w*$/.test(file.text.slice(Math.max(0, offset - 60), offset));
  return keys
    .filter(({ name }) => !/\.[xy]$/.test(name))
    .map((key) => {
      const [label, part] = key.name.split('.');
      const at = (stop: number): string => `\${${stop}:${key.default ?? ''}}`;
      const attributes = part ? `x="${at(1)}" y="${at(2)}" z="${at(3)}"` : `value="${at(1)}"`;
      const rest = key.type === 'text' ? `>${at(1)}</${label}>` : ` ${attributes} />`;
      return { label, spec: specOf(key), snippet: `${opened ? '' : '<'}${label}${rest}` };
    });
}

export function complete(file: SourceFile, offset: number): Completion[] {
  if (recognise(file) === HANDLING_KIND) return completeElement(file, offset, HANDLING_ELEMENTS);
  if (recognise(file) === MODELS_KIND) return completeElement(file, offset, MODEL_KEYS);
  const isAround = ({ value }: Slot): boolean =>
    value instanceof LuaTable && value.offset < offset && (!value.closed || offset < endOf(value));
  const spot = findSpot(file, offset, isAround);
  const line = /[^\r\n]*$/.exec(file.text.slice(Math.max(0, offset - 200), offset))?.[0] ?? '';
  if (!spot || line.includes('--')) return [];
  const {
    entry: { schema },
    path,
    slot: { value: table },
  } = spot;

  const assigned = /(\w+)\s*=\s*["']?[\w.]*$/.exec(line)?.[1];
  if (assigned) {
    const quantity = schema.at([...path, assigned]);
    if (quantity?.type === 'boolean')
      return ['true', 'false'].map((label) => ({ label, snippet: label }));
    return (quantity?.choices ?? []).map(({ value, label }) => ({
      label: `${value} ${label}`,
      snippet: value,
    }));
  }
  if (schema.membersAt([...path, 1]).length > 0)
    return [{ label: 'point', snippet: '{ rpm = ${1:4000.0}, torque = ${2:300.0} },' }];
  return schema
    .membersAt(path)
    .filter((name) => !(table instanceof LuaTable && table.slot(name)))
    .map((label) => {
      const quantity = schema.at([...path, label]);
      const snippet = `${label} = ${quantity ? placeholderFor(quantity) : '{\n\t$1\n}'},`;
      return { label, snippet, spec: quantity && specOf(quantity) };
    });
}

export function focus(file: SourceFile, vehicle: string | undefined): Range | undefined {
  if (vehicle === undefined) return undefined;
  if (recognise(file) === HANDLING_KIND)
    return handlingNamed(readHandling(file.text).entries, vehicle)?.nameRange;
  if (recognise(file) === MODELS_KIND) {
    const model = modelIn(file, vehicle);
    return model && writtenIn(model.item, 'modelName')?.range;
  }
  return carNamed(readConfig(file), vehicle)?.slot.keyRange;
}
