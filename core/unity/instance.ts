import type { YamlFault } from '../formats/studio-yaml/parse.ts';
import type { UnityDocument } from '../formats/unity-yaml/file.ts';
import { baseName } from '../text/paths.ts';
import { positionAt, type SourceFile } from '../text/source.ts';
import { InheritedValue, readOverrides, type Overrides } from './overrides.ts';
import { CLASS, type StoredObject } from './scene.ts';

// A variant, a nested prefab and a prefab in a scene are all written alike: as an instance, which
// names its base and lists what differs. The second name of each field is that before Unity 2018.3.

export const sourceGuidOf = (document: UnityDocument): string | undefined =>
  document.classId === CLASS.prefabInstance
    ? document.pointer('m_SourcePrefab', 'm_ParentPrefab')?.guid
    : undefined;

/** The file IDs that a text gives to objects of its instances: by instance, then by ID in the base. */
export function standInsOf(documents: readonly UnityDocument[]): Map<string, Map<string, string>> {
  const byInstance = new Map<string, Map<string, string>>();
  for (const document of documents.filter(({ stripped }) => stripped)) {
    const instance = document.pointer('m_PrefabInstance', 'm_PrefabInternal')?.fileId;
    const source = document.pointer('m_CorrespondingSourceObject', 'm_PrefabParentObject')?.fileId;
    if (!instance || !source) continue;
    const ids = byInstance.get(instance) ?? new Map<string, string>();
    byInstance.set(instance, ids.set(source, document.fileId));
  }
  return byInstance;
}

/** One use of a base prefab. Its overrides are parsed only when one of its objects is looked into. */
export class Instance {
  private parsed?: Map<string, Overrides>;

  constructor(
    readonly document: UnityDocument,
    readonly guid: string,
    readonly base: SourceFile,
    private readonly standIns?: ReadonlyMap<string, string>,
  ) {}

  /** Unless the text names it, an object's ID is Unity's blend of the instance's and the base's. */
  idOf(baseId: string): string {
    if (!/^-?[1-9]\d*$/.test(baseId)) return baseId;
    const blend = () => BigInt.asUintN(63, BigInt(this.document.fileId) ^ BigInt(baseId));
    return this.standIns?.get(baseId) ?? String(blend());
  }

  overridesOf(baseId: string): Overrides | undefined {
    return (this.parsed ??= readOverrides(this.document.body)).get(baseId);
  }

  /** The base's objects as they are here. What hangs from a removed object is left unreachable. */
  objectsFrom(ofBase: readonly StoredObject[]): StoredObject[] {
    const { document } = this;
    const lists = document.mentions(/m_Removed\w+:(?!\s*\[\])/)
      ? ['m_RemovedComponents', 'm_RemovedGameObjects']
      : [];
    const removed = new Set(
      lists
        .flatMap((list) => document.body.get(`m_Modification.${list}`).children)
        .map((pointer) => pointer.get('fileID').text),
    );
    const isKept = ({ fileId, body }: StoredObject): boolean =>
      !removed.has(fileId) && !removed.has(body.get('m_GameObject.fileID').text ?? '');
    const parts = ofBase.filter(({ classId }) => classId !== CLASS.prefabInstance);
    const kept = removed.size > 0 ? parts.filter(isKept) : parts;
    return kept.map((object) => new InheritedObject(this, object));
  }
}

class InheritedObject implements StoredObject {
  readonly instance: UnityDocument;
  readonly classId: number;
  readonly fileId: string;

  constructor(
    private readonly use: Instance,
    private readonly base: StoredObject,
  ) {
    this.classId = base.classId;
    this.instance = use.document;
    this.fileId = use.idOf(base.fileId);
  }

  get body(): InheritedValue {
    const { use: instance, base } = this;
    const target = { instance, fileId: base.fileId };
    return new InheritedValue(target, [], base.body, instance.overridesOf(base.fileId));
  }

  /** A fault in the base is shown where this file names the base. */
  get fault(): YamlFault | undefined {
    const { document, base: file } = this.use;
    const { fault } = this.base;
    if (document.fault || !fault) return document.fault;
    const { line } = positionAt(file, fault.range.offset);
    return { range: document.range, message: `${baseName(file.path)}:${line}: ${fault.message}` };
  }

  mentions(pattern: RegExp): boolean {
    return this.base.mentions(pattern);
  }
}
