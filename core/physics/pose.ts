import { real } from './real.ts';
import { Vector } from './vector.ts';

/** Where a body's centre of mass is, and which way the body faces. */
export class Pose {
  readonly position = new Vector();
  /** The body's axes in the world. They follow from the quaternion. */
  readonly right = new Vector().set(1, 0, 0);
  readonly up = new Vector().set(0, 1, 0);
  readonly forward = new Vector().set(0, 0, 1);
  /** For reading only: `setRotation` keeps the axes in step. */
  qx = real(0);
  qy = real(0);
  qz = real(0);
  qw = real(1);

  /** The quaternion need not be of unit length. */
  setRotation(x: number, y: number, z: number, w: number): void {
    const scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
    this.qx = x * scale;
    this.qy = y * scale;
    this.qz = z * scale;
    this.qw = w * scale;
    this.updateAxes();
  }

  copy(from: Pose): void {
    this.position.copy(from.position);
    this.right.copy(from.right);
    this.up.copy(from.up);
    this.forward.copy(from.forward);
    this.qx = from.qx;
    this.qy = from.qy;
    this.qz = from.qz;
    this.qw = from.qw;
  }

  /** Moves and turns at constant rates, both on world axes, for `span.seconds`. */
  advance(velocity: Vector, spin: Vector, span: { readonly seconds: number }): void {
    const { position, qx, qy, qz, qw } = this;
    const time = span.seconds;
    position.x += velocity.x * time;
    position.y += velocity.y * time;
    position.z += velocity.z * time;

    // The turn's quaternion is (axis·tan(θ/2), 1), scaled. θ is small, so two terms of tan serve.
    const angleSquared = (spin.x * spin.x + spin.y * spin.y + spin.z * spin.z) * time * time;
    const scale = 0.5 * time * (1 + angleSquared * (1 / 12));
    const x = spin.x * scale;
    const y = spin.y * scale;
    const z = spin.z * scale;
    this.qx = qx + x * qw + y * qz - z * qy;
    this.qy = qy + y * qw + z * qx - x * qz;
    this.qz = qz + z * qw + x * qy - y * qx;
    this.qw = qw - x * qx - y * qy - z * qz;
    this.updateAxes();
  }

  /** A direction on the body's axes, on the world's. `into` may be `local`. */
  toWorld(local: Vector, into: Vector): Vector {
    const { right, up, forward } = this;
    const { x, y, z } = local;
    into.x = right.x * x + up.x * y + forward.x * z;
    into.y = right.y * x + up.y * y + forward.y * z;
    into.z = right.z * x + up.z * y + forward.z * z;
    return into;
  }

  /** A direction on the world's axes, on the body's. `into` may be `world`. */
  toLocal(world: Vector, into: Vector): Vector {
    const { right, up, forward } = this;
    const { x, y, z } = world;
    into.x = right.x * x + right.y * y + right.z * z;
    into.y = up.x * x + up.y * y + up.z * z;
    into.z = forward.x * x + forward.y * y + forward.z * z;
    return into;
  }

  /** Exact for a quaternion of any length, so one Newton step is enough to keep that near 1. */
  private updateAxes(): void {
    const { right, up, forward, qx: x, qy: y, qz: z, qw: w } = this;
    const lengthSquared = x * x + y * y + (z * z + w * w);
    const two = 2 / lengthSquared;
    right.x = 1 - two * (y * y + z * z);
    right.y = two * (x * y + z * w);
    right.z = two * (x * z - y * w);
    up.x = two * (x * y - z * w);
    up.y = 1 - two * (x * x + z * z);
    up.z = two * (y * z + x * w);
    forward.x = two * (x * z + y * w);
    forward.y = two * (y * z - x * w);
    forward.z = 1 - two * (x * x + y * y);
    const scale = 0.5 + 0.25 * two;
    this.qx = x * scale;
    this.qy = y * scale;
    this.qz = z * scale;
    this.qw = w * scale;
  }
}
