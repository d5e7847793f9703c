import type { Substep } from '../../../physics/chassis.ts';
import type { RigidBody } from '../../../physics/rigid-body.ts';
import { Vector } from '../../../physics/vector.ts';
import type { Design } from './design.ts';
import { fromCentre } from './layout.ts';

/** Each surface gives coefficient × speed², against the motion and downwards, at its own place. */
export class Aero {
  private readonly surfaces: { place: Vector; drag: number; downforce: number }[];
  private readonly force = new Vector();
  private readonly offset = new Vector();
  private readonly moment = new Vector();
  /** What the air does to the body in each second of this step. */
  private readonly velocityChange = new Vector();
  private readonly spinChange = new Vector();

  constructor({ config, geometry }: Design) {
    this.surfaces = config.aero.map((surface, i) => ({
      place: new Vector().set(...fromCentre(geometry, geometry.aero[i])),
      drag: surface.dragCoefficient,
      downforce: surface.downforceCoefficient,
    }));
  }

  /** Once for each step. */
  update(body: RigidBody): void {
    const { surfaces, force, offset, moment, velocityChange, spinChange } = this;
    const { velocity, up } = body;
    const squared = velocity.dot(velocity);
    const speed = Math.sqrt(squared);
    velocityChange.set(0, 0, 0);
    spinChange.set(0, 0, 0);
    for (let i = 0; i < surfaces.length; i++) {
      const { place, drag, downforce } = surfaces[i];
      force.x = -drag * speed * velocity.x - downforce * squared * up.x;
      force.y = -drag * speed * velocity.y - downforce * squared * up.y;
      force.z = -drag * speed * velocity.z - downforce * squared * up.z;
      velocityChange.addScaled(force, 1 / body.mass);
      spinChange.addScaled(moment.setCross(body.toWorld(place, offset), force), 1);
    }
    body.toWorld(body.divideByInertia(body.toLocal(spinChange, spinChange)), spinChange);
  }

  /** In each substep: all at once, it would jolt the driveline, and bias the torques that are recorded. */
  push(body: RigidBody, substep: Substep): void {
    body.velocity.addScaled(this.velocityChange, substep.seconds);
    body.spin.addScaled(this.spinChange, substep.seconds);
  }
}
