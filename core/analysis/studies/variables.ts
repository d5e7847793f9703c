import { InputError } from '../../text/input-error.ts';
import { didYouMean } from '../../text/suggest.ts';
import type { Field } from '../../vehicle/keys.ts';
import type { VehicleInfo } from '../../vehicle/vehicle.ts';

/** A key that may move, with its own bounds or else those of the key table. */
export type Movable = string | { key: string; min: number; max: number };

/** A field as a study moves it. */
export interface Variable {
  /** As the user spelt it. */
  key: string;
  field: Field;
  start: number;
  min: number;
  max: number;
  whole: boolean;
  /** A change of this size counts as one unit: the start's own size, unless that is near 0. */
  scale: number;
  /** What it may be moved for, if not for both: to meet the targets, or to hold the other figures. */
  onlyFor?: 'targets' | 'holds';
  /** A key that mustn't exceed this one, and so goes down with it once they meet. */
  pushes?: Pick<Variable, 'key' | 'start'>;
}

/** The fields that a study can move: numbers that have an effect, and can be edited. */
export const movableFields = ({ fields }: VehicleInfo): Field[] =>
  fields.filter((field) => isNumeric(field) && !field.inert && !field.readOnly);

/** The estimates among them, which calibration may fit. */
export const assumedFields = (info: VehicleInfo): Field[] =>
  movableFields(info).filter(({ source, file }) => source.kind === 'assumed' && !file);

/** The keys of the user's own files among them. */
export const fileFields = (info: VehicleInfo): Field[] =>
  movableFields(info).filter(({ file }) => file);

const isNumeric = ({ value, spec }: Field): boolean =>
  typeof value === 'number' && (spec.type === 'number' || spec.type === 'integer');

export function variableOf(info: VehicleInfo, movable: Movable): Variable {
  const key = typeof movable === 'string' ? movable : movable.key;
  const field = fieldNamed(info, key);
  const start = Number(field.value);
  const size = Math.abs(start) || 1;
  const [low, high] = field.spec.range ?? [start > 0 ? start / 10 : start - size, start + 9 * size];
  const { min, max } =
    typeof movable === 'string'
      ? { min: Math.min(low, start), max: Math.max(high, start) }
      : movable;
  if (!(min <= max)) throw new InputError(`The bounds of ${key} are the wrong way round`);
  const scale = start === 0 ? (max - min) / 10 : Math.max(size, (max - min) / 1000);
  const whole = field.spec.type === 'integer';
  return { key, field, start, min, max, whole, scale: scale || 1 };
}

/** The name of a list or a block, such as the gear ratios, stands for each number in it. */
export function variablesOf(info: VehicleInfo, movables: readonly Movable[]): Variable[] {
  const variables = movables.flatMap((movable) => {
    const named = typeof movable === 'string' ? { key: movable } : movable;
    const prefix = `${named.key.toLowerCase()}.`;
    const members = movableFields(info).filter(({ key }) => key.toLowerCase().startsWith(prefix));
    if (members.length === 0) return variableOf(info, movable);
    return members.map(({ key }) => variableOf(info, 'min' in named ? { ...named, key } : key));
  });
  // Of two mentions of a key, the later one holds.
  return [...new Map(variables.map((variable) => [variable.field, variable])).values()];
}

function fieldNamed(info: VehicleInfo, key: string): Field {
  const wanted = key.toLowerCase();
  const named = (name: string): Field | undefined =>
    info.fields.find((field) => field.key.toLowerCase() === name);
  const field =
    named(wanted) ??
    named(wanted.replace(/^(vehicle|settings)\./, '')) ??
    named(`vehicle.${wanted}`);
  if (!field) {
    const keys = movableFields(info).map((one) => one.key);
    const near = didYouMean(key, keys);
    throw new InputError(`${info.name} has no key ${key}.${near ? ` Did you mean ${near}?` : ''}`);
  }
  if (field.readOnly) throw new InputError(`${key} can’t be edited: ${field.readOnly}`);
  if (!isNumeric(field)) throw new InputError(`${key} isn’t a number, so it can’t be varied`);
  return field;
}

/** A value that the variable may take. */
export function within({ min, max, whole }: Variable, value: number): number {
  const bounded = Math.min(max, Math.max(min, value));
  return whole ? Math.round(bounded) : Number(bounded.toPrecision(7));
}

/** The variable's values a share of its scale below and above `from`; at least 1 for a whole number. */
export function neighboursOf(variable: Variable, from: number, share: number): [number, number] {
  const step = Math.max(share * variable.scale, variable.whole ? 1 : 0);
  return [within(variable, from - step), within(variable, from + step)];
}

/** Where a key may be 0, its position is a straight line up to about this share of its scale. */
const NEAR_ZERO = 0.3;
const isPositive = ({ min, start }: Variable): boolean => min > 0 && start > 0;

/** A search moves a key by factors, so that halving it is as far as doubling it: 0.69. */
export const positionOf = (variable: Variable, value: number): number =>
  isPositive(variable) ? Math.log(value) : Math.asinh(value / (NEAR_ZERO * variable.scale));

/** The value that lies a distance from another in those positions, with no more digits than a search needs. */
export function movedBy(variable: Variable, from: number, distance: number): number {
  if (Math.abs(distance) < 1e-6) return from;
  const to = positionOf(variable, from) + distance;
  if (Math.abs(to - positionOf(variable, variable.start)) < 1e-4)
    return within(variable, variable.start);
  const value = isPositive(variable) ? Math.exp(to) : NEAR_ZERO * variable.scale * Math.sinh(to);
  return within(
    variable,
    Math.abs(value) < 1e-4 * variable.scale ? 0 : Number(value.toPrecision(4)),
  );
}
