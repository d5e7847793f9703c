/** A field of a Unity object. JSON has no infinity, so one is the text `Infinity` or `-Infinity`. */
export type Data = number | boolean | string | readonly Data[] | { readonly [name: string]: Data };

export interface ExtractedObject {
  /** Unity's number for its class. */
  classId: number;
  /** Its path ID, in decimal: IDs exceed 2^53. */
  id: string;
  /**
   * By Unity's names, which are those of a text prefab. A pointer is written as there too:
   * `{ fileID: id }`, with "0" for none, and with a `guid` when it leads out of the file.
   * A Mesh has `m_LocalAABB`, and `points` from `outermostPoints`.
   */
  fields: { readonly [name: string]: Data };
}

/** One prefab of a bundle, as plain data. Its JSON is the text of a read-only `SourceFile`. */
export interface ExtractedScene {
  version: 1;
  /** The bundle's file name. */
  bundle: string;
  /** Every game object from the root down, their components, and the meshes of their colliders. */
  objects: readonly ExtractedObject[];
}

/** Such as `Mods/cars.masterbundle#assets/cars/van/vehicle.prefab`. */
export const extractedPath = (bundlePath: string, key: string): string =>
  `${bundlePath}#${key.endsWith('.prefab') ? key : `${key}.prefab`}`;

export const extractedText = ({ version, bundle, objects }: ExtractedScene): string =>
  JSON.stringify({ version, bundle, objects }, (_, value: unknown) =>
    typeof value === 'number' && !Number.isFinite(value) ? String(value) : value,
  );

/** A text prefab begins with `%YAML` or `---`. */
export const isExtracted = (text: string): boolean => text.startsWith('{"version":');
