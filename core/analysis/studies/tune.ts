import type { Metrics } from '../../drives/metrics.ts';
import { InputError } from '../../text/input-error.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { VehicleInfo } from '../../vehicle/vehicle.ts';
import type { NewWarnings } from '../new-warnings.ts';
import { unwrap } from '../outcome.ts';
import type { Fit } from './fit.ts';
import type { Goal } from './goals.ts';
import { keptInOrder } from './key-order.ts';
import { obstacleTo } from './obstacles.ts';
import { sideEffectsOf, type SideEffect } from './side-effects.ts';
import { textsOf, type Workers } from './study.ts';
import { driveOf, goalsOf, headlineOf, missesIn, refuseUnsuited, type Targets } from './targets.ts';
import { hasUsualKeys, helpersOf, isSpare, usualKeys } from './tuning-keys.ts';
import { Tuning, type Candidate } from './tuning.ts';
import { variablesOf, type Movable, type Variable } from './variables.ts';

export interface Aim extends Targets {
  /** If none is named, the tuner picks them. */
  keys?: readonly Movable[];
  /** It picks only keys of this file. */
  keysFrom?: string;
  seed?: number;
}

export interface TuneRequest extends Aim {
  setup: Setup;
}

export interface Tuned extends Fit, NewWarnings {
  reached: boolean;
  /** Like `metrics`, of the targets and the limits. */
  before: Metrics;
  /** The other headline figures that moved by more than a few per cent. */
  sideEffects: SideEffect[];
  /** When it isn't reached: what was missed, and what stands in the way. */
  reason?: string;
}

/** The smallest change that meets the targets and holds the rest still, or the nearest that can be had. */
export async function tune(workers: Workers, request: TuneRequest): Promise<Tuned> {
  const { setup, targets, drive, speedUnit } = request;
  const { run, signal } = workers;
  const asked = goalsOf(request);
  const info = unwrap(await run('describe', { setup }, signal));
  if (!drive) refuseUnsuited(info, Object.keys(targets), request);
  const named = variablesOf(info, request.keys ?? []);

  const tuning = await Tuning.begin(workers, request, info, asked);
  const { values, metrics, obstacle } = await bestOf(workers, request, info, tuning, named);
  const misses = missesIn(metrics, request, tuning.goals);

  const before = tuning.start.metrics;
  const headline = headlineOf(info, request);
  const unasked = [...headline, 'brakingFrom'].filter(
    (metric) => metric in before && !(metric in targets),
  );
  const drives = [...new Set([...headline, ...(drive ? [] : Object.keys(targets))].map(driveOf))];
  const warnings = unwrap(
    await run('newWarnings', { setup, values: textsOf(values), drives, speedUnit }, signal),
  );
  const ofAsked = (all: Metrics): Metrics =>
    Object.fromEntries(asked.map(({ metric }) => [metric, all[metric]]));
  workers.onProgress?.({ done: 1, total: 1 });
  return {
    reached: !misses,
    values,
    before: ofAsked(before),
    metrics: ofAsked(metrics),
    trials: tuning.trials,
    sideEffects: sideEffectsOf(unasked, before, metrics),
    ...warnings,
    ...(misses && { reason: `At best, ${misses}. ${obstacle}` }),
  };
}

/** Searches with the named keys, or else with keys of its own choosing. */
async function bestOf(
  workers: Workers,
  { setup, targets, keysFrom: file }: TuneRequest,
  info: VehicleInfo,
  tuning: Tuning,
  named: readonly Variable[],
): Promise<Candidate & { obstacle?: string }> {
  const free = named.length > 0 ? [...named] : usualKeys(info, Object.keys(targets), file);
  const helpersAt = (from: Candidate, goals: readonly Goal[]): Promise<Variable[]> =>
    helpersOf(workers, { setup, info, goals, from, free, file });
  if (named.length === 0)
    for (const goal of tuning.unmet('target', tuning.start))
      if (!hasUsualKeys(goal.metric))
        free.push(...(await helpersAt(tuning.start, [goal])).slice(0, 1));

  const ordered = keptInOrder(info, free, named.length === 0);
  const found = await tuning.search(ordered);
  if (tuning.isReached(found)) return found;
  // Where only that reaches the targets, the user's own keys may pass another. A new warning then says so.
  if (named.some(({ min, max }, i) => min < ordered[i].min || max > ordered[i].max)) {
    const unordered = await tuning.search(named);
    if (tuning.isReached(unordered)) return unordered;
  }
  const missed = tuning.unmet('target', found);
  const helpers = missed.length > 0 ? await helpersAt(found, missed) : [];

  // One more key is welcome if it gets there and does no more harm.
  const metrics = missed.map(({ metric }) => metric);
  const extra = named.length === 0 && helpers.find(({ key }) => isSpare(info, metrics, key));
  if (extra) {
    const wider = await tuning.search(keptInOrder(info, [...free, extra], true), found);
    const lost = tuning.unmet('hold', found);
    if (tuning.isReached(wider) && tuning.unmet('hold', wider).every((goal) => lost.includes(goal)))
      return wider;
  }
  if (free.length + helpers.length === 0)
    throw new InputError(`${info.name} has no key that bears on these targets`);
  return {
    ...found,
    obstacle: obstacleTo(
      tuning.goals,
      found,
      ordered.filter(({ onlyFor }) => onlyFor !== 'holds'),
      helpers,
    ),
  };
}
