import { entryIn, type DatEntry } from '../../../formats/dat/parser.ts';
import type { SourceFile } from '../../../text/source.ts';
import { readAsset, type Asset } from './asset.ts';
import {
  FRICTION_BLOCKS,
  FRICTION_KEYS,
  PROFILE_KEYS,
  type FrictionBlock,
  type FrictionKeys,
} from '../keys/profile.ts';
import { readKeys, type Reading, type Readings } from './reading.ts';

export type Friction = Readings<FrictionKeys>;

/** A physics profile as the game reads it. A key's `entry` tells whether it is written. */
export interface ProfileFile {
  asset: Asset;
  keys: Readings<typeof PROFILE_KEYS>;
  /** Undefined without the block. A key that is missing inside one is 0. */
  friction: Record<FrictionBlock, Friction | undefined>;
}

export function readProfile(file: SourceFile): ProfileFile {
  const asset = readAsset(file);
  const friction = (name: FrictionBlock): Friction | undefined => {
    const block = entryIn(asset.body, name)?.node;
    return block?.type === 'dictionary'
      ? readKeys(file, FRICTION_KEYS[name], block, `${name}.`)
      : undefined;
  };
  return {
    asset,
    keys: readKeys(file, PROFILE_KEYS, asset.body),
    friction: {
      Wheel_Friction_Forward: friction('Wheel_Friction_Forward'),
      Wheel_Friction_Sideways: friction('Wheel_Friction_Sideways'),
    },
  };
}

/** Every key, written or not. Those of a missing friction block have no value. */
export function profileReadings({ asset, keys, friction }: ProfileFile): Reading[] {
  const ofBlock = (name: FrictionBlock): Reading[] =>
    Object.values(
      friction[name] ?? readKeys(asset.file, FRICTION_KEYS[name], undefined, `${name}.`),
    ).map((reading) => (friction[name] ? reading : { ...reading, value: undefined }));
  return [...Object.values(keys), ...FRICTION_BLOCKS.flatMap(ofBlock)];
}

/** Friction keys that aren't blocks. The game fails to load a profile with one. */
export const brokenFrictionEntries = ({ body }: Asset): DatEntry[] =>
  FRICTION_BLOCKS.flatMap((name) => entryIn(body, name) ?? []).filter(
    ({ node }) => node?.type !== 'dictionary',
  );
