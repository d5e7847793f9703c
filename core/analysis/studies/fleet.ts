import type { Figures } from '../../drives/figures.ts';
import { relatedFiles } from '../../games/files.ts';
import { identify } from '../../games/index.ts';
import { setForAll } from '../../games/set-for-all.ts';
import { neighboursFor, withFiles } from '../../games/setup.ts';
import type { SourceFile } from '../../text/source.ts';
import type { GameOptions } from '../../vehicle/choices.ts';
import type { Cars, FolderEntry, Setup } from '../../vehicle/game.ts';
import { toCsv, withheldColumn } from '../csv.ts';
import type { Measurement, Variant } from '../measure.ts';
import { fromOneSpeed, type Retake } from '../one-speed.ts';
import type { Outcome, Problem } from '../outcome.ts';
import { markOutliers } from './outliers.ts';
import { figuresIn, inLanes, measureEach, unwatched, type Workers } from './study.ts';

export interface FleetRequest extends Measurement {
  folder: readonly SourceFile[];
  /** Of `surveyFolder(folder)`. Those that aren't vehicles are passed over. */
  entries: readonly FolderEntry[];
  /** Files that every vehicle of their game takes, such as one profile or the settings file. */
  withFiles?: readonly SourceFile[];
  options?: Pick<Setup, keyof GameOptions | 'set'>;
}

/** A vehicle that can't be driven has a problem, and no metrics. */
export interface FleetRow extends Figures {
  name: string;
  file: string;
  vehicle?: string;
  class?: string;
  problem?: Problem;
  /** Why the game won't load it, though it could be driven here. */
  rejected?: string;
  /** The metrics in which it lies far from the rest of its class. */
  outliers: string[];
}

/** Cars of one file go to a worker together, so that the file isn't sent once for each. */
const CARS_AT_ONCE = 32;

/** The setup in which a fleet drives one file's vehicles: any of them, or only these. */
export function fleetSetup(
  file: SourceFile,
  { folder, withFiles: shared = [], options }: Omit<FleetRequest, 'entries'>,
  vehicles?: Cars['names'],
): Setup {
  const game = identify(file)?.game;
  const fitting = shared.filter((other) => (identify(other)?.game ?? game) === game);
  const setup = withFiles({ ...options, files: [file] }, fitting);
  const neighbours = vehicles
    ? neighboursFor(setup, folder, vehicles)
    : relatedFiles(setup.files, folder);
  return { ...setup, neighbours };
}

/** Some vehicles of one file, and how they are driven. There is no setup for a file that can't be read. */
interface Batch {
  entries: FolderEntry[];
  setup?: Setup;
  variants: Variant[];
}

function batchesOf(
  entries: FolderEntry[],
  file: SourceFile | undefined,
  request: FleetRequest,
): Batch[] {
  if (!file || !identify(file)) return [{ entries, variants: [] }];
  const names = entries.map(({ vehicle }) => vehicle);
  const { setup, left } = setForAll(fleetSetup(file, request, names), names);
  const variants = names.map((vehicle, i) => ({ vehicle, set: left[i] }));
  return Array.from({ length: Math.ceil(entries.length / CARS_AT_ONCE) }, (_, batch) => {
    const own = <Item>(all: Item[]): Item[] =>
      all.slice(batch * CARS_AT_ONCE, (batch + 1) * CARS_AT_ONCE);
    return { entries: own(entries), setup, variants: own(variants) };
  });
}

/**
 * Every vehicle through the same drives: by default, those of the headline metrics that suit it.
 * Their stops are all from one speed, which is at most `brakeFrom`.
 */
export async function fleet(workers: Workers, request: FleetRequest): Promise<FleetRow[]> {
  const { drive, metrics = drive ? undefined : 'headline', brakeFrom } = request;
  const files = new Map(request.folder.map((file) => [file.path, file]));
  const entries = request.entries.filter(({ role }) => role === 'vehicle');
  const byFile = new Map(entries.map(({ file }): [string, FolderEntry[]] => [file, []]));
  for (const entry of entries) byFile.get(entry.file)?.push(entry);
  const batches = [...byFile].flatMap(([path, own]) => batchesOf(own, files.get(path), request));

  const rows = await driveBatches(workers, batches, { metrics, drive });
  const ordered = batches.flatMap((batch) => batch.entries);
  const retake: Retake = (indices, order) => {
    const wanted = new Set(indices.map((index) => ordered[index]));
    const some = batches.map((batch) => ({
      setup: batch.setup,
      entries: batch.entries.filter((entry) => wanted.has(entry)),
      variants: batch.variants.filter((_, i) => wanted.has(batch.entries[i])),
    }));
    return driveBatches(unwatched(workers), some, { ...order, drive });
  };
  const alike = await fromOneSpeed(rows, retake, brakeFrom);
  return markOutliers(rows.map((row, i) => ({ ...row, ...alike[i], spunInto: undefined })));
}

async function driveBatches(
  workers: Workers,
  batches: readonly Batch[],
  measurement: Measurement,
): Promise<FleetRow[]> {
  const total = batches.reduce((sum, { entries }) => sum + entries.length, 0);
  const alone = { ...unwatched(workers), lanes: 1 };
  const rows = new Array<FleetRow[]>(batches.length);
  let done = 0;
  await inLanes(workers, batches.length, async (index) => {
    const { entries, setup, variants } = batches[index];
    const outcomes = setup
      ? await measureEach(alone, setup, variants.length, (i) => variants[i], measurement)
      : [];
    rows[index] = entries.map((entry, i) => rowOf(entry, outcomes.at(i)));
    done += entries.length;
    workers.onProgress?.({ done, total });
  });
  return rows.flat();
}

function rowOf(entry: FolderEntry, outcome: Outcome<Figures> | undefined): FleetRow {
  const { name, file, vehicle, class: group } = entry;
  const row = { name, file, vehicle, class: group, ...figuresIn(outcome), outliers: [] };
  if (outcome?.ok) return { ...row, rejected: entry.problem };
  const unread = { message: entry.problem ?? 'The file can’t be read', place: { file } };
  return { ...row, problem: outcome?.problem ?? unread };
}

export const metricsIn = (rows: readonly FleetRow[]): string[] => [
  ...new Set(rows.flatMap(({ metrics }) => Object.keys(metrics))),
];

/** In SI units. */
export function fleetToCsv(
  rows: readonly FleetRow[],
  names: readonly string[],
  heading = (name: string): string => name,
): string {
  const withheld = withheldColumn(rows, names);
  return toCsv(
    ['name', 'file', 'class', ...names.map(heading), 'outliers', 'problem', ...withheld.heading],
    rows.map((row) => [
      row.name,
      row.file,
      row.class,
      ...names.map((name) => row.metrics[name]),
      row.outliers.filter((name) => names.includes(name)).join(' '),
      row.problem?.message ?? row.rejected,
      ...withheld.cellOf(row),
    ]),
  );
}
