import type { Plan } from '../../changes/plan.ts';
import { InputError } from '../../text/input-error.ts';
import type { SourceFile } from '../../text/source.ts';
import type { FolderEntry, Setup } from '../../vehicle/game.ts';
import { unwrap, type Problem } from '../outcome.ts';
import { FleetPlanner, type FleetScope } from './fleet-planner.ts';
import type { Identity } from './fleet-rows.ts';
import type { PerformanceClass, Rating } from './performance.ts';
import { absoluteTargets, type AskedTargets } from './read-target.ts';
import { partOf, textsOf, type Workers } from './study.ts';
import { driveOf, goalsOf, missesIn, refuseNonsense } from './targets.ts';
import { tuneToRating } from './tune-rating.ts';
import { tune, type Aim, type Tuned, type TuneRequest } from './tune.ts';
import { usualKeys } from './tuning-keys.ts';

/** What is asked of one vehicle alone. */
export interface OwnAim {
  targets: AskedTargets;
  /** A performance index, or a class. */
  rating?: number | PerformanceClass;
}

export interface FleetTuneRequest extends Omit<Aim, 'targets'>, FleetScope {
  entries: readonly (FolderEntry & { aim?: OwnAim })[];
  /** For every vehicle. Its own aim holds over them. */
  targets?: AskedTargets;
  drive?: SourceFile;
  /** Plan the nearest result of a vehicle that misses, rather than leave it as it was. */
  keepsMisses?: boolean;
}

/** A vehicle that can't be tuned has a problem instead. */
export interface TunedVehicle extends Identity {
  /** As figures, in SI units. */
  targets?: Aim['targets'];
  tuned?: Tuned;
  /** Afterwards, if an index or a class was asked for. */
  rating?: Rating;
  problem?: Problem;
  /** Whether its values are in the plan. */
  isPlanned?: boolean;
}

export interface FleetTuned {
  vehicles: TunedVehicle[];
  /** All of the changes. Its `others` are the vehicles that change without having been tuned. */
  changes: Plan;
}

/**
 * Tunes each of `entries` to its targets, one after another, each on the texts that the earlier ones
 * left. The figures are those of the final texts.
 */
export async function tuneFleet(workers: Workers, request: FleetTuneRequest): Promise<FleetTuned> {
  refuseNonsense(figuresAmong(request.targets), request);
  const entries = request.entries.filter(({ role, undriven }) => role === 'vehicle' && !undriven);
  const planner = new FleetPlanner(request);
  const planned = new Map<TunedVehicle, Setup>();

  const vehicles: TunedVehicle[] = [];
  for (const [index, { name, file, vehicle, aim }] of entries.entries()) {
    const one: TunedVehicle = { name, file, vehicle };
    vehicles.push(one);
    try {
      const part = partOf(workers, index, entries.length);
      const result = await tuneOne(part, request, planner.setupOf(one), file, aim);
      const { tuned } = result;
      if (tuned.reached || request.keepsMisses)
        planned.set(one, planner.add(one, textsOf(tuned.values)));
      Object.assign(one, result, planned.has(one) && { isPlanned: true });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      one.problem = { message: error.message, place: error.place };
    }
  }
  for (const [one, setup] of planned)
    if (planner.reached.includes(one.name))
      Object.assign(one, await confirmed(workers, request, planner.current(setup), one));
  return { vehicles, changes: planner.plan('Tune the fleet') };
}

export const figuresAmong = (targets: AskedTargets = {}): Record<string, number> =>
  Object.fromEntries(
    Object.entries(targets).filter((pair): pair is [string, number] => typeof pair[1] === 'number'),
  );

async function tuneOne(
  workers: Workers,
  request: FleetTuneRequest,
  setup: Setup,
  file: string,
  aim?: OwnAim,
): Promise<Pick<TunedVehicle, 'targets' | 'rating'> & { tuned: Tuned }> {
  const asked = { ...request.targets, ...aim?.targets };
  const fixed = await absoluteTargets(workers, setup, asked, request.drive);
  const searchFor = (targets: Aim['targets']): Promise<Tuned> =>
    search(workers, { ...request, setup, targets }, file);
  const wanted = aim?.rating;
  if (wanted === undefined) return { targets: fixed, tuned: await searchFor(fixed) };
  return tuneToRating(workers, setup, { wanted, fixed }, searchFor);
}

/** Unless keys are named, those of its own file come first, as they need no copy of anything. */
async function search(workers: Workers, aim: TuneRequest, file: string): Promise<Tuned> {
  if (aim.keys?.length) return tune(workers, aim);
  const asked = Object.keys(aim.targets);
  const info = unwrap(await workers.run('describe', { setup: aim.setup }, workers.signal));
  if (usualKeys(info, asked, file).length === 0) return tune(workers, aim);

  const harmOf = ({ reached, sideEffects }: Tuned): number =>
    reached
      ? sideEffects.filter(({ metric }) => !asked.map(driveOf).includes(driveOf(metric))).length
      : Infinity;
  const own = await tune(partOf(workers, 0, 2), { ...aim, keysFrom: file });
  const hasOthers = usualKeys(info, asked).some(({ field }) => field.file !== file);
  if (harmOf(own) === 0 || !hasOthers) return own;
  const any = await tune(partOf(workers, 1, 2), aim);
  return own.reached && harmOf(own) <= harmOf(any) ? own : any;
}

/** A later vehicle may have moved a key that this one shares. */
async function confirmed(
  { run, signal }: Workers,
  request: FleetTuneRequest,
  setup: Setup,
  { tuned, targets = {} }: TunedVehicle,
): Promise<Pick<TunedVehicle, 'tuned' | 'problem'>> {
  if (!tuned || Object.keys(targets).length === 0) return {};
  const aim = { ...request, targets };
  const metrics = goalsOf(aim).map(({ metric }) => metric);
  const now = await run('measure', { setup, metrics, drive: request.drive }, signal);
  if (!now.ok) return { tuned: undefined, problem: now.problem };
  if (metrics.every((name) => now.value[name] === tuned.metrics[name])) return {};
  const misses = missesIn(now.value, aim);
  const reason = misses && `In the end, ${misses}: a later vehicle moved a key that they share.`;
  return { tuned: { ...tuned, metrics: now.value, reached: !misses, reason: reason || undefined } };
}
