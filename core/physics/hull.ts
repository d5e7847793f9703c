import { boundsOf, cornersOf } from './boxes.ts';
import { STEP } from './constants.ts';
import type { Constraints } from './constraints.ts';
import { Plane, type Ground } from './ground.ts';
import type { RigidBody } from './rigid-body.ts';
import { contactsOf, type Solid } from './solids.ts';
import { Vector } from './vector.ts';

/** Unity's default physics material. */
const FRICTION = 0.6;
/** A corner nearer than this to the ground counts as touching it (m). */
const SKIN = 0.01;
const ACROSS = new Vector().set(1, 0, 0);

/** The body's solid shape, which meets the ground at its corners, sharp or round. */
export class Hull {
  touching = false;
  private readonly corners: { at: Vector; radius: number }[];
  private readonly middle = new Vector();
  private readonly half = new Vector();
  private readonly radius: number;

  private readonly offset = new Vector();
  private readonly point = new Vector();
  private readonly along = new Vector();
  private readonly spare = new Plane();

  constructor(
    readonly solids: readonly Solid[],
    private readonly body: RigidBody,
    private readonly ground: Ground,
  ) {
    const { centre, size } = boundsOf(solids.flatMap(cornersOf));
    this.corners = solids
      .flatMap(contactsOf)
      .map(({ at, radius }) => ({ at: new Vector().set(...at), radius }));
    this.middle.set(...centre);
    this.half.set(size[0] / 2, size[1] / 2, size[2] / 2);
    this.radius = this.corners.reduce(
      (most, { at, radius }) => Math.max(most, Math.sqrt(at.dot(at)) + radius),
      0,
    );
  }

  /** The lowest corner's height, from the centre of mass on the body's axes. */
  get bottom(): number {
    return this.middle.y - this.half.y;
  }

  /** Adds a contact, with friction, for each corner that could reach the ground in this step. */
  collide(constraints: Constraints): void {
    this.touching = false;
    if (this.isClear()) return;
    const { body, offset, point } = this;
    for (let i = 0; i < this.corners.length; i++) {
      const { at, radius } = this.corners[i];
      body.toWorld(at, offset);
      const plane = this.ground.planeUnder(
        point.copy(body.position).addScaled(offset, 1),
        this.spare,
      );
      const gap = plane.normal.dot(point) - plane.offset - radius;
      if (radius > 0) offset.addScaled(plane.normal, -radius);
      const closing = -body.velocityAt(offset, point).dot(plane.normal);
      if (gap > SKIN + Math.max(0, closing) * STEP) continue;
      this.touching = true;
      const contact = constraints.add(offset, plane.normal).keepApart(gap);
      for (let axis = 0; axis < 2; axis++) {
        const direction = axis === 0 ? ACROSS : this.along.setCross(ACROSS, plane.normal);
        const row = constraints.add(offset, direction);
        row.contact = contact;
        row.friction = FRICTION;
      }
    }
  }

  /** The usual case, decided from the bounding box alone. */
  private isClear(): boolean {
    const { body, ground, middle, half } = this;
    const { velocity, spin, position } = body;
    const { normal, offset } = ground.base;
    const { x, y, z } = body.toLocal(normal, this.point);
    const lowest =
      normal.y * position.y +
      normal.z * position.z -
      offset +
      (x * middle.x + y * middle.y + z * middle.z) -
      (Math.abs(x) * half.x + Math.abs(y) * half.y + Math.abs(z) * half.z);
    const sinking = Math.abs(normal.y * velocity.y + normal.z * velocity.z);
    const tumbling = (Math.abs(spin.x) + Math.abs(spin.z)) * this.radius;
    return lowest > ground.relief + SKIN + (sinking + tumbling) * STEP;
  }
}
