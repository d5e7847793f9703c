import { corrected, foreseen, slopesAt, type Slopes } from './slopes.ts';
import { plannedStep } from './step.ts';
import {
  cheapest,
  costOf,
  distanceOf,
  isHeld,
  isOnTarget,
  isReached,
  type Task,
  type Tester,
  type Trial,
} from './trial.ts';
import { movedBy } from './variables.ts';

// Sequential linear programming, shaped for drives. They are dear, so slopes are measured once and
// then corrected from the steps themselves. Caps and shifts make figures flat or jumpy, so probes are
// wide, and a stall is met with other probes and at last with seeded jumps.

const FIRST_PROBES = [-0.15];
/** Tried in turn while the search is stalled. */
const LATER_PROBES = [[0.1], [-0.7, 0.7], [-0.03]];
const FIRST_REACH = 0.8;
const LONGEST_REACH = 1.6;
const SHRINK = 2.5;
/** Steps in a row that may fail before the slopes are given up. */
const MOST_FAILURES = 4;
const MOST_STEPS = 18;
const JUMP_REACHES = [0.3, 0.7, 1.4];
const JUMPS = 10;

/** A gain of less than this isn't worth a drive. */
const worthwhile = ({ cost }: Trial): number => 0.003 + 0.02 * cost;

/** A trial, and the slopes as they are known there. */
interface Foothold {
  trial: Trial;
  slopes: Slopes;
}

interface Step {
  /** Absent when the values can't be driven. */
  next?: Foothold;
  /** The largest move of a key. */
  length: number;
  isSmooth: boolean;
}

export class Search {
  private state: number;

  constructor(
    private readonly task: Task,
    private readonly test: Tester,
    private readonly mayGoOn: () => boolean,
    seed: number,
  ) {
    this.state = (Math.abs(Math.trunc(seed)) % 2147483646) + 1;
  }

  async solve(start: Trial): Promise<Trial> {
    let best = await this.descend(start);
    for (const reach of JUMP_REACHES) {
      if (isReached(this.task, best) || !this.mayGoOn()) break;
      const landed = cheapest(await this.test(this.jumpsFrom(best, reach)));
      if (!landed || landed.cost > 2 * best.cost) continue;
      const found = await this.descend(landed, []);
      if (found.cost < best.cost - worthwhile(best)) best = found;
    }
    return best;
  }

  private async descend(from: Trial, laterProbes = LATER_PROBES): Promise<Trial> {
    const { task } = this;
    const isDone = (trial: Trial): boolean => isOnTarget(task, trial) && isHeld(task, trial);
    const follow = async (here: Trial, probes: readonly number[]): Promise<Trial> => {
      const driven: (Trial | undefined)[] = [];
      const test: Tester = async (points) => {
        const trials = await this.test(points);
        driven.push(...trials);
        return trials;
      };
      const stepped = await this.follow(here, await slopesAt(task, test, here, probes));
      // A probe moves one key by an arbitrary amount, so it is taken only where steps do far worse.
      const probe = cheapest(driven);
      return probe && probe.cost < stepped.cost - 2 * worthwhile(stepped) ? probe : stepped;
    };
    if (isDone(from)) return from;

    let best = await follow(from, FIRST_PROBES);
    for (let stalls = 0; stalls < laterProbes.length && !isDone(best) && this.mayGoOn();) {
      // With the targets reached, only holds are left to gain, and they may well be forced.
      if (isReached(task, best) && stalls >= (isHeld(task, best) ? 1 : 2)) break;
      const found = await follow(best, laterProbes[stalls]);
      stalls = found.cost < 0.7 * best.cost ? 0 : stalls + 1;
      best = found;
    }
    return best;
  }

  /** Steps along the slopes while that pays. */
  private async follow(from: Trial, slopes: Slopes): Promise<Trial> {
    let best: Foothold = { trial: from, slopes };
    let [here, reach, failures] = [best, FIRST_REACH, 0];
    for (let steps = 0; steps < MOST_STEPS && failures < MOST_FAILURES; steps++) {
      // From beside the target, the way back may be as long as the step that missed it.
      const step = await this.step(
        here,
        here === best ? reach : SHRINK * reach,
        best.trial.cost - worthwhile(best.trial),
      );
      if (!step && here === best) break;
      const { next, length = reach } = step ?? {};
      if (next && next.trial.cost < best.trial.cost) {
        // Across the point where a figure comes or goes, the slopes say nothing.
        if (!step?.isSmooth) return next.trial;
        [best, here, failures] = [next, next, 0];
        reach = Math.min(LONGEST_REACH, Math.max(reach, 1.5 * length));
        continue;
      }
      if (here === best) [reach, failures] = [length / SHRINK, failures + 1];
      // A step that mends the holds often lands beside the target, and the next from there finds it.
      const isPromising =
        next && step?.isSmooth && (here === best || next.trial.cost < here.trial.cost / 3);
      here = isPromising ? next : best;
    }
    return best.trial;
  }

  /** Drives the step that the slopes suggest, unless they foresee no cost below `toBeat`. */
  private async step(
    { trial, slopes }: Foothold,
    reach: number,
    toBeat: number,
  ): Promise<Step | undefined> {
    const { task } = this;
    const values = plannedStep(task, trial, slopes, reach);
    if (costOf(task, values, foreseen(task, trial, slopes, values)) > toBeat) return undefined;
    const [landed] = await this.test([values]);
    const distances = task.variables.map((one, i) => distanceOf(one, trial.values[i], values[i]));
    const hasSameFigures = (other: Trial): boolean =>
      task.goals.every(
        ({ metric }) => (other.metrics[metric] === null) === (trial.metrics[metric] === null),
      );
    return {
      next: landed && { trial: landed, slopes: corrected(task, slopes, trial, landed) },
      length: Math.max(...distances.map(Math.abs)),
      isSmooth: landed !== undefined && hasSameFigures(landed),
    };
  }

  private jumpsFrom({ values }: Trial, reach: number): number[][] {
    return Array.from({ length: JUMPS }, () =>
      this.task.variables.map((one, i) => movedBy(one, values[i], reach * (2 * this.random() - 1))),
    );
  }

  /** Park and Miller's generator. */
  private random(): number {
    this.state = (this.state * 48271) % 2147483647;
    return this.state / 2147483647;
  }
}
