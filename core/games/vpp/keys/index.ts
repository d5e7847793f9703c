import { specOf } from '../../../vehicle/key-definition.ts';
import type { KeySpec } from '../../../vehicle/keys.ts';
import { ABS_KEYS, TCS_KEYS, UNSIMULATED_AID_KEYS } from './aids.ts';
import * as chassis from './chassis.ts';
import { GEARBOX_KEYS } from './gearbox.ts';
import * as powertrain from './powertrain.ts';
import { Each, isKey, type Key, type Table, type ValuesOf } from './shape.ts';

/**
 * Every key that the studio reads, in the form's order. Most are the controller's; `m_…`, `wheel`,
 * `aero`, `rollingFriction` and `antiRollBars` stand for other components of a prefab.
 */
export const VEHICLE_KEYS = {
  gearbox: GEARBOX_KEYS,
  engine: powertrain.ENGINE_KEYS,
  clutch: powertrain.CLUTCH_KEYS,
  differential: powertrain.DIFFERENTIAL_KEYS,
  driveline: powertrain.DRIVELINE_KEYS,
  centerDifferential: powertrain.CENTRE_KEYS,
  interAxleDifferential: powertrain.INTER_AXLE_KEYS,
  torqueSplitter: powertrain.SPLITTER_KEYS,
  tireFriction: chassis.TYRE_KEYS,
  brakes: chassis.BRAKE_KEYS,
  antiLock: ABS_KEYS,
  tractionControl: TCS_KEYS,
  steering: chassis.STEERING_KEYS,
  ...chassis.BODY_KEYS,
  inertia: chassis.INERTIA_KEYS,
  axles: new Each(chassis.AXLE_KEYS),
  antiRollBars: new Each(chassis.ANTI_ROLL_KEYS),
  aero: new Each(chassis.AERO_KEYS),
  rollingFriction: chassis.ROLLING_KEYS,
  ...UNSIMULATED_AID_KEYS,
};

export type Config = ValuesOf<typeof VEHICLE_KEYS>;

/** A key with its full name, in which `N` stands for an index. */
export type Row = Key & { name: string };

function rowsIn(table: Table, prefix: string): Row[] {
  return Object.entries(table).flatMap(([word, key]): Row[] => {
    const name = prefix + word;
    if (key instanceof Each) return rowsIn(key.keys, `${name}.N.`);
    if (!isKey(key)) return rowsIn(key, `${name}.`);
    if (key.type !== 'list') return [{ ...key, name }];
    // A list's range is that of each of its items.
    const { range, ...list } = key;
    const meaning = 'One gear’s ratio: turns of the engine for each turn of the gearbox’s output.';
    return [
      { ...list, name },
      { name: `${name}.N`, type: 'number', range, meaning },
    ];
  });
}

export const ROWS: readonly Row[] = rowsIn(VEHICLE_KEYS, '');

/** `axles.1.track` gives `axles.N.track`. */
export const patternOf = (path: string): string => path.replace(/\.\d+(?=\.|$)/g, '.N');

const byName = new Map(ROWS.map((row) => [row.name.toLowerCase(), row]));

/** Whatever its letter case. */
export const rowOf = (path: string): Row | undefined => byName.get(patternOf(path).toLowerCase());

export function specAt(path: string): KeySpec | undefined {
  const row = rowOf(path);
  return row && specOf(row);
}
