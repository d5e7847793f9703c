import { cross, dot, plus, type Triple } from './vector.ts';

/** Three corners, whose order gives the outward normal by the right-hand rule. */
export type Face = readonly [Triple, Triple, Triple];

/** Nearer than this to a face counts as on it (m). */
const FLAT = 1e-7;

const normalOf = ([a, b, c]: Face): Triple => cross(plus(b, a, -1), plus(c, a, -1));
const lengthOf = (vector: Triple): number => Math.sqrt(dot(vector, vector));

function heightOver(face: Face, point: Triple): number {
  const normal = normalOf(face);
  return dot(normal, plus(point, face[0], -1)) / lengthOf(normal);
}

/**
 * The triangles around some points, or none when they lie in a plane. Each point in turn replaces
 * the faces that it sees, which is quick enough for the hundred or so points of a collider.
 */
export function convexHull(points: readonly Triple[]): Face[] {
  if (points.length < 4) return [];
  const farthest = (by: (point: Triple) => number): Triple =>
    points.reduce((best, point) => (by(point) > by(best) ? point : best));
  const a = farthest(([x]) => x);
  const b = farthest((point) => lengthOf(plus(point, a, -1)));
  const c = farthest((point) => lengthOf(normalOf([a, b, point])));
  const d = farthest((point) => Math.abs(heightOver([a, b, c], point)));
  if (!(Math.abs(heightOver([a, b, c], d)) > FLAT)) return [];

  let faces: Face[] = [
    [a, b, c],
    [a, c, b],
  ];
  for (const point of [d, ...points]) {
    const seen = new Set(faces.filter((face) => heightOver(face, point) > FLAT));
    const edges = [...seen].flatMap((face) => face.map((from, i) => [from, face[(i + 1) % 3]]));
    const horizon = edges.filter(([from, to]) => !edges.some(([p, q]) => p === to && q === from));
    const fresh = horizon.map(([from, to]): Face => [from, to, point]);
    faces = [...faces.filter((face) => !seen.has(face)), ...fresh];
  }
  return faces;
}
