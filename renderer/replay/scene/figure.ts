import {
  Color,
  EdgesGeometry,
  Group,
  LineDashedMaterial,
  LineSegments,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
} from 'three';
import type { Actor } from '../actor.ts';
import { placeOf, UP } from './axes.ts';
import { discard, inLayer, LAYER } from './layers.ts';
import { Arrow, centreOfMassSign, overlayMaterial } from './overlay.ts';
import { fitModel, type OwnModel } from './own-model.ts';
import type { Palette } from './palette.ts';
import type { Pose } from './pose.ts';
import { bodyShape, cutSmall, wheelShape, type Piece } from './shapes.ts';

const GHOST_OPACITY = 0.22;
/** Faces that meet at less than this (degrees) have no line between them. */
const CREASE = 25;
const UNLIT = new Color(0);

/** What is shown on request. */
export interface Extras {
  forces: boolean;
  marks: boolean;
  centre: boolean;
}

interface Corner {
  /** Steers and travels. What it holds turns. */
  carrier: Group;
  /** Where a model has the wheel, which may be further out than its collider. */
  across?: number;
  grip: Arrow;
  load: Arrow;
}

/** One side's vehicle in the scene. */
export class Figure extends Group {
  /** Why it is drawn from its colliders, though it has a model. */
  readonly fault?: string;
  private readonly own?: OwnModel;
  /** All that an edit may change. The model is kept through edits, since it takes long to build. */
  private parts = new Group();
  private corners: Corner[] = [];
  private forces = new Group();
  private centre = new Group();

  constructor(
    private actor: Actor,
    private readonly palette: Palette,
    private readonly isWebGl: boolean,
  ) {
    super();
    const { model, isGhost, info } = actor;
    // In SVG, a second model would halve the pace, and blur the first.
    if (model && (isWebGl || !isGhost)) {
      const ghost = isGhost ? this.ghostMaterial() : undefined;
      const fitted = fitModel(model, { isWebGl, ghost, length: info.outline.length });
      if (typeof fitted === 'string') this.fault = fitted;
      else this.add((this.own = fitted).body);
    }
    this.build();
  }

  canShow({ model, isGhost }: Actor): boolean {
    return model === this.actor.model && isGhost === this.actor.isGhost;
  }

  show(actor: Actor, pose: Pose, extras: Extras): void {
    const wasEdited = actor.body !== this.actor.body;
    this.actor = actor;
    if (wasEdited) this.build();
    this.position.copy(pose.position);
    this.quaternion.copy(pose.turn);
    this.forces.visible = extras.forces;
    this.centre.visible = extras.centre;
    for (const [index, wheel] of pose.wheels.entries()) {
      const { carrier, across, grip, load } = this.corners[index];
      carrier.position.copy(wheel.centre).setX(across ?? wheel.centre.x);
      carrier.rotation.set(wheel.rotation, wheel.steer, 0, 'YXZ');
      grip.point(wheel.patch, wheel.grip.clone().divideScalar(actor.body.wheelLoad));
      load.point(wheel.patch, UP.clone().multiplyScalar(wheel.load / actor.body.wheelLoad));
      if (!actor.isGhost)
        glow(carrier, extras.forces && wheel.isSliding ? this.palette.sliding : UNLIT);
    }
  }

  private build(): void {
    const { actor, palette, own } = this;
    const { info, body, side, isGhost } = actor;
    for (const { meshes } of own?.wheels.values() ?? []) meshes.removeFromParent();
    discard(this.parts);
    const origin = placeOf(body.origin ?? [0, 0, 0]);
    const gripMaterial = overlayMaterial(isGhost ? palette[side] : palette.force);
    const loadMaterial = overlayMaterial(isGhost ? palette[side] : palette.ink, 0.6);

    this.corners = info.wheels.map((wheel, index) => {
      const corner: Corner = {
        carrier: new Group(),
        grip: new Arrow(gripMaterial, 0.028),
        load: new Arrow(loadMaterial, 0.016),
      };
      const mine = own?.wheels.get(index);
      if (mine) {
        corner.across = origin.x + mine.hub.x;
        corner.carrier.add(mine.meshes);
      } else if (!own?.wheels.size) {
        corner.carrier.add(...wheelShape(wheel, palette).map((piece) => this.solid(piece)));
      }
      return corner;
    });
    this.forces = new Group();
    for (const { grip, load } of this.corners) this.forces.add(grip, load);
    this.centre = centreOfMassSign(
      info.outline.length / 36,
      isGhost ? palette[side] : palette.ink,
      palette,
    );
    this.parts = new Group().add(
      this.forces,
      this.centre,
      ...this.corners.map(({ carrier }) => carrier),
    );
    if (own) own.body.position.copy(origin);
    else
      this.parts.add(...bodyShape(actor, palette[side], palette).map((piece) => this.solid(piece)));
    this.add(this.parts);
  }

  private solid({ shape, layer }: Piece): Object3D {
    const { actor, isWebGl } = this;
    if (!actor.isGhost) {
      const material = new MeshLambertMaterial({
        vertexColors: true,
        flatShading: true,
        transparent: true,
      });
      const geometry = isWebGl || layer ? shape : cutSmall(shape, actor.info.outline.length);
      return inLayer(new Mesh(geometry, material), layer ?? LAYER.vehicle);
    }
    // WebGL measures dashes in metres, and SVG in pixels.
    const dash = isWebGl ? 0.1 : 4;
    const color = this.palette[actor.side];
    const dashed = new LineDashedMaterial({
      color,
      dashSize: dash,
      gapSize: 0.6 * dash,
      transparent: true,
    });
    const edges = new LineSegments(new EdgesGeometry(shape, CREASE), dashed).computeLineDistances();
    return inLayer(new Mesh(shape, this.ghostMaterial()), LAYER.seeThrough).add(
      inLayer(edges, LAYER.seeThrough),
    );
  }

  private ghostMaterial(): MeshLambertMaterial {
    return new MeshLambertMaterial({
      color: this.palette[this.actor.side],
      opacity: GHOST_OPACITY,
      transparent: true,
      depthWrite: false,
      flatShading: true,
      // Where both sides' faces coincide, the solid one shows.
      polygonOffset: true,
      polygonOffsetFactor: 1,
      polygonOffsetUnits: 1,
    });
  }
}

function glow(part: Object3D, colour: Color): void {
  part.traverse((child) => {
    if (child instanceof Mesh)
      (child.material as MeshLambertMaterial).emissive.copy(colour).multiplyScalar(0.45);
  });
}
