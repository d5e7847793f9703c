import { locate, type Range } from '../../../text/source.ts';
import type { Field, Source, Sourced } from '../../../vehicle/keys.ts';
import type { EffectiveValue, WheelInfo } from '../../../vehicle/vehicle.ts';
import type { EntryReader } from '../files/entry-reader.ts';
import { switchNamed } from '../keys/flags.ts';
import { HANDLING_KEYS } from '../keys/handling.ts';
import type { Build } from './build.ts';

type Row = [path: string, value: EffectiveValue];

const UPGRADED: Source = { kind: 'default', note: 'raised by an upgrade' };

const row = (path: string, { value, source }: Sourced, unit?: string): Row => [
  path,
  { value, before: value, source, unit },
];

function handlingRows({ before, overrides, spec }: Build): Row[] {
  return HANDLING_KEYS.map(({ name, unit }) => {
    const governed = overrides[name] ?? before[name];
    const value = spec.handling[name];
    const source = value === governed.value ? governed.source() : UPGRADED;
    return [`handling.${name}`, { value, before: before[name].value, source, unit }];
  });
}

/** Only those that act: the others are among the ignored keys. */
const switchRows = (fields: readonly Field[]): Row[] =>
  fields
    .filter(({ key, inert }) => switchNamed(key) && !inert)
    .map((field) => row(field.key, field));

const entryRows = (reader: EntryReader | undefined): Row[] =>
  (reader?.schema.singles ?? []).flatMap(({ name, type, unit }) =>
    reader?.used.has(name) && type !== 'list' ? [row(name, reader.sourced(name), unit)] : [],
  );

function engineRows({ car, engine, points, spec, ownRatios }: Build): Row[] {
  if (!car) return [];
  const { source } = car.sourced('engine.torqueCurve');
  const peak = engine.curve.reduce((most, { torque }) => Math.max(most, torque), 0);
  const ratios = ownRatios ? (car.list('transmission.gearRatios')?.items() ?? []) : [];
  const written = (value: number, range: Range): Sourced => ({
    value,
    source: { kind: 'file', location: locate(car.file, range) },
  });
  return [
    row('engine.peakTorque', { value: peak, source }, 'N·m'),
    row('engine.peakMultiplier', { value: spec.multiplier.span()[1], source }),
    ...points.map(({ rpm, torque, torqueSlot }) =>
      row(`engine.torqueAt.${rpm}rpm`, written(torque, torqueSlot.range), 'N·m'),
    ),
    ...ratios
      .slice(0, spec.gearbox.ratios.length)
      .map(({ key, value, range }) =>
        row(`transmission.gearRatios.${key}`, written(Number(value), range)),
      ),
  ];
}

/** The generic base car's values are among the handling's, and a binding is no value. */
const settingRows = ({ settings }: Build): Row[] =>
  settings
    .fields()
    .filter(({ key, value }) => !/^(base|bind)\./.test(key) && value !== '')
    .map((field) => row(field.key, field, field.spec.unit));

/** All that a drive rests on, so that two setups which drive differently differ here too. */
export function valuesOf(
  build: Build,
  wheels: readonly WheelInfo[],
  fields: readonly Field[],
): Record<string, EffectiveValue> {
  const handling = Object.fromEntries(handlingRows(build));
  const { source } = handling['handling.fDriveBiasFront'];
  return {
    ...handling,
    'body.mass': handling['handling.fMass'],
    'body.drag': handling['handling.fInitialDragCoeff'],
    ...Object.fromEntries([
      ...wheels.map(({ driven }, wheel) =>
        row(`wheels.${wheel}.driven`, { value: driven, source }),
      ),
      ...switchRows(fields),
      ...entryRows(build.car),
      ...engineRows(build),
      ...entryRows(build.compound),
      ...settingRows(build),
    ]),
  };
}
