import { prepare } from '../games/setup.ts';
import type { Setup } from '../vehicle/game.ts';
import type { Scalar } from '../vehicle/keys.ts';
import { attempt } from './outcome.ts';

/** `null` for a key that the vehicle doesn't have. */
export type KeyValues = Record<string, Scalar | null>;

interface Leaf {
  key: string;
  value: Scalar;
}

/** A key may be named by the end of its path, and in any letter case. The shortest path counts. */
const valueAmong = (leaves: readonly Leaf[], name: string): Scalar | undefined =>
  leaves
    .filter(({ key }) => `.${key}`.toLowerCase().endsWith(`.${name.toLowerCase()}`))
    .sort((a, b) => a.key.length - b.key.length)
    .at(0)?.value;

/** Each plain value of a file's JSON, by its path. A key with no value is a flag. */
function leavesOf(json: unknown, path = ''): Leaf[] {
  if (typeof json === 'object' && json !== null)
    return Object.entries(json).flatMap(([name, member]) => leavesOf(member, `${path}.${name}`));
  const value = (json ?? true) as Scalar;
  // Long runs of digits are IDs, which a number would round.
  const isNumber = typeof value === 'string' && /^-?\d{1,15}(\.\d+)?$/.test(value);
  return [{ key: path, value: isNumber ? Number(value) : value }];
}

/** What one vehicle has for these keys: those that the studio knows, and any other that its files hold. */
export function keyValuesOf(given: Setup, keys: readonly string[]): KeyValues {
  const { game, setup } = prepare(given);
  const described = attempt(() => game.resolve(setup).describe().fields);
  const fields = described.ok ? described.value : [];
  const valueOf = (name: string): Scalar | undefined => {
    let value = valueAmong(fields, name);
    // In a file of many cars, a key that the studio doesn't know could be any car's.
    if (given.vehicle === undefined)
      for (const file of setup.files) value ??= valueAmong(leavesOf(game.show(file)), name);
    return value;
  };
  return Object.fromEntries(keys.map((name) => [name, valueOf(name) ?? null]));
}
