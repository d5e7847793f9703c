import { relatedFiles } from '../../games/files.ts';
import { identify } from '../../games/index.ts';
import { setForAll } from '../../games/set-for-all.ts';
import { neighboursFor, withFiles } from '../../games/setup.ts';
import type { SourceFile } from '../../text/source.ts';
import type { GameOptions } from '../../vehicle/choices.ts';
import type { Cars, FolderEntry, Setup } from '../../vehicle/game.ts';
import type { Variant } from '../measure.ts';
import type { Outcome } from '../outcome.ts';
import { inLanes, type Workers } from './study.ts';

// How a folder's vehicles are set up, and handed to the workers.

export interface FleetSource {
  folder: readonly SourceFile[];
  /** Of `surveyFolder(folder)`. Those that aren't vehicles are passed over. */
  entries: readonly FolderEntry[];
  /** Files that every vehicle of their game takes, such as one profile or the settings file. */
  withFiles?: readonly SourceFile[];
  options?: Pick<Setup, keyof GameOptions | 'set'>;
}

/** The setup in which a fleet drives one file's vehicles: any of them, or only these. */
export function fleetSetup(
  file: SourceFile,
  { folder, withFiles: shared = [], options }: Omit<FleetSource, 'entries'>,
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

/** One vehicle. The cars of a file have one setup, and a file that can't be read has none. */
export interface Member {
  entry: FolderEntry;
  setup?: Setup;
  variant: Variant;
}

/** In the order of their files' first entries. */
export function membersOf(source: FleetSource): Member[] {
  const files = new Map(source.folder.map((file) => [file.path, file]));
  const vehicles = source.entries.filter(({ role }) => role === 'vehicle');
  return groupedBy(vehicles, ({ file }) => file).flatMap((entries): Member[] => {
    const file = files.get(entries[0].file);
    if (!file || !identify(file)) return entries.map((entry) => ({ entry, variant: {} }));
    const names = entries.map(({ vehicle }) => vehicle);
    const { setup, left } = setForAll(fleetSetup(file, source, names), names);
    return entries.map((entry, i) => ({
      entry,
      setup,
      variant: { vehicle: names[i], set: left[i] },
    }));
  });
}

/** Groups, and the items in them, keep the order in which they come. */
export function groupedBy<Item>(items: readonly Item[], idOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const id = idOf(item);
    if (!groups.get(id)?.push(item)) groups.set(id, [item]);
  }
  return [...groups.values()];
}

/** Some vehicles for one job. A setup stands in it once, however many of its cars do. */
export interface Batch {
  setups: Setup[];
  cars: { setup: number; variant: Variant }[];
}

/** Enough in a job to pay for sending a large file, and few enough to cancel promptly. */
const GROUPS_AT_ONCE = 16;
const LEAST_JOBS = 16;

/** Does a job for every member that has a setup. The members of a group go to one worker, in a row. */
export async function inBatches<Result>(
  workers: Workers,
  groups: readonly (readonly Member[])[],
  work: (batch: Batch) => Promise<Outcome<Result>[]>,
): Promise<Map<Member, Outcome<Result>>> {
  const size = Math.min(GROUPS_AT_ONCE, Math.ceil(groups.length / LEAST_JOBS) || 1);
  const total = groups.reduce((sum, { length }) => sum + length, 0);
  const results = new Map<Member, Outcome<Result>>();
  let done = 0;
  await inLanes(workers, Math.ceil(groups.length / size), async (index) => {
    const members = groups.slice(index * size, (index + 1) * size).flat();
    const sent = members.flatMap((member) => (member.setup ? { member, setup: member.setup } : []));
    const setups = [...new Set(sent.map(({ setup }) => setup))];
    const cars = sent.map(({ member, setup }) => ({
      setup: setups.indexOf(setup),
      variant: member.variant,
    }));
    const outcomes = await work({ setups, cars });
    sent.forEach(({ member }, i) => results.set(member, outcomes[i]));
    done += members.length;
    workers.onProgress?.({ done, total });
  });
  return results;
}

export const eachAlone = (members: readonly Member[]): Member[][] => members.map((one) => [one]);
