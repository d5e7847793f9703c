import { isBuiltIn } from '../../../text/built-in.ts';
import { applyEdits } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import type { SourceFile } from '../../../text/source.ts';
import { isExtracted } from '../../../unity/extracted.ts';
import type { Game } from '../../../vehicle/game.ts';
import {
  wouldChange,
  type Rewrite,
  type Scope,
  type Sharing,
  type Wish,
} from '../../../vehicle/sharing.ts';
import { NO_PROFILE, shippedProfileAt, STOCK_PROFILES } from './default-profiles.ts';
import { EXAMPLE_FOLDER, STAND_IN } from './examples.ts';
import { whyNotFound } from './links.ts';
import { folderAround } from './mod-folder.ts';
import { ownCopyOf } from './own-profile.ts';
import { prefabAmong, vehicleIdOf } from './parts.ts';
import { summaryOf } from './summary.ts';
import { usersOf } from './users.ts';

// An assembled setup begins with its vehicle and its profile.

const isFallback = ({ path }: SourceFile): boolean => !!shippedProfileAt(path);

/** A new link would cut the vehicle off from a tune that only needs mending. */
function refuseIfUnloaded(vehicle: SourceFile, { folder }: Scope): void {
  const { link } = summaryOf(vehicle);
  const mod = folderAround(vehicle, folder);
  const holder = mod.holderOf(link);
  if (link && holder?.role === 'profile' && !mod.find(link, 'profile'))
    throw new InputError(
      `The vehicle’s Physics_Profile ${whyNotFound(link, 'profile', mod)}. Mend that first`,
      { file: holder.file.path },
    );
}

function grantProfile({ setup, present }: Wish, scope: Scope): Rewrite {
  const [vehicle, profile] = setup.files;
  const now =
    shippedProfileAt(profile.path) ??
    present(profile.path) ??
    EXAMPLE_FOLDER.find(({ path }) => path === profile.path);
  if (now?.text === profile.text) return { files: [vehicle], others: [], spared: [] };
  if (profile.path === NO_PROFILE.path) refuseIfUnloaded(vehicle, scope);

  const canBeSaved = !isFallback(profile) && (!isBuiltIn(profile.path) || isBuiltIn(vehicle.path));
  const users = canBeSaved && now ? usersOf(now, scope.folder, vehicle) : [];
  const guid = summaryOf(now ?? profile).guid;
  // A file that is gone can't come back under a GUID that another has taken since.
  const isTaken = !now && !!folderAround(vehicle, scope.folder).holderOf(guid);
  const isOwn = users.length === 0 && !STOCK_PROFILES.has(guid ?? '');
  const isForAll = scope.shared === true || vehicle.path === STAND_IN.path;
  if (canBeSaved && !isTaken && (isOwn || isForAll))
    return { files: [profile, vehicle], others: users, spared: [] };
  const files = ownCopyOf(profile, vehicle, scope);
  return { files, others: [], spared: users, replaced: [profile.path] };
}

function grant(wish: Wish, scope: Scope): Rewrite {
  const rewrite = grantProfile(wish, scope);
  const [vehicle] = wish.setup.files;
  const prefab = prefabAmong(wish.setup.files);
  // A bundle's prefab is never written.
  if (!prefab || isExtracted(prefab.text)) return rewrite;
  if (prefab.text === wish.present(prefab.path)?.text) return rewrite;
  const users = usersOf(prefab, scope.folder, vehicle);
  if (users.length > 0 && !scope.shared && vehicle.path !== STAND_IN.path)
    throw new InputError(wouldChange(users, 'the prefab is shared, and only Unity can copy it'), {
      file: prefab.path,
    });
  const others = [...new Set([...rewrite.others, ...users])];
  return { ...rewrite, files: [...rewrite.files, prefab], others };
}

export const sharingWith = (edit: Game['edit']): Sharing => ({
  grant,
  isFallback,
  setKey(file, key, value, { folder }) {
    const text = applyEdits(file.text, edit(file, key, value, folder));
    const others = text === file.text ? [] : usersOf(file, folder);
    return { files: [{ path: file.path, text }], others, spared: [] };
  },
  carryBack: ({ files }) => ({ files: [...files], mended: [], others: [] }),
  namesakes({ files: [vehicle] }, id, files) {
    const folder = folderAround(vehicle, files);
    return folder.assets
      .filter(({ role, file }) => role === 'vehicle' && file.path !== vehicle.path)
      .filter(({ file }) => vehicleIdOf(file).toLowerCase() === id.toLowerCase())
      .map(({ file }) => folder.nameOf(file));
  },
});
