import { InputError } from '../../../text/input-error.ts';
import { locate, type SourceFile } from '../../../text/source.ts';
import type { Destination, GameSetup } from '../../../vehicle/game.ts';
import { findPrefab } from '../bundles/find-prefab.ts';
import { readAsset } from './asset.ts';
import { NO_PROFILE } from './default-profiles.ts';
import { hasKey, unknownKey } from './edit-key.ts';
import { STAND_IN, standInFor } from './examples.ts';
import { DAT_KINDS, specOf } from '../keys/key-lists.ts';
import { isOtherVehicleKey } from '../keys/other.ts';
import { fileWithRole, partsOf, prefabAmong } from './parts.ts';
import { brokenFrictionEntries, type ProfileFile } from './profile-file.ts';
import type { VehicleFile } from './vehicle-file.ts';
import { prefabKey } from '../prefab/keys.ts';
import { readPrefab } from '../prefab/read-prefab.ts';
import { takesDefaultProfile } from '../vehicle/body.ts';
import { SETTINGS } from '../keys/settings.ts';
import { defaultProfileIn, profileWith, whyNotFound } from './links.ts';
import { folderAround } from './mod-folder.ts';
import { summaryOf } from './summary.ts';

function vehicleOf({ files, neighbours }: GameSetup): SourceFile {
  const vehicle = fileWithRole(files, 'vehicle');
  const redirector = fileWithRole(files, 'redirector');
  if (vehicle) return vehicle;
  if (!redirector) {
    const prefab = prefabAmong(files);
    return prefab ? standInFor(readPrefab(prefab, neighbours)) : STAND_IN;
  }
  const folder = folderAround(redirector, neighbours);
  const { link } = summaryOf(redirector);
  const target = folder.find(link, 'vehicle');
  if (target) return target;
  const why = link ? whyNotFound(link, 'vehicle', folder) : 'isn’t a GUID';
  throw new InputError(`This is a redirector, and its TargetVehicle ${why}`, locate(redirector));
}

/** The default profile that the game gives the setup's vehicle for as long as it names none. */
export function defaultProfileFor(setup: GameSetup, vehicle: SourceFile): SourceFile | undefined {
  const folder = folderAround(vehicle, setup.neighbours);
  const profile = defaultProfileIn(folder, summaryOf(vehicle).engine);
  const files = [vehicle, ...prefabOf(setup, vehicle)];
  return profile && takesDefaultProfile({ ...setup, files }) ? profile : undefined;
}

/** Whether the vehicle would miss the `Wheel_Mass` of a default profile under this one. */
export const lacksWheelMass = ({ engine, keys }: VehicleFile, profile: ProfileFile): boolean =>
  engine === 'Car' &&
  ![
    keys.Wheel_Collider_Mass_Override,
    profile.keys.Wheel_Mass,
    profile.keys.Wheel_Mass_Multiplier,
  ].some(({ entry }) => entry);

/** The one given, or else the one that the game would find. */
function prefabOf({ files, neighbours }: GameSetup, vehicle: SourceFile): SourceFile[] {
  const prefab = prefabAmong(files) ?? findPrefab(vehicle, neighbours).file;
  return prefab ? [prefab] : [];
}

function profileOf(setup: GameSetup, vehicle: SourceFile): SourceFile | undefined {
  const given = fileWithRole(setup.files, 'profile');
  if (!given) {
    const { link } = summaryOf(vehicle);
    const folder = folderAround(vehicle, setup.neighbours);
    return link ? profileWith(link, folder) : defaultProfileFor(setup, vehicle);
  }
  const broken = brokenFrictionEntries(readAsset(given)).at(0)?.key;
  if (!broken) return given;
  throw new InputError(
    `The game fails to load this profile: ${broken.text} needs a { block on the very next line`,
    locate(given, broken.range),
  );
}

/** A vehicle, a profile (empty when the game would apply none), and a prefab if there is one. */
export function assemble(setup: GameSetup): SourceFile[] {
  const other = fileWithRole(setup.files, 'other');
  if (other)
    throw new InputError('This file is neither a vehicle nor a physics profile', locate(other));
  const vehicle = vehicleOf(setup);
  return [vehicle, profileOf(setup, vehicle) ?? NO_PROFILE, ...prefabOf(setup, vehicle)];
}

export function route(setup: GameSetup, fieldKey: string): Destination {
  const { vehicle, profile, prefab } = partsOf(setup);
  if (prefabKey(fieldKey)) {
    if (prefab) return { file: prefab, key: fieldKey };
    throw new InputError(
      `${fieldKey} is a value of the Unity prefab, and the setup has none. Give one, or set an assumed value such as wheel.radius`,
    );
  }
  const [, prefix, key = fieldKey] = /^(vehicle|profile)\.(.+)$/i.exec(fieldKey) ?? [];
  const assets = [profile.asset, vehicle.asset];
  const owner =
    assets.find(({ role }) => role === prefix?.toLowerCase()) ??
    assets.find(({ role }) => specOf(role, key)) ??
    assets.find((asset) => hasKey(asset, key));
  if (owner ?? isOtherVehicleKey(key)) return { file: (owner ?? vehicle.asset).file, key };
  const keys = [...DAT_KINDS.profile.keys, ...DAT_KINDS.vehicle.keys, ...SETTINGS];
  throw new InputError(unknownKey(key, 'a vehicle, a physics profile or the settings', keys));
}
