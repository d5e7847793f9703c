import { entryIn, textOf, type DatEntry } from '../../../formats/dat/parser.ts';
import { readEnum, readNumber } from '../../../formats/dat/values.ts';
import type { Asset } from './asset.ts';

// Keys that are no part of the physics, and still decide whether a vehicle loads and moves at all.

const RARITIES = ['Common', 'Uncommon', 'Rare', 'Epic', 'Legendary', 'Mythical'];

/** A key that stops the vehicle from loading. */
export interface FatalKey {
  entry: DatEntry;
  /** Goes on from "The game refuses it, as ". */
  reason: string;
  /** The words that the key takes. */
  words?: readonly string[];
}

export function fatalKeysOf({ body }: Asset): FatalKey[] {
  const fatal: FatalKey[] = [];
  const rarity = entryIn(body, 'Rarity');
  if (rarity && readEnum(textOf(rarity.node), RARITIES) === undefined) {
    const reason = `its Rarity is none of ${RARITIES.join(', ')}`;
    fatal.push({ entry: rarity, reason, words: RARITIES });
  }
  const paint = entryIn(body, 'DefaultPaintColor_Mode');
  const hasColours = entryIn(body, 'DefaultPaintColors')?.node?.type === 'list';
  if (paint && /^\s*list\s*$/i.test(textOf(paint.node) ?? '') && !hasColours) {
    const reason = 'its DefaultPaintColor_Mode is List, and it has no list of DefaultPaintColors';
    fatal.push({ entry: paint, reason });
  }
  return fatal;
}

export const hasPowerSource = ({ body }: Asset): boolean =>
  (readNumber(textOf(entryIn(body, 'Fuel')?.node)) ?? 0) > 0 ||
  ['Stamina_Powered', 'Battery_Powered'].some((flag) => entryIn(body, flag));

export const NO_POWER_SOURCE =
  'With no Fuel above 0, Stamina_Powered or Battery_Powered, the vehicle gets no torque in the game. The studio drives it as if it had fuel.';
