import { GAMES, identify } from '../../games/index.ts';
import { gameOf, settingsFileOf, withFiles } from '../../games/setup.ts';
import { InputError } from '../../text/input-error.ts';
import type { SourceFile } from '../../text/source.ts';
import type { Game, Setup } from '../../vehicle/game.ts';
import type { Carried } from '../../vehicle/imitation.ts';
import { compareMetrics, type Difference } from '../compare.ts';
import { unwrap } from '../outcome.ts';
import { targetGoal, type Goal } from '../studies/goals.ts';
import { traceGoalsOf } from '../studies/match.ts';
import { partOf, textsOf, type Workers } from '../studies/study.ts';
import { variablesOf } from '../studies/variables.ts';
import { fitStage } from './fit-stage.ts';

export interface ConversionRequest {
  setup: Setup;
  /** The vehicle to make drive like it, with its prefab and settings. Else the game's blank one. */
  onto?: Setup;
  seed?: number;
}

export interface Conversion {
  /** The original's. */
  name: string;
  /** The new files, for `planExport`. Nothing has been written. */
  setup: Setup;
  converted: Carried[];
  fitted: Carried[];
  lost: string[];
  /** A is the original, and B the new files. */
  metrics: Record<string, Difference>;
}

/** Top speed is what a player notices first, so a miss in it weighs this many times another's. */
const TOP_SPEED_WEIGHT = 4;
/** The trace is matched at this many moments. */
const TRACE_POINTS = 6;

/** The game that a car of `from` can be carried over to, if there is one. */
export const conversionTarget = (from: Game): Game | undefined =>
  GAMES.find((game) => game.imitator && game !== from);

function setupToBuildOn({ setup, onto }: ConversionRequest): Setup {
  const from = gameOf(setup);
  const given = onto?.files.some((file) => identify(file)?.game) ? gameOf(onto) : undefined;
  const to = conversionTarget(from);
  if (!to?.imitator) throw new InputError(`A car of ${from.title} converts to no other game`);
  if (given && given !== to)
    throw new InputError(`A car converts onto a vehicle of ${to.title}, not of ${given.title}`);
  const files = given ? [] : [to.imitator.blank];
  const settings = (onto && settingsFileOf(onto)) ?? settingsFileOf(setup);
  return withFiles(onto ?? { files: [] }, settings ? [...files, settings] : files);
}

/** Files of another game that drive like this setup: by rule where there is one, and else by fitting. */
export async function convert(workers: Workers, request: ConversionRequest): Promise<Conversion> {
  const { run, signal } = workers;
  const { setup: original, seed } = request;
  const onto = setupToBuildOn(request);
  const { name, files, converted, stages, lost } = unwrap(
    await run('sketch', { setup: original, onto }, signal),
  );
  const metrics = stages.flatMap((stage) => stage.metrics);
  const wanted = unwrap(await run('measure', { setup: original, metrics }, signal));

  let setup = withFiles(onto, files);
  const fitted: Carried[] = [];
  for (const [index, stage] of stages.entries()) {
    const goals = stage.metrics.flatMap((metric) => goalFor(metric, wanted[metric]));
    if (goals.length === 0) continue;
    const info = unwrap(await run('describe', { setup }, signal));
    const variables = variablesOf(info, stage.keys);
    if (stage.trace) goals.push(...(await traceGoalsOf(workers, original, TRACE_POINTS)));
    const part = partOf(workers, index, stages.length);
    const { values } = await fitStage(part, { setup, info, variables, goals, seed });
    const edits = unwrap(await run('planEdits', { setup, values: textsOf(values) }, signal));
    setup = withFiles(
      setup,
      edits.map(({ file, text }): SourceFile => ({ path: file.path, text })),
    );
    for (const [i, { key, start }] of variables.entries())
      fitted.push({ key, value: String(values[key] ?? start), from: stage.keys[i].from });
  }
  const got = unwrap(await run('measure', { setup, metrics }, signal));
  return { name, setup, converted, fitted, lost, metrics: compareMetrics(wanted, got) };
}

function goalFor(metric: string, value: number | null): Goal[] {
  const weight = metric === 'topSpeed' ? TOP_SPEED_WEIGHT : 1;
  return value ? [targetGoal(metric, value, Math.abs(value) / weight)] : [];
}
