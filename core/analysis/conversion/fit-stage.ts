import { fit, type Fit, type FitRequest } from '../studies/fit.ts';
import { partOf, type Workers } from '../studies/study.ts';
import { costOf } from '../studies/trial.ts';

/** A fit that misses nothing by more than this share isn't worth two more searches. */
const NEAR_ENOUGH = 0.03;

/**
 * Top speed is a fine balance of pull and resistance, so a search that holds it can take only short
 * steps, and may stall far from the best shape of the sprint. A second search therefore finds that
 * shape first and top speed afterwards. Neither way is the better for every car, so the nearer is kept.
 */
export async function fitStage(workers: Workers, request: FitRequest): Promise<Fit> {
  const { goals } = request;
  const ofShape = goals.filter(({ metric }) => metric !== 'topSpeed');
  if ([0, goals.length].includes(ofShape.length)) return fit(workers, request);

  const direct = await fit(partOf(workers, 0, 3), request);
  if (goals.every((goal) => Math.abs(goal.miss(direct.metrics)) <= NEAR_ENOUGH)) return direct;
  const shaped = await fit(partOf(workers, 1, 3), { ...request, goals: ofShape });
  const staged = await fit(partOf(workers, 2, 3), { ...request, from: shaped.values });
  // The keys began as guesses, so it doesn't count how far they moved.
  const missOf = ({ metrics }: Fit): number =>
    costOf(
      { variables: [], goals },
      [],
      goals.map((goal) => goal.miss(metrics)),
    );
  return missOf(staged) < missOf(direct) ? staged : direct;
}
