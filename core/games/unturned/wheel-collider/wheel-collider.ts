import { GRAVITY } from '../../../physics/constants.ts';
import { atan, greater, lesser } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import { FREE, type Wheel } from '../../../physics/wheel.ts';
import { Friction, type FrictionCurve } from './friction-curve.ts';

export interface ColliderSpec {
  mass: number;
  /** N·m for each rad/s of spin. */
  dampingRate: number;
  forwardFriction: FrictionCurve;
  sidewaysFriction: FrictionCurve;
  startSlope?: number;
}

/** PhysX's default load filter, in rest loads: a line from (0, 0.2308) to (3, 3). */
const MIN_LOAD = 0.2308;
const MAX_LOAD = 3;
const LOAD_GAIN = (MAX_LOAD - MIN_LOAD) / MAX_LOAD;

/** What PhysX adds to, or takes as the least of, the speeds that slips are divided by (m/s). */
const SLIP_ANGLE_SPEED = 1;
const TORQUED_SLIP_SPEED = 0.1;
const ROLLING_SLIP_SPEED = 4;

/** A tyre sticks below this speed (m/s), at once or after `STICK_DELAY` seconds. */
const STICK_SPEED = 0.2;
const STICK_DELAY = 1;
const FORWARD_SPEED_KEPT = 0.01;
const SIDE_SPEED_KEPT = 0.1;

/** The load that a tyre's grip is based on. The wheel's own mass is in it, so it adds grip. */
export function filteredLoad(normalForce: number, restLoad: number): number {
  const load = MIN_LOAD * restLoad + LOAD_GAIN * greater(0, normalForce);
  return lesser(load, MAX_LOAD * restLoad);
}

export const restLoadOf = (sprungMass: number, wheelMass: number): number =>
  (sprungMass + wheelMass) * GRAVITY;

/** Unity's wheel: PhysX 4's load, slip and spin, with Unity's friction curves. */
export class WheelCollider {
  // What a game's script sets.
  motorTorque = real(0);
  brakeTorque = real(0);
  forwardStiffness = real(1);
  sideStiffness = real(1);

  private slowForwardTime = real(0);
  private slowSideTime = real(0);
  private readonly radius: number;
  private readonly restLoad: number;
  private readonly inertia: number;
  private readonly dampingRate: number;
  private readonly forwardCurve: Friction;
  private readonly sideCurve: Friction;

  constructor(
    readonly wheel: Wheel,
    spec: ColliderSpec,
  ) {
    this.radius = wheel.spec.radius;
    this.restLoad = restLoadOf(wheel.spec.sprungMass, spec.mass);
    this.inertia = 0.5 * spec.mass * this.radius * this.radius;
    this.dampingRate = spec.dampingRate;
    this.forwardCurve = new Friction(spec.forwardFriction, spec.startSlope);
    this.sideCurve = new Friction(spec.sidewaysFriction, spec.startSlope);
  }

  /** No tyre is held still while the vehicle pulls away. */
  unstick(): void {
    this.slowForwardTime = this.slowSideTime = 0;
    this.wheel.stickForward = this.wheel.stickSide = FREE;
  }

  /** Decides whether a nearly stopped tyre is held still. */
  updateStick(substep: { readonly seconds: number }): void {
    const { wheel } = this;
    const slow = Math.abs(wheel.forwardSpeed) < STICK_SPEED;
    const slowRim = slow && Math.abs(wheel.spin * this.radius) < STICK_SPEED;
    const slowSide = Math.abs(wheel.sideSpeed) < STICK_SPEED;
    this.slowForwardTime = slowRim ? this.slowForwardTime + substep.seconds : 0;
    this.slowSideTime = slowSide ? this.slowSideTime + substep.seconds : 0;

    const forward = (slow && wheel.spin === 0) || this.slowForwardTime > STICK_DELAY;
    const side = this.slowForwardTime > 0 && this.slowSideTime > STICK_DELAY;
    wheel.stickForward = forward ? FORWARD_SPEED_KEPT : FREE;
    wheel.stickSide = side ? SIDE_SPEED_KEPT : FREE;
  }

  /** For a grounded wheel. */
  measureSlip(pullingAway: boolean): void {
    const { wheel } = this;
    const rimSpeed = wheel.spin * this.radius;
    const roadSpeed = Math.abs(wheel.forwardSpeed);
    const faster = greater(roadSpeed, Math.abs(rimSpeed));
    const torqued = this.brakeTorque !== 0 || (pullingAway && this.motorTorque !== 0);
    const reference = torqued ? faster + TORQUED_SLIP_SPEED : greater(faster, ROLLING_SLIP_SPEED);
    wheel.slip = wheel.stickForward === FREE ? (rimSpeed - wheel.forwardSpeed) / reference : 0;
    wheel.slipAngle =
      wheel.stickSide === FREE && wheel.sideSpeed !== 0
        ? atan(wheel.sideSpeed / (roadSpeed + SLIP_ANGLE_SPEED))
        : 0;
  }

  /** For a grounded wheel. The two directions share no limit of grip. */
  grip(): void {
    const { wheel } = this;
    const { slip, slipAngle } = wheel;
    const load = filteredLoad(wheel.normalForce, this.restLoad);
    wheel.load = load;
    const forward = this.forwardCurve.at(Math.abs(slip)) * this.forwardStiffness * load;
    wheel.forwardForce = slip > 0 ? forward : slip < 0 ? -forward : 0;
    const side = this.sideCurve.at(Math.abs(slipAngle)) * this.sideStiffness * load;
    wheel.sideForce = slipAngle > 0 ? -side : slipAngle < 0 ? side : 0;
  }

  /** For a wheel in the air. */
  release(): void {
    const { wheel } = this;
    wheel.normalForce = wheel.forwardForce = wheel.sideForce = 0;
    wheel.load = wheel.slip = wheel.slipAngle = 0;
    this.slowForwardTime = this.slowSideTime = 0;
  }

  /**
   * Explicit in the tyre's force, as in PhysX: a wheel that is light for its load chatters, and that
   * is kept. A brake can stop a wheel but not reverse it, so any brake torque holds a stopped one.
   */
  advanceSpin(substep: { readonly seconds: number }): void {
    const { wheel, inertia, brakeTorque } = this;
    const { spin } = wheel;
    const braking = spin > 0 ? brakeTorque : spin < 0 ? -brakeTorque : 0;
    const torque = this.motorTorque - braking - wheel.forwardForce * this.radius;
    const next =
      (spin * inertia + substep.seconds * torque) / (inertia + substep.seconds * this.dampingRate);
    wheel.spin = brakeTorque !== 0 && spin * next <= 0 ? 0 : next;
  }
}
