import type { Metrics } from '../../drives/metrics.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { VehicleInfo } from '../../vehicle/vehicle.ts';
import { unwrap } from '../outcome.ts';
import { firstSlide } from './first-slide.ts';
import { fit, measureFor } from './fit.ts';
import { gearedDownTo } from './gears.ts';
import { isMet, type Goal } from './goals.ts';
import { variantOf, type Workers } from './study.ts';
import { impliedGoals, watchedFigures, type Targets } from './targets.ts';
import { canMend, isPace, obviousKeys } from './tuning-keys.ts';
import type { Variable } from './variables.ts';

/** A set of values, with every figure that the tuner watches. */
export interface Candidate {
  values: Record<string, number>;
  metrics: Metrics;
}

/** A figure that has moved by more than this share is lost, however much more. */
const LOST = 0.25;
/** Fighting for figures that the targets force bends keys far for little, so it must cut the harm to this share. */
const WORTH_HOLDING = 0.85;

/** The searches of one tune. Each goal costs a drive in every trial, so each is minded only when it must be. */
export class Tuning {
  trials = 0;
  private searches = 0;

  private constructor(
    private readonly workers: Workers,
    private readonly request: Targets & { setup: Setup; seed?: number },
    private readonly info: VehicleInfo,
    readonly goals: readonly Goal[],
    readonly start: Candidate,
  ) {}

  static async begin(
    workers: Workers,
    request: Tuning['request'],
    info: VehicleInfo,
    asked: readonly Goal[],
  ): Promise<Tuning> {
    const figures = [...watchedFigures(info, request), ...asked];
    const metrics = unwrap((await measureFor(workers, request.setup, [{}], figures))[0]);
    const goals = [...asked, ...impliedGoals(info, request, metrics)];
    return new Tuning(workers, request, info, goals, { values: {}, metrics });
  }

  unmet(kind: Goal['kind'], { metrics }: Candidate): Goal[] {
    return this.goals.filter((goal) => goal.kind === kind && !isMet(goal, metrics));
  }

  isReached(candidate: Candidate): boolean {
    return this.unmet('target', candidate).length + this.unmet('limit', candidate).length === 0;
  }

  /** Meets the targets by the least change, and then brings back what that disturbed, as far as can be. */
  async search(variables: readonly Variable[], from?: Candidate): Promise<Candidate> {
    const firm = this.goals.filter(({ kind, waits }) => kind !== 'hold' && !waits);
    const plain = await this.meet(
      variables.filter(({ onlyFor }) => onlyFor !== 'holds'),
      firm,
      from,
    );
    if (!this.isReached(plain)) return plain;

    let [best, last] = [plain, plain];
    const menders = variables.filter(
      ({ key, onlyFor }) => onlyFor !== 'targets' || key in plain.values,
    );
    let minded: Goal[] = [];
    for (;;) {
      const broken = this.unmet('hold', last).filter(
        (goal) => !minded.includes(goal) && canMend(this.info, goal.metric, menders),
      );
      if (broken.length === 0) return best;
      // What mends one figure of a vehicle's pace moves the others.
      const isPaced = broken.some(({ metric }) => isPace(metric));
      minded = this.goals.filter(
        (goal) =>
          minded.includes(goal) ||
          broken.includes(goal) ||
          (isPaced && goal.kind === 'hold' && isPace(goal.metric)),
      );
      last = await this.fitLimited(menders, [...firm, ...minded], last.values);
      if (this.isReached(last) && this.harmOf(last) < WORTH_HOLDING * this.harmOf(best))
        best = last;
    }
  }

  /** Meets the targets with no care for the rest: by the obvious keys alone, if they can do it. */
  private async meet(
    variables: readonly Variable[],
    goals: readonly Goal[],
    from?: Candidate,
  ): Promise<Candidate> {
    if (from) return this.fitLimited(variables, goals, from.values);
    const { info, start } = this;
    const missed = this.unmet('target', start);
    const obvious = obviousKeys(info, missed, start.metrics, variables);
    if (obvious.length > 0 && obvious.length < variables.length) {
      const found = await this.fitLimited(obvious, goals, {});
      if (this.isReached(found)) return found;
    }
    const slides = missed.filter(({ metric }) => ['driftAngle', 'driftTime'].includes(metric));
    if (slides.some(({ metric }) => !start.metrics[metric])) {
      const vehicle = { setup: this.request.setup, info };
      const sliding = await firstSlide(this.workers, vehicle, variables, slides);
      return this.fitLimited(variables, goals, sliding);
    }
    const isSlower = ({ metric, target = 0 }: Goal): boolean =>
      metric === 'topSpeed' && target < (start.metrics.topSpeed ?? 0);
    const speed = missed.find(isSlower)?.target;
    return this.fitLimited(variables, goals, speed ? gearedDownTo(info, variables, speed) : {});
  }

  /** How far the figures that weren't held have moved, in all. */
  private harmOf(candidate: Candidate): number {
    return this.unmet('hold', candidate).reduce(
      (sum, goal) =>
        sum + (goal.weight ?? 1) * Math.min(LOST, Math.abs(goal.miss(candidate.metrics))),
      0,
    );
  }

  /** A fit, and another if that broke a limit that it didn't mind. */
  private async fitLimited(
    variables: readonly Variable[],
    goals: readonly Goal[],
    from: Candidate['values'],
  ): Promise<Candidate> {
    const found = await this.fit(variables, goals, from);
    const broken = this.unmet('limit', found).filter((goal) => !goals.includes(goal));
    return broken.length > 0 ? this.fit(variables, [...goals, ...broken], found.values) : found;
  }

  private async fit(
    variables: readonly Variable[],
    goals: readonly Goal[],
    from: Candidate['values'],
  ): Promise<Candidate> {
    const { info, workers, request } = this;
    const { setup, seed } = request;
    // How many searches it will take isn't known, so each fills half of what is left of the bar.
    const left = 0.5 ** this.searches++;
    const onProgress: Workers['onProgress'] = ({ done, total }) =>
      workers.onProgress?.({ done: 1 - left + (left / 2) * (done / total), total: 1 });
    const found = await fit(
      { ...workers, onProgress },
      { setup, info, variables, goals, from, seed },
    );
    this.trials += found.trials;

    const figures = [
      ...watchedFigures(info, request),
      ...this.goals.filter(({ kind }) => kind !== 'hold'),
    ];
    const unknown = figures.filter(({ metric }) => !(metric in found.metrics));
    const rest =
      unknown.length > 0
        ? unwrap((await measureFor(workers, setup, [variantOf(found.values)], unknown))[0])
        : {};
    return { values: found.values, metrics: { ...rest, ...found.metrics } };
  }
}
