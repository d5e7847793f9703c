import { boundsOf } from './boxes.ts';
import { cross, dot, plus, type Triple } from './vector.ts';

/** Three corners, whose order gives the outward normal by the right-hand rule. */
export type Face = readonly [Triple, Triple, Triple];

/**
 * Points are snapped to a grid of this many steps a side, on which every product below is exact.
 * With rounding, the nearly flat faces of a real mesh disagree about which side a point is on.
 */
const STEPS = 32_768;

const normalOf = ([a, b, c]: Face): Triple => cross(plus(b, a, -1), plus(c, a, -1));
const squared = (vector: Triple): number => dot(vector, vector);

/** Above 0 when the point is outside the face. */
const sideOf = (face: Face, point: Triple): number => dot(normalOf(face), plus(point, face[0], -1));

/** The triangles around some points, or none when they lie in a plane. */
export function convexHull(points: readonly Triple[]): Face[] {
  const { centre, size } = boundsOf(points);
  const snap = (point: Triple, axis: number): number =>
    Math.round(((point[axis] - centre[axis]) / size[axis]) * STEPS) || 0;
  const originals = new Map(
    points.map((point): [Triple, Triple] => [
      [snap(point, 0), snap(point, 1), snap(point, 2)],
      point,
    ]),
  );
  const original = (snapped: Triple): Triple => originals.get(snapped) ?? snapped;
  return hullOnGrid([...originals.keys()]).map(([a, b, c]) => [
    original(a),
    original(b),
    original(c),
  ]);
}

/** Each point in turn replaces the faces that it sees: quick enough for a collider's hundred points. */
function hullOnGrid(points: readonly Triple[]): Face[] {
  if (points.length < 4) return [];
  const farthest = (by: (point: Triple) => number): Triple =>
    points.reduce((best, point) => (by(point) > by(best) ? point : best));
  const a = farthest(([x]) => x);
  const b = farthest((point) => squared(plus(point, a, -1)));
  const c = farthest((point) => squared(normalOf([a, b, point])));
  const d = farthest((point) => Math.abs(sideOf([a, b, c], point)));
  if (sideOf([a, b, c], d) === 0) return [];

  let faces: Face[] = [
    [a, b, c],
    [a, c, b],
  ];
  for (const point of [d, ...points]) {
    const seen = new Set(faces.filter((face) => sideOf(face, point) > 0));
    const edges = [...seen].flatMap((face) => face.map((from, i) => [from, face[(i + 1) % 3]]));
    const horizon = edges.filter(([from, to]) => !edges.some(([p, q]) => p === to && q === from));
    const fresh = horizon.map(([from, to]): Face => [from, to, point]);
    faces = [...faces.filter((face) => !seen.has(face)), ...fresh];
  }
  return faces;
}
