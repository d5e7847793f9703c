import type { Substep } from '../../../physics/chassis.ts';
import { atan, clamp, greater } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import { FREE, type Wheel } from '../../../physics/wheel.ts';
import type { Mobility } from './substeps.ts';

/** GTA's traction curve. Slips are measured in units of their best: σ = 1 at the peak. */
export interface TractionCurve {
  max: number;
  min: number;
  peakSlip: number;
  /** In radians. */
  peakAngle: number;
  /** The σ at which grip has fallen to `min`. */
  slideFrom: number;
  longitudinalScale: number;
  lateralScale: number;
}

export function tractionAt({ max, min, slideFrom }: TractionCurve, sigma: number): number {
  if (sigma <= 1) return max * sigma;
  return sigma >= slideFrom ? min : max + ((min - max) * (sigma - 1)) / (slideFrom - 1);
}

/** Slips are taken against at least this speed (m/s), which keeps them finite at rest. */
export const SLIP_REFERENCE_SPEED = 3;
/** A locked tyre slower than this (m/s) is held still, or a parked car would creep down a slope. */
const STICK_SPEED = 0.15;

/** One wheel's spin and its tyre's force. Torques are given as forces at the rim. */
export class Tyre {
  // What the controller sets before a step.
  /** Signed. It fades to nothing as the rim goes from `limiterSpeed` to `cutSpeed`. */
  drive = real(0);
  limiterSpeed = real(1);
  cutSpeed = real(2);
  brake = real(0);
  /** Whether the brake lets go rather than take the tyre past its best slip. */
  antiLock = false;
  /** Multiplies the traction curve: the axle's bias, the surface, heat and wear. */
  grip = real(1);

  rimSpeed = real(0);
  /** Whether `antiLock` had to act in the last substep. */
  released = false;

  /** The contact patch's velocity in the last substep, on the body's axes, and one over its length. */
  private lastX = real(0);
  private lastZ = real(0);
  private lastPerSecond = real(0);
  private readonly perPeakSlip: number;
  private readonly perPeakAngle: number;
  private readonly perRadius: number;

  /** `inertia` is the mass at the rim that would spin up alike. */
  constructor(
    readonly wheel: Wheel,
    private readonly curve: TractionCurve,
    private readonly inertia: number,
    private readonly mobility: Mobility,
  ) {
    this.perPeakSlip = 1 / curve.peakSlip;
    this.perPeakAngle = 1 / curve.peakAngle;
    this.perRadius = 1 / wheel.spec.radius;
  }

  /**
   * The tyre is far stiffer than its wheel is heavy, so the spin is solved implicitly, with the
   * force taken as proportional to the slip. Where that overshoots the curve, the tyre has let go,
   * and the curve's own force acts instead.
   */
  solve(substep: Substep): void {
    const { wheel, curve, mobility } = this;
    const { forwardSpeed, sideSpeed, normalForce: load } = wheel;
    const { seconds, perSecond } = substep;
    const reference = greater(Math.abs(forwardSpeed), SLIP_REFERENCE_SPEED);
    const perReference = 1 / reference;
    const perSlipSpeed = perReference * this.perPeakSlip;
    const slipAngle = sideSpeed === 0 ? 0 : atan(sideSpeed * perReference);
    const across = slipAngle * this.perPeakAngle;
    const gripLoad = load * this.grip;
    const forwardScale = gripLoad * curve.longitudinalScale * perSlipSpeed;

    const resistance = this.inertia * perSecond;
    const momentum = resistance * this.rimSpeed;
    const stiffness =
      forwardScale * this.secant((this.rimSpeed - forwardSpeed) * perSlipSpeed, across);
    let rimSpeed = this.spinUp(momentum + stiffness * forwardSpeed, resistance + stiffness);
    this.released = false;
    if (this.antiLock && load > 0) {
      const direction = Math.sign(forwardSpeed);
      const slowest = forwardSpeed - direction * reference * curve.peakSlip;
      this.released = slowest * direction > 0 && (rimSpeed - slowest) * direction < 0;
      if (this.released) rimSpeed = slowest;
    }
    const slipSpeed = rimSpeed - forwardSpeed;
    const secant = this.secant(slipSpeed * perSlipSpeed, across);
    const hasLetGo = forwardScale * secant < stiffness;
    wheel.forwardForce = (hasLetGo ? forwardScale * secant : stiffness) * slipSpeed;
    if (hasLetGo && !this.released)
      rimSpeed = this.spinUp(momentum - wheel.forwardForce, resistance);
    if (rimSpeed === 0) {
      // A held wheel can stop the body, and never throws it back.
      const most = Math.abs(forwardSpeed) / (mobility.forward * seconds);
      wheel.forwardForce = clamp(wheel.forwardForce, -most, most);
    }

    // The side force is implicit too: it answers the slide as that will be when the substep ends,
    //   F = −c × (slide + drift + mobility × (F − last F) × dt),
    // where drift is what the last force let the slide gain. In a steady turn this is F = −c × slide.
    const { side, heading } = wheel;
    const sideScale = gripLoad * curve.lateralScale;
    const cornering =
      sideScale *
      secant *
      (sideSpeed === 0 ? perReference * this.perPeakAngle : across / sideSpeed);
    const gained = sideSpeed - (this.lastX * side.x + this.lastZ * side.z);
    const slide = sideSpeed + gained * seconds * this.lastPerSecond;
    const give = cornering * mobility.side * seconds;
    const most = greater(sideScale * secant, Math.abs(cornering * sideSpeed));
    wheel.sideForce = clamp((give * wheel.sideForce - cornering * slide) / (1 + give), -most, most);
    this.lastX = side.x * sideSpeed + heading.x * forwardSpeed;
    this.lastZ = side.z * sideSpeed + heading.z * forwardSpeed;
    this.lastPerSecond = wheel.grounded ? perSecond : 0;

    this.rimSpeed = rimSpeed;
    wheel.spin = rimSpeed * this.perRadius;
    wheel.load = load;
    wheel.slip = wheel.grounded ? (rimSpeed - forwardSpeed) * perReference : 0;
    wheel.slipAngle = slipAngle;
    wheel.stickForward = wheel.stickSide = rimSpeed === 0 && this.isParked() ? 0 : FREE;
  }

  /** Grip ÷ σ, for a slip of these parts. */
  private secant(along: number, across: number): number {
    const squared = along * along + across * across;
    if (squared <= 1) return this.curve.max;
    const sigma = Math.sqrt(squared);
    return tractionAt(this.curve, sigma) / sigma;
  }

  /** Solves resistance × speed = push + drive(speed) − brake. A brake stops a wheel, and no more. */
  private spinUp(push: number, resistance: number): number {
    const { drive, brake, limiterSpeed, cutSpeed } = this;
    const total = push + drive;
    if (Math.abs(total) <= brake) return 0;
    const braking = total > 0 ? brake : -brake;
    const speed = (total - braking) / resistance;
    if (Math.abs(speed) <= limiterSpeed || speed * drive <= 0) return speed;
    const direction = Math.sign(drive);
    const fade = Math.abs(drive) / (cutSpeed - limiterSpeed);
    const limited = (push - braking + fade * cutSpeed * direction) / (resistance + fade);
    return limited * direction <= cutSpeed ? limited : (push - braking) / resistance;
  }

  private isParked(): boolean {
    const { forwardSpeed, sideSpeed, plane, load } = this.wheel;
    const steepness = Math.abs(plane.normal.z / plane.normal.y);
    return (
      this.drive === 0 &&
      this.brake > load * steepness &&
      this.grip * this.curve.max > steepness &&
      Math.abs(forwardSpeed) + Math.abs(sideSpeed) < STICK_SPEED
    );
  }
}
