import { isBuiltIn } from '../../../text/built-in.ts';
import type { SourceFile } from '../../../text/source.ts';
import { basesOf } from '../../../unity/project.ts';
import { textPrefabOf } from '../bundles/find-prefab.ts';
import { isDatFile } from './asset.ts';
import { defaultProfileOf } from './default-profiles.ts';
import { folderAround } from './mod-folder.ts';
import { summaryOf, type Summary } from './summary.ts';

/** A vehicle that names no profile may take its engine's default, which a file can stand in for. */
function profileGuidOf({ link, engine }: Summary): string | undefined {
  const fallback = link ? undefined : defaultProfileOf(engine);
  return fallback ? summaryOf(fallback).guid : link;
}

/** The names of the folder's vehicles that use a profile or a prefab, but for `except`. */
export function usersOf(
  file: SourceFile,
  files: readonly SourceFile[],
  except?: SourceFile,
): string[] {
  if (except && isBuiltIn(file.path) && !isBuiltIn(except.path)) return [];
  const folder = folderAround(file, files);
  const { role, guid } = isDatFile(file) ? summaryOf(file) : { role: 'prefab', guid: undefined };
  // Of two files with one GUID, only the one that the game keeps has users.
  const holder = folder.holderOf(guid)?.file ?? file;
  const isBuiltFromIt = (prefab: SourceFile | undefined): boolean =>
    !!prefab && [prefab, ...basesOf(prefab, files)].some(({ path }) => path === file.path);
  const uses = (vehicle: Summary): boolean =>
    role === 'prefab'
      ? isBuiltFromIt(textPrefabOf(vehicle.file, files))
      : role === 'profile' &&
        !!guid &&
        holder.path === file.path &&
        profileGuidOf(vehicle) === guid;
  return folder.assets
    .filter((asset) => asset.role === 'vehicle' && asset.file.path !== except?.path && uses(asset))
    .map((vehicle) => folder.nameOf(vehicle.file));
}
