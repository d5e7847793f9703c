import { InputError } from '../../../text/input-error.ts';
import { extensionOf, stemOf } from '../../../text/paths.ts';
import { locate, type SourceFile } from '../../../text/source.ts';
import type { FileKind } from '../../../vehicle/game.ts';
import { specOf } from '../../../vehicle/key-definition.ts';
import type { Remark } from '../checks/catalogue.ts';
import { ROWS } from '../keys/index.ts';
import { isOwnFile, readOwnFile } from './own-file.ts';
import { isVppPrefab, readPrefab } from './prefab.ts';
import type { VehicleFile, VehicleSource } from './source.ts';

const UNITY_EXTENSIONS = ['.prefab', '.unity'];
const OWN_EXTENSIONS = ['.yaml', '.yml'];

/** One kind for both forms, so that either can stand in for the other in a comparison. */
export const VEHICLE_KIND: FileKind = {
  id: 'vpp-vehicle',
  label: 'VPP vehicle',
  syntax: 'yaml',
  extensions: [...UNITY_EXTENSIONS, ...OWN_EXTENSIONS],
  keys: ROWS.map(specOf),
  inherits: true,
};

export const isUnityFile = ({ path }: SourceFile): boolean =>
  UNITY_EXTENSIONS.includes(extensionOf(path));

export function recognise(
  file: SourceFile,
  neighbours?: readonly SourceFile[],
): FileKind | undefined {
  const extension = extensionOf(file.path);
  const isOurs = OWN_EXTENSIONS.includes(extension)
    ? isOwnFile(file.text)
    : extension === '.unity' || (extension === '.prefab' && isVppPrefab(file, neighbours));
  return isOurs ? VEHICLE_KIND : undefined;
}

export interface OpenFile extends VehicleFile {
  file: SourceFile;
  neighbours?: readonly SourceFile[];
}

/** A prefab's bases are found among `neighbours`. */
export const openFile = (file: SourceFile, neighbours?: readonly SourceFile[]): OpenFile => ({
  file,
  neighbours,
  ...(isUnityFile(file) ? readPrefab(file, neighbours) : readOwnFile(file.text)),
});

export const nameIn = (file: SourceFile, source: VehicleSource): string =>
  source.name || stemOf(file.path);

export function refuse(file: SourceFile, { message, range }: Remark): never {
  throw new InputError(message, locate(file, range));
}

/** The named vehicle of a file with many, or else the first. */
export function vehicleIn({ file, vehicles, faults }: OpenFile, name?: string): VehicleSource {
  if (faults.length > 0) refuse(file, faults[0]);
  if (name === undefined || vehicles.length === 1) return vehicles[0];
  const named = vehicles.find(
    (source) => nameIn(file, source).toLowerCase() === name.toLowerCase(),
  );
  if (named) return named;
  const names = vehicles.map((source) => nameIn(file, source)).join(', ');
  throw new InputError(`It has no vehicle named "${name}". There are: ${names}`, {
    file: file.path,
  });
}
