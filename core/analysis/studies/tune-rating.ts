import type { Metrics } from '../../drives/metrics.ts';
import type { Setup } from '../../vehicle/game.ts';
import { unwrap } from '../outcome.ts';
import { indexWithin, ratingOf, targetsForRating } from './performance.ts';
import type { PerformanceClass, Rating } from './performance.ts';
import { textsOf, type Workers } from './study.ts';
import type { Aim, Tuned } from './tune.ts';

type Targets = Aim['targets'];

export interface Rated {
  targets: Targets;
  tuned: Tuned;
  /** Afterwards. */
  rating: Rating;
}

/** The result for a vehicle that is in its class already. */
const UNTOUCHED: Tuned = {
  ...{ reached: true, values: {}, before: {}, metrics: {}, trials: 0 },
  ...{ sideEffects: [], diagnostics: [], findings: [] },
};

/** An index counts as reached within this share: its figures may each miss a little. */
const INDEX_WITHIN = 0.02;
const MOST_TRIES = 3;

const isRated = (rating: Rating, wanted: number | PerformanceClass): boolean =>
  typeof wanted === 'number'
    ? Math.abs((rating.performanceIndex ?? 0) - wanted) <= INDEX_WITHIN * wanted
    : rating.performanceClass === wanted;

/** Tunes a vehicle to an index or a class, and to the `fixed` targets too. Throws `InputError`. */
export async function tuneToRating(
  { run, signal }: Workers,
  setup: Setup,
  { wanted, fixed }: { wanted: number | PerformanceClass; fixed: Targets },
  search: (targets: Targets) => Promise<Tuned>,
): Promise<Rated> {
  async function headlineWith(values: Tuned['values']): Promise<Metrics> {
    const changed = { ...setup, set: { ...setup.set, ...textsOf(values) } };
    return unwrap(await run('measure', { setup: changed, metrics: 'headline' }, signal));
  }
  async function attempt(targets: Targets): Promise<Rated> {
    const tuned = Object.keys(targets).length > 0 ? await search(targets) : UNTOUCHED;
    return { targets, tuned, rating: ratingOf(await headlineWith(tuned.values)) };
  }
  const isDone = ({ tuned, rating }: Rated): boolean => tuned.reached && isRated(rating, wanted);

  const present = await headlineWith({});
  const first = await attempt(targetsForRating(wanted, present, fixed));
  if (isDone(first)) return first;

  // One key may set both figures, as a train's does. Then the top speed alone is aimed at, and is
  // corrected by the power of it that the index turns out to go as.
  const [speed, index] = [present.topSpeed ?? NaN, ratingOf(present).performanceIndex ?? NaN];
  const ratio = (typeof wanted === 'number' ? wanted : indexWithin(wanted, index)) / index;
  let topSpeed = 'topSpeed' in fixed ? NaN : first.targets.topSpeed;
  for (let tries = 0; tries < MOST_TRIES && topSpeed > 0 && topSpeed < Infinity; tries++) {
    const next = await attempt({ ...fixed, topSpeed });
    if (isDone(next)) return next;
    if (!next.tuned.reached) break;
    const power =
      Math.log((next.rating.performanceIndex ?? NaN) / index) / Math.log(topSpeed / speed);
    topSpeed = speed * ratio ** (1 / power);
  }
  const came = `Its index came to ${first.rating.performanceIndex ?? 'none'}, as its cornering moved too.`;
  return {
    ...first,
    tuned: { ...first.tuned, reached: false, reason: first.tuned.reason ?? came },
  };
}
