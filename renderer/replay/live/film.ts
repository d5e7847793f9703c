import { STEP } from '../../../core/physics/constants.ts';
import type { Moment } from '../moment.ts';

type Samples = readonly Record<string, number>[];

/** The picture trails the drive by this many steps, so that there is always a later one to move towards. */
const LAG = 1.5;
/** Each second, the picture's clock makes up this many times its error. */
const CATCH_UP = 4;
const KEPT = 12;

/** The last few steps of a drive, played smoothly however unevenly they arrive. */
export class Film {
  private samples: Samples = [];
  private time = 0;

  get latest(): Record<string, number> | undefined {
    return this.samples.at(-1);
  }

  add(samples: Samples): void {
    const time = samples.at(0)?.time ?? Infinity;
    this.samples = [...this.samples.filter((one) => one.time < time), ...samples].slice(-KEPT);
  }

  /** Moves on by one frame's seconds. */
  play(seconds: number): void {
    const { samples, latest } = this;
    if (!latest) return;
    const error = latest.time - LAG * STEP - (this.time + seconds);
    const isFarBehind = this.time + seconds < samples[0].time;
    this.time += seconds + error * (isFarBehind ? 1 : Math.min(1, CATCH_UP * seconds));
    this.time = Math.min(this.time, latest.time);
  }

  /** A drive that stands still is shown at its last step. */
  moment(isRunning: boolean): Moment {
    const { samples } = this;
    if (!isRunning) this.time = this.latest?.time ?? 0;
    const next = samples.findIndex(({ time }) => time >= this.time);
    const [before, after] = [samples[Math.max(0, next - 1)], samples[next]];
    return {
      before: (name) => before[name] ?? 0,
      after: (name) => after[name] ?? 0,
      share: next > 0 ? (this.time - before.time) / (after.time - before.time) : 0,
    };
  }
}
