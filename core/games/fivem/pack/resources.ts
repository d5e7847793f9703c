import { hasTooManyWildcards, matcherOf } from '../../../formats/manifest/glob.ts';
import { readManifest, type DataFile, type Manifest } from '../../../formats/manifest/read.ts';
import { baseName, foldedPath, folderOf } from '../../../text/paths.ts';
import { rememberByFile, rememberByFiles } from '../../../text/remember.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { FileKind } from '../../../vehicle/game.ts';
import { HANDLING_KIND, isManifest, MODELS_KIND, recognise } from '../files/kinds.ts';

// A resource is a folder with a manifest, which says which of its files the game loads.

const DATA_TYPES = new Map<FileKind | undefined, string>([
  [HANDLING_KIND, 'HANDLING_FILE'],
  [MODELS_KIND, 'VEHICLE_METADATA_FILE'],
]);

export const dataTypeOf = (file: SourceFile): string | undefined => DATA_TYPES.get(recognise(file));

type Matcher = (pathInResource: string) => boolean;

interface Resource extends Manifest {
  /** The `data_file` lines that are about vehicles. */
  wanted: DataFile[];
  /** By data type. */
  names: Map<string | undefined, Matcher>;
  sends: Matcher;
}

export const resourceOf = rememberByFile(({ text }): Resource => {
  const manifest = readManifest(text);
  const types = [...DATA_TYPES.values()];
  const wanted = manifest.dataFiles.filter(({ type }) => types.includes(type));
  const matcher = (paths: Manifest['files']) => matcherOf(paths.map(({ pattern }) => pattern));
  const tangled = [...wanted, ...manifest.files].find(({ pattern }) =>
    hasTooManyWildcards(pattern),
  );
  return {
    ...manifest,
    code: manifest.code ?? tangled?.range,
    wanted,
    names: new Map(types.map((type) => [type, matcher(wanted.filter((one) => one.type === type))])),
    sends: matcher(manifest.files),
  };
});

/** Where a folder has both, fxmanifest.lua counts and __resource.lua doesn’t. */
const manifestsByFolder = rememberByFiles((folder) => {
  const manifests = new Map<string, SourceFile>();
  for (const file of folder.filter(isManifest)) {
    const home = foldedPath(folderOf(file.path));
    if (!manifests.has(home) || /^fx/i.test(baseName(file.path))) manifests.set(home, file);
  }
  return manifests;
});

/** The manifests of the folders above a file, the nearest first. Merged packs keep old ones inside. */
export function manifestsAround({ path }: SourceFile, folder: readonly SourceFile[]): SourceFile[] {
  const manifests = manifestsByFolder(folder);
  if (manifests.size === 0) return [];
  const found: SourceFile[] = [];
  for (let above = foldedPath(path); above !== '';) {
    above = folderOf(above);
    const manifest = manifests.get(above);
    if (manifest) found.push(manifest);
  }
  return found;
}

export const pathInResource = (manifest: SourceFile, { path }: SourceFile): string =>
  path.slice(manifest.path.length - baseName(manifest.path).length).replaceAll('\\', '/');

/** The handling.meta and vehicles.meta files below each folder that has any. */
const dataByFolder = rememberByFiles((folder) => {
  const below = new Map<string, SourceFile[]>();
  for (const file of folder.filter(dataTypeOf))
    for (let above = foldedPath(file.path); above !== '';) {
      above = folderOf(above);
      const files = below.get(above) ?? [];
      if (files.push(file) === 1) below.set(above, files);
    }
  return below;
});

export const dataFilesBelow = (file: SourceFile, folder: readonly SourceFile[]): SourceFile[] =>
  dataByFolder(folder).get(foldedPath(folderOf(file.path))) ?? [];

export interface Omission {
  manifest: SourceFile;
  cause: 'syntax' | 'unnamed' | 'unsent';
}

function causeIn(manifest: SourceFile, file: SourceFile): Omission['cause'] | undefined {
  const { fault, code, names, sends } = resourceOf(manifest);
  const path = pathInResource(manifest, file);
  if (fault) return 'syntax';
  if (code) return undefined;
  if (!names.get(dataTypeOf(file))?.(path)) return 'unnamed';
  return sends(path) ? undefined : 'unsent';
}

/** Why the game doesn’t load a file. Many packs are kept without manifests, and then all files count. */
export function omissionOf(file: SourceFile, folder: readonly SourceFile[]): Omission | undefined {
  const omissions: Omission[] = [];
  for (const manifest of manifestsAround(file, folder)) {
    const cause = causeIn(manifest, file);
    if (!cause) return undefined;
    omissions.push({ manifest, cause });
  }
  return omissions.at(0);
}

export function whyNotLoaded(file: SourceFile, folder: readonly SourceFile[]): string | undefined {
  const omission = omissionOf(file, folder);
  if (!omission) return undefined;
  const [manifest, path] = [
    baseName(omission.manifest.path),
    pathInResource(omission.manifest, file),
  ];
  return {
    syntax: `${manifest} has a syntax error, so the game doesn’t load ${path}`,
    unnamed: `${manifest} has no data_file '${dataTypeOf(file)}' for ${path}, so the game doesn’t load it`,
    unsent: `${manifest} doesn’t list ${path} under files, so players never get it`,
  }[omission.cause];
}
