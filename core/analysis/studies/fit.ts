import type { Metrics } from '../../drives/metrics.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { VehicleInfo } from '../../vehicle/vehicle.ts';
import type { Measurement, Variant } from '../measure.ts';
import { unwrap, type Outcome } from '../outcome.ts';
import { sprintSpeedOf } from './figures.ts';
import { gearGaps } from './gears.ts';
import { targetGoal, type Goal } from './goals.ts';
import { withPushed } from './key-order.ts';
import { Search } from './search.ts';
import { simplify } from './simplify.ts';
import { measureAll, unwatched, variantOf, type Workers } from './study.ts';
import { cheapest, isReached, trialOf, type Task, type Tester, type Trial } from './trial.ts';
import { within, type Variable } from './variables.ts';

export interface FitRequest {
  setup: Setup;
  info: VehicleInfo;
  variables: readonly Variable[];
  goals: readonly Goal[];
  /** Where to begin, if not at the setup's own values. */
  from?: Readonly<Record<string, number>>;
  seed?: number;
}

export interface Fit {
  /** Only the keys that moved. */
  values: Record<string, number>;
  /** All that the goals read. */
  metrics: Metrics;
  /** The setups that were driven. */
  trials: number;
}

/** No slopes are measured after this many trials for each key, which bounds the time. */
const TRIALS_A_KEY = 25;
const LEAST_TRIALS = 80;

/** Moves the variables until the goals are met, or as nearly as can be. The same seed gives the same result. */
export async function fit(workers: Workers, request: FitRequest): Promise<Fit> {
  const { setup, info, variables, goals, from = {}, seed = 1 } = request;
  const task: Task = { variables, goals, gaps: gearGaps(info, variables) };
  const budget = Math.max(LEAST_TRIALS, TRIALS_A_KEY * variables.length);
  const moved = (values: readonly number[]): Record<string, number> =>
    withPushed(
      variables,
      Object.fromEntries(
        variables.flatMap(({ key, start }, i) => (values[i] === start ? [] : [[key, values[i]]])),
      ),
    );

  const driven = new Map<string, Outcome<Trial>>();
  async function drive(points: number[][]): Promise<void> {
    const fresh = [...new Map(points.map((point) => [point.join(), point]))].filter(
      ([id]) => !driven.has(id),
    );
    const variants = fresh.map(([, point]) => variantOf(moved(point)));
    for (const [n, outcome] of (await measureFor(workers, setup, variants, goals)).entries()) {
      const [id, point] = fresh[n];
      driven.set(
        id,
        outcome.ok ? { ok: true, value: trialOf(task, point, outcome.value) } : outcome,
      );
    }
    workers.onProgress?.({ done: Math.min(driven.size, budget - 1), total: budget });
  }
  const test: Tester = async (points) => {
    await drive(points.filter((point) => task.gaps(point).every((gap) => gap >= -1e-9)));
    return points
      .map((point) => driven.get(point.join()))
      .map((one) => (one?.ok ? one.value : undefined));
  };

  async function beginAt(values: Readonly<Record<string, number>>): Promise<Trial> {
    const point = variables.map((one) => {
      const value = values[one.key] ?? one.start;
      return value < one.min || value > one.max ? within(one, value) : value;
    });
    await drive([point]);
    return unwrap([...driven].filter(([id]) => id === point.join())[0][1]);
  }

  let first = await beginAt(from);
  const pace = paceGoal(goals, first.metrics);
  const leadIn = pace && (await fit(unwatched(workers), { ...request, goals: [pace] }));
  if (leadIn) first = cheapest([first, await beginAt(leadIn.values)]) ?? first;
  const found = await new Search(task, test, () => driven.size < budget, seed).solve(first);
  // A trial that meets the targets beats one that holds more still and misses them.
  const reached = [...driven.values()].flatMap((one) =>
    one.ok && isReached(task, one.value) ? [one.value] : [],
  );
  const best = await simplify(
    task,
    test,
    isReached(task, found) ? found : (cheapest(reached) ?? found),
  );
  workers.onProgress?.({ done: budget, total: budget });
  return {
    values: moved(best.values),
    metrics: best.metrics,
    trials: driven.size + (leadIn?.trials ?? 0),
  };
}

/** A vehicle that is to finish a sprint is first given a top speed this far above the sprint's. */
const SPRINT_MARGIN = 1.2;

/** A sprint that is never finished has no time, and so no slope to follow. The top speed has one. */
function paceGoal(goals: readonly Goal[], metrics: Metrics): Goal | undefined {
  const speeds = goals
    .filter(({ kind, metric }) => kind === 'target' && metrics[metric] === null)
    .flatMap(({ metric }) => sprintSpeedOf(metric) ?? []);
  if (speeds.length === 0) return undefined;
  const asked = goals.find(({ kind, metric }) => kind === 'target' && metric === 'topSpeed');
  return asked ?? targetGoal('topSpeed', SPRINT_MARGIN * Math.max(...speeds));
}

/** For each variant, all that the goals read, each figure from the drive that its goal names. */
export async function measureFor(
  workers: Workers,
  setup: Setup,
  variants: readonly Variant[],
  goals: readonly Pick<Goal, 'metric' | 'drive'>[],
): Promise<Outcome<Metrics>[]> {
  const measurements = [...new Set(goals.map(({ drive }) => drive))].map((drive): Measurement => ({
    drive,
    metrics: [...new Set(goals.filter((goal) => goal.drive === drive).map(({ metric }) => metric))],
  }));
  const parts = await Promise.all(
    measurements.map((one) => measureAll(unwatched(workers), setup, variants, one)),
  );
  return variants.map((_, n) =>
    parts
      .map((part) => part[n])
      .reduce((all, one) =>
        all.ok && one.ok ? { ok: true, value: { ...all.value, ...one.value } } : all.ok ? one : all,
      ),
  );
}
