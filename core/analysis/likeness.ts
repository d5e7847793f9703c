import type { Drivable } from '../drives/model.ts';

/** JSON would write every number that isn't finite as null. */
const exactly = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;

/** Equal for vehicles that give the same run in every drive. Absent if the game can't tell. */
export function likenessOf({ spec }: Drivable): string | undefined {
  if (!spec) return undefined;
  const text = JSON.stringify(spec, exactly);
  // A spec runs to kilobytes, and a fleet keeps one likeness a vehicle. So it is hashed, to 64 bits.
  let [low, high] = [0x811c9dc5, text.length];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ text.charCodeAt(i), 0x5bd1e995);
  }
  return `${low} ${high}`;
}
