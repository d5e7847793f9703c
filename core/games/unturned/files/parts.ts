import { InputError } from '../../../text/input-error.ts';
import { stemOf } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { GameSetup } from '../../../vehicle/game.ts';
import { findPrefab, lackInWords } from '../bundles/find-prefab.ts';
import { whyNotFound } from './links.ts';
import { assetNameOf } from './folder-names.ts';
import { folderAround, type ModFolder } from './mod-folder.ts';
import { hasPowerSource, NO_POWER_SOURCE } from './spawning.ts';
import { summaryOf } from './summary.ts';
import { isDatFile, type Role } from './asset.ts';
import { defaultProfileOf, NO_PROFILE } from './default-profiles.ts';
import { STAND_IN } from './examples.ts';
import { readProfile, type ProfileFile } from './profile-file.ts';
import { readVehicle, type VehicleFile } from './vehicle-file.ts';
import type { Engine } from '../keys/vehicle.ts';

/** An assembled setup, read. */
export interface Parts {
  vehicle: VehicleFile;
  /** Empty when the game would apply none. */
  profile: ProfileFile;
  prefab?: SourceFile;
  name: string;
  /** The vehicle's name in the settings file. */
  id: string;
  /** How the files were chosen, where a reader of the figures should know. */
  notes: string[];
}

export const fileWithRole = (files: readonly SourceFile[], role: Role): SourceFile | undefined =>
  files.find((file) => isDatFile(file) && summaryOf(file).role === role);

/** The only file of an Unturned setup that isn't in the .dat syntax. */
export const prefabAmong = (files: readonly SourceFile[]): SourceFile | undefined =>
  files.find((file) => !isDatFile(file));

/** Dots would read as nesting in a settings key. */
export const vehicleIdOf = (file: SourceFile): string => assetNameOf(file).replaceAll('.', '_');

export const whyNoDefault = (engine: Engine): string =>
  defaultProfileOf(engine)
    ? 'No default profile is applied: the game gives one only when the prefab’s body and wheels all have mass 1.'
    : `No default profile is applied: the game has none for a ${engine.toLowerCase()}.`;

const whyNoProfile = ({ engine, profileGuid }: VehicleFile, folder: ModFolder): string =>
  profileGuid
    ? `No profile is applied: the Physics_Profile ${whyNotFound(profileGuid, 'profile', folder)}.`
    : whyNoDefault(engine);

function notesOn(vehicle: VehicleFile, profile: ProfileFile, folder: ModFolder): string[] {
  const [vehicleFile, profileFile] = [vehicle.asset.file, profile.asset.file];
  const notes: string[] = [];
  if (vehicleFile.path === STAND_IN.path)
    notes.push(
      `No vehicle file is given, so an example ${vehicle.engine.toLowerCase()} is driven as a stand-in.`,
    );
  if (profileFile.text === NO_PROFILE.text) notes.push(whyNoProfile(vehicle, folder));
  for (const file of [vehicleFile, profileFile]) {
    const { refusal } = summaryOf(file);
    if (refusal)
      notes.push(
        `The game refuses ${stemOf(file.path)}, as ${refusal}. It is driven as if it loaded.`,
      );
  }
  if (!hasPowerSource(vehicle.asset)) notes.push(NO_POWER_SOURCE);
  return notes;
}

export function partsOf({ files, neighbours }: GameSetup): Parts {
  const vehicleFile = fileWithRole(files, 'vehicle');
  if (!vehicleFile) throw new InputError('The setup has no vehicle file');
  const vehicle = readVehicle(vehicleFile);
  const profile = readProfile(fileWithRole(files, 'profile') ?? NO_PROFILE);
  const folder = folderAround(vehicleFile, neighbours);
  const prefab = prefabAmong(files);
  const lack = prefab ? undefined : findPrefab(vehicleFile, neighbours).lack;
  return {
    vehicle,
    profile,
    prefab,
    name:
      vehicleFile.path === STAND_IN.path
        ? `Stand-in ${vehicle.engine.toLowerCase()}`
        : folder.nameOf(vehicleFile),
    id: vehicleIdOf(vehicleFile),
    notes: [...notesOn(vehicle, profile, folder), ...(lack ? [lackInWords(lack)] : [])],
  };
}
