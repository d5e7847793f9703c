import { GRAVITY, STEP, STEPS_A_SECOND } from './constants.ts';
import { Constraints } from './constraints.ts';
import type { Ground } from './ground.ts';
import { Hull } from './hull.ts';
import { Pose } from './pose.ts';
import { real } from './real.ts';
import { RigidBody, type BodySpec } from './rigid-body.ts';
import type { Solid } from './solids.ts';
import { Vector } from './vector.ts';
import { WheelContacts } from './wheel-contacts.ts';
import { WheelConstraints } from './wheel-constraints.ts';
import { Wheel, type WheelSpec } from './wheel.ts';

export interface ChassisSpec extends BodySpec {
  hull: readonly Solid[];
  wheels: readonly WheelSpec[];
  /**
   * How substeps and the step fit together.
   * - `physx4`: substeps move the body without gravity, and only their velocities are kept;
   *   gravity and the real pose follow in the step.
   * - `physx5`: the same, but with gravity inside the substeps.
   * - `continuous`: gravity acts inside the substeps, and their motion is kept.
   */
  stepping: 'physx4' | 'physx5' | 'continuous';
}

/** The part of a vehicle that differs between games: suspension, tyre load, slip, force and spin. */
export interface WheelModel {
  /** How many substeps the coming step takes. */
  substeps(chassis: Chassis): number;
  /** From each wheel's contact, finds its forces and advances its spin by `substep.seconds`. */
  solve(chassis: Chassis): void;
}

/** One of the equal parts of a step. They count from 0. */
export type Substep = Readonly<Chassis['substep']>;

const WHOLE_STEP = { seconds: STEP };

/** The one solver: a rigid body on any number of ray-cast wheels, with a hull, on the ground. */
export class Chassis {
  readonly body: RigidBody;
  readonly wheels: readonly Wheel[];
  readonly hull: Hull;
  readonly substep = { index: 0, count: 1, seconds: STEP, perSecond: STEPS_A_SECOND };
  /** Along the body's nose, after the last step. */
  forwardSpeed = real(0);

  private readonly contacts: WheelContacts;
  private readonly wheelConstraints: WheelConstraints;
  private readonly constraints: Constraints;
  private readonly gravityInSubsteps: boolean;
  private readonly keepsSubstepMotion: boolean;
  /** One over the time in which the wheels have moved since they were last measured; 0 at first. */
  private perTravelTime = 0;
  /** In a step of several substeps: the pose at its start, and at the start of its last substep. */
  private readonly firstPose = new Pose();
  private readonly lastPose = new Pose();
  /** The velocities with which that substep ended. */
  private readonly lastVelocity = new Vector();
  private readonly lastSpin = new Vector();

  /** It starts at rest at the origin, facing +z: on its wheels, else on its hull, or at the waterline. */
  constructor(
    spec: ChassisSpec,
    readonly ground: Ground,
  ) {
    this.body = new RigidBody(spec);
    this.wheels = spec.wheels.map((wheel) => new Wheel(wheel));
    this.hull = new Hull(spec.hull, this.body, ground);
    this.contacts = new WheelContacts(this.wheels, this.body, ground);
    this.constraints = new Constraints(this.body);
    this.wheelConstraints = new WheelConstraints(this.wheels, this.body, this.constraints);
    this.gravityInSubsteps = spec.stepping !== 'physx4' && this.wheels.length > 0;
    this.keepsSubstepMotion = spec.stepping === 'continuous' && this.wheels.length > 0;
    this.placeOnGround();
  }

  step(model: WheelModel): void {
    const { body, constraints } = this;
    constraints.count = 0;
    if (this.wheels.length > 0) this.runSubsteps(model);

    body.applyForces(!this.gravityInSubsteps);
    this.hull.collide(constraints);
    if (constraints.count > 0) constraints.solveForMotion();
    if (this.keepsSubstepMotion && this.substep.count > 1) this.advanceFromSubsteps();
    else body.advance(body.velocity, body.spin, WHOLE_STEP);
    if (constraints.count > 0) constraints.solveForRest();

    const { velocity, forward } = body;
    this.forwardSpeed = velocity.x * forward.x + velocity.y * forward.y + velocity.z * forward.z;
  }

  private runSubsteps(model: WheelModel): void {
    const { body, substep, contacts } = this;
    const count = model.substeps(this);
    substep.count = count;
    substep.seconds = STEP / count;
    substep.perSecond = STEPS_A_SECOND * count;
    // A kept pose came here in the last substep, which need not be as long as this one.
    if (!this.keepsSubstepMotion && this.perTravelTime > 0) this.perTravelTime = substep.perSecond;
    contacts.castRays();
    if (count > 1) this.firstPose.copy(body);
    for (let i = 0; i < count; i++) {
      substep.index = i;
      contacts.measure(this.perTravelTime);
      this.perTravelTime = substep.perSecond;
      model.solve(this);
      if (i === 0) this.wheelConstraints.collect();
      contacts.push(substep);
      if (this.gravityInSubsteps) body.velocity.y -= GRAVITY * substep.seconds;
      if (i < count - 1) body.advance(body.velocity, body.spin, substep);
    }
    if (count > 1) this.rewind();
  }

  /** Forces and contacts act on the pose that the step began with. */
  private rewind(): void {
    const { body } = this;
    if (this.keepsSubstepMotion) {
      this.lastPose.copy(body);
      this.lastVelocity.copy(body.velocity);
      this.lastSpin.copy(body.spin);
    }
    body.copy(this.firstPose);
  }

  /** A whole step's motion at the final velocities, less what the earlier substeps have done of it. */
  private advanceFromSubsteps(): void {
    const { body, lastVelocity, lastSpin } = this;
    const done = 1 - 1 / this.substep.count;
    lastVelocity.scale(-done).addScaled(body.velocity, 1);
    lastSpin.scale(-done).addScaled(body.spin, 1);
    body.copy(this.lastPose);
    body.advance(lastVelocity, lastSpin, WHOLE_STEP);
  }

  private placeOnGround(): void {
    const { body, ground, wheels } = this;
    if (ground.waterLevel > -Infinity) {
      body.position.set(0, ground.waterLevel, 0);
      return;
    }
    const lowest = Math.min(
      this.hull.bottom,
      ...wheels.map(({ mount, spec }) => mount.y - spec.compression - spec.radius),
    );
    // The turn that takes world up to the ground's normal n has the quaternion (up × n, 1 + up · n).
    const { normal } = ground.base;
    body.setRotation(normal.z, 0, 0, 1 + normal.y);
    body.position.set(0, 0, 0).addScaled(normal, -lowest);
  }
}
