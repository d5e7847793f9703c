import { real } from './real.ts';

// Axes are Unity's: x right, y up, z forward. A positive turn about y is to the right, about x is
// nose down, and about z is right side up.

export type Triple = readonly [x: number, y: number, z: number];

/** A unit quaternion. */
export type Rotation = readonly [x: number, y: number, z: number, w: number];

/** A vector that is changed in place, for the step loop. Descriptions use `Triple`. */
export class Vector {
  x = real(0);
  y = real(0);
  z = real(0);

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy(from: Vector): this {
    this.x = from.x;
    this.y = from.y;
    this.z = from.z;
    return this;
  }

  addScaled(other: Vector, scale: number): this {
    this.x += other.x * scale;
    this.y += other.y * scale;
    this.z += other.z * scale;
    return this;
  }

  scale(factor: number): this {
    return this.set(this.x * factor, this.y * factor, this.z * factor);
  }

  setCross(a: Vector, b: Vector): this {
    return this.set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
  }

  dot(other: Vector): number {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }
}

export function rotate([x, y, z]: Triple, [qx, qy, qz, qw]: Rotation): Triple {
  const tx = 2 * (qy * z - qz * y);
  const ty = 2 * (qz * x - qx * z);
  const tz = 2 * (qx * y - qy * x);
  return [
    x + qw * tx + qy * tz - qz * ty,
    y + qw * ty + qz * tx - qx * tz,
    z + qw * tz + qx * ty - qy * tx,
  ];
}

/** a + b × times. */
export const plus = (a: Triple, b: Triple, times = 1): Triple => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];

export const dot = (a: Triple, b: Triple): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Triple, b: Triple): Triple => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
