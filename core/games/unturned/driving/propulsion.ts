import type { Chassis } from '../../../physics/chassis.ts';
import { GRAVITY } from '../../../physics/constants.ts';
import { lerp } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import { Vector } from '../../../physics/vector.ts';
import { groundNormal } from './balance.ts';
import type { Controls } from './controls.ts';
import { TICK, type DrivingSpec, type EngineKind } from './spec.ts';

interface EngineRule {
  /** Seconds in which the demand closes on its goal: with throttle, in reverse, and with neither. */
  lag: readonly [forward: number, reverse: number, idle: number];
  /** Whether reverse asks for the reverse target. If not, it only winds the demand down. */
  reverses: boolean;
  /** Newtons in each tick for each m/s of demand. */
  thrust: number;
}

/** A car's row is for its pontoons. */
export const ENGINE_RULES: Record<EngineKind, EngineRule> = {
  Car: { lag: [4, 4, 8], reverses: true, thrust: 2 },
  Boat: { lag: [4, 4, 8], reverses: true, thrust: 4 },
  Plane: { lag: [1, 8, 16], reverses: false, thrust: 2 },
  Helicopter: { lag: [4, 8, 16], reverses: false, thrust: 3 },
  Blimp: { lag: [4, 4, 8], reverses: true, thrust: 2 },
  Train: { lag: [8, 8, 8], reverses: true, thrust: 0 },
};

/** Newtons in each tick at the target speed. */
export const DOWNFORCE = 40;
const HELICOPTER_RESPONSIVENESS = 2;
const WETNESS_APPROACH = 0.32;

/** The forces and torques that each kind of engine puts straight on the body, once a tick. */
export class Propulsion {
  /** The speed that the engine is wound up to. */
  demand = real(0);
  /** How far the propeller is in the water, 0..1. */
  wetness = real(0);
  /** A blimp's own switch. */
  floating = false;
  /** In the latest tick, in newtons: along the engine's direction, and straight up. */
  thrust = real(0);
  lift = real(0);
  /** The torques that full pitch and roll inputs gave in the latest tick. */
  pitchAuthority = real(0);
  rollAuthority = real(0);

  private readonly rule: EngineRule;
  private readonly torque = new Vector();

  constructor(
    private readonly spec: DrivingSpec,
    private readonly chassis: Chassis,
    private readonly controls: Controls,
  ) {
    this.rule = ENGINE_RULES[spec.engine];
  }

  tick(isAfloat: boolean): void {
    const { spec } = this;
    if (spec.engine === 'Car') this.pressDown();
    if (spec.engine === 'Car' && spec.pontoons.length === 0) return;
    this.wetness += ((isAfloat ? 1 : 0) - this.wetness) * WETNESS_APPROACH;
    this.windUp();
    this.torque.set(0, 0, 0);
    if (spec.engine === 'Car' || spec.engine === 'Boat') this.sail();
    else if (spec.engine === 'Plane') this.flyPlane();
    else if (spec.engine === 'Helicopter') this.flyHelicopter();
    else if (spec.engine === 'Blimp') this.flyBlimp();
    this.chassis.body.addLocalTorque(this.torque);
  }

  /** The game looks at wheels 0 and 1 only. */
  private get isOffWheels(): boolean {
    const { roles } = this.spec;
    for (let i = 0; i < roles.length; i++) {
      const { index } = roles[i];
      if ((index === 0 || index === 1) && this.chassis.wheels[i].grounded) return false;
    }
    return true;
  }

  private pressDown(): void {
    const { body } = this.chassis;
    if (groundNormal(this.chassis))
      body.force.addScaled(body.up, -DOWNFORCE * this.controls.speedFraction);
  }

  private windUp(): void {
    const { spec, rule } = this;
    const { throttle, effort } = this.controls;
    const target = throttle > 0 ? spec.forwardTarget : rule.reverses ? spec.reverseTarget : 0;
    const goal = target * Math.abs(throttle) * (spec.engine === 'Car' ? 1 : effort);
    const lag = rule.lag[throttle > 0 ? 0 : throttle < 0 ? 1 : 2];
    this.demand += ((goal - this.demand) * TICK) / lag;
  }

  private sail(): void {
    const { spec, wetness } = this;
    const { throttle, steer, steerAngle } = this.controls;
    const { force, forward } = this.chassis.body;
    this.thrust = this.rule.thrust * this.demand * wetness * wetness * spec.engineForce;
    const level = Math.sqrt(forward.x * forward.x + forward.z * forward.z);
    if (level > 0) {
      force.x += (this.thrust * forward.x) / level;
      force.z += (this.thrust * forward.z) / level;
    }
    const turn = steer * wetness;
    if (spec.engine === 'Car')
      this.torque.set(-2.5 * throttle * wetness, (turn * steerAngle) / 8, -2.5 * turn);
    else if (this.isOffWheels)
      this.torque.set(-10 * throttle * wetness, (turn * steerAngle) / 2, -5 * turn);
  }

  private flyPlane(): void {
    const { spec, controls } = this;
    const { flight } = spec;
    const { body, wheels } = this.chassis;
    const backing = wheels.length === 0 && controls.throttle < 0 ? 4 * spec.reverseTarget : 0;
    this.thrust = (this.rule.thrust * this.demand + backing) * spec.engineForce;
    this.lift = controls.speed > 0 ? GRAVITY * flight.lift * controls.speedFraction : 0;
    body.force.addScaled(body.forward, this.thrust).y += this.lift;

    const airSteer = lerp(flight.steerAtRest, flight.steerAtSpeed, controls.speedFraction);
    const authority = this.isOffWheels ? airSteer * flight.responsiveness : 0;
    this.turn(authority, authority / 4, authority / 2);
  }

  private flyHelicopter(): void {
    const { body } = this.chassis;
    const { steerAngle } = this.controls;
    this.thrust = this.rule.thrust * this.demand;
    body.force.addScaled(body.up, this.thrust);
    const authority = steerAngle * HELICOPTER_RESPONSIVENESS;
    this.turn(authority, steerAngle / 2, authority / 4);
  }

  private flyBlimp(): void {
    const { body } = this.chassis;
    this.thrust = this.rule.thrust * this.demand;
    this.lift = this.floating ? 0 : GRAVITY / 2;
    body.force.addScaled(body.forward, this.thrust).y += this.lift;
    const authority = this.controls.steerAngle * this.spec.flight.responsiveness;
    this.turn(authority / 4, authority * 2, authority / 4);
  }

  /** Takes the torque that a full input gives about each axis. */
  private turn(pitching: number, yawing: number, rolling: number): void {
    const { pitch, steer, roll } = this.controls;
    this.pitchAuthority = pitching;
    this.rollAuthority = rolling;
    this.torque.set(pitch * pitching, steer * yawing, -roll * rolling);
  }
}
