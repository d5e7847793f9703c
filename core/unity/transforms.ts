import type { Value } from '../formats/unity-yaml/value.ts';
import { rotate, type Rotation, type Triple } from '../physics/vector.ts';
import { InputError } from '../text/input-error.ts';
import { LIMITS } from '../text/limits.ts';
import type { SceneObject } from './scene.ts';

/**
 * A game object on the axes of a root above it, in metres. The root's scale counts, but not its
 * position or rotation, which are only where it stands in a scene.
 */
export interface Placed {
  transform: SceneObject;
  parent?: Placed;
  depth: number;
  /** Names from the root down, joined by slashes; empty for the root. */
  path: string;
  /** It is switched on, as is each object between it and the root. */
  isActive: boolean;
  position: Triple;
  rotation: Rotation;
  scale: Triple;
}

export function tripleOf(value: Value, absent = 0): Triple {
  const [x, y, z] = ['x', 'y', 'z'].map((axis) => value.get(axis).number);
  const isWhole = x !== undefined && y !== undefined && z !== undefined;
  return isWhole ? [x, y, z] : [absent, absent, absent];
}

export function rotationOf(value: Value): Rotation {
  const [x, y, z] = tripleOf(value);
  const w = value.get('w').number ?? 1;
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  return length > 0 ? [x / length, y / length, z / length, w / length] : [0, 0, 0, 1];
}

export const scaled = (a: Triple, b: Triple): Triple => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];

const compose = ([ax, ay, az, aw]: Rotation, [bx, by, bz, bw]: Rotation): Rotation => [
  aw * bx + ax * bw + ay * bz - az * by,
  aw * by - ax * bz + ay * bw + az * bx,
  aw * bz + ax * by - ay * bx + az * bw,
  aw * bw - ax * bx - ay * by - az * bz,
];

/** Where a point of an object lies on the root's axes. */
export function pointOf({ position, rotation, scale }: Placed, local: Triple): Triple {
  const [x, y, z] = rotate(scaled(local, scale), rotation);
  return [position[0] + x, position[1] + y, position[2] + z];
}

function place(transform: SceneObject, parent?: Placed): Placed {
  const scale = tripleOf(transform.get('m_LocalScale'), 1);
  if (!parent)
    return {
      transform,
      depth: 0,
      path: '',
      isActive: true,
      position: [0, 0, 0],
      rotation: [0, 0, 0, 1],
      scale,
    };
  return {
    transform,
    parent,
    depth: parent.depth + 1,
    path: parent.parent ? `${parent.path}/${transform.name}` : transform.name,
    isActive: parent.isActive && transform.isActive,
    position: pointOf(parent, tripleOf(transform.get('m_LocalPosition'))),
    rotation: compose(parent.rotation, rotationOf(transform.get('m_LocalRotation'))),
    scale: scaled(parent.scale, scale),
  };
}

/** The root and everything below it, level by level. */
export function placeBelow({ transform: root }: SceneObject): Placed[] {
  const placed = root ? [place(root)] : [];
  const seen = new Set([root]);
  for (const parent of placed) {
    if (parent.depth > LIMITS.nesting)
      throw new InputError(`The prefab’s objects are nested more than ${LIMITS.nesting} deep`);
    for (const child of parent.transform.children) {
      if (!seen.has(child)) placed.push(place(child, parent));
      seen.add(child);
    }
  }
  return placed;
}

/** One object, when it is the root or below it. The rest of the scene stays unread. */
export function placeIn({ transform: root }: SceneObject, { ancestry }: SceneObject) {
  return ancestry
    .slice(0, ancestry.findIndex((transform) => transform === root) + 1)
    .reduceRight<Placed | undefined>((parent, transform) => place(transform, parent), undefined);
}

/** The objects of `placeBelow` in the order of Unity's searches: each, and then all below it. */
export function depthFirst(placed: readonly Placed[]): Placed[] {
  const below = new Map(placed.map((object): [Placed, Placed[]] => [object, []]));
  for (const object of placed) if (object.parent) below.get(object.parent)?.push(object);
  const from = (object: Placed): Placed[] => [object, ...(below.get(object) ?? []).flatMap(from)];
  return placed.slice(0, 1).flatMap(from);
}
