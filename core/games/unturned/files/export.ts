import { toJson } from '../../../formats/dat/parser.ts';
import { isBuiltIn } from '../../../text/built-in.ts';
import { type FileEdits } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { stemOf } from '../../../text/paths.ts';
import type { Exported, ExportRequest, GameSetup } from '../../../vehicle/game.ts';
import { firstErrorInKeys } from '../checks/index.ts';
import { readAsset } from './asset.ts';
import { NO_PROFILE, profileText, STOCK_PROFILES } from './default-profiles.ts';
import { editKey } from './edit-key.ts';
import { EXPORT_MARK, keyLines } from './own-profile.ts';
import { partsOf, type Parts } from './parts.ts';
import { readProfile } from './profile-file.ts';
import { defaultProfileFor, lacksWheelMass } from './assemble.ts';

function exportOf(
  { asset }: Parts['profile'],
  request: ExportRequest,
): Exported & { guid: string } {
  const { name, existing, freshId } = request;
  if (!/^[^\\/:]*[^\\/:. ]$/.test(name))
    throw new InputError(`"${name}" can’t be the name of a folder`);
  const error = firstErrorInKeys(asset);
  if (error) throw new InputError(`Not exported: ${error.message}`, error);

  const path = `${name}/${name}.dat`;
  const before = existing(path);
  const earlier = before === undefined ? undefined : readAsset({ path, text: before });
  const kept =
    earlier?.role === 'profile' && !STOCK_PROFILES.has(earlier.guid ?? '') && earlier.guid;
  const guid = kept || freshId;
  const notes = [
    kept
      ? 'After /reload, spawn the vehicle again: a profile is applied only at spawn.'
      : 'The game must load a new profile once before /reload can find it, so restart it this time.',
  ];
  if (existing(`${name}/${name}.asset`) !== undefined)
    notes.push(`The game will load ${name}.asset from that folder, and not this file: remove it.`);
  return {
    guid,
    file: { path, text: `${EXPORT_MARK}\n${profileText(guid, keyLines(asset))}` },
    replacesAnother: before !== undefined && !before.includes(EXPORT_MARK),
    reload: `/reload ${guid}`,
    notes,
  };
}

function linkTo(guid: string, { vehicle }: Parts): FileEdits | undefined {
  const { file } = vehicle.asset;
  if (isBuiltIn(file.path) || vehicle.profileGuid === guid) return undefined;
  return { file: file.path, edits: editKey(file, 'Physics_Profile', guid) };
}

export function exportProfile(setup: GameSetup, request: ExportRequest): Exported {
  const parts = partsOf(setup);
  const { guid, ...exported } = exportOf(parts.profile, request);
  const link = linkTo(guid, parts);
  if (
    lacksWheelMass(parts.vehicle, parts.profile) &&
    defaultProfileFor(setup, parts.vehicle.asset.file)
  )
    exported.notes.push(
      'A car that names this profile loses the default’s Wheel_Mass 2, and the profile sets no wheel mass of its own.',
    );
  return link ? { ...exported, link } : exported;
}

const contentOf = ({ profile }: Parts): string =>
  JSON.stringify(toJson(profile.asset.body), (key, value: unknown) =>
    key === 'guid' || key === 'type' ? undefined : value,
  );

/** It starts from the profile that the vehicles would lose, so that linking them changes nothing. */
export function newProfile(
  setups: readonly GameSetup[],
  request: ExportRequest,
): { exported: Exported; links: FileEdits[] } {
  const vehicles = setups.map(partsOf);
  const model = vehicles.find((parts) => contentOf(parts) !== '{}') ?? vehicles.at(0);
  const { guid, ...exported } = exportOf(model?.profile ?? readProfile(NO_PROFILE), request);
  const changed = vehicles.filter((parts) => model && contentOf(parts) !== contentOf(model));
  if (model && changed.length > 0)
    exported.notes.unshift(
      `It starts from ${stemOf(model.profile.asset.file.path)}. These have another profile now, or none, and will drive differently: ${changed.map(({ name }) => name).join(', ')}.`,
    );
  return {
    exported: { ...exported, replacesAnother: request.existing(exported.file.path) !== undefined },
    links: vehicles.flatMap((parts) => linkTo(guid, parts) ?? []),
  };
}
