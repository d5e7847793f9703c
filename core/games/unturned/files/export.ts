import { toJson } from '../../../formats/dat/parser.ts';
import { isBuiltIn } from '../../../text/built-in.ts';
import { type FileEdits } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { stemOf } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Exported, ExportRequest, GameSetup } from '../../../vehicle/game.ts';
import { firstErrorInKeys } from '../checks/index.ts';
import { readAsset, type Asset } from './asset.ts';
import { NO_PROFILE, profileText, STOCK_PROFILES } from './default-profiles.ts';
import { editKey } from './edit-key.ts';
import { EXPORT_MARK, keyLines } from './own-profile.ts';
import { isSameOwner, ownerIn, ownerLine, ownerOf, type Owner } from './owner.ts';
import { summaryOf } from './summary.ts';
import { partsOf, type Parts } from './parts.ts';
import { readProfile } from './profile-file.ts';
import { defaultProfileFor, lacksWheelMass } from './assemble.ts';

export const RESPAWN =
  'After /reload, spawn the vehicle again: a profile is applied only at spawn.';

export function refuseIfMisread(profile: Asset): void {
  const error = firstErrorInKeys(profile);
  if (error) throw new InputError(`Not exported: ${error.message}`, error);
}

/** The GUID of a profile that is written over, which vehicles may link. */
export function guidToKeep(earlier: SourceFile | undefined): string | undefined {
  const { role, guid = '' } = earlier ? summaryOf(earlier) : { role: 'other' };
  return role === 'profile' && guid && !STOCK_PROFILES.has(guid) ? guid : undefined;
}

export const exportText = (guid: string, profile: SourceFile, owner?: Owner): string =>
  [
    EXPORT_MARK,
    ...(owner ? [ownerLine(owner)] : []),
    profileText(guid, keyLines(readAsset(profile))),
  ].join('\n');

function exportOf(
  { asset }: Parts['profile'],
  { name, existing, freshId }: ExportRequest,
  owner?: Owner,
): Exported & { guid: string } {
  if (!/^[^\\/:]*[^\\/:. ]$/.test(name))
    throw new InputError(`"${name}" can’t be the name of a folder`);
  refuseIfMisread(asset);

  const path = `${name}/${name}.dat`;
  const text = existing(path);
  const earlier = text === undefined ? undefined : { path, text };
  const kept = guidToKeep(earlier);
  const guid = kept ?? freshId;
  const notes = [
    kept ? RESPAWN : 'The game finds a new profile after /reload with the path of its folder.',
  ];
  if (existing(`${name}/${name}.asset`) !== undefined)
    notes.push(`The game will load ${name}.asset from that folder, and not this file: remove it.`);
  const marked = earlier && ownerIn(earlier);
  const isAnothers = !!marked && !!owner && !isSameOwner(marked, owner);
  return {
    guid,
    file: { path, text: exportText(guid, asset.file, owner) },
    replacesAnother: isAnothers || text?.includes(EXPORT_MARK) === false,
    reload: `/reload ${guid}`,
    notes,
  };
}

function linkTo(guid: string, { vehicle }: Parts): FileEdits | undefined {
  const { file } = vehicle.asset;
  if (isBuiltIn(file.path) || vehicle.profileGuid === guid) return undefined;
  return { file: file.path, edits: editKey(file, 'Physics_Profile', guid) };
}

export function wheelMassNotes(setup: GameSetup): string[] {
  const { vehicle, profile } = partsOf(setup);
  return lacksWheelMass(vehicle, profile) && defaultProfileFor(setup, vehicle.asset.file)
    ? [
        'A car that names this profile loses the default’s Wheel_Mass 2, and the profile sets no wheel mass of its own.',
      ]
    : [];
}

/** The profile alone, for a program that writes it itself. `exporter.ts` writes all that B is. */
export function exportProfile(setup: GameSetup, request: ExportRequest): Exported {
  const parts = partsOf(setup);
  const { guid, ...exported } = exportOf(parts.profile, request, ownerOf(parts));
  const link = linkTo(guid, parts);
  exported.notes.push(...wheelMassNotes(setup));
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
