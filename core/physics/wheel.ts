import { cos, sin } from './exact-math.ts';
import { Plane } from './ground.ts';
import { real } from './real.ts';
import { Vector, type Triple } from './vector.ts';

export interface WheelSpec {
  /** The wheel's centre at full compression, from the centre of mass. */
  mount: Triple;
  radius: number;
  /** Travel above and below the rest position. */
  compression: number;
  droop: number;
  /** How far above the bottom of the resting wheel its forces act on the body. */
  forceHeight: number;
  sprungMass: number;
  spring: number;
  damper: number;
}

/** A tyre that isn't stuck to the ground. */
export const FREE = -1;

/** Where the solver and a game's wheel model meet: each reads what the other wrote. */
export class Wheel {
  // Written by the solver before each substep.
  grounded = false;
  onBumpStop = false;
  /** Travel from the rest position, compression positive, and its rate. */
  jounce = real(0);
  jounceRate = real(0);
  /** The velocity of the body's point at the contact patch, along and across (right) the wheel. */
  forwardSpeed = real(0);
  sideSpeed = real(0);
  /** The ground's normal on the body's axes. */
  readonly normal = new Vector();
  /** Along the ground, on the body's axes: the way that the wheel rolls, and its right. */
  readonly heading = new Vector();
  readonly side = new Vector();
  /** The ground under the wheel for this step; `bumpPlane` holds it when that is a bump. */
  readonly bumpPlane = new Plane();
  plane = this.bumpPlane;
  /** How far the ground reaches past full compression. */
  overTravel = real(0);

  // Written by the wheel model in each substep. The forces act only while the wheel is grounded.
  /** Along the ground's normal. */
  normalForce = real(0);
  forwardForce = real(0);
  sideForce = real(0);
  /** rad/s, forward positive. */
  spin = real(0);
  /** For the record: the load that the tyre's grip is based on, its slip ratio and angle (rad). */
  load = real(0);
  slip = real(0);
  slipAngle = real(0);
  /**
   * Sticks the tyre to the ground with unlimited force: the share of its speed along or across that
   * it keeps after the step, or `FREE`. The values after a step's first substep count.
   */
  stickForward = real(FREE);
  stickSide = real(FREE);

  // Written by the controller, through `steerTo`.
  steerAngle = real(0);
  steerSin = real(0);
  steerCos = real(1);

  readonly mount = new Vector();
  /** The height of the point where the forces act, on the body's axes. */
  readonly forceY: number;

  constructor(readonly spec: WheelSpec) {
    this.mount.set(...spec.mount);
    this.forceY = this.mount.y - spec.compression - spec.radius + spec.forceHeight;
  }

  /** Radians, right positive. */
  steerTo(angle: number): void {
    if (angle === this.steerAngle) return;
    this.steerAngle = angle;
    this.steerSin = sin(angle);
    this.steerCos = cos(angle);
  }
}
