import { boundsOf } from '../physics/boxes.ts';
import type { Triple } from '../physics/vector.ts';

const STEPS = [-2, -1, 0, 1, 2];
const DIRECTIONS = STEPS.flatMap((x) => STEPS.flatMap((y) => STEPS.map((z): Triple => [x, y, z])));

/**
 * The vertices that reach farthest in each of about 100 directions. They span nearly the convex
 * hull that Unity collides with, which is itself cut down to 255 faces.
 */
export function outermostPoints(vertices: readonly Triple[]): Triple[] {
  // Directions are taken in the mesh's own proportions, or a long body's would all find its ends.
  const [width, height, length] = boundsOf(vertices).size.map((side) => side || 1);
  const farthest = DIRECTIONS.filter((direction) => direction.some(Boolean)).flatMap((towards) => {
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
