import { boundsOf, cornersOf, halfEdges, type Box, type Inertia } from './boxes.ts';
import { convexHull } from './convex-hull.ts';
import { cross, dot, plus, rotate, type Rotation, type Triple } from './vector.ts';

/** A part of the body: a box, or another convex shape inside that box. */
export interface Solid extends Box {
  shape?: Shape;
}

/** Its points are measured from the box's centre, so that moving the box moves them. */
interface Shape {
  /** The surface lies `radius` outside these: a sphere has one, a capsule two. */
  corners: readonly Triple[];
  radius: number;
  /** A few points that have the solid's volume, centroid and inertia. */
  lumps: readonly { volume: number; at: Triple }[];
}

const ZERO: Triple = [0, 0, 0];

/**
 * A cylinder along `axis` (0 for x) with a half sphere at each end, whose centres lie `reach` from
 * the middle. With no reach it is a sphere.
 */
export function capsule(
  { centre, rotation }: { centre: Triple; rotation: Rotation },
  radius: number,
  reach = 0,
  axis = 1,
): Solid {
  const axes = [0, 1, 2].map((i) => rotate([+(i === 0), +(i === 1), +(i === 2)], rotation));
  const squared = radius * radius;
  const cylinder = 2 * Math.PI * squared * reach;
  const sphere = (4 / 3) * Math.PI * squared * radius;
  const volume = cylinder + sphere;
  // The mean square of the distance from the middle, across the axis and along it.
  const across = (squared * (cylinder / 4 + sphere / 5)) / volume;
  const ofEnds = reach * reach + 0.75 * reach * radius + squared / 5;
  const along = ((cylinder * reach * reach) / 3 + sphere * ofEnds) / volume;
  const lumps = axes.flatMap((direction, i) => {
    const distance = Math.sqrt(3 * (i === axis ? along : across));
    return [-1, 1].map((side) => ({
      volume: volume / 6,
      at: plus(ZERO, direction, side * distance),
    }));
  });
  const corners = reach > 0 ? [-reach, reach].map((end) => plus(ZERO, axes[axis], end)) : [ZERO];
  const size = plus(boundsOf(corners).size, [1, 1, 1], 2 * radius);
  return { centre, size, shape: { corners, radius, lumps } };
}

/** The share of its bounds that a tilted flat shape may seem to fill, by rounding. */
const FLAT = 1e-4;

/** The convex hull of some points. Flat ones enclose nothing, and give no solid. */
export function convexSolid(points: readonly Triple[]): Solid | undefined {
  const { centre, size } = boundsOf(points);
  const faces = convexHull(points.map((point) => plus(point, centre, -1)));
  if (faces.length === 0) return undefined;
  const [[apex]] = faces;
  const lumps = faces.flatMap((face) => {
    // Each face makes a tetrahedron with one corner of the hull. That acts like a twentieth of its
    // volume at each of its own corners, and the rest at its centroid.
    const corners = [apex, ...face];
    const [a, b, c] = face.map((corner) => plus(corner, apex, -1));
    const volume = dot(a, cross(b, c)) / 6;
    const centroid = corners.reduce((sum, corner) => plus(sum, corner, 1 / 4), ZERO);
    return [
      { volume: 0.8 * volume, at: centroid },
      ...corners.map((at) => ({ volume: volume / 20, at })),
    ];
  });
  const solid = { centre, size, shape: { corners: [...new Set(faces.flat())], radius: 0, lumps } };
  return volumeOf(solid) > FLAT * size[0] * size[1] * size[2] ? solid : undefined;
}

export const volumeOf = ({ size, shape }: Solid): number =>
  shape?.lumps.reduce((sum, { volume }) => sum + volume, 0) ??
  Math.abs(size[0] * size[1] * size[2]);

/** Where a solid can first meet flat ground: `radius` beyond one of these points. */
export const contactsOf = (solid: Solid): { at: Triple; radius: number }[] =>
  (solid.shape?.corners.map((corner) => plus(solid.centre, corner)) ?? cornersOf(solid)).map(
    (at) => ({ at, radius: solid.shape?.radius ?? 0 }),
  );

/** The inertia about the centre of mass, with `mass` spread over the solids by their volumes. */
export function inertiaOfSolids(solids: readonly Solid[], mass: number): Inertia {
  const inertia = { xx: 0, yy: 0, zz: 0, xy: 0, xz: 0, yz: 0 };
  const addPoint = (m: number, [x, y, z]: Triple): void => {
    inertia.xx += m * (y * y + z * z);
    inertia.yy += m * (x * x + z * z);
    inertia.zz += m * (x * x + y * y);
    inertia.xy -= m * x * y;
    inertia.xz -= m * x * z;
    inertia.yz -= m * y * z;
  };
  const total = solids.reduce((sum, solid) => sum + volumeOf(solid), 0);
  for (const solid of solids) {
    if (solid.shape) {
      for (const { volume, at } of solid.shape.lumps)
        addPoint((mass * volume) / total, plus(solid.centre, at));
      continue;
    }
    const share = (mass * volumeOf(solid)) / total;
    addPoint(share, solid.centre);
    // About its own centre, a box acts like a third of its mass at the end of each half edge.
    for (const edge of halfEdges(solid)) addPoint(share / 3, edge);
  }
  return inertia;
}
