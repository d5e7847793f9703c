import {
  ConeGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  type Vector3,
  type Color,
  type Material,
} from 'three';
import { UP } from './axes.ts';
import { IGNORING_DEPTH, inLayer, LAYER } from './layers.ts';
import type { Palette } from './palette.ts';

// What is drawn over a vehicle on request.

/** In metres. A force that equals a wheel's mean load at rest is 1 m long. */
const LONGEST_ARROW = 3.5;
const HEAD = 0.22;

export const overlayMaterial = (color: Color, opacity = 1): Material =>
  new MeshBasicMaterial({ color, opacity, ...IGNORING_DEPTH });

export class Arrow extends Group {
  private readonly shaft: Mesh;
  private readonly head: Mesh;

  constructor(material: Material, thickness: number) {
    super();
    const shaft = new CylinderGeometry(thickness, thickness, 1, 4, 1, true).translate(0, 0.5, 0);
    const head = new ConeGeometry(3 * thickness, HEAD, 6).translate(0, -HEAD / 2, 0);
    this.shaft = inLayer(new Mesh(shaft, material), LAYER.overlay);
    this.head = inLayer(new Mesh(head, material), LAYER.overlay);
    this.add(this.shaft, this.head);
  }

  /** `force` is in mean loads. */
  point(from: Vector3, force: Vector3): void {
    const length = Math.min(LONGEST_ARROW, force.length());
    this.visible = length > HEAD / 4;
    if (!this.visible) return;
    const head = Math.min(HEAD, length / 2);
    this.position.copy(from);
    this.quaternion.setFromUnitVectors(UP, force.clone().normalize());
    this.shaft.scale.y = length - head;
    this.head.scale.setScalar(head / HEAD);
    this.head.position.y = length;
  }
}

/** The draughtsman's sign: a ball in eighths of two colours. */
export function centreOfMassSign(radius: number, colour: Color, { sky }: Palette): Group {
  const quarter = Math.PI / 2;
  const materials = [colour, sky].map((one) => overlayMaterial(one));
  const eighths = Array.from({ length: 8 }, (_, i) => {
    const [around, down] = [i % 4, Math.floor(i / 4)];
    const shape = new SphereGeometry(
      radius,
      3,
      3,
      around * quarter,
      quarter,
      down * quarter,
      quarter,
    );
    return inLayer(new Mesh(shape, materials[(around + down) % 2]), LAYER.overlay);
  });
  return new Group().add(...eighths);
}
