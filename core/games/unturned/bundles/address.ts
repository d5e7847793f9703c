import { entryIn, textOf } from '../../../formats/dat/parser.ts';
import { readBoolean } from '../../../formats/dat/values.ts';
import { baseName, foldedPath, folderOf, pathBeside, stemOf } from '../../../text/paths.ts';
import { rememberByFile } from '../../../text/remember.ts';
import type { SourceFile } from '../../../text/source.ts';
import { extractedPath } from '../../../unity/extracted.ts';
import type { PrefabRequest } from '../../../vehicle/bundled.ts';
import { readAsset } from '../files/asset.ts';
import { PREFAB_NAME } from '../files/links.ts';
import {
  foldersAbove,
  STOCK_BUNDLE,
  type BundleIndex,
  type MasterBundle,
} from './master-bundles.ts';

/** Where the game looks for a vehicle's prefab, going by the texts alone. */
export interface Address {
  /** Where a text copy of the prefab would lie, the preferred first. */
  textPaths: string[];
  request?: PrefabRequest;
  /** The `MasterBundle.dat` that the address rests on. */
  master?: SourceFile;
  /** Why the vehicle gets nothing from the master bundle that it names or lies under. */
  fault?: string;
  /** It names a master bundle that none of the files describes. */
  isMasterAbsent?: boolean;
}

const bundleKeysOf = rememberByFile((file) => {
  const { body } = readAsset(file);
  const written = (key: string): string | undefined => textOf(entryIn(body, key)?.node);
  return {
    masterName: written('Master_Bundle_Override'),
    isExcluded: !!entryIn(body, 'Exclude_From_Master_Bundle'),
    overridePath: written('Bundle_Override_Path'),
    includesFileName: readBoolean(written('Bundle_Path_Include_Filename')) === true,
  };
});

const segmentsOf = (path: string): string[] => path.split(/[\\/]/).filter(Boolean);

/** Every system's copy of a bundle holds the same physics. */
const withVariants = (name: string): string[] =>
  ['', '_linux', '_mac'].map((system) => name.replace(/(?=\.)|$/, system));

/** A bundle of the vehicle's own, as mods had before master bundles. */
function ownBundleOf({ path }: SourceFile, overridePath?: string): PrefabRequest | undefined {
  const subfolders = segmentsOf(overridePath ?? '');
  if (subfolders.includes('..')) return undefined;
  const ownName = /asset\.dat$/i.test(path) ? baseName(folderOf(path)) : stemOf(path);
  const name = subfolders.at(-1) ?? ownName;
  const names = ['', '_Linux', '_Mac'].map((system) => `${name}${system}.unity3d`);
  // An override starts at the game's folder, which is one of those above if the mod is installed.
  const folders = subfolders.length > 0 ? foldersAbove(path) : [folderOf(path)];
  const key = 'vehicle';
  return {
    path: extractedPath(pathBeside(path, ...subfolders, names[0]), key),
    places: folders.map((folder) => ({ folder, subfolders, names })),
    key,
    inAnyFolder: true,
  };
}

function requestIn({ folder, name, prefix }: MasterBundle, path: string): PrefabRequest {
  const key = segmentsOf(`${prefix}/${path}/${PREFAB_NAME}`).join('/').toLowerCase();
  const beside =
    folder === undefined ? [] : [{ folder, subfolders: [], names: withVariants(name) }];
  // A copy of the game's folder, such as a server's, may have been made without its largest file.
  const stock = name.toLowerCase() === STOCK_BUNDLE.name ? ['stock' as const] : [];
  const slash = folder?.includes('\\') ? '\\' : '/';
  const bundlePath = folder ? `${folder}${slash}${name}` : name;
  return { path: extractedPath(bundlePath, key), places: [...beside, ...stock], key };
}

/** The vehicle's folder as seen from its master bundle's, if it lies there. */
function pathBelow({ folder }: MasterBundle, { path }: SourceFile): string | undefined {
  if (folder === undefined) return undefined;
  const above = foldersAbove(path).find((own) => foldedPath(own) === foldedPath(folder));
  const below = above === undefined ? undefined : segmentsOf(folderOf(path).slice(above.length));
  return below?.map((name) => `/${name}`).join('');
}

const textPathIn = (folder: string, path: string): string =>
  [...(folder ? [folder] : []), ...segmentsOf(path), PREFAB_NAME].join('/');

export function addressOf(vehicle: SourceFile, index: BundleIndex): Address {
  const { masterName, isExcluded, overridePath, includesFileName } = bundleKeysOf(vehicle);
  const nearest = isExcluded ? undefined : index.nearestTo(vehicle.path);
  const master = masterName === undefined ? nearest : index.named(masterName, vehicle.path);
  const own = ownBundleOf(vehicle, overridePath);
  const textPaths = [pathBeside(vehicle.path, PREFAB_NAME)];
  if (!master) {
    if (overridePath)
      textPaths.push(...foldersAbove(vehicle.path).map((above) => textPathIn(above, overridePath)));
    const fault = masterName && `no mod that is open has the master bundle ${masterName}`;
    return { textPaths, request: own, fault, isMasterAbsent: !!masterName };
  }

  const below = pathBelow(master, vehicle);
  const ending = includesFileName ? `/${stemOf(vehicle.path)}` : '';
  const path = overridePath ?? (below === undefined ? undefined : below + ending);
  const known = { textPaths, master: master.file };
  if (path !== undefined && master.folder !== undefined)
    textPaths.push(textPathIn(master.folder, path));
  if (master.fault) return { ...known, request: own, fault: `MasterBundle.dat ${master.fault}` };
  if (path === undefined)
    return { ...known, fault: `it has no Bundle_Override_Path to find it in ${master.name}` };
  return { ...known, request: { ...requestIn(master, path), otherwise: own } };
}
