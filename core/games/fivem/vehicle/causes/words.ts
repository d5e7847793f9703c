import { tidy } from '../../../../text/units.ts';
import type { Diagnosis } from '../../../../vehicle/diagnosis.ts';
import type { HandlingName } from '../../keys/handling.ts';
import { governorOf, type Build } from '../build.ts';

export const inG = (value: number): string => `${value.toFixed(2)} g`;

/** A field and its value, under the name that the user knows: the script's key, where that sets it. */
export function stated(build: Build, name: HandlingName): string {
  const { key, value } = build.overrides[name] ?? build.before[name];
  const written = `${name} ${tidy(value, 3)}`;
  return key === name || key === `base.${name}` ? written : `${written} (from ${key})`;
}

export function blame(build: Build, name: HandlingName, cause: string, to?: number): Diagnosis {
  const key = governorOf(build, name);
  return { cause, key, ...(to !== undefined && { cure: { [key]: () => to } }) };
}
