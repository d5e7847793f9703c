import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  type Color,
  type Material,
  type MeshLambertMaterial,
  type Object3D,
  type Vector3,
} from 'three';

/**
 * The order of painting. What lies on the ground is painted layer on layer, with no regard to depth,
 * so that it neither flickers in WebGL nor is sorted wrongly in SVG. Every material is `transparent`,
 * since WebGL would paint any other ahead of this order.
 */
export const LAYER = {
  ground: 0,
  road: 1,
  grid: 2,
  markings: 3,
  bumps: 4,
  marks: 5,
  /** A vehicle's convex parts need no sorting if they come in this order. */
  underBody: 6,
  vehicle: 7,
  overBody: 8,
  roof: 9,
  seeThrough: 10,
  overlay: 11,
} as const;

export const IGNORING_DEPTH = { transparent: true, depthTest: false, depthWrite: false };

export function inLayer<Part extends Object3D>(part: Part, layer: number): Part {
  part.renderOrder = layer;
  return part;
}

export const geometryOf = (points: Vector3[]): BufferGeometry =>
  new BufferGeometry().setFromPoints(points);

export const trianglesOf = ([a, b, c, d]: readonly Vector3[]): Vector3[] => [a, b, c, a, c, d];

export const flatMaterial = (color: Color, opacity = 1): Material =>
  new MeshBasicMaterial({
    color,
    opacity,
    side: DoubleSide,
    forceSinglePass: true,
    ...IGNORING_DEPTH,
  });

/** Separate lines, from each pair of points. */
export const linesOf = (geometry: BufferGeometry, color: Color, opacity = 1): LineSegments =>
  new LineSegments(
    geometry,
    new LineBasicMaterial({ color, opacity, linecap: 'butt', ...IGNORING_DEPTH }),
  );

/** Room for points that change with every frame. */
export class Stream extends BufferGeometry {
  private readonly points: BufferAttribute;

  constructor(capacity: number) {
    super();
    this.points = new BufferAttribute(new Float32Array(3 * capacity), 3);
    this.setAttribute('position', this.points);
  }

  /** The room that is left over shrinks to one point, because SVG ignores a draw range. */
  show(points: readonly Vector3[]): void {
    this.points.array.fill(0);
    for (const [index, { x, y, z }] of points.entries()) this.points.setXYZ(index, x, y, z);
    this.points.needsUpdate = true;
    this.computeBoundingSphere();
  }
}

/** Takes it out of the scene, and frees what the graphics card holds of it. */
export function discard(root: Object3D): void {
  root.removeFromParent();
  root.traverse((part) => {
    if (!(part instanceof Mesh || part instanceof LineSegments)) return;
    const { geometry, material } = part as Mesh<BufferGeometry, MeshLambertMaterial>;
    geometry.dispose();
    material.map?.dispose();
    material.dispose();
  });
}
