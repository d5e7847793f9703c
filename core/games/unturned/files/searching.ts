import { baseName, extensionOf } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Roots } from '../../../vehicle/roots.ts';
import { namesAbsentBundle } from '../bundles/find-prefab.ts';
import { isDatFile } from './asset.ts';
import { STOCK_PROFILES } from './default-profiles.ts';
import { hasAssetName } from './folder-names.ts';
import { folderAround } from './mod-folder.ts';
import { isSave, layoutOf } from './roots.ts';
import { summaryOf } from './summary.ts';

/** The game reads these, and never as assets. */
export const isNoAsset = (file: SourceFile): boolean =>
  summaryOf(file).role === 'other' &&
  (isSave(file.path) || /^(English|MasterBundle)\.dat$/i.test(baseName(file.path)));

/** A file with an asset's name and no Type may be a broken vehicle, so it isn't. */
export function isIncidental(file: SourceFile): boolean {
  if (!isDatFile(file)) return false;
  const { role, hasType } = summaryOf(file);
  return hasType ? role === 'other' : !hasAssetName(file.path) || isNoAsset(file);
}

function leadsOut(file: SourceFile, folder: readonly SourceFile[]): boolean {
  const { role, link } = summaryOf(file);
  const mod = folderAround(file, folder);
  if (link && !STOCK_PROFILES.has(link) && !mod.holderOf(link)) return true;
  if (role === 'vehicle') return namesAbsentBundle(file, folder);
  const target = role === 'redirector' && mod.find(link, 'vehicle');
  return !!target && leadsOut(target, folder);
}

export const roots: Roots = {
  layoutOf,
  leadsOut: (files, folder) => files.some((file) => isDatFile(file) && leadsOut(file, folder)),
  isIncidental,
  readsAsText: (path) => extensionOf(path) === '.dat' && hasAssetName(path) && !isSave(path),
};
