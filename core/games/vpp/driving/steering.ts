import { RADIANS_PER_DEGREE } from '../../../physics/constants.ts';
import { atan, clamp, tan } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import type { Wheel } from '../../../physics/wheel.ts';
import { STEERING_MODE } from '../keys/chassis.ts';
import type { Design } from './design.ts';

const MOST_LOCK = 85;

/** Each axle's share of the steering angle, and how far it is ahead of the line that it turns about. */
export function steeredAxles({ config, geometry }: Design): { share: number; reach: number }[] {
  const positions = config.axles.map((_, axle) => geometry.wheels[2 * axle][2]);
  const fixed = positions.filter((_, i) => config.axles[i].steeringMode === STEERING_MODE.off);
  const line = geometry.ackermanLine ?? fixed.reduce((a, b) => a + b, 0) / (fixed.length || 1);
  const pivot = geometry.ratioLine ?? line;
  const furthest = Math.max(...positions.map((z) => Math.abs(z - pivot)));
  return config.axles.map(({ steeringMode, steeringRatio }, axle) => ({
    // In the order of STEERING_MODE.
    share: [0, 1, steeringRatio, (positions[axle] - pivot) / furthest][steeringMode],
    reach: Math.abs(positions[axle] - line),
  }));
}

export class Steering {
  /** Radians at full input. */
  readonly lock: number;
  private readonly axles: { left: Wheel; right: Wheel; share: number; spread: number }[];
  private input = real(0);

  constructor(design: Design, wheels: readonly Wheel[]) {
    const { ackerman, maxSteerAngle } = design.config.steering;
    this.axles = steeredAxles(design).flatMap(({ share, reach }, axle) => {
      const [left, right] = [wheels[2 * axle], wheels[2 * axle + 1]];
      const track = Math.abs(right.mount.x - left.mount.x);
      const spread = ackerman !== 0 && reach > 0 ? track / reach : 0;
      return share === 0 ? [] : [{ left, right, share, spread }];
    });
    const lock = clamp(maxSteerAngle, 0, MOST_LOCK) * RADIANS_PER_DEGREE;
    this.lock = this.axles.length > 0 ? lock : 0;
  }

  /** −1 to 1. By Ackermann's rule, cot(outer) = cot(inner) + track ÷ reach. */
  steer(input: number): void {
    if (input === this.input) return;
    this.input = input;
    for (let i = 0; i < this.axles.length; i++) {
      const { left, right, share, spread } = this.axles[i];
      const inner = input * share * this.lock;
      const tangent = tan(inner);
      const outer = spread === 0 ? inner : atan(tangent / (1 + Math.abs(tangent) * spread));
      left.steerTo(input < 0 ? inner : outer);
      right.steerTo(input < 0 ? outer : inner);
    }
  }
}
