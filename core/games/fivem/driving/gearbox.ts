import type { ShiftCause } from '../../../drives/model.ts';
import { STEP } from '../../../physics/constants.ts';
import { real } from '../../../physics/real.ts';
import type { Assumed } from '../keys/settings.ts';

export const TOP_RATIO = 0.9;

/** GTA's ratios, by the count of gears. With seven or eight, the last is shorter than the one before. */
export const STOCK_RATIOS: readonly (readonly number[])[] = [
  [0.9],
  [3.333, 0.9],
  [3.333, 1.567, 0.9],
  [3.333, 1.826, 1.222, 0.9],
  [3.333, 1.924, 1.358, 1.054, 0.9],
  [3.333, 1.949, 1.392, 1.095, 0.946, 0.9],
  [3.333, 1.934, 1.372, 1.07, 0.918, 0.867, 0.9],
  [3.333, 1.898, 1.321, 1.011, 0.851, 0.788, 0.803, 0.9],
];

export interface GearboxSpec extends Assumed<'drive'> {
  ratios: readonly number[];
  /** Where a gear of ratio 1 meets the limiter, in m/s. */
  limiterSpeed: number;
  /** The revs at which each gear but the last is left. */
  upshifts: readonly number[];
  upshiftTime: number;
  downshiftTime: number;
}

/** The share of the drive force that the engine gives, up to the limiter. Gears count from 1, and the first doesn't fade. */
export function driveShape(
  { fadeFrom, atLimiter }: Assumed<'drive'>,
  gear: number,
  revs: number,
): number {
  if (revs <= fadeFrom || gear <= 1) return 1;
  return revs >= 1 ? atLimiter : 1 - ((1 - atLimiter) * (revs - fadeFrom)) / (1 - fadeFrom);
}

const REV_STEP = 0.002;

/**
 * The revs at which each gear is left: `upshift`, unless drag would hold the car in that gear short
 * of the limiter. Then it is left as soon as the next one pulls harder. Otherwise a car could stay
 * for good just under its shift point, and one more gear could make it slower.
 * `pull` and `drag` are forces.
 */
export function upshiftsOf(
  { ratios, limiterSpeed, fadeFrom, upshift, downshift }: Omit<GearboxSpec, 'upshifts'>,
  pull: (gear: number, revs: number) => number,
  drag: (speed: number) => number,
): number[] {
  return ratios.slice(1).map((next, index) => {
    const [gear, ratio] = [index + 1, ratios[index]];
    if (pull(gear, 1) >= drag(limiterSpeed / ratio)) return upshift;
    let revs = Math.max(fadeFrom, downshift + REV_STEP);
    while (revs < upshift && pull(gear + 1, (revs * next) / ratio) <= pull(gear, revs))
      revs += REV_STEP;
    return Math.min(revs, upshift);
  });
}

/** Slower than this (m/s), the pedal picks the direction. Faster, the opposite pedal brakes. */
const TURNAROUND_SPEED = 0.5;

/** GTA's automatic, which goes by the ground's speed, so that wheelspin never shifts it. */
export class Gearbox {
  /** −1 is reverse, which has first's ratio. */
  gear = 1;
  cause: ShiftCause = 'none';
  /** The share of this step in which there is drive. */
  engagement = real(1);
  private shiftTimeLeft = real(0);
  private lastPace = NaN;
  /** How long before the last step's end an upshift began, in seconds. */
  private headStart = real(0);

  constructor(private readonly spec: GearboxSpec) {}

  get ratio(): number {
    return this.spec.ratios[Math.abs(this.gear) - 1];
  }

  update(groundSpeed: number, throttle: number): void {
    const { ratios, limiterSpeed, upshifts, downshift } = this.spec;
    const { gear } = this;
    const pace = groundSpeed / limiterSpeed;
    const gain = pace - this.lastPace;
    const { headStart } = this;
    this.lastPace = pace;
    this.headStart = 0;
    if (throttle * gear < 0 && groundSpeed * Math.sign(gear) < TURNAROUND_SPEED) {
      this.gear = Math.sign(throttle);
      this.cause = 'direction';
    } else if (gear > 0 && this.shiftTimeLeft === 0) {
      const short = gear < ratios.length ? upshifts[gear - 1] / ratios[gear - 1] - pace : Infinity;
      if (short <= 0 || headStart > 0) this.shift(1, headStart);
      else if (gear > 1 && pace * ratios[gear - 2] < downshift) this.shift(-1, 0);
      // The drive is cut at the moment within the step, or a sprint's time would depend on where the steps fall.
      else if (short < gain)
        this.headStart = Math.min(this.spec.upshiftTime, STEP * (1 - short / gain));
    }
    this.engagement = Math.max(0, 1 - (this.shiftTimeLeft + this.headStart) / STEP);
    this.shiftTimeLeft = Math.max(0, this.shiftTimeLeft - STEP);
  }

  private shift(by: number, elapsed: number): void {
    this.gear += by;
    this.cause = by > 0 ? 'up-threshold' : 'down-threshold';
    this.shiftTimeLeft = (by > 0 ? this.spec.upshiftTime : this.spec.downshiftTime) - elapsed;
  }
}
