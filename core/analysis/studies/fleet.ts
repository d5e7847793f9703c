import type { Metrics } from '../../drives/metrics.ts';
import { relatedFiles } from '../../games/files.ts';
import { identify } from '../../games/index.ts';
import { withFiles } from '../../games/setup.ts';
import type { SourceFile } from '../../text/source.ts';
import type { GameOptions } from '../../vehicle/choices.ts';
import type { FolderEntry, Setup } from '../../vehicle/game.ts';
import { toCsv } from '../csv.ts';
import type { Measurement } from '../measure.ts';
import type { Outcome, Problem } from '../outcome.ts';
import { markOutliers } from './outliers.ts';
import { inLanes, measureAll, unwatched, type Workers } from './study.ts';

export interface FleetRequest extends Measurement {
  folder: readonly SourceFile[];
  /** Of `surveyFolder(folder)`. Those that aren't vehicles are passed over. */
  entries: readonly FolderEntry[];
  /** Files that every vehicle of their game takes, such as one profile or the settings file. */
  withFiles?: readonly SourceFile[];
  options?: Pick<Setup, keyof GameOptions | 'set'>;
}

/** A vehicle that can't be driven has a problem, and no metrics. */
export interface FleetRow {
  name: string;
  file: string;
  vehicle?: string;
  class?: string;
  metrics: Metrics;
  problem?: Problem;
  /** Why the game won't load it, though it could be driven here. */
  rejected?: string;
  /** The metrics in which it lies far from the rest of its class. */
  outliers: string[];
}

/** Cars of one file go to a worker together, so that the file isn't sent once for each. */
const CARS_AT_ONCE = 32;

/** The setup in which a fleet drives one file's vehicles. */
export function fleetSetup(
  file: SourceFile,
  { folder, withFiles: shared = [], options }: Omit<FleetRequest, 'entries'>,
): Setup {
  const game = identify(file)?.game;
  const fitting = shared.filter((other) => (identify(other)?.game ?? game) === game);
  const setup = withFiles({ ...options, files: [file] }, fitting);
  return { ...setup, neighbours: relatedFiles(setup.files, folder) };
}

/** Every vehicle through the same drives: by default, those of the headline metrics that suit it. */
export async function fleet(workers: Workers, request: FleetRequest): Promise<FleetRow[]> {
  const { drive, metrics = drive ? undefined : 'headline' } = request;
  const files = new Map(request.folder.map((file) => [file.path, file]));
  const entries = request.entries.filter(({ role }) => role === 'vehicle');
  const groups: FolderEntry[][] = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    if (last?.[0].file === entry.file && last.length < CARS_AT_ONCE) last.push(entry);
    else groups.push([entry]);
  }

  const rows = new Array<FleetRow[]>(groups.length);
  let done = 0;
  await inLanes(workers, groups.length, async (index) => {
    const group = groups[index];
    const file = files.get(group[0].file);
    const variants = group.map(({ vehicle }) => ({ vehicle }));
    const outcomes =
      file && identify(file)
        ? await measureAll(
            { ...unwatched(workers), lanes: 1 },
            fleetSetup(file, request),
            variants,
            {
              metrics,
              drive,
            },
          )
        : [];
    rows[index] = group.map((entry, i) => rowOf(entry, outcomes.at(i)));
    done += group.length;
    workers.onProgress?.({ done, total: entries.length });
  });
  return markOutliers(rows.flat());
}

function rowOf(entry: FolderEntry, outcome: Outcome<Metrics> | undefined): FleetRow {
  const { name, file, vehicle, class: group } = entry;
  const row = { name, file, vehicle, class: group, outliers: [] };
  if (outcome?.ok) return { ...row, metrics: outcome.value, rejected: entry.problem };
  const unread = { message: entry.problem ?? 'The file can’t be read', place: { file } };
  return { ...row, metrics: {}, problem: outcome?.problem ?? unread };
}

export const metricsIn = (rows: readonly FleetRow[]): string[] => [
  ...new Set(rows.flatMap(({ metrics }) => Object.keys(metrics))),
];

/** In SI units. */
export function fleetToCsv(rows: readonly FleetRow[]): string {
  const names = metricsIn(rows);
  return toCsv(
    ['name', 'file', 'class', ...names, 'outliers', 'problem'],
    rows.map((row) => [
      row.name,
      row.file,
      row.class,
      ...names.map((name) => row.metrics[name]),
      row.outliers.join(' '),
      row.problem?.message ?? row.rejected,
    ]),
  );
}
