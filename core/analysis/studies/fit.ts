import type { Metrics } from '../../drives/metrics.ts';
import type { SourceFile } from '../../text/source.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { VehicleInfo } from '../../vehicle/vehicle.ts';
import { unwrap } from '../outcome.ts';
import type { Goal } from './goals.ts';
import { Search, type Trial } from './search.ts';
import { simplify } from './simplify.ts';
import { measureAll, unwatched, variantOf, type Workers } from './study.ts';
import type { Variable } from './variables.ts';

export interface FitRequest {
  setup: Setup;
  info: VehicleInfo;
  variables: readonly Variable[];
  goals: readonly Goal[];
  drive?: SourceFile;
  seed?: number;
  /** No new start is made after this many trials. */
  budget?: number;
}

export interface Fit {
  /** Only the keys that moved. */
  values: Record<string, number>;
  before: Metrics;
  metrics: Metrics;
  /** The setups that were driven. */
  trials: number;
}

/** No new start is made after this many trials for each key, which bounds the time. */
const TRIALS_A_KEY = 120;
const LEAST_TRIALS = 400;

/** Moves the variables until the goals are met, or as nearly as can be. The same seed gives the same result. */
export async function fit(workers: Workers, request: FitRequest): Promise<Fit> {
  const { setup, info, variables, goals, drive, seed = 1 } = request;
  const measurement = { metrics: [...new Set(goals.map(({ metric }) => metric))], drive };
  const budget = request.budget ?? Math.max(LEAST_TRIALS, TRIALS_A_KEY * variables.length);
  const isInOrder = gearOrder(info, variables);
  const moved = (values: readonly number[]): Record<string, number> =>
    Object.fromEntries(
      variables.flatMap(({ key, start }, i) => (values[i] === start ? [] : [[key, values[i]]])),
    );
  const trialOf = (values: number[], detail: Metrics): Trial<Metrics> => {
    const residuals = goals.map((goal) => goal.miss(detail));
    const cost = residuals.reduce((sum, miss) => sum + miss * miss, 0);
    return { values, residuals, cost, worst: Math.max(...residuals.map(Math.abs)), detail };
  };

  let trials = 0;
  const test = async (points: number[][]): Promise<(Trial<Metrics> | undefined)[]> => {
    const allowed = points.filter(isInOrder);
    const variants = allowed.map((point) => variantOf(moved(point)));
    const outcomes = await measureAll(unwatched(workers), setup, variants, measurement);
    trials += allowed.length;
    workers.onProgress?.({ done: Math.min(trials, budget - 1), total: budget });
    return points.map((point) => {
      const outcome = allowed.includes(point) ? outcomes[allowed.indexOf(point)] : undefined;
      return outcome?.ok ? trialOf(point, outcome.value) : undefined;
    });
  };

  const before = unwrap(await workers.run('measure', { setup, ...measurement }, workers.signal));
  const starts = variables.map(({ start }) => start);
  const bounded = variables.map(({ start, min, max }) => Math.min(max, Math.max(min, start)));
  const first = (await test([bounded]))[0] ?? trialOf(starts, before);
  const search = new Search(variables, test, seed);
  const best = await simplify(search, await search.solve(first, () => trials < budget));
  workers.onProgress?.({ done: budget, total: budget });
  return { values: moved(best.values), before, metrics: best.detail, trials };
}

/** Whether values keep each gear taller than the one before it, where that was so at the start. */
function gearOrder(
  { gearing }: VehicleInfo,
  variables: readonly Variable[],
): (values: readonly number[]) => boolean {
  const gears = (gearing?.gears ?? []).map(({ key, ratio }) => ({
    ratio,
    index: variables.findIndex(({ field }) => field.key === key),
  }));
  return (values) => {
    const ratios = gears.map(({ ratio, index }) =>
      index < 0 ? ratio : (ratio * values[index]) / variables[index].start,
    );
    return gears.every(
      ({ ratio }, i) => i === 0 || ratio >= gears[i - 1].ratio || ratios[i] < ratios[i - 1],
    );
  };
}
