import type { Chassis } from '../physics/chassis.ts';
import { GRAVITY, STEP, STEPS_A_SECOND } from '../physics/constants.ts';
import { real } from '../physics/real.ts';
import { Vector } from '../physics/vector.ts';

/** A vehicle slower than this (m/s) has stopped. */
export const STOPPED = 0.2;
/** Slips are taken against at least this speed (m/s), since they mean little at a crawl. */
export const SLIP_SPEED = 3;
/** Below this speed (m/s) the direction of travel means little, and the nose's is used. */
const CREEP = 1;
/** The cosine of 70°. */
const OVERTURNED = 0.342;

/** What an onlooker would measure of the body, updated after each step. */
export class Motion {
  steps = 0;
  /** Over the ground, negative when going backwards; and the same a step earlier. */
  speed = real(0);
  lastSpeed = real(0);
  distance = real(0);
  /** Of the centre of mass, above where it started. */
  height = real(0);
  /** Along and across (right) the direction of travel, and upward. */
  longitudinalG = real(0);
  lateralG = real(0);
  verticalG = real(0);
  /** rad/s about the vertical, right positive. */
  yawRate = real(0);
  /** It lies on its side or its roof, on the ground or in the water. */
  overturned = false;

  private readonly startHeight: number;
  private readonly lastVelocity = new Vector();

  constructor(private readonly chassis: Chassis) {
    this.startHeight = chassis.body.position.y;
    this.lastVelocity.copy(chassis.body.velocity);
  }

  get time(): number {
    return this.steps / STEPS_A_SECOND;
  }

  update(): void {
    const { body, ground, hull, forwardSpeed } = this.chassis;
    const { velocity, up, position } = body;
    const { normal } = ground.base;
    const uphill = velocity.z * normal.y - velocity.y * normal.z;
    const pace = Math.sqrt(velocity.x * velocity.x + uphill * uphill);
    this.steps++;
    this.lastSpeed = this.speed;
    this.speed = forwardSpeed < 0 ? -pace : pace;
    this.distance += pace * STEP;
    this.height = position.y - this.startHeight;
    this.yawRate = body.spin.y;
    this.overturned =
      up.y * normal.y + up.z * normal.z < OVERTURNED &&
      (hull.touching || position.y < ground.waterLevel + 1);

    const last = this.lastVelocity;
    const perStep = 1 / (STEP * GRAVITY);
    const acrossG = (velocity.x - last.x) * perStep;
    const uphillG = (uphill - (last.z * normal.y - last.y * normal.z)) * perStep;
    const perSpeed = pace > CREEP ? 1 / this.speed : 0;
    const travelX = pace > CREEP ? velocity.x * perSpeed : body.forward.x;
    const travelZ = pace > CREEP ? uphill * perSpeed : body.forward.z;
    this.longitudinalG = acrossG * travelX + uphillG * travelZ;
    this.lateralG = acrossG * travelZ - uphillG * travelX;
    this.verticalG = (velocity.y - last.y) * perStep;
    last.copy(velocity);
  }
}
