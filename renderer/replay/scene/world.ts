import { AmbientLight, Color, DirectionalLight, PerspectiveCamera, Scene as Space } from 'three';
import type { Side } from '../../../core/charts/chart.ts';
import { roundStep } from '../../../core/charts/scale.ts';
import type { Scene } from '../../../core/drives/run.ts';
import type { Point } from '../../../core/vehicle/plot.ts';
import { groundUnder, UP } from './axes.ts';
import { aimCamera, type Posed, type Shot } from './cameras.ts';
import { Figure, type Extras } from './figure.ts';
import { discard } from './layers.ts';
import type { Painter } from './painter.ts';
import type { Palette } from './palette.ts';
import { Terrain } from './terrain.ts';
import { Traces } from './traces.ts';

/** The grid's cells are at least this wide (m). */
const FINEST_CELL = 5;
const LAMPS = [
  { from: [-0.5, 1, -0.35], strength: 0.62 },
  { from: [0.7, 0.25, 0.6], strength: 0.22 },
] as const;
const DAYLIGHT = 0.42;

export interface Frame {
  scene: Scene;
  cast: readonly Posed[];
  shot: Shot;
  extras: Extras;
  size: Point;
}

/** What the words over a picture need to know of it. */
export interface Painted {
  /** Above each vehicle's roof, in pixels. Absent for one that is out of the picture. */
  places: Partial<Record<Side, Point>>;
  /** At the camera's target. */
  pixelsPerMetre: number;
  /** Why a side's model isn't drawn. */
  faults: Partial<Record<Side, string>>;
}

/** The one scene, whichever painter draws it. It keeps its objects from frame to frame, and remakes those that are outdated. */
export class World {
  private readonly space = new Space();
  private readonly lens = new PerspectiveCamera();
  private readonly sides = new Map<Side, { figure: Figure; traces: Traces }>();
  private terrain?: Terrain;
  private size: Point = [0, 0];

  constructor(
    private readonly painter: Painter,
    private readonly palette: Palette,
  ) {
    // WebGL spreads a light over a hemisphere. SVG doesn't, and goes by the daylight's colour alone.
    const scale = painter.isWebGl ? Math.PI : 1;
    this.space.background = palette.sky;
    this.space.add(new AmbientLight(new Color().setScalar(DAYLIGHT), scale));
    for (const { from, strength } of LAMPS) {
      const lamp = new DirectionalLight('white', strength * scale);
      lamp.position.fromArray(from);
      this.space.add(lamp);
    }
  }

  paint({ scene, cast, shot, extras, size }: Frame): Painted {
    const { space, lens, painter } = this;
    const [width, height] = size;
    if (width !== this.size[0] || height !== this.size[1]) painter.resize(width, height);
    this.size = size;
    lens.aspect = width / height;
    const { target, halfHeight } = aimCamera(lens, shot, scene);
    const altitude = target.y - groundUnder(scene, target);
    const cell = roundStep(Math.max(FINEST_CELL, (halfHeight * lens.aspect) / 4, altitude / 2), 1);
    this.terrainOf(scene).spreadAround(target, lens.far / 4, cell);

    const painted: Painted = { places: {}, faults: {}, pixelsPerMetre: height / 2 / halfHeight };
    for (const { figure, traces } of this.sides.values()) figure.visible = traces.visible = false;
    for (const { actor, pose } of cast) {
      const { figure, traces } = this.objectsOf({ actor, pose });
      figure.visible = traces.visible = true;
      figure.show(actor, pose, extras);
      traces.show(actor, pose, scene, { marks: extras.marks, isWhole: !!shot.whole });
      const roof = pose.middle.clone().addScaledVector(UP, actor.info.outline.height / 2);
      const { x, y, z } = roof.project(lens);
      if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 1)
        painted.places[actor.side] = [((1 + x) * width) / 2, ((1 - y) * height) / 2];
      painted.faults[actor.side] = figure.fault;
    }
    painter.paint(space, lens);
    return painted;
  }

  dispose(): void {
    discard(this.space);
  }

  private terrainOf(scene: Scene): Terrain {
    if (this.terrain?.scene === scene) return this.terrain;
    if (this.terrain) discard(this.terrain);
    this.space.add((this.terrain = new Terrain(scene, this.palette)));
    return this.terrain;
  }

  private objectsOf({ actor }: Posed): { figure: Figure; traces: Traces } {
    const kept = this.sides.get(actor.side);
    if (kept?.figure.canShow(actor)) return kept;
    if (kept) [kept.figure, kept.traces].forEach(discard);
    const { palette, painter } = this;
    const figure = new Figure(actor, palette, painter.isWebGl);
    const traces = new Traces(actor, palette, painter.isWebGl);
    this.space.add(figure, traces);
    this.sides.set(actor.side, { figure, traces });
    return { figure, traces };
  }
}
