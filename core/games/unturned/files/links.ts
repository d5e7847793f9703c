import { baseName } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Role } from './asset.ts';
import type { Engine } from '../keys/vehicle.ts';
import { summaryOf } from './summary.ts';
import { defaultProfileOf, defaultProfileWith, STOCK_PROFILES } from './default-profiles.ts';
import type { ModFolder } from './mod-folder.ts';

export const PREFAB_NAME = 'Vehicle.prefab';

export const profileWith = (guid: string, folder: ModFolder): SourceFile | undefined =>
  folder.find(guid, 'profile') ?? defaultProfileWith(guid);

/** An engine's default profile: the game's own file or its copy in `Sandbox`, or else as it ships. */
export function defaultProfileIn(folder: ModFolder, engine: Engine): SourceFile | undefined {
  const shipped = defaultProfileOf(engine);
  const found = shipped && folder.find(summaryOf(shipped).guid, 'profile');
  return found && folder.kindOfRoot(found) ? found : shipped;
}

/** Why the folder holds no asset of that role under the GUID, as the end of "The GUID …". */
export function whyNotFound(guid: string, role: Role, folder: ModFolder): string {
  const holder = folder.holderOf(guid);
  const stock = role === 'profile' && STOCK_PROFILES.get(guid);
  if (!holder)
    return stock
      ? `is that of the game’s ${stock}, whose file isn’t in this mod folder`
      : 'matches nothing in this mod folder';
  const name = baseName(holder.file.path);
  return holder.role === role
    ? `is that of ${name}, which doesn’t load: ${folder.problemOf(holder.file)}`
    : `is that of ${name}, which isn’t a ${role}`;
}
