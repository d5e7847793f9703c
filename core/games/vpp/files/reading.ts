import { ABSENT, type Value } from '../../../formats/unity-yaml/value.ts';
import type { TextEdit } from '../../../text/edits.ts';
import { LIMITS } from '../../../text/limits.ts';
import { baseName } from '../../../text/paths.ts';
import { setValues } from '../../../unity/edit.ts';
import { inheritedFrom } from '../../../unity/overrides.ts';
import { whyInert } from '../../../vehicle/key-definition.ts';
import type { Code, Remark } from '../checks/catalogue.ts';
import { planDriveline } from '../driving/driveline-plan.ts';
import type { WheelSettings } from '../keys/chassis.ts';
import { VEHICLE_KEYS, type Config } from '../keys/index.ts';
import {
  defaultOf,
  Each,
  isKey,
  type Inert,
  type Key,
  type KeyContext,
  type Table,
} from '../keys/shape.ts';
import { looseChild } from './own-file.ts';
import { inDigits, ratioFault, readValue } from './read-value.ts';
import type { VehicleSource } from './source.ts';

/** In either direction. */
const MOST_GEARS = 100;

/** One key of one vehicle, whether it is written or not. */
export interface Entry {
  key: Key;
  value: number | readonly number[];
  /** Where it is written, or would be. A wheel's key has the left wheel's place, then the right's. */
  places: readonly Value[];
}

/** One map of a vehicle's text, and the keys that the studio reads in it. */
export interface Block {
  path: string;
  table: Table;
  place: Value;
}

/** A vehicle's text, read against the key table. A value with a fault counts as its default. */
export class VehicleReading {
  readonly config: Config;
  /** Left, then right, for each axle. `config` has only the left ones. */
  readonly wheels: WheelSettings[] = [];
  /** By path, in the table's order. */
  readonly entries = new Map<string, Entry>();
  readonly blocks: Block[] = [];
  readonly faults: Remark[] = [];

  private parts?: readonly string[];

  constructor(readonly source: VehicleSource) {
    this.config = this.readTable(VEHICLE_KEYS, '', [source.root]) as Config;
  }

  placeOf(path: string): Value {
    return this.entries.get(path)?.places[0] ?? this.source.root.get(path);
  }

  contextOf(path: string): KeyContext {
    const { config, entries } = this;
    this.parts ??= planDriveline(config).joints.map(({ part }) => part);
    const sibling = (name: string): unknown => entries.get(path.replace(/[^.]+$/, name))?.value;
    return { config, sibling, parts: this.parts };
  }

  /** The condition that leaves a key with no effect for this vehicle, if one does. */
  whyInert(path: string): Inert | undefined {
    return whyInert(this.entries.get(path)?.key ?? {}, this.contextOf(path));
  }

  /** At a key's value, or else at the nearest block that is written. `cure` is a value to offer. */
  remark(code: Code, path: string, message: string, cure?: number | string): Remark {
    const place = this.placeOf(path);
    const above = this.blocks.findLast(
      (block) => block.place.exists && path.startsWith(block.path),
    );
    const range = place.range ?? above?.place.keyRange ?? this.source.focus;
    const edits = cure === undefined ? [] : this.editsFor(path, cure);
    const fix = edits.length > 0 ? { title: `Change to ${cure}`, edits } : undefined;
    const origin = inheritedFrom(place);
    const where = origin ? ` (inherited from ${baseName(origin.file)}:${origin.line})` : '';
    return { code, range, message: message + where, fix };
  }

  /** Writes a value wherever its key is written. */
  editsFor(path: string, value: number | string): TextEdit[] {
    const places = this.entries.get(path)?.places ?? [this.placeOf(path)];
    return setValues(this.source.text, places, String(value));
  }

  private readTable(table: Table, path: string, places: readonly Value[]): object {
    const [block] = places;
    this.blocks.push({ path, table, place: block });
    if (block.text || block.kind === 'list') {
      const message = `${path || 'A vehicle'} takes a block of keys`;
      this.faults.push({ code: 'vpp-bad-value', range: block.range, message });
    }
    const values = Object.entries(table).map(([name, keys]): [string, unknown] => {
      const inner = path === '' ? name : `${path}.${name}`;
      const at = this.source.mounts.get(inner) ?? places.map((place) => this.childOf(place, name));
      if (isKey(keys)) return [name, this.readKey(keys, inner, at)];
      if (keys instanceof Each) return [name, this.readEach(keys, inner, at[0])];
      return [
        name,
        name === 'wheel' ? this.readWheels(keys, inner, at) : this.readTable(keys, inner, at),
      ];
    });
    return Object.fromEntries(values);
  }

  private childOf(map: Value, name: string): Value {
    return this.source.isUnity ? map.get(name) : looseChild(map, name);
  }

  private readWheels(table: Table, path: string, places: readonly Value[]): object {
    const right = places.length > 1 ? this.readTable(table, path, places.slice(1)) : undefined;
    const left = this.readTable(table, path, places);
    this.wheels.push(left as WheelSettings, (right ?? left) as WheelSettings);
    return left;
  }

  private readEach({ keys }: Each, path: string, list: Value): object[] {
    const { mounts } = this.source;
    if (list.kind === 'map' || list.text)
      this.faults.push(
        this.remark('vpp-bad-value', path, `${path} takes a list, each item beginning with "- "`),
      );
    const written = list.kind === 'list' ? list.children : [];
    const items: object[] = [];
    for (let i = 0; i < LIMITS.wheels && (i < written.length || mounts.has(`${path}.${i}`)); i++)
      items.push(this.readTable(keys, `${path}.${i}`, mounts.get(`${path}.${i}`) ?? [written[i]]));
    return items;
  }

  private readKey(key: Key, path: string, places: readonly Value[]): Entry['value'] {
    const fallback = defaultOf(key);
    if (key.own && this.source.isUnity) return fallback;
    const entry: Entry = { key, value: fallback, places };
    this.entries.set(path, entry);
    const place = places[0] ?? ABSENT;
    if (!place.exists) return fallback;
    const value =
      key.type === 'list' ? this.readRatios(key, path, place) : this.readNumber(key, path, place);
    return (entry.value = value ?? fallback);
  }

  private readNumber(key: Key, path: string, place: Value): number | undefined {
    const text = place.text ?? JSON.stringify(place);
    const read = readValue(key, this.source.isUnity ? text : inDigits(key, text));
    if (typeof read === 'number') return read;
    const cure = [
      inDigits(key, text),
      text.replace(',', '.').replace('−', '-'),
      String(parseFloat(text)),
    ].find((candidate) => typeof readValue(key, candidate) === 'number');
    this.faults.push(this.remark('vpp-bad-value', path, `${path} ${read.fault}`, cure));
    return undefined;
  }

  private readRatios(list: Key, path: string, place: Value): number[] | undefined {
    const items = place.kind === 'list' ? place.children : [];
    if (items.length === 0) {
      const isEmpty = place.kind === 'list' || place.text === '';
      const message = `${path} ${isEmpty ? 'is empty: it needs' : 'takes a list of'} at least one gear ratio`;
      this.faults.push(this.remark('vpp-no-gears', path, message));
      return undefined;
    }
    if (items.length > MOST_GEARS) {
      const message = `${path} has ${items.length} ratios, and the studio takes at most ${MOST_GEARS}`;
      this.faults.push(this.remark('vpp-bad-value', path, message));
      return undefined;
    }
    const faultsBefore = this.faults.length;
    const ratios = items.map((item, i) => {
      const entry: Entry = { key: list, value: 0, places: [item] };
      this.entries.set(`${path}.${i}`, entry);
      const ratio = this.readNumber(list, `${path}.${i}`, item);
      const fault = ratio === undefined ? undefined : ratioFault(list, ratio);
      if (fault)
        this.faults.push(
          this.remark(
            'vpp-bad-ratio',
            `${path}.${i}`,
            `${path}.${i} ${fault}`,
            ratio ? -ratio : undefined,
          ),
        );
      return (entry.value = ratio ?? 0);
    });
    return this.faults.length > faultsBefore ? undefined : ratios;
  }
}

/** A file's sources are remembered by its text, so each is read only once. */
export const readingOf = (source: VehicleSource): VehicleReading =>
  (source.reading ??= new VehicleReading(source));
