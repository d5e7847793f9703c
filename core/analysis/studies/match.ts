import { builtInDrive } from '../../drives/built-in.ts';
import type { Metrics } from '../../drives/metrics.ts';
import { InputError } from '../../text/input-error.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { Point } from '../../vehicle/plot.ts';
import { unwrap } from '../outcome.ts';
import { traceGoals } from './calibrate.ts';
import { sprintSpeedOf } from './figures.ts';
import type { Goal } from './goals.ts';
import type { Workers } from './study.ts';
import { driveOf, headlineOf, type Wording } from './targets.ts';

/** A vehicle crawls up to its top speed, so its trace is matched only up to this share of it. */
export const TRACED_SHARE = 0.95;
const TRACE_POINTS = 4;

/** The speeds that a vehicle has at a few moments of its top-speed drive, as goals for another. */
export async function traceGoalsOf(workers: Workers, setup: Setup, count: number): Promise<Goal[]> {
  const drive = builtInDrive('top-speed');
  const { run } = unwrap(await workers.run('evaluate', { setup, drive }, workers.signal));
  const { time, speed } = run.channels;
  const end = speed.findIndex((now) => now >= TRACED_SHARE * (run.metrics.topSpeed ?? 0));
  const trace = Array.from(time.subarray(0, end + 1), (at, i): Point => [at, speed[i]]);
  return traceGoals(trace, count);
}

/** Of the sprints among these figures, the one to the highest speed that was finished. */
export const longestSprintIn = (figures: Metrics): string | undefined =>
  Object.keys(figures)
    .filter((metric) => figures[metric] !== null && sprintSpeedOf(metric))
    .sort((a, b) => (sprintSpeedOf(a) ?? 0) - (sprintSpeedOf(b) ?? 0))
    .at(-1);

/** Targets that make `setup` drive like another vehicle, of any game: its figures and its speed trace. */
export async function targetsLike(
  workers: Workers,
  setup: Setup,
  like: Setup,
  wording: Wording = {},
): Promise<Record<string, number>> {
  const { run, signal } = workers;
  const [own, other] = await Promise.all(
    [setup, like].map(async (one) => unwrap(await run('describe', { setup: one }, signal))),
  );
  const metrics = headlineOf(own, wording)
    .filter((metric) => other.drives.includes(driveOf(metric)))
    // The mean deceleration compares stops from different speeds, as the distance doesn't.
    .map((metric) => (metric === 'brakingDistance' ? 'brakingG' : metric));
  const figures = unwrap(await run('measure', { setup: like, metrics }, signal));
  const sprint = longestSprintIn(figures);
  // The trace stands for the rest of the launch.
  const targets = Object.entries(figures).flatMap(([metric, value]): [string, number][] =>
    value && (driveOf(metric) !== 'launch' || metric === sprint) ? [[metric, value]] : [],
  );
  if (targets.length === 0)
    throw new InputError(`${other.name} gives no figure that ${own.name} could match`);
  const isTraced = figures.topSpeed && metrics.some((metric) => driveOf(metric) === 'launch');
  const trace = isTraced ? await traceGoalsOf(workers, like, TRACE_POINTS) : [];
  return Object.fromEntries([
    ...targets,
    ...trace.map(({ metric, target = 0 }): [string, number] => [metric, target]),
  ]);
}
