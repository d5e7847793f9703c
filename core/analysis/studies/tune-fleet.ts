import type { PlannedEdit } from '../../games/plan-edits.ts';
import { withFiles } from '../../games/setup.ts';
import { InputError } from '../../text/input-error.ts';
import type { SourceFile } from '../../text/source.ts';
import type { FolderEntry, Setup } from '../../vehicle/game.ts';
import { unwrap, type Problem } from '../outcome.ts';
import { fleetSetup, type FleetRequest } from './fleet.ts';
import { partOf, textsOf, type Workers } from './study.ts';
import { goalsOf, missesIn, tunableKeys, tune, type Aim, type Tuned } from './tune.ts';

export type FleetTuneRequest = Aim & Omit<FleetRequest, 'metrics'>;

/** A vehicle that can't be tuned has a problem instead. */
export interface TunedVehicle extends Pick<FolderEntry, 'name' | 'file' | 'vehicle'> {
  tuned?: Tuned;
  problem?: Problem;
}

export interface FleetTuned {
  vehicles: TunedVehicle[];
  /** All of the changes, one for each file. */
  edits: PlannedEdit[];
}

/**
 * Tunes each of `entries` to the same targets, one after another, each on the texts that the earlier
 * ones left. If no keys are named, only those of a vehicle's own file move, never a shared profile's.
 * The figures are those of the final texts.
 */
export async function tuneFleet(workers: Workers, request: FleetTuneRequest): Promise<FleetTuned> {
  const { run, signal } = workers;
  const metrics = goalsOf(request).map(({ metric }) => metric);
  const entries = request.entries.filter(({ role }) => role === 'vehicle');
  const edits = new Map<string, PlannedEdit>();
  const saved = new Map(request.folder.map((file) => [file.path, file]));
  const current = (file: SourceFile): SourceFile => {
    const edit = edits.get(file.path);
    return edit ? { path: file.path, text: edit.text } : (saved.get(file.path) ?? file);
  };

  /** Every file that the vehicle uses is listed, so that an edit to a linked one counts too. */
  async function setupFor({ file: path, vehicle }: TunedVehicle): Promise<Setup> {
    const own = saved.get(path);
    if (!own) throw new InputError('The file can’t be read', { file: path });
    const setup = { ...fleetSetup(own, request), vehicle };
    const used = unwrap(await run('assemble', { setup: { ...setup, set: undefined } }, signal));
    const { files } = withFiles(setup, used);
    return { ...setup, files: files.map(current) };
  }

  async function tuneOne(entry: TunedVehicle, part: Workers): Promise<Tuned> {
    const setup = await setupFor(entry);
    const keys = request.keys?.length
      ? request.keys
      : tunableKeys(unwrap(await run('describe', { setup }, signal)), entry.file);
    if (keys.length === 0)
      throw new InputError('It has no key of its own to tune', { file: entry.file });
    const tuned = await tune(part, { ...request, setup, keys });
    const values = { ...setup.set, ...textsOf(tuned.values) };
    for (const { file, text } of unwrap(await run('planEdits', { setup, values }, signal)))
      edits.set(file.path, { file: edits.get(file.path)?.file ?? file, text });
    return tuned;
  }

  /** A later vehicle may have moved a key that this one shares. */
  async function confirm(entry: TunedVehicle, tuned: Tuned): Promise<Tuned> {
    const input = { setup: await setupFor(entry), metrics, drive: request.drive };
    const now = unwrap(await run('measure', input, signal));
    if (metrics.every((name) => now[name] === tuned.metrics[name])) return tuned;
    const misses = missesIn(now, request);
    const reason = `In the end, ${misses}: a later vehicle moved a key that they share.`;
    return { ...tuned, metrics: now, reached: !misses, reason: misses ? reason : undefined };
  }

  const vehicles: TunedVehicle[] = [];
  for (const [index, { name, file, vehicle }] of entries.entries()) {
    const entry = { name, file, vehicle };
    vehicles.push(await settled(entry, tuneOne(entry, partOf(workers, index, entries.length))));
  }
  for (const [index, { tuned, ...entry }] of vehicles.entries())
    if (tuned) vehicles[index] = await settled(entry, confirm(entry, tuned));
  return { vehicles, edits: [...edits.values()] };
}

async function settled(entry: TunedVehicle, work: Promise<Tuned>): Promise<TunedVehicle> {
  try {
    return { ...entry, tuned: await work };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...entry, problem: { message: error.message, place: error.place } };
  }
}
