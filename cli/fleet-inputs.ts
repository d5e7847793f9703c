import type { FleetRequest } from '../core/analysis/studies/fleet.ts';
import { choicesOf } from '../core/games/choices.ts';
import { identifyOrThrow, surveyFolder } from '../core/games/files.ts';
import { InputError } from '../core/text/input-error.ts';
import type { ScanProblem } from '../host/scan.ts';
import { folderAround, readAll, readDrive } from './inputs.ts';
import { list } from './listing.ts';
import { WrongCall, type DriveOptions } from './options.ts';
import { noteMissingControls, oneOfEachGame, refuseUnusedByFleet } from './unused.ts';

export interface FleetChoice extends DriveOptions {
  with?: string[];
  class?: string;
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
  const entries = found.filter(
    (entry) =>
      entry.role === 'vehicle' &&
      (choice.class === undefined || entry.class?.toLowerCase() === choice.class.toLowerCase()),
  );
  if (entries.length + unreadable.length === 0) {
    const kind = choice.class === undefined ? '' : ` of class ${choice.class}`;
    throw new InputError(`There is no vehicle${kind} in ${paths.join(', ')}`);
  }

  const options = { ...choicesOf(choice), set: choice.set };
  const drive = await readDrive(choice.drive);
  const request = { folder, entries, withFiles, options, drive };
  refuseUnusedByFleet(request);
  if (drive) noteMissingControls(oneOfEachGame(request), drive);
  return { request, unreadable };
}
