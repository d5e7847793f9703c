import { entryIn, type DatEntry } from '../../../formats/dat/parser.ts';
import { applyEdits } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { stemOf } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import { formatQuantity } from '../../../text/units.ts';
import type { GameSetup } from '../../../vehicle/game.ts';
import { findPrefab, lackInWords } from '../bundles/find-prefab.ts';
import { guidIn, type Asset } from '../files/asset.ts';
import { defaultProfileOf, STOCK_PROFILES } from '../files/default-profiles.ts';
import { whyNoDefault } from '../files/parts.ts';
import { readProfile } from '../files/profile-file.ts';
import type { VehicleFile } from '../files/vehicle-file.ts';
import { defaultProfileFor, lacksWheelMass } from '../files/assemble.ts';
import { profileWith, whyNotFound } from '../files/links.ts';
import type { ModFolder } from '../files/mod-folder.ts';
import type { DatReporter } from './catalogue.ts';
import { topSpeedOf } from './drivable.ts';
import { removal, setting, valueRangeOf } from './fixes.ts';

/** Undefined when the prefab or the settings can't be read, which is reported on those files. */
function earnsDefault(setup: GameSetup, { asset }: VehicleFile): boolean | undefined {
  try {
    return !!defaultProfileFor(setup, asset.file);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function checkProfileLink(
  reporter: DatReporter,
  vehicle: VehicleFile,
  folder: ModFolder,
  setup: GameSetup,
): void {
  const { asset, engine, keys, profileGuid: guid } = vehicle;
  const { entry } = keys.Physics_Profile;
  if (!entry || !guid) {
    const restsOnGuess = defaultProfileOf(engine) && !findPrefab(asset.file, setup.neighbours).file;
    if (restsOnGuess || earnsDefault(setup, vehicle) !== false) return;
    const range = defaultProfileOf(engine) ? undefined : keys.Engine.entry?.key.range;
    return reporter.report('no-default-profile', range, whyNoDefault(engine));
  }

  const profile = profileWith(guid, folder);
  if (!profile) {
    if (STOCK_PROFILES.has(guid)) return;
    const unless = folder.holderOf(guid) ? 'The' : 'Unless another mod has it, the';
    const message = `This GUID ${whyNotFound(guid, 'profile', folder)}. ${unless} vehicle gets no profile at all, not even the default.`;
    return reporter.report(
      'link-dangling',
      valueRangeOf(entry),
      message,
      removal(asset.file, entry),
    );
  }
  if (lacksWheelMass(vehicle, readProfile(profile)) && earnsDefault(setup, vehicle))
    checkLostWheelMass(reporter, entry, profile, setup);
}

/** Below this share of its top speed with the default's wheels, a car is held back by their loss. */
const HELD_BACK = 0.9;

/** Light wheels trap some cars in wheelspin and not others, so the car is driven both ways. */
function checkLostWheelMass(
  reporter: DatReporter,
  link: DatEntry,
  profile: SourceFile,
  setup: GameSetup,
): void {
  const { file } = reporter;
  const fixes = setting(file, 'Wheel_Collider_Mass_Override', '2');
  const mended = fixes.map(({ edits }) => ({ ...file, text: applyEdits(file.text, edits) }));
  const [now = 0, before = 0] = [[file], mended].map((files) => topSpeedOf({ ...setup, files }));
  if (mended.length === 0 || now >= HELD_BACK * before) return;
  const where = findPrefab(file, setup.neighbours).file ? 'That' : 'On the assumed chassis that';
  reporter.report(
    'default-profile-lost',
    valueRangeOf(link),
    `${stemOf(profile.path)} replaces the default profile, and has no Wheel_Mass, so the wheels go from 2 back to 1. ${where} keeps the car from its ${formatQuantity(before, 'm/s')}: add Wheel_Mass 2 to the profile.`,
    ...fixes,
  );
}

/** A mod's sources are often kept without its bundle, so a bundle that is absent is no fault. */
export function checkBundle(
  reporter: DatReporter,
  { file, body }: Asset,
  neighbours: readonly SourceFile[],
): void {
  const { lack } = findPrefab(file, neighbours);
  if (!lack || lack.kind === 'no-bundle') return;
  const entry = lack.kind === 'no-key' ? entryIn(body, 'Bundle_Override_Path') : undefined;
  const message = `${lackInWords(lack)} Its body and wheels are assumed.`;
  reporter.report('bundle-unread', entry && valueRangeOf(entry), message);
}

export function checkRedirector(reporter: DatReporter, { body }: Asset, folder: ModFolder): void {
  const entry = entryIn(body, 'TargetVehicle');
  const guid = guidIn(entry);
  if (!entry)
    return reporter.report(
      'link-dangling',
      undefined,
      'With no TargetVehicle, this redirector stands for nothing.',
    );
  if (!guid || folder.find(guid, 'vehicle')) return;
  const message = `This GUID ${whyNotFound(guid, 'vehicle', folder)}. Unless the game or another mod has that vehicle, the redirector stands for nothing.`;
  reporter.report('link-dangling', valueRangeOf(entry), message);
}
