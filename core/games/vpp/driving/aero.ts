import type { Substep } from '../../../physics/chassis.ts';
import { real } from '../../../physics/real.ts';
import type { RigidBody } from '../../../physics/rigid-body.ts';
import { Vector } from '../../../physics/vector.ts';
import type { Design } from './design.ts';
import { fromCentre } from './layout.ts';

/** Each surface gives coefficient × speed², against the motion and downwards, at its own place. */
export class Aero {
  /** The surfaces' coefficients added up, and the same with each times its place. */
  private readonly drag = real(0);
  private readonly downforce = real(0);
  private readonly dragLever = new Vector();
  private readonly downforceLever = new Vector();
  private readonly air = new Vector();
  /** What the air does to the body in each second of this step. */
  private readonly velocityChange = new Vector();
  private readonly spinChange = new Vector();

  constructor({ config, geometry }: Design) {
    for (const [i, { dragCoefficient, downforceCoefficient }] of config.aero.entries()) {
      const place = new Vector().set(...fromCentre(geometry, geometry.aero[i]));
      this.drag += dragCoefficient;
      this.downforce += downforceCoefficient;
      this.dragLever.addScaled(place, dragCoefficient);
      this.downforceLever.addScaled(place, downforceCoefficient);
    }
  }

  /** Once for each step. */
  update(body: RigidBody): void {
    const { air, velocityChange, spinChange, downforceLever } = this;
    const { velocity, up, mass } = body;
    const squared = velocity.dot(velocity);
    air.copy(velocity).scale(-Math.sqrt(squared));
    velocityChange.copy(air).scale(this.drag / mass);
    velocityChange.addScaled(up, (-this.downforce * squared) / mass);
    // The torque is simplest on the body's axes, where downwards is −y.
    spinChange.setCross(this.dragLever, body.toLocal(air, air));
    spinChange.x += downforceLever.z * squared;
    spinChange.z -= downforceLever.x * squared;
    body.toWorld(body.divideByInertia(spinChange), spinChange);
  }

  /** In each substep: all at once, it would jolt the driveline, and bias the torques that are recorded. */
  push(body: RigidBody, substep: Substep): void {
    body.velocity.addScaled(this.velocityChange, substep.seconds);
    body.spin.addScaled(this.spinChange, substep.seconds);
  }
}
