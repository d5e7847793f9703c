import { readHandling } from '../../../formats/handling-meta/read.ts';
import { LuaTable, type Path, type Slot } from '../../../formats/lua/values.ts';
import { locate } from '../../../text/source.ts';
import { fieldOf } from '../../../vehicle/key-definition.ts';
import type { Field, KeySpec, Scalar } from '../../../vehicle/keys.ts';
import type { IgnoredKey } from '../../../vehicle/vehicle.ts';
import { readConfig } from '../files/config.ts';
import type { CurvePoint } from '../files/curve.ts';
import { whyReadOnly } from '../files/edit-config.ts';
import type { EntryReader } from '../files/entry-reader.ts';
import { canHold, likelyLeaves } from '../files/resemblance.ts';
import { CAR, keyOf } from '../files/schema.ts';
import { switchNamed } from '../keys/flags.ts';
import { HANDLING_KEYS } from '../keys/handling.ts';
import { bindingName } from '../keys/settings.ts';
import type { Quantity } from '../keys/quantity.ts';
import { governorOf, type Build } from './build.ts';
import { handlingFields, whyIdle } from './handling-fields.ts';

const GROUPS: Partial<Record<string, string>> = {
  chassis: 'Chassis',
  engine: 'Engine',
  forcedInduction: 'Forced induction',
  transmission: 'Transmission',
  brakes: 'Brakes',
  tyre: 'Tyres',
};

const choicesOf = (values: readonly string[]): KeySpec['choices'] =>
  values.map((value) => ({ value, label: value || 'None' }));

function guards(
  { file }: EntryReader,
  slot: Slot | undefined,
): Pick<Field, 'readOnly' | 'caution'> {
  const readOnly = slot && whyReadOnly(slot);
  if (readOnly) return { readOnly };
  const written =
    slot && slot.form !== 'literal' && file.text.slice(slot.offset, slot.offset + slot.length);
  return written ? { caution: `This replaces ${written} with a plain value.` } : {};
}

/** The path of a point's rpm or torque, from the curve on. */
export const pathInCurve = (point: CurvePoint, slot: Slot): Path =>
  slot === point.slot ? [slot.key] : [point.slot.key, slot.key];

function listFields(build: Build, car: EntryReader, { name }: Quantity): Field[] {
  const path = car.path(name) ?? [];
  const isCurve = name === 'engine.torqueCurve';
  const use = { isRead: isCurve || Boolean(build.ownRatios) };
  const itemField = (item: string, within: Path, slot: Slot): Field =>
    fieldOf(CAR.named(`${name}.${item}`), use, {
      key: keyOf([...path, ...within]),
      group: isCurve ? 'Torque curve' : 'Transmission',
      file: car.file.path,
      value: typeof slot.value === 'number' ? slot.value : '',
      source: { kind: 'file', location: locate(car.file, slot.range) },
      ...guards(car, slot),
    });
  if (isCurve)
    return build.points.flatMap((point) =>
      Object.entries({ rpm: point.rpmSlot, torque: point.torqueSlot }).flatMap(([part, slot]) =>
        slot ? [itemField(`N.${part}`, pathInCurve(point, slot), slot)] : [],
      ),
    );
  const list = car.slot(name)?.value;
  const items = list instanceof LuaTable ? list.items() : [];
  return items.map((slot) => itemField('N', [slot.key], slot));
}

/** Why a key was left unread, where its definition doesn't tell. */
function otherReason({ settings }: Build, quantity: Quantity): string | undefined {
  if (quantity.unsimulated) return undefined;
  const isStatic = /^(chassis|brakes|transmission)\./.test(quantity.name);
  if (isStatic && settings.boolean('handlingEditor')) return 'the Handling Editor is active';
  return quantity.inertIf ? undefined : 'this car doesn’t use it';
}

/** What the form should offer for this car, where that isn't the same for every car. */
function ownSpec({ tyresFile }: Build, name: string, value: Scalar): Partial<KeySpec> {
  if (name === 'transmission.shiftingTime' && Number(value) <= 5)
    return { unit: 's', range: [0.05, 0.6] };
  if (name !== 'tyre.tyreCompound' || !tyresFile) return {};
  const names = readConfig(tyresFile).compounds.map((compound) => compound.name);
  return { type: 'choice', choices: choicesOf([...new Set([...names, String(value)])]) };
}

function entryFields(build: Build, reader: EntryReader, tunable: readonly string[]): Field[] {
  return reader.schema.singles.flatMap((quantity) => {
    const { name, type } = quantity;
    const slot = reader.slot(name);
    const use = { isRead: reader.used.has(name) };
    if (type === 'list' && reader.has(name)) return listFields(build, reader, quantity);
    if (type === 'group' || (!slot && (!use.isRead || type === 'list'))) return [];
    const key = reader.key(name);
    const { value, source } = reader.sourced(name);
    return fieldOf(quantity, use, {
      key,
      spec: ownSpec(build, name, value),
      group: reader.schema === CAR ? (GROUPS[name.split('.')[0]] ?? '') : `Compound ${reader.name}`,
      file: reader.file.path,
      value: type === 'choice' ? String(value) : value,
      source,
      ...guards(reader, slot),
      tunable: tunable.includes(key),
      inert: use.isRead ? undefined : otherReason(build, quantity),
    });
  });
}

/** For each quantity that is bound, or could be: a choice of the file's own keys, the likely ones first. */
function bindingFields(reader: EntryReader, settingFields: readonly Field[]): Field[] {
  const strangers = reader.strangers();
  return reader.schema.singles.flatMap((quantity): Field[] => {
    const binding = bindingName(quantity);
    const field = settingFields.find(({ key }) => key === binding);
    const able = reader.slot(quantity.name)
      ? []
      : strangers.filter((leaf) => canHold(quantity, leaf));
    if (!field || (field.value === '' && able.length === 0)) return [];
    const likely = likelyLeaves(quantity, able).map(({ path }) => keyOf(path));
    const keys = new Set([
      '',
      String(field.value),
      ...likely,
      ...able.map(({ path }) => keyOf(path)),
    ]);
    const choices = [...keys].map((value) => ({
      value,
      label: likely.includes(value) ? `${value} (likely)` : value || 'None',
    }));
    return [{ ...field, group: 'Key bindings', spec: { ...field.spec, type: 'choice', choices } }];
  });
}

export function fieldsOf(build: Build): Field[] {
  const { car, compound, handlingFile, settings } = build;
  const readers = [car, compound].filter((reader) => reader !== undefined);
  const tunable = [
    car?.key('engine.power') ?? governorOf(build, 'fInitialDriveForce'),
    governorOf(build, 'fInitialDriveMaxFlatVel'),
    governorOf(build, 'fTractionCurveMax'),
    governorOf(build, 'fBrakeForce'),
  ];
  const own = readers.flatMap((reader) => entryFields(build, reader, tunable));
  const settingFields = settings.fields();
  const baseNames = handlingFile
    ? readHandling(handlingFile.text).entries.map(({ name }) => name)
    : [];
  const others = settingFields
    .filter(({ key }) => !key.startsWith('bind.'))
    .map((field): Field => {
      if (field.key === 'handlingName')
        return {
          ...field,
          spec: { ...field.spec, type: 'choice', choices: choicesOf(['', ...baseNames]) },
        };
      const generic = HANDLING_KEYS.find(({ name }) => field.key === `base.${name}`);
      const inert = generic && whyIdle(build, generic.name);
      return inert ? { ...field, inert } : field;
    });
  return [
    ...readers.flatMap((reader) => bindingFields(reader, settingFields)),
    ...own,
    ...handlingFields(build, tunable),
    ...others,
  ];
}

export function ignoredOf({ car, compound }: Build, fields: readonly Field[]): IgnoredKey[] {
  const inert = fields.flatMap(({ key, inert: reason, source, value }): IgnoredKey[] => {
    if (!reason) return [];
    if (source.kind === 'file') return [{ key, reason, location: source.location }];
    return switchNamed(key) && value === true ? [{ key, reason }] : [];
  });
  const unknown = [car, compound].flatMap((reader) =>
    (reader?.strangers() ?? []).map(({ path, slot }) => ({
      key: keyOf(path),
      reason: 'The studio doesn’t know this key. A bind.… setting can tie it to a quantity.',
      location: reader && locate(reader.file, slot.keyRange),
    })),
  );
  return [...inert, ...unknown];
}
