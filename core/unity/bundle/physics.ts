import type { Triple } from '../../physics/vector.ts';
import type { ExtractedObject } from '../extracted.ts';
import { outermostPoints } from '../mesh.ts';
import { CLASS } from '../scene.ts';
import type { OnProgress } from './blocks.ts';
import type { Bundle } from './bundle.ts';
import { storedMesh, type StoredMesh } from './mesh.ts';
import { dataOf, pointedAt, prefabObjects, sceneOf, type Choice } from './prefab-objects.ts';
import { BundleError, orRefusal } from './refusal.ts';
import type { BundleObject } from './serialized-file.ts';
import { asTyped } from './binary-value.ts';

const COLLIDER = ['m_IsTrigger', 'm_Center'];
const FIELDS: Record<number, readonly string[] | undefined> = {
  [CLASS.rigidbody]: [
    ...['m_Mass', 'm_Drag', 'm_AngularDrag', 'm_Constraints', 'm_UseGravity', 'm_IsKinematic'],
    ...['m_CenterOfMass', 'm_ImplicitCom', 'm_ImplicitTensor', 'm_InertiaTensor'],
    'm_InertiaRotation',
  ],
  [CLASS.wheelCollider]: [
    ...['m_Center', 'm_Radius', 'm_Mass', 'm_WheelDampingRate', 'm_ForceAppPointDistance'],
    ...['m_SuspensionDistance', 'm_SuspensionSpring', 'm_ForwardFriction', 'm_SidewaysFriction'],
  ],
  [CLASS.boxCollider]: [...COLLIDER, 'm_Size'],
  [CLASS.sphereCollider]: [...COLLIDER, 'm_Radius'],
  [CLASS.capsuleCollider]: [...COLLIDER, 'm_Radius', 'm_Height', 'm_Direction'],
  [CLASS.meshCollider]: [...COLLIDER, 'm_Mesh', 'm_Convex'],
};

/** A script's own curves and its switches for them: the only fields of a script that bear on physics. */
const CURVE_FIELD = /Curve$/;

const choosePhysics: Choice = ({ classId, tree }) =>
  classId === CLASS.monoBehaviour
    ? tree.children.map(({ name }) => name).filter((name) => CURVE_FIELD.test(name))
    : (FIELDS[classId] ?? []);

function hullOf(id: bigint, mesh: StoredMesh, vertexBytes: Uint8Array): ExtractedObject {
  const { positions: p } = mesh.decode(vertexBytes);
  const vertices = Array.from({ length: p.length / 3 }, (_, i): Triple => [
    p[3 * i],
    p[3 * i + 1],
    p[3 * i + 2],
  ]);
  const points = outermostPoints(vertices).map((point) => point.map(asTyped));
  const fields = { m_LocalAABB: dataOf(mesh.fields.get('m_LocalAABB').raw), points };
  return { classId: CLASS.mesh, id: String(id), fields };
}

/** All that physics needs of each prefab. One that can't be read doesn't stop the others. */
export function extractPhysics<Key>(
  bundle: Bundle,
  roots: ReadonlyMap<Key, BundleObject>,
  onProgress?: OnProgress,
): Map<Key, ExtractedObject[] | BundleError> {
  const meshes = new Map<bigint, StoredMesh>();
  const plan = (root: BundleObject) => {
    const objects = prefabObjects(bundle.file, root, choosePhysics);
    const used = sceneOf(objects)
      .ofClass(CLASS.meshCollider)
      .flatMap((collider) => pointedAt(bundle.file, collider.get('m_Mesh'), CLASS.mesh) ?? []);
    for (const mesh of used)
      if (!meshes.has(mesh.id)) meshes.set(mesh.id, storedMesh(bundle, mesh));
    return { objects, meshIds: new Set(used.map(({ id }) => id)) };
  };
  const plans = [...roots].map(([key, root]) => [key, orRefusal(() => plan(root))] as const);

  const payloads = [...meshes.values()].map(({ payload }) => payload);
  const vertexBytes = bundle.fetch(payloads, onProgress);
  const hulls = new Map(
    [...meshes].map(([id, mesh], i) => [id, orRefusal(() => hullOf(id, mesh, vertexBytes[i]))]),
  );

  return new Map(
    plans.map(([key, planned]): [Key, ExtractedObject[] | BundleError] => {
      if (planned instanceof BundleError) return [key, planned];
      const objects = [...planned.objects];
      for (const id of planned.meshIds) {
        const hull = hulls.get(id);
        if (hull instanceof BundleError) return [key, hull];
        if (hull) objects.push(hull);
      }
      return [key, objects];
    }),
  );
}
