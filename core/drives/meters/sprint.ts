import { STEP } from '../../physics/constants.ts';
import { real } from '../../physics/real.ts';
import type { Inputs } from '../inputs.ts';
import { SPRINT_SPEEDS } from '../metrics.ts';
import type { Motion } from '../motion.ts';
import type { Logbook } from './logbook.ts';

/** In metres. */
export const QUARTER_MILE = 402.336;
const MARKS = Object.entries(SPRINT_SPEEDS)
  .map(([name, speed]) => ({ name, speed }))
  .sort((a, b) => a.speed - b.speed);

/** None of them changes once it is reached. */
export const SPRINT_READINGS = [
  ...Object.keys(SPRINT_SPEEDS),
  'quarterMileTime',
  'quarterMileSpeed',
];

/** Times from the first throttle, interpolated within a step. */
export class SprintMeter {
  private startTime = real(-1);
  private startDistance = real(0);
  private nextMark = 0;
  private pastQuarterMile = false;

  constructor(private readonly log: Logbook) {}

  update(motion: Motion, inputs: Inputs): void {
    const { speed, lastSpeed } = motion;
    if (this.startTime < 0) {
      if (inputs.throttle <= 0) return;
      this.startTime = motion.time - STEP;
      this.startDistance = motion.distance - Math.abs(speed) * STEP;
    }
    const elapsed = motion.time - this.startTime;
    for (; this.nextMark < MARKS.length; this.nextMark++) {
      const mark = MARKS[this.nextMark];
      if (speed < mark.speed || lastSpeed >= mark.speed) break;
      this.log.enter(mark.name, elapsed - (STEP * (speed - mark.speed)) / (speed - lastSpeed));
    }
    const beyond = motion.distance - this.startDistance - QUARTER_MILE;
    if (beyond >= 0 && speed > 0 && !this.pastQuarterMile) {
      this.pastQuarterMile = true;
      this.log.enter('quarterMileTime', elapsed - beyond / speed);
      this.log.enter('quarterMileSpeed', speed);
    }
  }
}
