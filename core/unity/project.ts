import { readDocuments } from '../formats/unity-yaml/file.ts';
import { extensionOf } from '../text/paths.ts';
import { rememberByFile, rememberByFiles } from '../text/remember.ts';
import type { SourceFile } from '../text/source.ts';
import { sourceGuidOf } from './instance.ts';

// A prefab names another by a GUID, which stands in the .meta file beside that other.

const META = '.meta';

export interface Asset {
  meta: SourceFile;
  path: string;
  /** Absent when it isn't among the files, as a model never is. */
  file?: SourceFile;
}

export const assetsByGuid = rememberByFiles((files): ReadonlyMap<string, Asset> => {
  const byPath = new Map(files.map((file) => [file.path.toLowerCase(), file]));
  const assets = new Map<string, Asset>();
  for (const meta of files) {
    const guid = extensionOf(meta.path) === META && /^guid:\s*(\w+)/im.exec(meta.text)?.[1];
    // A .meta file that was left behind doesn't hide the one that moved with its prefab.
    if (!guid || assets.get(guid.toLowerCase())?.file) continue;
    const path = meta.path.slice(0, -META.length);
    assets.set(guid.toLowerCase(), { meta, path, file: byPath.get(path.toLowerCase()) });
  }
  return assets;
});

const guidsIn = rememberByFile(({ text }) => [
  ...new Set(
    (text.includes('!u!1001') ? readDocuments(text) : []).flatMap(
      (document) => sourceGuidOf(document) ?? [],
    ),
  ),
]);

/** The prefabs that a file is built from, at any remove, with their .meta files. */
export function basesOf(file: SourceFile, project: readonly SourceFile[]): SourceFile[] {
  const guids = new Set(guidsIn(file));
  const bases: SourceFile[] = [];
  for (const guid of guids) {
    const asset = assetsByGuid(project).get(guid);
    if (asset) bases.push(asset.meta);
    if (!asset?.file) continue;
    bases.push(asset.file);
    for (const next of guidsIn(asset.file)) guids.add(next);
  }
  return bases;
}

/** Remembers what a reader made of a file and its bases, whatever else the project holds. */
export function rememberWithBases<Result>(
  read: (file: SourceFile, bases: readonly SourceFile[]) => Result,
): (file: SourceFile, project?: readonly SourceFile[]) => Result {
  const remembered = rememberByFiles(([file, ...bases]) => read(file, bases));
  return (file, project = []) => remembered([file, ...basesOf(file, project)]);
}
