import type { Dashboard } from '../../../drives/model.ts';
import { RADIANS_PER_DEGREE, RPM_PER_RADIAN_A_SECOND, STEP } from '../../../physics/constants.ts';
import { lerp, moveTowards } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import type { Wheel } from '../../../physics/wheel.ts';
import type { WheelCollider } from '../wheel-collider/wheel-collider.ts';
import type { Controls } from './controls.ts';
import { Gearbox } from './gearbox.ts';
import type { DrivingSpec, WheelRole } from './spec.ts';

/** The friction stiffness of a sled's runners, and of any parked vehicle's tyres. */
export const SLIDING_STIFFNESS = 0.25;
/** The share of its way that the stiffness goes in one step. */
const STIFFNESS_APPROACH = 4 * STEP;
/** N·m on each wheel while there is no throttle. */
const IDLE_BRAKE = 1;

/** Without a gearbox, the target speed in m/s is itself each driven wheel's torque in N·m. */
export function ungearedTorque(spec: DrivingSpec, throttle: number, speed: number): number {
  if (throttle === 0) return 0;
  const target = throttle > 0 ? spec.forwardTarget : spec.reverseTarget;
  const isPast = throttle > 0 ? speed > target : speed < target;
  return target * Math.abs(throttle) * spec.torqueMultiplier * (isPast ? spec.torquePastTarget : 1);
}

function meanRpm(wheels: readonly Wheel[], countsAirborne: boolean): number {
  let spin = 0;
  let count = 0;
  for (let i = 0; i < wheels.length; i++) {
    if (!wheels[i].grounded && !countsAirborne) continue;
    spin += Math.abs(wheels[i].spin);
    count++;
  }
  return count > 0 ? (spin / count) * RPM_PER_RADIAN_A_SECOND : 0;
}

/** A collider that the game knows of, with the stiffnesses that it drifts towards. */
interface KnownWheel {
  collider: WheelCollider;
  role: WheelRole;
  forwardGoal: number;
  sideGoal: number;
}

/** What the game sets on its wheel colliders each frame: steering, torques and grip. */
export class WheelRules {
  readonly gearbox: Gearbox | undefined;
  /** For each driven wheel, and for each wheel that has a brake. */
  motorTorque = real(0);
  brakeTorque = real(0);
  private readonly fullBrake: number;
  private readonly known: KnownWheel[] = [];
  private readonly unknown: WheelCollider[] = [];
  private readonly driven: Wheel[];
  private readonly feeding: Wheel[];
  private readonly steered: KnownWheel[];

  /** `snow` is 0..1, and holds for the whole drive. */
  constructor(
    private readonly spec: DrivingSpec,
    private readonly colliders: readonly WheelCollider[],
    private readonly controls: Controls,
    snow: number,
  ) {
    this.gearbox = spec.gearbox && new Gearbox(spec.gearbox);
    this.fullBrake = spec.brakeTorque * lerp(1, spec.snowBrake, snow);
    const goalOf = (stiffness: number): number =>
      spec.sleds ? SLIDING_STIFFNESS : stiffness * lerp(1, spec.snowStiffness, snow);
    for (const [i, role] of spec.roles.entries()) {
      const collider = colliders[i];
      const isKnown = role.index >= 0;
      const forwardGoal = isKnown ? goalOf(role.forwardStiffness) : role.forwardStiffness;
      const sideGoal = isKnown ? goalOf(role.sideStiffness) : role.sideStiffness;
      collider.forwardStiffness = forwardGoal;
      collider.sideStiffness = sideGoal;
      if (isKnown) this.known.push({ collider, role, forwardGoal, sideGoal });
      else this.unknown.push(collider);
    }
    const wheelsThat = (flag: 'driven' | 'feedsGearbox'): Wheel[] =>
      colliders.filter((_, i) => spec.roles[i][flag]).map(({ wheel }) => wheel);
    this.driven = wheelsThat('driven');
    this.feeding = wheelsThat('feedsGearbox');
    this.steered = this.known.filter(({ role }) => role.steering !== 0);
  }

  /** With a driver in the seat, and no key pressed. */
  wait(): void {
    for (let i = 0; i < this.colliders.length; i++) this.colliders[i].brakeTorque = IDLE_BRAKE;
  }

  /** With nobody in the seat. */
  park(): void {
    const { known, spec } = this;
    this.motorTorque = 0;
    this.brakeTorque = spec.parkingBrakeTorque;
    for (let i = 0; i < known.length; i++) {
      const { collider } = known[i];
      collider.motorTorque = 0;
      collider.brakeTorque = spec.parkingBrakeTorque;
      collider.forwardStiffness = collider.sideStiffness = SLIDING_STIFFNESS;
    }
  }

  drive(): void {
    const { known, unknown, controls, fullBrake } = this;
    const { throttle, steer, opposesMotion } = controls;
    const braking = controls.braking || opposesMotion;
    const idleBrake = throttle === 0 ? IDLE_BRAKE : 0;
    this.turnWheels();
    this.runEngine();
    if (opposesMotion) this.motorTorque = 0;
    this.brakeTorque = braking ? fullBrake : idleBrake;

    for (let i = 0; i < unknown.length; i++) unknown[i].brakeTorque = 0;
    for (let i = 0; i < known.length; i++) {
      const { collider, role, forwardGoal, sideGoal } = known[i];
      const skidSteering = role.track !== 0 && steer !== 0;
      collider.motorTorque = role.driven ? this.motorTorque : 0;
      collider.brakeTorque = braking && role.braked ? fullBrake : skidSteering ? 0 : idleBrake;
      collider.forwardStiffness += (forwardGoal - collider.forwardStiffness) * STIFFNESS_APPROACH;
      collider.sideStiffness += (sideGoal - collider.sideStiffness) * STIFFNESS_APPROACH;
      if (skidSteering) this.steerTrack(collider, role);
    }
  }

  /** The wheels turn at a limited rate, so they start at the angles that the other's have reached. */
  takeOver(before: WheelRules): void {
    for (const [i, { collider }] of this.steered.entries())
      collider.wheel.steerTo(before.steered.at(i)?.collider.wheel.steerAngle ?? 0);
  }

  show(dashboard: Dashboard): void {
    const { gearbox, controls, steered, driven } = this;
    let steering = 0;
    for (let i = 0; i < steered.length; i++) {
      const { collider, role } = steered[i];
      if (role.steering > steering && (collider.wheel.grounded || this.spec.engine === 'Car'))
        steering = role.steering;
    }
    dashboard.steerLock = controls.steerAngle * steering * RADIANS_PER_DEGREE;
    if (gearbox) {
      dashboard.gear = gearbox.gear;
      dashboard.shiftCause = gearbox.cause;
      dashboard.engineRpm = gearbox.engineRpm;
      dashboard.engineTorque = gearbox.engineTorque;
      return;
    }
    if (controls.throttle !== 0 && !controls.opposesMotion)
      dashboard.gear = Math.sign(controls.throttle);
    dashboard.engineRpm = meanRpm(driven, true);
    dashboard.engineTorque = Math.abs(this.motorTorque) * driven.length;
  }

  private turnWheels(): void {
    const { steered, controls } = this;
    const angle = controls.steer * controls.steerAngle * RADIANS_PER_DEGREE;
    const turn = this.spec.steerRate * RADIANS_PER_DEGREE * STEP;
    for (let i = 0; i < steered.length; i++) {
      const { wheel } = steered[i].collider;
      const goal = angle * steered[i].role.steering;
      // At a negative rate this moves away from the goal without end, as the game's wheel does.
      wheel.steerTo(moveTowards(wheel.steerAngle, goal, turn));
    }
  }

  private runEngine(): void {
    const { gearbox, controls, spec } = this;
    const throttle = controls.throttle * controls.effort;
    if (!gearbox) {
      this.motorTorque = ungearedTorque(spec, throttle, controls.speed);
      return;
    }
    gearbox.wheelRpm = meanRpm(this.feeding, spec.gearbox?.countsAirborneWheels === true);
    gearbox.update(controls);
    this.motorTorque = gearbox.wheelTorque * throttle;
  }

  /** The side friction's factor compounds frame by frame, so it settles far below its own value. */
  private steerTrack(collider: WheelCollider, role: WheelRole): void {
    const { steer, throttle, speedFraction } = this.controls;
    const { torque, sideFriction, maxSpeedScale } = this.spec.tracks;
    const amount = steer * lerp(1, maxSpeedScale, speedFraction);
    collider.motorTorque += role.track * amount * torque * (throttle < 0 ? -1 : 1);
    collider.sideStiffness *= lerp(1, sideFriction, Math.min(1, Math.abs(amount)));
  }
}
