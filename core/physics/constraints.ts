import { STEP } from './constants.ts';
import { clamp } from './exact-math.ts';
import { real } from './real.ts';
import type { RigidBody } from './rigid-body.ts';
import { Vector } from './vector.ts';

/** Unity's default for a body. */
const POSITION_ITERATIONS = 7;
const VELOCITY_ITERATIONS = 2;
/** The share of an overlap that one step takes back, and the fastest that it may do so (m/s). */
const RECOVERY = 0.7;
const MAX_RECOVERY_SPEED = 10;

/** A demand on the speed of one point of the body along one direction. */
export class Constraint {
  readonly direction = new Vector();
  /** offset × direction, and the spin that a unit impulse gives. */
  readonly arm = new Vector();
  readonly response = new Vector();
  effectiveMass = real(0);
  targetSpeed = real(0);
  /** Added to the target while the pose advances, then dropped, so that it adds no energy. */
  recoverySpeed = real(0);
  /** The share of the error that it takes away: 1 is rigid. */
  firmness = real(1);
  minImpulse = real(0);
  /** For friction: the contact whose impulse, times `friction`, bounds this one. */
  contact: Constraint | undefined = undefined;
  friction = real(0);
  impulse = real(0);

  /** Makes it push only, to close a gap no faster than in one step, or to undo an overlap. */
  keepApart(gap: number): this {
    this.minImpulse = 0;
    if (gap > 0) this.targetSpeed = -gap / STEP;
    else this.recoverySpeed = Math.min((-gap * RECOVERY) / STEP, MAX_RECOVERY_SPEED);
    return this;
  }
}

/** The bump stops, stuck tyres and hull contacts of one step, solved by sequential impulses. */
export class Constraints {
  count = 0;
  private readonly pool: Constraint[] = [];

  constructor(private readonly body: RigidBody) {}

  /** A rigid, two-way constraint to speed 0, for the caller to adjust. Vectors are on world axes. */
  add(offset: Vector, direction: Vector): Constraint {
    const { body, pool } = this;
    if (this.count === pool.length) pool.push(new Constraint());
    const row = pool[this.count++];
    row.direction.copy(direction);
    row.arm.setCross(offset, direction);
    body.toWorld(body.divideByInertia(body.toLocal(row.arm, row.response)), row.response);
    row.effectiveMass = 1 / (1 / body.mass + row.arm.dot(row.response));
    row.targetSpeed = row.recoverySpeed = row.impulse = 0;
    row.firmness = 1;
    row.minImpulse = -Infinity;
    row.contact = undefined;
    return row;
  }

  /** Gives the velocities with which the pose should advance. */
  solveForMotion(): void {
    this.relax(POSITION_ITERATIONS, 1);
  }

  /** Gives the velocities that the body keeps afterwards. */
  solveForRest(): void {
    this.relax(VELOCITY_ITERATIONS, 0);
  }

  /** Each row waits for the one before, so the velocities stay in locals throughout. */
  private relax(iterations: number, recovery: number): void {
    const { pool, count, body } = this;
    const perMass = 1 / body.mass;
    let { x: vx, y: vy, z: vz } = body.velocity;
    let { x: wx, y: wy, z: wz } = body.spin;
    for (let pass = 0; pass < iterations; pass++) {
      for (let i = 0; i < count; i++) {
        const row = pool[i];
        const { direction, arm, response } = row;
        const speed =
          vx * direction.x +
          vy * direction.y +
          vz * direction.z +
          (wx * arm.x + wy * arm.y + wz * arm.z);
        const error = row.targetSpeed + recovery * row.recoverySpeed - speed;
        let impulse = (row.impulse + error * row.effectiveMass) * row.firmness;
        if (row.contact) {
          const most = row.contact.impulse * row.friction;
          impulse = clamp(impulse, -most, most);
        } else if (impulse < row.minImpulse) {
          impulse = row.minImpulse;
        }
        const change = impulse - row.impulse;
        row.impulse = impulse;
        vx += direction.x * perMass * change;
        vy += direction.y * perMass * change;
        vz += direction.z * perMass * change;
        wx += response.x * change;
        wy += response.y * change;
        wz += response.z * change;
      }
    }
    body.velocity.set(vx, vy, vz);
    body.spin.set(wx, wy, wz);
  }
}
