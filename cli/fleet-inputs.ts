import { inPerformanceClass } from '../core/analysis/studies/fleet-class.ts';
import type { FleetRequest } from '../core/analysis/studies/fleet.ts';
import { classNamed } from '../core/analysis/studies/performance.ts';
import { choicesOf } from '../core/games/choices.ts';
import { identifyOrThrow, surveyFolder } from '../core/games/files.ts';
import { InputError } from '../core/text/input-error.ts';
import type { ScanProblem } from '../host/scan.ts';
import { folderAround, readAll, readDrive } from './inputs.ts';
import { list } from './listing.ts';
import { WrongCall, type StudyOptions } from './options.ts';
import { noteMissingControls, oneOfEachGame, refuseUnusedByFleet } from './unused.ts';
import { onWorkers } from './workers.ts';

export interface FleetChoice extends StudyOptions {
  with?: string[];
  class?: string;
}

/** As in a sheet of targets, a class is the files' own if they have it, and else a performance class. */
async function inClass(
  all: FleetRequest,
  { class: name, threads }: FleetChoice,
): Promise<FleetRequest['entries']> {
  if (name === undefined) return all.entries;
  const own = all.entries.filter((entry) => entry.class?.toLowerCase() === name.toLowerCase());
  const rated = classNamed(name);
  if (own.length > 0 || !rated) return own;
  return onWorkers(threads, (workers) => inPerformanceClass(workers, all, rated));
}

/** The vehicles of these folders and files, and the files among them that couldn't be read. */
export async function readFleet(
  paths: readonly string[],
  choice: FleetChoice,
): Promise<{ request: FleetRequest; unreadable: ScanProblem[] }> {
  if (choice.vehicle !== undefined)
    throw new WrongCall(
      '--all takes every vehicle, and --vehicle only one. Give one of them, or narrow --all with --class',
    );
  const items = await list(paths);
  const unreadable: ScanProblem[] = [];
  for (const item of items) {
    if (!('problem' in item)) continue;
    if (item.named) throw new InputError(item.problem.message, { file: item.problem.file });
    if (!item.problem.binary) unreadable.push(item.problem);
  }
  const withFiles = await readAll(choice.with ?? []);
  withFiles.forEach((file) => identifyOrThrow(file));

  const files = items.flatMap((item) => ('file' in item ? [item.file] : []));
  const folder = await folderAround(files, choice.root);
  const wanted = new Set(files.map(({ path }) => path));
  const inMod = surveyFolder(folder).filter(
    ({ file, declaredIn = file }) => wanted.has(file) || wanted.has(declaredIn),
  );
  // A file that is asked for by itself may hold only what the mod takes from another.
  const found = inMod.some(({ role }) => role === 'vehicle') ? inMod : surveyFolder(files);
  for (const { role, file, problem } of found)
    if (role === 'other' && problem) unreadable.push({ file, message: problem, binary: false });
  const options = { ...choicesOf(choice), set: choice.set };
  const all = {
    folder,
    entries: found.filter(({ role }) => role === 'vehicle'),
    withFiles,
    options,
  };
  const entries = await inClass(all, choice);
  if (entries.length + unreadable.length === 0) {
    const kind = choice.class === undefined ? '' : ` of class ${choice.class}`;
    throw new InputError(`There is no vehicle${kind} in ${paths.join(', ')}`);
  }

  const drive = await readDrive(choice.drive);
  const request = { ...all, entries, drive };
  refuseUnusedByFleet(request);
  if (drive) noteMissingControls(oneOfEachGame(request), drive);
  return { request, unreadable };
}
