import type { Chassis, WheelModel } from '../../../physics/chassis.ts';
import { pushPreloadedSpring } from '../../../physics/suspension.ts';
import type { Wheel } from '../../../physics/wheel.ts';
import { WheelCollider, type ColliderSpec } from './wheel-collider.ts';

/** PhysX's defaults: three substeps below 5 m/s, and one above. */
const SUBSTEP_SPEED = 5;
const SLOW_SUBSTEPS = 3;

/** All the WheelColliders of one body. Its chassis must use `physx4` stepping. */
export class WheelColliders implements WheelModel {
  readonly colliders: readonly WheelCollider[];

  constructor(wheels: readonly Wheel[], specs: readonly ColliderSpec[]) {
    this.colliders = wheels.map((wheel, i) => new WheelCollider(wheel, specs[i]));
  }

  substeps(chassis: Chassis): number {
    return Math.abs(chassis.forwardSpeed) < SUBSTEP_SPEED ? SLOW_SUBSTEPS : 1;
  }

  solve({ body, substep }: Chassis): void {
    const { colliders } = this;
    const pullingAway = this.isPullingAway();
    for (let i = 0; i < colliders.length; i++) {
      const collider = colliders[i];
      if (collider.wheel.grounded) {
        pushPreloadedSpring(collider.wheel, body);
        if (pullingAway) collider.unstick();
        else collider.updateStick(substep);
        collider.measureSlip(pullingAway);
        collider.grip();
      } else {
        collider.release();
      }
      collider.advanceSpin(substep);
    }
  }

  /** PhysX's "intention to accelerate": some wheel is driven, and none is braked. */
  private isPullingAway(): boolean {
    let driven = false;
    for (let i = 0; i < this.colliders.length; i++) {
      const collider = this.colliders[i];
      if (collider.brakeTorque !== 0) return false;
      if (collider.motorTorque !== 0) driven = true;
    }
    return driven;
  }
}
