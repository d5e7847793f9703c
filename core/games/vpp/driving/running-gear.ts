import type { Surface } from '../../../drives/model.ts';
import type { Chassis, Substep } from '../../../physics/chassis.ts';
import { STEP } from '../../../physics/constants.ts';
import { real } from '../../../physics/real.ts';
import { greater } from '../../../physics/exact-math.ts';
import type { Gearbox } from '../gearbox/gearbox.ts';
import { AntiLock, TractionControl } from './aids.ts';
import { compressionOf, Corner } from './corner.ts';
import { UNLIMITED } from './coupling.ts';
import type { Design } from './design.ts';
import { Powertrain } from './powertrain.ts';
import { ADHERENT_SLIP } from './tyre-curve.ts';

/** The wheels and all that turns them, solved together in each substep. */
export class RunningGear {
  readonly corners: readonly Corner[];
  readonly powertrain: Powertrain;

  // Set for each step.
  throttle = real(0);
  tractionControlOn = false;
  braking = false;
  /** The share of the throttle that traction control let through in the latest substep. */
  throttleKept = real(1);

  private readonly driven: readonly Corner[];
  private readonly tractionControl: TractionControl;

  constructor(
    private readonly design: Design,
    chassis: Chassis,
    surface: Surface,
    private readonly gearbox: Gearbox,
  ) {
    const { config, assumed, mostSubsteps } = design;
    const tyres = config.tireFriction;
    const ground = {
      tyres,
      grip: surface === 'snow' ? Math.max(0, assumed.snowGrip) : 1,
    };
    const abs = new AntiLock(config.antiLock, tyres);
    this.corners = chassis.wheels.map(
      (wheel, i) => new Corner(wheel, design.corners[i], ground, abs, STEP / mostSubsteps),
    );
    this.driven = design.driveline.drivenWheels.map((wheel) => this.corners[wheel]);
    const shafts = this.corners.map((corner) => corner.shaft);
    this.powertrain = new Powertrain(design, gearbox, shafts);
    this.tractionControl = new TractionControl(config.tractionControl, tyres);
  }

  /** The pedal and the lever, 0 to 1. Park locks the driven wheels. */
  brake(pedal: number, handbrake: number): void {
    const { corners, driven } = this;
    this.braking = pedal + handbrake > 0 || this.gearbox.parked;
    for (let i = 0; i < corners.length; i++) {
      const corner = corners[i];
      corner.brakeTorque = pedal * corner.spec.brakeTorque;
      corner.holdingTorque = handbrake * corner.spec.handbrakeTorque;
    }
    if (this.gearbox.parked)
      for (let i = 0; i < driven.length; i++) driven[i].holdingTorque = UNLIMITED;
  }

  /** How far the driven wheel that slips most is past adhering, in m/s. */
  wheelspin(): number {
    const { driven } = this;
    let slip = ADHERENT_SLIP;
    for (let i = 0; i < driven.length; i++) slip = greater(slip, Math.abs(driven[i].forwardSlip));
    return slip - ADHERENT_SLIP;
  }

  lockWheels(): void {
    for (let i = 0; i < this.corners.length; i++) this.corners[i].holdingTorque = UNLIMITED;
  }

  solve(substep: Substep): void {
    const { corners, powertrain } = this;
    const { barRates } = this.design;
    for (let axle = 0; axle < barRates.length; axle++) {
      const left = corners[2 * axle];
      const right = corners[2 * axle + 1];
      left.barForce = barRates[axle] * (compressionOf(left.wheel) - compressionOf(right.wheel));
      right.barForce = -left.barForce;
      left.prepare(substep);
      right.prepare(substep);
    }
    this.limitWheelspin();
    powertrain.engine.throttle = this.throttle * this.throttleKept;
    powertrain.solve(substep);
    for (let i = 0; i < corners.length; i++) corners[i].finish();
  }

  private limitWheelspin(): void {
    const { driven } = this;
    this.throttleKept = 1;
    if (!this.tractionControlOn || this.throttle === 0) return;
    const direction = Math.sign(this.gearbox.ratio);
    let slip = 0;
    for (let i = 0; i < driven.length; i++)
      slip = Math.max(slip, direction * driven[i].forwardSlip);
    this.throttleKept = this.tractionControl.throttleAt(slip);
  }
}
