import { isBuiltIn } from '../../../text/built-in.ts';
import { InputError } from '../../../text/input-error.ts';
import { baseName, foldedPath, folderOf, pathBeside, pathIn } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Exporter, ExportGround, ExportPlace } from '../../../vehicle/exporter.ts';
import type { GameSetup } from '../../../vehicle/game.ts';
import { namesInWords } from '../../../vehicle/sharing.ts';
import { STOCK_PROFILES } from './default-profiles.ts';
import { STAND_IN } from './examples.ts';
import { assetNameOf } from './folder-names.ts';
import { modFolderOf } from './mod-folder.ts';
import { EXPORT_MARK, ownProfileNameOf } from './own-profile.ts';
import { isSameOwner, ownerIn, type Owner } from './owner.ts';
import { summaryOf } from './summary.ts';
import { usersOf } from './users.ts';

// Which file an export goes into, and whose that is.

/** Where a profile lies, in an export's terms. One not named after its folder lies in `out` itself. */
function placeOf(profile: SourceFile): ExportPlace {
  const [name, folder] = [assetNameOf(profile), folderOf(profile.path)];
  const hasOwnFolder = baseName(folder).toLowerCase() === name.toLowerCase();
  return { name, out: hasOwnFolder ? folderOf(folder) : folder };
}

/** Whether writing the setup's profile where it lies changes no vehicle but as the user has seen. */
function canGoOn({ files: [vehicle, profile] }: GameSetup, { folder }: ExportGround): boolean {
  if (isBuiltIn(profile.path) || STOCK_PROFILES.has(summaryOf(profile).guid ?? '')) return false;
  if (modFolderOf(folder).whyPassedOver(profile)) return false;
  const seen = folder.find(({ path }) => path === profile.path) ?? profile;
  return (
    seen.text === profile.text ||
    vehicle.path === STAND_IN.path ||
    usersOf(seen, folder, vehicle).length === 0
  );
}

export const suggest: Exporter['suggest'] = (setup, ground) => {
  const [vehicle, profile] = setup.files;
  if (canGoOn(setup, ground)) return placeOf(profile);
  const name = vehicle.path === STAND_IN.path ? assetNameOf(profile) : ownProfileNameOf(vehicle);
  const home = [vehicle, profile].find(({ path }) => !isBuiltIn(path));
  return { name, out: home && folderOf(home.path) };
};

export interface Target {
  path: string;
  /** What is there, saved or not. */
  found?: SourceFile;
  /** It is the profile that the setup has, and is written as it stands. */
  goesOn: boolean;
}

/** The game loads one asset of a folder that has a file of the folder's name. */
function refuseIfOccupied(path: string, { folder, onDisk }: ExportGround): void {
  const mod = modFolderOf(folder);
  const rival =
    onDisk(path.replace(/\.dat$/, '.asset')) ??
    onDisk(pathBeside(path, 'Asset.dat')) ??
    mod.assets.find(
      ({ file, role }) =>
        foldedPath(folderOf(file.path)) === foldedPath(folderOf(path)) &&
        (foldedPath(file.path) !== foldedPath(path) || role === 'vehicle') &&
        role !== 'other' &&
        !mod.whyPassedOver(file),
    )?.file;
  if (rival)
    throw new InputError(
      'This asset has the folder of that name, and the game loads only one from it. Choose another name',
      { file: rival.path },
    );
}

export function targetOf(
  setup: GameSetup,
  { name, out }: ExportPlace,
  ground: ExportGround,
): Target {
  const [, profile] = setup.files;
  const own = placeOf(profile);
  const isOwnPlace = foldedPath(pathIn(own.out, own.name)) === foldedPath(pathIn(out, name));
  const goesOn = isOwnPlace && canGoOn(setup, ground);
  const path =
    isOwnPlace && !isBuiltIn(profile.path) && !modFolderOf(ground.folder).whyPassedOver(profile)
      ? profile.path
      : pathIn(out, name, `${name}.dat`);
  if (path !== profile.path) refuseIfOccupied(path, ground);
  const seen = ground.folder.find((file) => foldedPath(file.path) === foldedPath(path));
  const found = seen ?? ground.onDisk(path);
  return { path: found?.path ?? path, found, goesOn };
}

/** Why writing over `found` needs a yes, if it does. `users` are the other vehicles that link it. */
export function whyAnothers(
  found: SourceFile,
  users: readonly string[],
  owner: Owner,
  vehicle: SourceFile,
): string | undefined {
  const name = baseName(found.path);
  const { role, guid } = summaryOf(found);
  const marked = ownerIn(found);
  const isMarkedOurs = !!marked && isSameOwner(marked, owner);
  const isExport = found.text.includes(EXPORT_MARK);
  // A profile that is exported by itself is meant for all who link it.
  const isForAll = vehicle.path === STAND_IN.path && isExport && (isMarkedOurs || !marked);
  if (users.length > 0 && !isForAll) return `${name} is the profile of ${namesInWords(users)}`;
  if (role === 'profile' && guid && guid === summaryOf(vehicle).link && isExport) return undefined;
  if (marked) return isMarkedOurs ? undefined : `${name} is the tune of ${marked.name}`;
  return isExport ? undefined : `A different file, ${name}, is already there`;
}
