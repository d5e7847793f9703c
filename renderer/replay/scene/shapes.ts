import {
  BufferAttribute,
  CircleGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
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
const WHEEL_SIDES = 15;
const RIM = 0.64;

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

/** Its colliders. One plain box would show neither front nor back, so a car or a craft is carved out of it. */
export function bodyShape(
  { info, body }: Actor,
  colour: Color,
  { glass }: Palette,
): BufferGeometry {
  const { outline, wheels, gearing } = info;
  const { colliders } = body;
  if (colliders.length > 1 || colliders.some(({ corners }) => corners.length !== 8))
    return mergeGeometries(colliders.map((one) => painted(colliderShape(one), () => colour)));

  // No wider than its wheels, which would be hidden.
  const track = Math.max(0, ...wheels.map((wheel) => Math.abs(wheel.x) + 0.2 * tyreWidth(wheel)));
  const halfWidth = Math.min(outline.width / 2, gearing && wheels.length > 3 ? track : Infinity);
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
  if (!gearing) return painted(carved(CRAFT), () => colour);
  const isRoof = (face: Triangle): boolean => face.getNormal(new Vector3()).y > 0.99;
  return mergeGeometries([
    painted(carved(HULL), () => colour),
    painted(carved(CABIN), (face) => (isRoof(face) ? colour : glass)),
  ]);
}

/** About the x axis, with spokes that show it turning. */
export function wheelShape(wheel: WheelInfo, { tyre, rim }: Palette): BufferGeometry {
  const { radius } = wheel;
  const width = tyreWidth(wheel);
  const tread = new CylinderGeometry(radius, radius, width, WHEEL_SIDES, 1, true);
  const faces = [0, Math.PI].flatMap((flip) =>
    [
      painted(new RingGeometry(RIM * radius, radius, WHEEL_SIDES), () => tyre),
      painted(new CircleGeometry(RIM * radius, WHEEL_SIDES), (_, i) => (i % 3 ? rim : tyre)),
    ].map((part) => part.translate(0, 0, width / 2).rotateX(flip)),
  );
  const round = painted(tread.rotateX(Math.PI / 2).rotateZ(Math.PI / 2), () => tyre);
  return mergeGeometries([round, ...faces]).rotateY(Math.PI / 2);
}
