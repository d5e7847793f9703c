import type { Value } from '../formats/unity-yaml/value.ts';
import { cornersOf, type Box } from '../physics/boxes.ts';
import { capsule, convexSolid, volumeOf, type Solid } from '../physics/solids.ts';
import type { Triple } from '../physics/vector.ts';
import { builtInMesh } from './mesh.ts';
import { CLASS, type SceneObject } from './scene.ts';
import { pointOf, scaled, tripleOf, type Placed } from './transforms.ts';

export const SOLID_COLLIDERS = [
  CLASS.boxCollider,
  CLASS.sphereCollider,
  CLASS.capsuleCollider,
  CLASS.meshCollider,
];

const centreOf = (object: Placed, collider: SceneObject): Triple =>
  pointOf(object, tripleOf(collider.get('m_Center')));

export function boxOf(object: Placed, collider: SceneObject): Box {
  const [x, y, z] = scaled(tripleOf(collider.get('m_Size')), object.scale);
  const size: Triple = [Math.abs(x), Math.abs(y), Math.abs(z)];
  return { size, centre: centreOf(object, collider), rotation: object.rotation };
}

/** Spheres and capsules stay round under any scale: the radius takes the largest that bears on it. */
function roundOf(object: Placed, collider: SceneObject): Solid {
  const pose = { centre: centreOf(object, collider), rotation: object.rotation };
  const scales = object.scale.map(Math.abs);
  const size = (field: string): number => Math.abs(collider.get(field).number ?? 0);
  if (collider.classId === CLASS.sphereCollider)
    return capsule(pose, size('m_Radius') * Math.max(...scales));
  const axis = [0, 2].find((other) => other === collider.get('m_Direction').number) ?? 1;
  const radius = size('m_Radius') * Math.max(...scales.toSpliced(axis, 1));
  return capsule(pose, radius, Math.max(0, (size('m_Height') * scales[axis]) / 2 - radius), axis);
}

const pointIn = (list: Value): Triple => {
  const [x = 0, y = 0, z = 0] = list.children.map(({ number }) => number);
  return [x, y, z];
};

/** A mesh whose vertices couldn't be read still has its bounds. */
function pointsOf(collider: SceneObject): readonly Triple[] | undefined {
  const mesh = collider.follow('m_Mesh');
  if (!mesh) return builtInMesh(collider.get('m_Mesh'));
  const points = mesh.get('points').children.map(pointIn);
  const bounds = mesh.get('m_LocalAABB');
  if (points.length > 0) return points;
  if (!bounds.exists) return undefined;
  const size = scaled(tripleOf(bounds.get('m_Extent')), [2, 2, 2]);
  return cornersOf({ centre: tripleOf(bounds.get('m_Center')), size });
}

/** What a collider adds to a moving body. `leftOut` says why it has no shape here, to end a sentence. */
export function solidOf(
  object: Placed,
  collider: SceneObject,
): { solid?: Solid; leftOut?: string } {
  if (collider.classId !== CLASS.meshCollider) {
    const solid = (collider.classId === CLASS.boxCollider ? boxOf : roundOf)(object, collider);
    return volumeOf(solid) > 0 ? { solid } : {};
  }
  if (collider.get('m_Mesh.fileID').text === '0') return {};
  if (collider.get('m_Convex').number === 0)
    return { leftOut: 'it isn’t convex, and Unity ignores such a collider on a moving body' };
  const points = pointsOf(collider);
  if (!points) return { leftOut: 'its mesh is in another file' };
  return { solid: convexSolid(points.map((point) => pointOf(object, point))) };
}
