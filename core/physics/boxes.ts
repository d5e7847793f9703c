import { rotate, type Rotation, type Triple } from './vector.ts';

/** As a part of a body, its centre is measured from the centre of mass. */
export interface Box {
  size: Triple;
  centre: Triple;
  rotation?: Rotation;
}

/** A symmetric inertia tensor in the body's axes (kg·m²). `xy` is the entry itself: −Σ m·x·y. */
export interface Inertia {
  xx: number;
  yy: number;
  zz: number;
  xy: number;
  xz: number;
  yz: number;
}

const NO_ROTATION: Rotation = [0, 0, 0, 1];

/** Half of each of the box's three edges, as vectors. */
export function halfEdges({ size, rotation = NO_ROTATION }: Box): Triple[] {
  return [
    rotate([size[0] / 2, 0, 0], rotation),
    rotate([0, size[1] / 2, 0], rotation),
    rotate([0, 0, size[2] / 2], rotation),
  ];
}

export function cornersOf(box: Box): Triple[] {
  let corners = [box.centre];
  for (const [x, y, z] of halfEdges(box)) {
    corners = corners.flatMap((at): Triple[] => [
      [at[0] - x, at[1] - y, at[2] - z],
      [at[0] + x, at[1] + y, at[2] + z],
    ]);
  }
  return corners;
}

/** The smallest unrotated box around the points. */
export function boundsOf(points: readonly Triple[]): Box {
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];
  for (const point of points) {
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  if (points.length === 0) return { size: [0, 0, 0], centre: [0, 0, 0] };
  return {
    size: [high[0] - low[0], high[1] - low[1], high[2] - low[2]],
    centre: [(high[0] + low[0]) / 2, (high[1] + low[1]) / 2, (high[2] + low[2]) / 2],
  };
}
