import { Value } from '../formats/unity-yaml/value.ts';
import { Scene } from './scene.ts';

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

const isList = (data: Data | undefined): data is readonly Data[] => Array.isArray(data);

/** Reads as the same field of a text prefab does, where a flag is 0 or 1. */
class ExtractedValue extends Value {
  readonly range = undefined;
  readonly keyRange = undefined;

  constructor(
    private readonly data: Data | undefined,
    readonly key = '',
  ) {
    super();
  }

  get kind(): Value['kind'] {
    if (typeof this.data === 'object') return isList(this.data) ? 'list' : 'map';
    return this.data === undefined ? 'absent' : 'scalar';
  }

  get text(): string | undefined {
    const { data } = this;
    if (data === undefined || typeof data === 'object') return undefined;
    return String(typeof data === 'boolean' ? Number(data) : data);
  }

  get children(): Value[] {
    const names = typeof this.data === 'object' ? Object.keys(this.data) : [];
    return names.map((name) => this.child(name));
  }

  child(name: string): Value {
    const { data } = this;
    if (isList(data)) return new ExtractedValue(data[Number(name)]);
    return new ExtractedValue(typeof data === 'object' ? data[name] : undefined, name);
  }
}

/** Text that isn't whole gives a scene with nothing in it. */
export function readExtracted(text: string): Scene {
  try {
    const { bundle, objects } = JSON.parse(text) as ExtractedScene;
    const stored = objects.map(({ classId, id, fields }) => ({
      classId,
      fileId: id,
      body: new ExtractedValue(fields),
      mentions: () => true,
    }));
    return new Scene(stored, { bundle });
  } catch {
    return new Scene([]);
  }
}
