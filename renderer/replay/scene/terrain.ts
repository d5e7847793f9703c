import { range } from 'd3-array';
import { Group, Mesh, MeshLambertMaterial, Vector3 } from 'three';
import type { Scene } from '../../../core/drives/run.ts';
import { bumpHeight, type Bump } from '../../../core/physics/ground.ts';
import { gradientOf, placeOf } from './axes.ts';
import {
  flatMaterial,
  geometryOf,
  IGNORING_DEPTH,
  inLayer,
  LAYER,
  linesOf,
  trianglesOf,
} from './layers.ts';
import type { Palette } from './palette.ts';

/** The grid fades in rings: how many cells each reaches from the middle, and its opacity. */
const GRID_RINGS = [
  [5, 0.13],
  [8, 0.08],
  [11, 0.035],
];
/** A drive with no course is on a straight road like this (m). */
const STRAIGHT = { from: -100, to: 30_000, width: 8 };
const EDGE_WIDTH = 0.14;
/** The road is straight for at most this long (m) or this turn (rad), and is drawn in pieces of so many stretches. */
const LONGEST_STRETCH = 100;
const SHARPEST_TURN = 0.04;
const PIECE = 24;
/** A bump has no end to either side, but is drawn this far (m) from the middle. */
const BUMP_REACH = 8;
const BUMP_STRIPS = 10;

const level = (x: number, z: number): Vector3 => new Vector3(x, 0, z);

/** As few of the course's points as show its bends, each with the direction to its left. */
function centreLine({ course }: Scene): { at: Vector3; left: Vector3 }[] {
  const left = level(1, 0);
  if (!course)
    return range(STRAIGHT.from, STRAIGHT.to, LONGEST_STRETCH).map((z) => ({
      at: level(0, z),
      left,
    }));
  const last = course.z.length - 1;
  const point = (i: number): Vector3 => placeOf([course.x[i], 0, course.z[i]]);
  const line = [{ at: point(0), left }];
  for (let i = 1; i <= last; i++) {
    const along = point(Math.min(i + 1, last)).sub(point(i - 1));
    const next = { at: point(i), left: level(along.z, -along.x).normalize() };
    const before = line[line.length - 1];
    const hasTurned = next.left.angleTo(before.left) > SHARPEST_TURN;
    if (hasTurned || i === last || next.at.distanceTo(before.at) > LONGEST_STRETCH) line.push(next);
  }
  return line;
}

function gridRing(inner: number, outer: number): Vector3[] {
  const cells = range(-outer, outer + 1);
  return cells.flatMap((across) =>
    cells.flatMap((along) => {
      const distance = Math.hypot(across, along + 0.5);
      if (distance < inner || distance >= outer) return [];
      return [
        level(across, along),
        level(across, along + 1),
        level(along, across),
        level(along + 1, across),
      ];
    }),
  );
}

/** The ground or the water, with its slope, its road and its bumps. */
export class Terrain extends Group {
  private readonly plain: Mesh;
  private readonly grid = new Group();

  constructor(
    readonly scene: Scene,
    private readonly palette: Palette,
  ) {
    super();
    // All of it is laid out on the level, and sheared to the slope.
    this.matrixAutoUpdate = false;
    this.matrix.makeShear(0, 0, 0, 0, 0, gradientOf(scene));

    const corners = [level(-1, -1), level(-1, 1), level(1, 1), level(1, -1)];
    this.plain = new Mesh(geometryOf(trianglesOf(corners)), flatMaterial(palette[scene.surface]));
    // The water's surface is painted over its grid.
    const strength = scene.surface === 'water' ? 2 : 1;
    for (const [index, [reach, opacity]] of GRID_RINGS.entries()) {
      const ring = geometryOf(gridRing(GRID_RINGS[index - 1]?.[0] ?? 0, reach));
      this.grid.add(inLayer(linesOf(ring, palette.ink, opacity * strength), LAYER.grid));
    }
    this.add(inLayer(this.plain, LAYER.ground), this.grid);
    if (scene.surface !== 'water' || scene.course) this.addRoad();
    if (scene.surface !== 'water') for (const bump of scene.bumps) this.addBump(bump);
  }

  /** The ground has no end, so what is drawn of it goes along with the camera. */
  spreadAround({ x, z }: Vector3, reach: number, cell: number): void {
    this.plain.position.set(x, 0, z);
    this.plain.scale.setScalar(reach);
    this.grid.position.set(Math.round(x / cell) * cell, 0, Math.round(z / cell) * cell);
    this.grid.scale.setScalar(cell);
  }

  private addRoad(): void {
    const { scene, palette } = this;
    const half = (scene.course ?? STRAIGHT).width / 2;
    const line = centreLine(scene);
    const paving = flatMaterial(palette.road, scene.surface === 'dry' ? 1 : 0.3);
    const paint = flatMaterial(palette.ink, 0.3);
    for (const first of range(0, line.length - 1, PIECE)) {
      const piece = line.slice(first, first + PIECE + 1);
      const band = (from: number, to: number): Vector3[] => {
        const ends = piece.map(({ at, left }) =>
          [from, to].map((by) => at.clone().addScaledVector(left, by)),
        );
        return ends.slice(1).flatMap(([c, d], i) => trianglesOf([...ends[i], d, c]));
      };
      const edges = [...band(-half, EDGE_WIDTH - half), ...band(half - EDGE_WIDTH, half)];
      this.add(inLayer(new Mesh(geometryOf(band(-half, half)), paving), LAYER.road));
      this.add(inLayer(new Mesh(geometryOf(edges), paint), LAYER.markings));
    }
    const start = [level(-half, -0.15), level(-half, 0.15), level(half, 0.15), level(half, -0.15)];
    this.add(inLayer(new Mesh(geometryOf(trianglesOf(start)), paint), LAYER.markings));
  }

  private addBump(bump: Bump): void {
    const [right, left] = [
      bump.side === 'left' ? 0 : -BUMP_REACH,
      bump.side === 'right' ? 0 : BUMP_REACH,
    ];
    const on = (x: number, strip: number, share = 1): Vector3 => {
      const z = bump.at + (bump.length * strip) / BUMP_STRIPS;
      return new Vector3(x, share * bumpHeight(bump, z), z);
    };
    const faces = range(BUMP_STRIPS).flatMap((i) => [
      [on(right, i), on(right, i + 1), on(left, i + 1), on(left, i)],
      [on(right, i, 0), on(right, i + 1, 0), on(right, i + 1), on(right, i)],
      [on(left, i), on(left, i + 1), on(left, i + 1, 0), on(left, i, 0)],
    ]);
    const material = new MeshLambertMaterial({
      color: this.palette.bump,
      flatShading: true,
      ...IGNORING_DEPTH,
    });
    this.add(inLayer(new Mesh(geometryOf(faces.flatMap(trianglesOf)), material), LAYER.bumps));
  }
}
