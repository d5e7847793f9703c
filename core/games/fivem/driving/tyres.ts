import type { Chassis, WheelModel } from '../../../physics/chassis.ts';
import { GRAVITY, STEP } from '../../../physics/constants.ts';
import { ForceWatch } from '../../../physics/force-watch.ts';
import { real } from '../../../physics/real.ts';
import { FREE, type Wheel } from '../../../physics/wheel.ts';
import type { CarSpec } from './spec.ts';
import { fewestSubsteps, mobilityOf } from './substeps.ts';
import { Axle } from './suspension.ts';
import { SLIP_REFERENCE_SPEED, Tyre } from './tyre.ts';

/** The error that a step may make in the body's speed (m/s), and in a slip, as a share of the best. */
const SPEED_TOLERANCE = 0.01;
const SLIP_TOLERANCE = 0.15;
/** Accuracy asks for no more substeps than this: a force that jumps is no better for them. */
const MOST_FOR_ACCURACY = 4;

const isHeld = ({ wheel, drive }: Tyre): boolean => wheel.stickForward !== FREE && drive === 0;

/** A car's four tyres and their suspension, on the shared chassis. */
export class Tyres implements WheelModel {
  readonly all: readonly Tyre[];
  /** What presses the body down besides its usual weight, in m/s². The controller sets it. */
  downforce = real(0);

  private readonly axles: readonly Axle[];
  private readonly fewest: number;
  private readonly peakSlip: number;
  private readonly pitchInertia: number;
  private readonly wheelbase: number;
  private readonly extraGravity: number;
  private readonly forces: ForceWatch;
  /** What the links moved to the rear axle in the last substep, in N. */
  private linkLoad = real(0);

  constructor(wheels: readonly Wheel[], { traction, body, chassis, suspension }: CarSpec) {
    const inertia = (body.spinningMass * chassis.mass) / 2;
    const mobility = mobilityOf(chassis);
    this.all = wheels.map((wheel) => new Tyre(wheel, traction, inertia, mobility));
    this.axles = suspension.bars.map(
      (bar, axle) => new Axle(wheels[2 * axle], wheels[2 * axle + 1], bar, suspension),
    );
    this.fewest = fewestSubsteps(chassis, suspension);
    this.peakSlip = traction.peakSlip;
    this.pitchInertia = chassis.inertia.xx;
    this.wheelbase = body.wheelbase;
    this.extraGravity = GRAVITY * (suspension.gravityScale - 1);
    this.forces = new ForceWatch(wheels.length);
  }

  /**
   * Besides the speed's error, a slip is taken against a ground speed that is one substep old. Both
   * errors shrink with the count.
   */
  substeps(chassis: Chassis): number {
    const { body, forwardSpeed, ground } = chassis;
    // The last step gives no warning of a bump.
    if (ground.bumps.length > 0) return Math.max(this.fewest, MOST_FOR_ACCURACY);
    this.forces.update(chassis);
    // How a held car rests on a slope depends on the count, so one that changed would keep it rocking.
    if (this.all.every(isHeld)) return this.fewest;
    const { speedError, push } = this.forces;
    const reference = Math.max(Math.abs(forwardSpeed), SLIP_REFERENCE_SPEED);
    const slipError = (Math.abs(push) * STEP) / (body.mass * reference * this.peakSlip);
    const wanted = Math.ceil(Math.max(speedError / SPEED_TOLERANCE, slipError / SLIP_TOLERANCE));
    return Math.max(this.fewest, Math.min(wanted, MOST_FOR_ACCURACY));
  }

  solve({ body, substep }: Chassis): void {
    this.axles[0].solve();
    this.axles[1].solve();
    this.transferThroughLinks();
    let pitchTorque = 0;
    for (let i = 0; i < this.all.length; i++) {
      const { wheel } = this.all[i];
      this.all[i].solve(substep);
      const lengthwise = wheel.forwardForce * wheel.heading.z + wheel.sideForce * wheel.side.z;
      pitchTorque -= lengthwise * wheel.spec.forceHeight;
    }
    // The solver applies all of a tyre's force at the roll centre. This takes the lengthwise part
    // back down to the road, so that load transfer is m·a·h ÷ L whatever the roll centres.
    body.spin.addScaled(body.right, (pitchTorque * substep.seconds) / this.pitchInertia);
    this.linkLoad = -pitchTorque / this.wheelbase;
    body.velocity.addScaled(body.up, -this.downforce * substep.seconds);
    body.velocity.y -= this.extraGravity * substep.seconds;
  }

  /**
   * The part of that transfer which arises below the roll centres goes straight to the tyres, as it
   * does through the links of a car with anti-dive. Through the springs it would overshoot, and a
   * stop at 2.5 g would throw the car onto its nose.
   */
  private transferThroughLinks(): void {
    const { axles, linkLoad } = this;
    const from = axles[linkLoad > 0 ? 0 : 1];
    const to = axles[linkLoad > 0 ? 1 : 0];
    const moved = Math.min(Math.abs(linkLoad), from.load);
    if (moved === 0 || to.load === 0) return;
    from.addLoad(-moved);
    to.addLoad(moved);
  }
}
