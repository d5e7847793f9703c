import { applyEdits } from '../../../text/edits.ts';
import { unlessRefused } from '../../../text/input-error.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { GameSetup } from '../../../vehicle/game.ts';
import { resolveVehicle } from '../vehicle/resolve.ts';
import { readAsset } from './asset.ts';
import { editKey, hasKey } from './edit-key.ts';

const NEVER_APPLIED = /\.Asymptote_/;
/** What a gearbox, or a wheel mass in the vehicle's file, always overrules. */
const OVERRULED = /^(Motor_Torque_\w+|Wheel_Mass)$/;

/** The profile's keys that do nothing in the game. Some do nothing only for this vehicle. */
export function deadKeysOf(setup: GameSetup, isForThisVehicle: boolean): string[] {
  const profile = readAsset(setup.files[1]);
  // A vehicle that the studio can't drive may still be given a profile.
  const fields = unlessRefused(() => resolveVehicle(setup).describe().fields) ?? [];
  return fields
    .filter(({ key, inert }) => inert && hasKey(profile, key))
    .map(({ key }) => key)
    .filter((key) => NEVER_APPLIED.test(key) || (isForThisVehicle && OVERRULED.test(key)));
}

export const withoutKeys = (file: SourceFile, keys: readonly string[]): SourceFile =>
  keys.reduce(
    ({ path, text }, key) => ({ path, text: applyEdits(text, editKey({ path, text }, key, '')) }),
    file,
  );
