import {
  Box3,
  BufferAttribute,
  CircleGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  MathUtils,
  RingGeometry,
  Triangle,
  Vector3,
  type BufferGeometry,
  type Color,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { TessellateModifier } from 'three/addons/modifiers/TessellateModifier.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Body } from '../../../core/drives/run.ts';
import type { Triple } from '../../../core/physics/vector.ts';
import type { WheelInfo } from '../../../core/vehicle/vehicle.ts';
import type { Actor } from '../actor.ts';
import { placeOf } from './axes.ts';
import { LAYER } from './layers.ts';
import type { Palette } from './palette.ts';

// The shapes of a vehicle that has no model of its own.

/** Corners of one half, as shares of the outline's half width, half height and half length. */
const HULL: Triple[] = [
  [1, -1, -0.9],
  [1, -1, 0.86],
  [1, -0.1, -0.94],
  [0.9, 0.16, -0.96],
  [0.88, -0.1, -1],
  [0.88, -0.7, -1],
  [1, -0.1, 0.5],
  [0.9, 0.12, 0.45],
  [0.78, -0.24, 0.98],
  [0.78, -0.8, 1],
];
const CABIN: Triple[] = [
  [0.88, 0.14, -0.76],
  [0.88, 0.11, 0.42],
  [0.68, 1, -0.48],
  [0.68, 1, 0.08],
];
/** A boat or an aircraft: a pointed nose and a narrow keel. */
const CRAFT: Triple[] = [
  [0.8, 0.6, -1],
  [1, 0.6, 0.2],
  [0, 0.7, 1],
  [0.5, -1, -0.95],
  [0.5, -1, 0.3],
];
const WHEEL_SIDES = 20;
const RIM = 0.64;
const NARROWEST = 0.75;

export interface Piece {
  shape: BufferGeometry;
  /** Without one, it is sorted triangle by triangle among the body's. */
  layer?: number;
}

export const tyreWidth = ({ radius }: WheelInfo): number => 0.66 * radius;

/** Gives each triangle a colour of its own. */
export function painted(shape: BufferGeometry, colourOf: (face: Triangle, index: number) => Color) {
  const geometry = shape.index ? shape.toNonIndexed() : shape;
  const corners = geometry.getAttribute('position');
  const colours = new BufferAttribute(new Float32Array(3 * corners.count), 3);
  const face = new Triangle();
  for (let first = 0; first < corners.count; first += 3) {
    const { r, g, b } = colourOf(
      face.setFromAttributeAndIndices(corners, first, first + 1, first + 2),
      first / 3,
    );
    for (let corner = first; corner < first + 3; corner++) colours.setXYZ(corner, r, g, b);
  }
  return geometry.deleteAttribute('normal').deleteAttribute('uv').setAttribute('color', colours);
}

/** SVG sorts whole triangles by their middles, which goes wrong unless they are small beside the vehicle. */
export const cutSmall = (geometry: BufferGeometry, vehicleLength: number): BufferGeometry =>
  new TessellateModifier(vehicleLength / 9, 7).modify(geometry);

function colliderShape({ corners, radius }: Body['colliders'][number]): BufferGeometry {
  if (radius === 0) return new ConvexGeometry(corners.map(placeOf));
  const ball = new IcosahedronGeometry(radius, 1).getAttribute('position');
  const around = (corner: Triple): Vector3[] =>
    Array.from({ length: ball.count }, (_, i) =>
      new Vector3().fromBufferAttribute(ball, i).add(placeOf(corner)),
    );
  return new ConvexGeometry(corners.flatMap(around));
}

/** A prefab often has a roof that floats above the rest. Windows between the two make it look like a car. */
function withWindows(shapes: BufferGeometry[], colour: Color, glass: Color): Piece[] {
  const boxOf = (shape: BufferGeometry): Box3 =>
    new Box3().setFromBufferAttribute(shape.getAttribute('position') as BufferAttribute);
  const [roof, ...rest] = shapes
    .map((shape) => painted(shape, () => colour))
    .sort((a, b) => boxOf(b).min.y - boxOf(a).min.y);
  const { min, max } = boxOf(roof);
  const below = rest.reduce((all, shape) => all.union(boxOf(shape)), new Box3());
  const gap = min.y - below.max.y;
  if (rest.length === 0 || gap <= 0) return [roof, ...rest].map((shape) => ({ shape }));
  const corners = [min.x, max.x].flatMap((x) => [
    new Vector3(x, min.y, min.z),
    new Vector3(x, min.y, max.z),
    new Vector3(x, min.y, min.z - 0.3 * gap).clamp(below.min, below.max),
    new Vector3(x, min.y, max.z + 0.8 * gap).clamp(below.min, below.max),
  ]);
  return [
    ...rest.map((shape) => ({ shape, layer: rest.length === 1 ? LAYER.vehicle : undefined })),
    { shape: painted(new ConvexGeometry(corners), () => glass), layer: LAYER.overBody },
    { shape: roof, layer: LAYER.roof },
  ];
}

/** Its colliders. One plain box would show neither front nor back, so a car or a craft is carved out of it. */
export function bodyShape({ info, body }: Actor, colour: Color, { glass }: Palette): Piece[] {
  const { outline, wheels, gearing } = info;
  const { colliders } = body;
  // A car is drawn a little narrower where it would hide its wheels.
  const track = Math.max(
    0,
    ...wheels.map((wheel) => 2 * Math.abs(wheel.x) + 0.4 * tyreWidth(wheel)),
  );
  const narrowing =
    gearing && wheels.length > 3 ? MathUtils.clamp(track / outline.width, NARROWEST, 1) : 1;
  if (colliders.length > 1 || colliders.some(({ corners }) => corners.length !== 8)) {
    const shapes = colliders.map((one) => colliderShape(one).scale(narrowing, 1, 1));
    return gearing
      ? withWindows(shapes, colour, glass)
      : shapes.map((shape) => ({ shape: painted(shape, () => colour) }));
  }

  const halfWidth = (narrowing * outline.width) / 2;
  const carved = (half: readonly Triple[]): BufferGeometry =>
    new ConvexGeometry(
      half.flatMap(([x, y, z]) =>
        [-x, x].map((across) =>
          placeOf([
            across * halfWidth,
            outline.y + (y * outline.height) / 2,
            outline.z + (z * outline.length) / 2,
          ]),
        ),
      ),
    );
  if (!gearing) return [{ shape: painted(carved(CRAFT), () => colour) }];
  const isRoof = (face: Triangle): boolean => face.getNormal(new Vector3()).y > 0.99;
  return [
    { shape: painted(carved(HULL), () => colour), layer: LAYER.vehicle },
    {
      shape: painted(carved(CABIN), (face) => (isRoof(face) ? colour : glass)),
      layer: LAYER.overBody,
    },
  ];
}

/** About the x axis, with spokes that show it turning. Its outer face shows through the body, as through an arch. */
export function wheelShape(wheel: WheelInfo, { tyre, rim }: Palette): Piece[] {
  const { radius, x } = wheel;
  const width = tyreWidth(wheel);
  const tread = new CylinderGeometry(radius, radius, width, WHEEL_SIDES, 1, true);
  const face = (way: number): Piece => ({
    shape: mergeGeometries([
      painted(new RingGeometry(RIM * radius, radius, WHEEL_SIDES), () => tyre),
      painted(new CircleGeometry(RIM * radius, WHEEL_SIDES), (_, i) => (i % 4 ? rim : tyre)),
    ])
      .translate(0, 0, width / 2)
      .rotateY((way * Math.PI) / 2),
    layer: way * x < 0 ? LAYER.overBody : LAYER.underBody,
  });
  return [
    { shape: painted(tread.rotateZ(Math.PI / 2), () => tyre), layer: LAYER.underBody },
    face(-1),
    face(1),
  ];
}
