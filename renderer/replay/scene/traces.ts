import { pairs } from 'd3-array';
import { Group, Mesh, MeshBasicMaterial, PlaneGeometry, Vector3 } from 'three';
import type { Scene } from '../../../core/drives/run.ts';
import type { Actor } from '../actor.ts';
import { blended } from '../moment.ts';
import { groundUnder, UP } from './axes.ts';
import { flatMaterial, inLayer, LAYER, linesOf, Stream, trianglesOf } from './layers.ts';
import type { Palette } from './palette.ts';
import type { Pose } from './pose.ts';

const PATH_POINTS = 300;
const MARKS = 400;
/** A shadow's corners, as shares of the outline's width and length. */
const FOOTPRINT = [
  [-0.54, -0.5],
  [-0.54, 0.5],
  [0.54, 0.5],
  [0.54, -0.5],
];
/** The water about a hull is in this many tiles each way, so that SVG can sort them among its faces. */
const WATER_TILES = 14;

/** What a vehicle leaves on the ground: its path, its skid marks, and its shadow or its waterline. */
export class Traces extends Group {
  private readonly path = new Stream(2 * PATH_POINTS);
  private readonly marks: Mesh<Stream>;
  private readonly shadow: Mesh<Stream>;
  private readonly water: Mesh;

  constructor(
    { side, isGhost }: Actor,
    palette: Palette,
    private readonly isWebGl: boolean,
  ) {
    super();
    this.marks = new Mesh(
      new Stream(6 * MARKS),
      flatMaterial(isGhost ? palette[side] : palette.skid, isGhost ? 0.25 : 0.5),
    );
    this.shadow = new Mesh(new Stream(6), flatMaterial(palette.skid, isGhost ? 0.08 : 0.3));
    this.water = new Mesh(
      new PlaneGeometry(1, 1, WATER_TILES, WATER_TILES).rotateX(-Math.PI / 2),
      new MeshBasicMaterial({
        color: palette.water,
        opacity: 0.6,
        transparent: true,
        depthWrite: false,
      }),
    );
    this.add(
      inLayer(linesOf(this.path, palette[side]), LAYER.marks),
      inLayer(this.marks, LAYER.marks),
      inLayer(this.shadow, LAYER.marks),
      inLayer(this.water, isWebGl ? LAYER.seeThrough : LAYER.vehicle),
    );
  }

  show(actor: Actor, pose: Pose, scene: Scene, { marks = false, isWhole = false }): void {
    const { track, side, isGhost, info } = actor;
    const { width, length } = info.outline;
    const time = blended(actor.moment)('time');
    const isAfloat = scene.surface === 'water';
    const path = track.pathUntil(time, PATH_POINTS, isWhole);
    const stretches = pairs(
      isAfloat ? path.map((point) => point.clone().setY(Math.max(0, point.y))) : path,
    );
    const dashed = ([from, to]: Vector3[]): Vector3[] => [from, from.clone().lerp(to, 0.6)];
    this.path.show(side === 'a' ? stretches.flatMap(dashed) : stretches.flat());
    this.marks.visible = marks;
    if (marks) this.marks.geometry.show(track.marksUntil(time, MARKS).flatMap(trianglesOf));

    this.shadow.visible = !isAfloat;
    const corners = FOOTPRINT.map(([x, z]) => {
      const corner = new Vector3(x * width, 0, z * length)
        .applyAxisAngle(UP, -pose.heading)
        .add(pose.middle);
      return corner.setY(groundUnder(scene, corner));
    });
    this.shadow.geometry.show(trianglesOf(corners));
    this.water.visible = isAfloat && !isGhost;
    this.water.position.copy(pose.middle).setY(0);
    this.water.rotation.y = -pose.heading;
    // From the side, the eye meets the water far from the hull. Only WebGL can sort so wide a sheet.
    this.water.scale.setScalar((this.isWebGl ? 40 : 2) * length);
  }
}
