import { applied, changesOf, distinct, overlaid, viewOf, type Plan } from '../../changes/plan.ts';
import { planValues } from '../../changes/values.ts';
import { relatedFiles } from '../../games/files.ts';
import { InputError } from '../../text/input-error.ts';
import type { FolderEntry, Setup } from '../../vehicle/game.ts';
import type { Scope } from '../../vehicle/sharing.ts';
import { unwrap, type Problem } from '../outcome.ts';
import { fleetSetup, type FleetRequest } from './fleet.ts';
import { absoluteTargets, type AskedTargets } from './read-target.ts';
import { partOf, textsOf, type Workers } from './study.ts';
import { driveOf, goalsOf, missesIn, refuseNonsense } from './targets.ts';
import { tune, type Aim, type Tuned, type TuneRequest } from './tune.ts';
import { usualKeys } from './tuning-keys.ts';

export interface FleetTuneRequest extends Omit<Aim, 'targets'>, Omit<FleetRequest, 'metrics'> {
  targets?: AskedTargets;
  freshId: Scope['freshId'];
  shared?: Scope['shared'];
  /** Plan the nearest result of a vehicle that misses, rather than leave it as it was. */
  keepsMisses?: boolean;
}

/** A vehicle that can't be tuned has a problem instead. */
export interface TunedVehicle extends Pick<FolderEntry, 'name' | 'file' | 'vehicle'> {
  /** As figures, in SI units. */
  targets?: Aim['targets'];
  tuned?: Tuned;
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
 * Tunes each of `entries` to the same targets, one after another, each on the texts that the earlier
 * ones left. The figures are those of the final texts.
 */
export async function tuneFleet(workers: Workers, request: FleetTuneRequest): Promise<FleetTuned> {
  const { run, signal } = workers;
  const asked = Object.entries(request.targets ?? {});
  const figures = asked.filter((pair): pair is [string, number] => typeof pair[1] === 'number');
  refuseNonsense(Object.fromEntries(figures), request);
  const entries = request.entries.filter(({ role }) => role === 'vehicle');
  const start = overlaid(request.folder, request.withFiles ?? []);
  let folder = start;
  const plans: Plan[] = [];
  const planned = new Map<number, Setup>();

  function current(setup: Setup): Setup {
    const present = viewOf(folder);
    const files = setup.files.map((file) => present(file.path) ?? file);
    return { ...setup, files, neighbours: relatedFiles(files, folder) };
  }

  /** Unless keys are named, those of its own file come first, as they need no copy of anything. */
  async function search(part: Workers, aim: TuneRequest, file: string): Promise<Tuned> {
    if (request.keys?.length) return tune(part, aim);
    const { setup } = aim;
    const asked = Object.keys(aim.targets);
    const info = unwrap(await run('describe', { setup }, signal));
    if (usualKeys(info, asked, file).length === 0) return tune(part, aim);

    const harmOf = ({ reached, sideEffects }: Tuned): number =>
      reached
        ? sideEffects.filter(({ metric }) => !asked.map(driveOf).includes(driveOf(metric))).length
        : Infinity;
    const own = await tune(partOf(part, 0, 2), { ...aim, keysFrom: file });
    const hasOthers = usualKeys(info, asked).some(({ field }) => field.file !== file);
    if (harmOf(own) === 0 || !hasOthers) return own;
    const any = await tune(partOf(part, 1, 2), aim);
    return own.reached && harmOf(own) <= harmOf(any) ? own : any;
  }

  async function tuneOne(entry: TunedVehicle, index: number): Promise<Tuned> {
    const { file: path, vehicle } = entry;
    const file = folder.find((candidate) => candidate.path === path);
    if (!file) throw new InputError('The file can’t be read', { file: path });
    const setup = current({ ...fleetSetup(file, { ...request, folder }), vehicle });
    const targets = await absoluteTargets(workers, setup, request.targets ?? {}, request.drive);
    entry.targets = targets;
    const tuned = await search(
      partOf(workers, index, entries.length),
      { ...request, setup, targets },
      path,
    );
    if (!tuned.reached && !request.keepsMisses) return tuned;
    const values = { ...setup.set, ...textsOf(tuned.values) };
    const plan = planValues(setup, values, { ...request, folder });
    folder = applied(folder, plan);
    plans.push(plan);
    planned.set(index, plan.setup);
    return tuned;
  }

  /** A later vehicle may have moved a key that this one shares. */
  async function confirm(setup: Setup, tuned: Tuned, targets: Aim['targets'] = {}): Promise<Tuned> {
    const aim = { ...request, targets };
    const metrics = goalsOf(aim).map(({ metric }) => metric);
    const input = { setup: current(setup), metrics, drive: request.drive };
    const now = unwrap(await run('measure', input, signal));
    if (metrics.every((name) => now[name] === tuned.metrics[name])) return tuned;
    const misses = missesIn(now, aim);
    const reason = `In the end, ${misses}: a later vehicle moved a key that they share.`;
    return { ...tuned, metrics: now, reached: !misses, reason: misses ? reason : undefined };
  }

  const vehicles: TunedVehicle[] = [];
  for (const [index, { name, file, vehicle }] of entries.entries()) {
    const entry = { name, file, vehicle };
    vehicles.push(await settled(entry, tuneOne(entry, index)));
  }
  const reached = distinct(...plans.map(({ others }) => others));
  for (const [index, setup] of planned) {
    const { tuned, ...entry } = vehicles[index];
    if (tuned && reached.includes(entry.name))
      vehicles[index] = await settled(entry, confirm(setup, tuned, entry.targets));
    vehicles[index].isPlanned = true;
  }

  const isUntuned = (name: string): boolean =>
    !vehicles.some((vehicle) => vehicle.isPlanned && vehicle.name === name);
  const files = changesOf(folder, viewOf(start));
  const spared = distinct(...plans.map((plan) => plan.spared)).filter(isUntuned);
  return {
    vehicles,
    changes: { title: 'Tune the fleet', files, others: reached.filter(isUntuned), spared },
  };
}

async function settled(entry: TunedVehicle, work: Promise<Tuned>): Promise<TunedVehicle> {
  try {
    const tuned = await work;
    return { ...entry, tuned };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...entry, problem: { message: error.message, place: error.place } };
  }
}
