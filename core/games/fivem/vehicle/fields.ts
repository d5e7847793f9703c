import { readHandling, valueNamed } from '../../../formats/handling-meta/read.ts';
import { LuaTable, slotsAlong, type Path, type Slot } from '../../../formats/lua/values.ts';
import { locate } from '../../../text/source.ts';
import type { Field, KeySpec } from '../../../vehicle/keys.ts';
import type { IgnoredKey } from '../../../vehicle/vehicle.ts';
import { readConfig } from '../files/config.ts';
import type { CurvePoint } from '../files/curve.ts';
import { whyReadOnly } from '../files/edit-config.ts';
import type { EntryReader } from '../files/entry-reader.ts';
import { canHold, likelyLeaves } from '../files/resemblance.ts';
import { CAR, keyOf } from '../files/schema.ts';
import { isUnsimulated } from '../keys/car.ts';
import { HANDLING_KEYS } from '../keys/handling.ts';
import { bindingName } from '../keys/settings.ts';
import { keySpecOf, type Quantity } from '../keys/spec.ts';
import { governorOf, type Build } from './build.ts';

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

/** The other entries that hold the very table that this path's value stands in. */
function sharers({ file, table, schema, name }: EntryReader, parent: Path): string[] {
  const tableOf = (own: LuaTable): unknown =>
    parent.length > 0 ? slotsAlong(own, parent)[parent.length - 1]?.value : own;
  const config = readConfig(file);
  const held = tableOf(table);
  if (!(held instanceof LuaTable)) return [];
  return (schema === CAR ? config.cars : config.compounds)
    .filter((other) => other.name !== name && other.table && tableOf(other.table) === held)
    .map((other) => other.name);
}

function guards(
  { file }: EntryReader,
  slot: Slot | undefined,
  shared: readonly string[],
): Pick<Field, 'readOnly' | 'caution'> {
  const readOnly = slot && whyReadOnly(slot);
  if (readOnly) return { readOnly };
  const written =
    slot && slot.form !== 'literal' && file.text.slice(slot.offset, slot.offset + slot.length);
  if (written) return { caution: `This replaces ${written} with a plain value.` };
  const others =
    shared.slice(0, 5).join(', ') + (shared.length > 5 ? ` and ${shared.length - 5} more` : '');
  return others ? { caution: `This table is shared, so it changes for ${others} too.` } : {};
}

function itemField(
  reader: EntryReader,
  name: string,
  path: Path,
  slot: Slot,
  group: string,
  shared: string[],
): Field {
  return {
    key: keyOf(path),
    spec: keySpecOf(CAR.named(name)),
    group,
    file: reader.file.path,
    value: typeof slot.value === 'number' ? slot.value : '',
    source: { kind: 'file', location: locate(reader.file, slot.range) },
    ...guards(reader, slot, shared),
  };
}

/** The path of a point's rpm or torque, from the curve on. */
export const pathInCurve = (point: CurvePoint, slot: Slot): Path =>
  slot === point.slot ? [slot.key] : [point.slot.key, slot.key];

function listFields(build: Build, car: EntryReader, { name }: Quantity): Field[] {
  const path = car.path(name) ?? [];
  const shared = sharers(car, path);
  if (name === 'engine.torqueCurve') {
    return build.points.flatMap((point) =>
      Object.entries({ rpm: point.rpmSlot, torque: point.torqueSlot }).flatMap(([part, slot]) =>
        slot
          ? [
              itemField(
                car,
                `${name}.N.${part}`,
                [...path, ...pathInCurve(point, slot)],
                slot,
                'Torque curve',
                shared,
              ),
            ]
          : [],
      ),
    );
  }
  const list = car.slot(name)?.value;
  return (list instanceof LuaTable ? list.items() : []).map((slot) => ({
    ...itemField(car, `${name}.N`, [...path, slot.key], slot, 'Transmission', shared),
    ...(build.ownRatios ? { tunable: false } : { inert: asReason(CAR.named(name).noEffect) }),
  }));
}

/** A key table's "No effect …" as a sentence of its own. */
const asReason = (noEffect = 'unless the car uses it'): string =>
  `${noEffect.split(';')[0]}.`
    .replace(/^unless /, 'It counts only when ')
    .replace(/^without /, 'It needs ')
    .replace(/^in the studio, which /, 'The studio ');

function whyInert({ settings }: Build, quantity: Quantity): string {
  const { name } = quantity;
  const isStatic = /^(chassis|brakes|transmission)\./.test(name) && !isUnsimulated(quantity);
  if (isStatic && settings.boolean('handlingEditor')) return 'The Handling Editor is active.';
  if (name === 'chassis.topSpeed')
    return 'With script.drivesGearbox on, maxSpeed sets the gearing.';
  if (name.startsWith('tyre.')) return 'Other tyres are picked, or useTyreCompound is false.';
  return asReason(quantity.noEffect);
}

function entryFields(build: Build, reader: EntryReader, tunable: readonly string[]): Field[] {
  return reader.schema.singles.flatMap((quantity): Field[] => {
    const { name, type } = quantity;
    const slot = reader.slot(name);
    const isUsed = reader.used.has(name);
    if (type === 'list' && reader.has(name)) return listFields(build, reader, quantity);
    if (type === 'group' || (!slot && (!isUsed || type === 'list'))) return [];
    const key = reader.key(name);
    const spec = keySpecOf(quantity);
    const { value, source } = reader.sourced(name);
    if (name === 'tyre.tyreCompound' && build.tyresFile) {
      const names = readConfig(build.tyresFile).compounds.map((compound) => compound.name);
      Object.assign(spec, {
        type: 'choice',
        choices: choicesOf([...new Set([...names, String(value)])]),
      });
    }
    if (name === 'transmission.shiftingTime' && Number(value) <= 5)
      Object.assign(spec, { unit: 's', range: [0.05, 0.6] });
    return [
      {
        key,
        spec,
        group:
          reader.schema === CAR ? (GROUPS[name.split('.')[0]] ?? '') : `Compound ${reader.name}`,
        file: reader.file.path,
        value: type === 'choice' ? String(value) : value,
        source,
        ...guards(reader, slot, sharers(reader, reader.path(name)?.slice(0, -1) ?? [])),
        ...(isUsed ? { tunable: tunable.includes(key) } : { inert: whyInert(build, quantity) }),
      },
    ];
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

function baseFields(build: Build, tunable: readonly string[]): Field[] {
  const { base, handlingFile, before } = build;
  if (!base || !handlingFile) return [];
  return HANDLING_KEYS.filter(({ name }) => valueNamed(base, name)).map((spec) => ({
    key: spec.name,
    spec: keySpecOf(spec),
    group: `Base car ${base.name}`,
    file: handlingFile.path,
    value: before[spec.name].value,
    source: before[spec.name].source(),
    tunable: tunable.includes(spec.name),
  }));
}

export function fieldsOf(build: Build): Field[] {
  const { car, compound, handlingFile, overrides, settings } = build;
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
  const others = [
    ...baseFields(build, tunable),
    ...settingFields.filter(({ key }) => !key.startsWith('bind.')),
  ].map((field): Field => {
    if (field.key === 'handlingName')
      return {
        ...field,
        spec: { ...field.spec, type: 'choice', choices: choicesOf(['', ...baseNames]) },
      };
    const overridden = HANDLING_KEYS.find(({ name }) => name === field.key.replace(/^base\./, ''));
    const by = overridden && overrides[overridden.name]?.key;
    return by ? { ...field, inert: `The script overrides it, from ${by}.` } : field;
  });
  return [...readers.flatMap((reader) => bindingFields(reader, settingFields)), ...own, ...others];
}

export function ignoredOf({ car, compound }: Build, fields: readonly Field[]): IgnoredKey[] {
  const inert = fields.flatMap(({ key, inert: reason, source }) =>
    reason && source.kind === 'file' ? [{ key, reason, location: source.location }] : [],
  );
  const unknown = [car, compound].flatMap((reader) =>
    (reader?.strangers() ?? []).map(({ path, slot }) => ({
      key: keyOf(path),
      reason: 'The studio doesn’t know this key. A bind.… setting can tie it to a quantity.',
      location: reader && locate(reader.file, slot.keyRange),
    })),
  );
  return [...inert, ...unknown];
}
