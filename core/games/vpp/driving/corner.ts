import type { Substep } from '../../../physics/chassis.ts';
import { atan, greater, lesser } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import { FREE, type Wheel } from '../../../physics/wheel.ts';
import type { TyreSettings } from '../keys/chassis.ts';
import type { AntiLock } from './aids.ts';
import type { CornerSpec } from './layout.ts';
import { Shaft } from './shaft.ts';
import { frictionAt } from './tyre-curve.ts';

/** A held wheel that creeps slower than this (m/s) is stuck to the ground. */
const STICK_SPEED = 0.1;
/** The least speed (m/s) that a recorded slip ratio or angle is taken against. */
const REFERENCE_SPEED = 1;

/** From full droop, where the spring is slack. */
export const compressionOf = (wheel: Wheel): number => wheel.spec.droop + wheel.jounce;

/**
 * One wheel with its spring, brake and tyre. The tyre's force opposes its slip, and is at most
 * friction × load. Below that it should allow no slip at all; we use the stiffest damper that the
 * body can take in the shortest substep, which leaves a few cm/s. In a longer substep the damper
 * acts only as far as the body can take it, and the last force stands in for the rest, so a steady
 * slip is the same whatever the substep.
 */
export class Corner {
  readonly shaft = new Shaft(true);
  // Set for each step. Torques in N·m.
  brakeTorque = real(0);
  /** The handbrake's and the park lock's, which ABS doesn't ease. */
  holdingTorque = real(0);
  /** Set for each substep: the anti-roll bar's push (N). */
  barForce = real(0);

  /** Rim speed less road speed, and the whole slip speed (m/s). */
  forwardSlip = real(0);
  slipSpeed = real(0);
  absPressure = real(1);

  private grip = real(0);
  private readonly radius = real(0);
  private readonly perRadius = real(0);
  /** The dampers, in N for each m/s of slip. */
  private readonly forwardRate = real(0);
  private readonly sideRate = real(0);
  private perSecond = 0;

  constructor(
    readonly wheel: Wheel,
    readonly spec: CornerSpec,
    private readonly ground: { tyres: TyreSettings; grip: number },
    private readonly abs: AntiLock,
    shortestSubstep: number,
  ) {
    this.radius = wheel.spec.radius;
    this.perRadius = 1 / this.radius;
    this.forwardRate = spec.forwardMass / shortestSubstep;
    this.sideRate = spec.sideMass / shortestSubstep;
  }

  /** Finds the load, and tells the shaft what resists it in this substep. */
  prepare(substep: Substep): void {
    const { wheel, shaft, radius, ground, spec } = this;
    this.perSecond = substep.perSecond;
    shaft.stiffness = spec.spinInertia * this.perSecond;
    const { spring, damper } = wheel.spec;
    const { forwardSpeed, sideSpeed } = wheel;
    const strut = spring * compressionOf(wheel) + damper * wheel.jounceRate + this.barForce;
    const load = wheel.grounded && strut > 0 ? strut : 0;
    wheel.load = wheel.normalForce = load;

    const slip = wheel.grounded ? shaft.spin * radius - forwardSpeed : 0;
    this.forwardSlip = slip;
    this.slipSpeed = Math.sqrt(slip * slip + sideSpeed * sideSpeed);
    this.grip = greater(0, frictionAt(ground.tyres, this.slipSpeed)) * ground.grip * load;
    const drag = this.holdingTorque + spec.rolling * load * radius;
    this.absPressure = 1;
    if (this.brakeTorque > 0) {
      const slipPerTorque = radius / shaft.stiffness;
      const way = forwardSpeed > 0 ? 1 : -1;
      const slowing = drag - this.grip * radius - way * shaft.torque;
      const released = -way * slip + slowing * slipPerTorque;
      this.absPressure = this.abs.pressureFor(released, this.brakeTorque * slipPerTorque);
    }

    shaft.friction = this.brakeTorque * this.absPressure + drag;
    shaft.roadLimit = this.grip * radius;
    // A sliding tyre gives grip × slip ÷ |slip|, which is a softer damper.
    const sliding = this.grip < this.forwardRate * this.slipSpeed;
    const rate = sliding ? this.grip / this.slipSpeed : this.forwardRate;
    const bearable = lesser(rate, spec.forwardMass * this.perSecond);
    const carried =
      bearable < rate ? (wheel.forwardForce * (rate - bearable)) / (rate * bearable) : 0;
    shaft.roadRate = bearable * radius * radius;
    shaft.roadSpin = (forwardSpeed - carried) * this.perRadius;
  }

  /** Once the shaft is solved: the forces on the body. */
  finish(): void {
    const { wheel, shaft, radius, grip } = this;
    const { sideSpeed } = wheel;
    wheel.spin = shaft.spin = shaft.next;
    const forward = shaft.roadTorque * this.perRadius;
    const slip = shaft.spin * radius - wheel.forwardSpeed;
    const slipSpeed = Math.sqrt(slip * slip + sideSpeed * sideSpeed);
    const sliding = grip < this.sideRate * slipSpeed;
    const rate = sliding ? grip / slipSpeed : this.sideRate;
    const bearable = lesser(rate, this.spec.sideMass * this.perSecond);
    const carried = bearable < rate ? wheel.sideForce * (1 - bearable / rate) : 0;
    const side = carried - sideSpeed * bearable;
    const spareSquared = greater(0, grip * grip - forward * forward);
    wheel.forwardForce = forward;
    wheel.sideForce =
      side * side <= spareSquared ? side : Math.sign(side) * Math.sqrt(spareSquared);

    const braked = this.brakeTorque + this.holdingTorque > 0;
    const gripping = Math.abs(shaft.roadTorque) < shaft.roadLimit && !sliding;
    const stuck = braked && shaft.give === 0 && gripping && slipSpeed < STICK_SPEED;
    wheel.stickForward = stuck && this.forwardRate * slipSpeed < grip ? 0 : FREE;
  }

  /** Fills in what only the record needs. */
  measureSlip(): void {
    const { wheel, radius } = this;
    const road = Math.max(Math.abs(wheel.forwardSpeed), REFERENCE_SPEED);
    wheel.slip = this.forwardSlip / Math.max(road, Math.abs(wheel.spin * radius));
    wheel.slipAngle = wheel.sideSpeed === 0 ? 0 : atan(wheel.sideSpeed / road);
  }
}
