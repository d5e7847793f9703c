import { InputError } from '../text/input-error.ts';
import type { Location } from '../text/source.ts';
import { outOfBounds, type Field, type Scalar, type SettingSpec, type Sourced } from './keys.ts';

/** A setting as the settings file or the command line gives it. */
interface SettingEntry {
  text: string;
  location?: Location;
}

/** Finds what the user gave for a setting: for one vehicle, or else for the whole game. */
export type SettingLookup = (name: string, vehicle: string | undefined) => SettingEntry | undefined;

/** A default that depends on the vehicle, such as a preset's wheel radius. */
export interface Fallback {
  value: Scalar;
  note: string;
}

/** The value of a setting's text, or the reason why it has none. */
export function readSetting(
  spec: SettingSpec,
  text: string,
): { value: Scalar } | { fault: string } {
  const word = text.trim().toLowerCase();
  switch (spec.type) {
    case 'number':
    case 'integer': {
      const fault =
        word !== '' && Number.isFinite(Number(word))
          ? outOfBounds(spec.name, spec, Number(word))
          : `${spec.name} takes a number, with a point for decimals, not "${text}"`;
      return fault ? { fault } : { value: Number(word) };
    }
    case 'boolean':
    case 'flag':
      if (/^(true|on|yes|1)$/.test(word)) return { value: true };
      if (/^(false|off|no|0)$/.test(word)) return { value: false };
      return { fault: `${spec.name} takes true or false, not "${text}"` };
    case 'choice': {
      const values = (spec.choices ?? []).map((choice) => choice.value);
      const value = values.find((choice) => choice.toLowerCase() === word);
      return value === undefined
        ? { fault: `${spec.name} takes one of ${values.join(', ')}, not "${text}"` }
        : { value };
    }
    default:
      return { value: text };
  }
}

/**
 * One game's assumed values and switches. It notes which of them a vehicle has read, so that
 * exactly those are shown, and calibration never fits a value that a real file has replaced.
 */
export class Settings {
  private readonly consulted = new Map<SettingSpec, Sourced>();

  constructor(
    private readonly specs: readonly SettingSpec[],
    private readonly lookup: SettingLookup = () => undefined,
    private readonly vehicle?: string,
  ) {}

  /** The same settings, with that vehicle's own section on top. Takes `VehicleInfo.id`. */
  forVehicle(id: string): Settings {
    return new Settings(this.specs, this.lookup, id);
  }

  /** The same, for a vehicle whose section may still stand under another name. Its own comes first. */
  alsoKnownAs(formerId: string): Settings {
    const lookup: SettingLookup = (name, vehicle) => {
      const own = this.lookup(name, vehicle);
      const isForAll =
        own?.location?.range.offset === this.lookup(name, undefined)?.location?.range.offset;
      return isForAll ? this.lookup(name, formerId) : own;
    };
    return new Settings(this.specs, lookup, this.vehicle);
  }

  get(name: string, fallback?: Fallback): Sourced {
    const spec = this.specs.find((candidate) => candidate.name === name);
    if (!spec) throw new Error(`No setting is named ${name}`);
    const entry = this.lookup(name, this.vehicle);
    const sourced = entry ? given(spec, entry) : absent(spec, fallback);
    this.consulted.set(spec, sourced);
    return sourced;
  }

  number(name: string, fallback?: Fallback): number {
    return Number(this.get(name, fallback).value);
  }

  boolean(name: string): boolean {
    return this.get(name).value === true;
  }

  text(name: string, fallback?: Fallback): string {
    return String(this.get(name, fallback).value);
  }

  /** Those that the user gave, and that nothing has read so far. */
  unread(): SettingSpec[] {
    return this.specs.filter(
      (spec) => !this.consulted.has(spec) && this.lookup(spec.name, this.vehicle),
    );
  }

  /** Those read so far, in the table's order. */
  fields(): Field[] {
    return this.specs.flatMap((spec) => {
      const sourced = this.consulted.get(spec);
      const group = spec.assumed ? 'Assumed values' : 'Switches';
      return sourced ? [{ key: spec.name, spec, group, ...sourced }] : [];
    });
  }
}

function given(spec: SettingSpec, { text, location }: SettingEntry): Sourced {
  const read = readSetting(spec, text);
  if ('fault' in read) throw new InputError(read.fault, location);
  const note = 'given for this run';
  if (spec.assumed) return { value: read.value, source: { kind: 'assumed', note, location } };
  return {
    value: read.value,
    source: location ? { kind: 'file', location } : { kind: 'default', note },
  };
}

function absent(spec: SettingSpec, fallback: Fallback | undefined): Sourced {
  const note = fallback?.note ?? (spec.assumed ? 'the studio’s estimate' : 'the studio’s default');
  return {
    value: fallback?.value ?? spec.default ?? '',
    source: { kind: spec.assumed ? 'assumed' : 'default', note },
  };
}
