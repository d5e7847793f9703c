import type { Value } from '../formats/unity-yaml/value.ts';
import { boundsOf, cornersOf } from '../physics/boxes.ts';
import type { Triple } from '../physics/vector.ts';

const STEPS = [-2, -1, 0, 1, 2];
const DIRECTIONS = STEPS.flatMap((x) =>
  STEPS.flatMap((y) => STEPS.map((z): Triple => [x, y, z])),
).filter((direction) => direction.some(Boolean));

/**
 * The vertices that reach farthest in each of about 100 directions. They span nearly the convex
 * hull that Unity collides with, which is itself cut down to 255 faces.
 */
export function outermostPoints(vertices: readonly Triple[]): Triple[] {
  // Directions are taken in the mesh's own proportions, or a long body's would all find its ends.
  const [width, height, length] = boundsOf(vertices).size.map((side) => side || 1);
  const farthest = DIRECTIONS.flatMap((towards) => {
    const [a, b, c] = [towards[0] / width, towards[1] / height, towards[2] / length];
    let [best, reach] = [-1, -Infinity];
    for (let i = 0; i < vertices.length; i++) {
      const along = vertices[i][0] * a + vertices[i][1] * b + vertices[i][2] * c;
      if (along > reach) [best, reach] = [i, along];
    }
    return best < 0 ? [] : [best];
  });
  return [...new Set(farthest)].map((i) => vertices[i]);
}

/** Points on a ball of Unity's primitives, whose radius is a half, pulled apart along y by `reach`. */
const rounded = (reach: number): Triple[] =>
  DIRECTIONS.map(([x, y, z]) => {
    const length = 2 * Math.sqrt(x * x + y * y + z * z);
    return [x / length, y / length + Math.sign(y) * reach, z / length];
  });

const RING = rounded(0).filter(([, y]) => y === 0);

/** By file ID: the cube, the cylinder, the sphere and the capsule. */
const PRIMITIVES = new Map<string, readonly Triple[]>([
  ['10202', cornersOf({ centre: [0, 0, 0], size: [1, 1, 1] })],
  ['10206', RING.flatMap(([x, , z]) => [-1, 1].map((y): Triple => [x, y, z]))],
  ['10207', rounded(0)],
  [
    '10208',
    [...rounded(0.5), ...RING.flatMap(([x, , z]) => [-0.5, 0.5].map((y): Triple => [x, y, z]))],
  ],
]);

/** The points of one of Unity's own meshes, which no prefab or bundle holds. */
export const builtInMesh = (pointer: Value): readonly Triple[] | undefined =>
  pointer.get('guid').exists ? PRIMITIVES.get(pointer.get('fileID').text ?? '') : undefined;
