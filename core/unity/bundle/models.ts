import { MODEL_LIMITS, type Material, type Model, type ModelPart } from '../model.ts';
import { CLASS, type SceneObject } from '../scene.ts';
import { placeBelow, type Placed } from '../transforms.ts';
import type { OnProgress } from './blocks.ts';
import type { Bundle } from './bundle.ts';
import { storedMesh, type StoredMesh } from './mesh.ts';
import { pointedAt, prefabObjects, sceneOf } from './prefab-objects.ts';
import { BundleError, orRefusal } from './refusal.ts';
import type { BundleObject } from './serialized-file.ts';
import { storedTexture, type StoredTexture } from './texture.ts';

const DRAWING = {
  material: 21,
  meshRenderer: 23,
  texture: 28,
  meshFilter: 33,
  skinnedMeshRenderer: 137,
  lodGroup: 205,
} as const;

const FIELDS: Record<number, readonly string[] | undefined> = {
  [DRAWING.meshRenderer]: ['m_Materials'],
  [DRAWING.meshFilter]: ['m_Mesh'],
  [DRAWING.skinnedMeshRenderer]: ['m_Materials', 'm_Mesh'],
  [DRAWING.lodGroup]: ['m_LODs'],
};

const PLAIN: Material['colour'] = [0.7, 0.7, 0.7, 1];

/** The renderers that a level of detail group shows only from afar. */
function distantRenderers(groups: readonly SceneObject[]): Set<string | undefined> {
  const levels = groups.flatMap((group) =>
    group.get('m_LODs').children.flatMap((level, index) => {
      const renderers = level.get('renderers').children;
      return renderers.map((entry) => ({ id: entry.get('renderer.fileID').text, index }));
    }),
  );
  const distant = new Set(levels.map(({ id }) => id));
  for (const { id, index } of levels) if (index === 0) distant.delete(id);
  return distant;
}

/** Each mesh and texture of a bundle is looked up once, however many prefabs share it. */
class SharedAssets {
  readonly meshes = new Map<bigint, StoredMesh>();
  readonly textures = new Map<bigint, StoredTexture>();

  constructor(readonly bundle: Bundle) {}

  mesh(object: BundleObject): StoredMesh {
    const mesh = this.meshes.get(object.id) ?? storedMesh(this.bundle, object);
    this.meshes.set(object.id, mesh);
    return mesh;
  }

  texture(object: BundleObject): StoredTexture {
    const texture = this.textures.get(object.id) ?? storedTexture(this.bundle, object);
    this.textures.set(object.id, texture);
    return texture;
  }
}

/** A model before its vertices and pixels are unpacked. */
class ModelPlan {
  private readonly parts: ModelPart[] = [];
  private readonly meshes: StoredMesh[] = [];
  private readonly textures: StoredTexture[] = [];
  private readonly omissions: string[] = [];
  private readonly room: Record<keyof typeof MODEL_LIMITS, number> = { ...MODEL_LIMITS };

  constructor(
    private readonly assets: SharedAssets,
    root: BundleObject,
  ) {
    const choose = ({ classId }: BundleObject) => FIELDS[classId] ?? [];
    const scene = sceneOf(prefabObjects(assets.bundle.file, root, choose));
    const distant = distantRenderers(scene.ofClass(DRAWING.lodGroup));
    const top = scene.objects.find(({ fileId }) => fileId === String(root.id));
    for (const placed of top ? placeBelow(top) : []) {
      const renderer = [DRAWING.meshRenderer, DRAWING.skinnedMeshRenderer]
        .flatMap((classId) => placed.transform.components(classId))
        .at(0);
      if (!placed.isActive || !renderer?.isEnabled || distant.has(renderer.fileId)) continue;
      this.unless(`${placed.path} is left out`, () => this.add(placed, renderer));
    }
  }

  private unless<Result>(loss: string, read: () => Result): Result | undefined {
    const result = orRefusal(read);
    if (!(result instanceof BundleError)) return result;
    this.omissions.push(`${loss}: ${result.message}`);
    return undefined;
  }

  private take(limit: keyof typeof MODEL_LIMITS, count: number): void {
    const most = MODEL_LIMITS[limit].toLocaleString('en-US');
    if (count > this.room[limit])
      throw new BundleError('too-large', `a model may have ${most} ${limit}`);
    this.room[limit] -= count;
  }

  private add({ transform, path, position, rotation, scale }: Placed, renderer: SceneObject): void {
    const { file } = this.assets.bundle;
    const pointer = (transform.components(DRAWING.meshFilter).at(0) ?? renderer).get('m_Mesh');
    if (pointer.get('guid').exists)
      throw new BundleError('unknown', 'its mesh is not in the bundle');
    const object = pointedAt(file, pointer, CLASS.mesh);
    if (!object) return;
    const mesh = this.assets.mesh(object);
    this.take('parts', 1);
    if (!this.meshes.includes(mesh)) {
      this.take('vertices', mesh.vertexCount);
      this.take('indices', mesh.indexCount);
      this.meshes.push(mesh);
    }
    const pointers = renderer.get('m_Materials').children;
    const materials = mesh.fields.get('m_SubMeshes').items.map((_, group) => {
      file.spend(1);
      const material = pointers[group] && pointedAt(file, pointers[group], DRAWING.material);
      return material ? this.material(material, path) : { colour: PLAIN };
    });
    this.parts.push({
      path,
      position,
      rotation,
      scale,
      mesh: this.meshes.indexOf(mesh),
      materials,
    });
  }

  private material(object: BundleObject, path: string): Material {
    const saved = object.read(['m_SavedProperties']).get('m_SavedProperties');
    // Before Unity 5.6, a property's key is a record with a name in it.
    const property = (list: string, name: string) =>
      saved
        .get(list)
        .items.find((pair) => (pair.get('first').text || pair.get('first.name').text) === name)
        ?.get('second');
    const tint = property('m_Colors', '_Color');
    const [r, g, b, a] = [...'rgba'].map((channel) => tint?.get(channel).number ?? 1);
    const id = property('m_TexEnvs', '_MainTex')?.get('m_Texture').target;
    const picture = this.assets.bundle.file.object(id);
    if (picture?.classId !== DRAWING.texture) return { colour: [r, g, b, a] };
    const texture = this.unless(`${path} has no texture`, () => this.texture(picture));
    return texture === undefined ? { colour: PLAIN } : { colour: [r, g, b, a], texture };
  }

  private texture(object: BundleObject): number {
    const texture = this.assets.texture(object);
    if (!this.textures.includes(texture)) {
      this.take('pixels', texture.width * texture.height);
      this.textures.push(texture);
    }
    return this.textures.indexOf(texture);
  }

  finish(bytesOf: (stored: StoredMesh | StoredTexture) => Uint8Array): Model {
    return {
      parts: this.parts,
      meshes: this.meshes.map((mesh) => mesh.decode(bytesOf(mesh))),
      textures: this.textures.map((texture) => texture.decode(bytesOf(texture))),
      omissions: [...new Set(this.omissions)],
    };
  }
}

/** Each prefab's model, decoded one at a time, after a single pass over the bundle's streamed data. */
export function* extractModels<Key>(
  bundle: Bundle,
  roots: ReadonlyMap<Key, BundleObject>,
  onProgress?: OnProgress,
): Generator<[Key, Model | BundleError]> {
  const assets = new SharedAssets(bundle);
  const plans = [...roots].map(
    ([key, root]) => [key, orRefusal(() => new ModelPlan(assets, root))] as const,
  );
  const stored = [...assets.meshes.values(), ...assets.textures.values()];
  const payloads = stored.map(({ payload }) => payload);
  const fetched = new Map(bundle.fetch(payloads, onProgress).map((bytes, i) => [stored[i], bytes]));
  const bytesOf = (item: StoredMesh | StoredTexture) => fetched.get(item) ?? new Uint8Array(0);
  for (const [key, plan] of plans)
    yield [key, plan instanceof BundleError ? plan : orRefusal(() => plan.finish(bytesOf))];
}
