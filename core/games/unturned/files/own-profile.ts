import { entryIn } from '../../../formats/dat/parser.ts';
import { applyEdits } from '../../../text/edits.ts';
import { freeName } from '../../../text/names.ts';
import { foldedPath, pathBeside } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Scope } from '../../../vehicle/sharing.ts';
import { readAsset, type Asset } from './asset.ts';
import { profileText } from './default-profiles.ts';
import { editKey, removeKey } from './edit-key.ts';
import { assetNameOf } from './folder-names.ts';
import { folderAround } from './mod-folder.ts';
import { OWNER_LINE } from './owner.ts';
import { summaryOf } from './summary.ts';

/** Heads a profile that an export wrote. */
export const EXPORT_MARK =
  '// Exported by Skidpad. Exporting under this name again replaces it, and keeps its GUID.';

/** The lines of a profile's keys with their comments, without the indent that they share. */
export function keyLines({ file, body, document }: Asset): string[] {
  const identity = ['GUID', 'Type', 'Metadata'].flatMap((key) =>
    removeKey(file.text, entryIn(body, key)),
  );
  const text = applyEdits(file.text, identity);
  const removed = file.text.length - text.length;
  const { offset, length } = body.range;
  const end = offset + length - removed - (body.closed ? 1 : 0);
  const inner = body === document.root ? text : text.slice(offset + 1, end);
  const lines = inner
    .replace(/^(?:[ \t]*[\r\n])+/, '')
    .trimEnd()
    .split(/\r\n?|\n/)
    .filter((line) => line !== EXPORT_MARK && !OWNER_LINE.test(line));
  const indent = /^[ \t]*/.exec(lines[0] ?? '')?.[0] ?? '';
  const dedented = lines.map((line) =>
    line.startsWith(indent) ? line.slice(indent.length) : line,
  );
  return dedented.join('') === '' ? [] : dedented;
}

/** The profile under another GUID: as it is written, unless the game would refuse its heading. */
export function textUnder(guid: string, profile: SourceFile): string {
  const asset = readAsset(profile);
  const written = asset.guidEntry?.node;
  if (!asset.typeAccepted || written?.type !== 'value') return profileText(guid, keyLines(asset));
  const text = applyEdits(profile.text, editKey(profile, 'GUID', guid));
  return text.startsWith(EXPORT_MARK)
    ? text.replace(/^.*\r?\n/, '').replace(new RegExp(`^${OWNER_LINE.source}\\n`, 'm'), '')
    : text;
}

/** One fresh id serves many profiles: it counts on past those that the folder has. */
export function freeGuid(vehicle: SourceFile, { folder, freshId }: Scope): string {
  const mod = folderAround(vehicle, folder);
  let guid = freshId;
  while (mod.holderOf(guid))
    guid = BigInt.asUintN(128, BigInt(`0x${guid}`) + 1n)
      .toString(16)
      .padStart(32, '0');
  return guid;
}

export const linkedTo = (guid: string, vehicle: SourceFile): SourceFile =>
  summaryOf(vehicle).link === guid
    ? vehicle
    : {
        path: vehicle.path,
        text: applyEdits(vehicle.text, editKey(vehicle, 'Physics_Profile', guid)),
      };

export const ownProfileNameOf = (vehicle: SourceFile): string => `${assetNameOf(vehicle)}_Profile`;

/**
 * A copy of the profile, and the vehicle linked to it. It lies in a folder below the vehicle's, so
 * the game loads it wherever it loads the vehicle, and it goes along when that folder is moved.
 */
export function ownCopyOf(profile: SourceFile, vehicle: SourceFile, scope: Scope): SourceFile[] {
  const paths = scope.folder.map(({ path }) => foldedPath(path));
  const name = freeName(ownProfileNameOf(vehicle), (candidate) => {
    const inside = foldedPath(pathBeside(vehicle.path, candidate, ''));
    return paths.some((path) => path.startsWith(inside));
  });
  const guid = freeGuid(vehicle, scope);
  return [
    { path: pathBeside(vehicle.path, name, `${name}.dat`), text: textUnder(guid, profile) },
    linkedTo(guid, vehicle),
  ];
}
