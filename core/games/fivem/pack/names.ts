import { readHandling } from '../../../formats/handling-meta/read.ts';
import { readModels } from '../../../formats/vehicles-meta/read.ts';
import { blanked } from '../../../formats/xml/read.ts';
import { rememberByFile, rememberByFiles } from '../../../text/remember.ts';
import type { Range, SourceFile } from '../../../text/source.ts';
import type { FileKind } from '../../../vehicle/game.ts';
import { carId } from '../files/entries.ts';
import { EXPORT_MARK, HANDLING_KIND, MODELS_KIND, ofKind } from '../files/kinds.ts';
import { modelIn, modelsIn, usersIn, type Model } from './models.ts';
import { byNearness } from './nearness.ts';
import { manifestsAround, omissionOf } from './resources.ts';
import { typeOfEntry } from './vehicle-type.ts';

// The game knows all of a pack's models and handlings by name, whichever resource they lie in.
// These look a name up among a thousand files, and parse only those that mention it.

/** What is kept of a handling entry once its file’s tree is gone. */
export interface Definition {
  file: SourceFile;
  name: string;
  nameRange: Range;
  range: Range;
  type: string;
}

export const outlineOf = rememberByFile((file) => {
  const { entries, fault } = readHandling(file.text);
  const definitions = entries.map((entry): [number, Definition] => {
    const { name, nameRange, range } = entry;
    return [carId(name), { file, name, nameRange, range, type: typeOfEntry(entry) }];
  });
  return { definitions: new Map(definitions), fault };
});

export const definitionIn = (file: SourceFile, name: string): Definition | undefined =>
  outlineOf(file).definitions.get(carId(name));

/** Finds the files in which an element holds a name. A name that is written with markup needs `parsed`. */
function mentions(kind: FileKind, element: string, parsed: (file: SourceFile) => string[]) {
  const pattern = new RegExp(`<${element}\\b(?:>([^<&]*)</)?`, 'gi');
  const idsIn = rememberByFile((file) => {
    const found = [...blanked(file.text).matchAll(pattern)].map((match) => match.at(1));
    const plain = found.flatMap((name) => name?.trim() ?? []);
    return new Set([...plain, ...(plain.length < found.length ? parsed(file) : [])].map(carId));
  });
  const indexOf = rememberByFiles((files) => {
    const index = new Map<number, SourceFile[]>();
    for (const file of files)
      for (const id of idsIn(file)) {
        const holders = index.get(id) ?? [];
        if (holders.push(file) === 1) index.set(id, holders);
      }
    return index;
  });
  return (name: string, folder: readonly SourceFile[]): readonly SourceFile[] =>
    indexOf(ofKind(folder, kind)).get(carId(name)) ?? [];
}

export const filesDefining = mentions(HANDLING_KIND, 'handlingName', (file) =>
  [...outlineOf(file).definitions.values()].map(({ name }) => name),
);
export const filesDeclaring = mentions(MODELS_KIND, 'modelName', (file) =>
  modelsIn(file).map(({ name }) => name),
);
export const filesUsing = mentions(MODELS_KIND, 'handlingId', (file) =>
  modelsIn(file).map(({ handlingId }) => handlingId),
);

export const isLoaded = (file: SourceFile, folder: readonly SourceFile[]): boolean =>
  !omissionOf(file, folder);

const isMarked = rememberByFile(({ text }) => text.includes(EXPORT_MARK));

/** An export has a script’s overrides in it, and perhaps generic values, so it counts only once it is put to use. */
export function isSpareExport(file: SourceFile, folder: readonly SourceFile[]): boolean {
  if (!isMarked(file)) return false;
  return manifestsAround(file, folder).length === 0 || !isLoaded(file, folder);
}

/** The first that the game loads, or else the first. */
const likeliest = (files: readonly SourceFile[], folder: readonly SourceFile[]) =>
  files.find((file) => isLoaded(file, folder)) ?? files.at(0);

/**
 * The file that a handling is taken from. The game keeps whichever starts last, which no file
 * tells, so of several this is the nearest. A broken file is given too, for its fault to be seen.
 */
export function handlingFor(
  name: string,
  near: SourceFile,
  folder: readonly SourceFile[],
): SourceFile | undefined {
  const files = byNearness(filesDefining(name, folder), near);
  const own = files.filter((file) => !isSpareExport(file, folder));
  const isHolder = (file: SourceFile): boolean =>
    !!(definitionIn(file, name) ?? outlineOf(file).fault);
  const found = likeliest(own, folder);
  return found && isHolder(found) ? found : likeliest(own.filter(isHolder), folder);
}

/** A model may have nothing but an export. */
export const handlingOfModel = (
  { handlingId, file }: Model,
  folder: readonly SourceFile[],
): SourceFile | undefined =>
  handlingFor(handlingId, file, folder) ??
  byNearness(filesDefining(handlingId, folder), file).at(0);

/** The same for the vehicles.meta that declares a model. */
export function modelsFor(
  name: string,
  near: SourceFile,
  folder: readonly SourceFile[],
): SourceFile | undefined {
  const holders = byNearness(filesDeclaring(name, folder), near).filter(
    (file) => modelIn(file, name) ?? readModels(file).fault,
  );
  return likeliest(holders, folder);
}

/** The models whose `handlingId` is this name, but for spare copies of those that the game loads. */
export function modelsUsing(name: string, folder: readonly SourceFile[]): Model[] {
  return filesUsing(name, folder)
    .flatMap((file) => usersIn(file, name))
    .filter((model) => !isSpareModel(model, folder));
}

export const isSpareModel = ({ file, name }: Model, folder: readonly SourceFile[]): boolean =>
  !isLoaded(file, folder) && filesDeclaring(name, folder).some((other) => isLoaded(other, folder));

/** More than this many of one name aren’t told one by one. */
export const MOST_RIVALS = 3;

/** Of the files that hold a name, the first few others that the game loads along with this one. */
export function rivalsAmong(
  holders: readonly SourceFile[],
  file: SourceFile,
  folder: readonly SourceFile[],
): SourceFile[] {
  const counts = (one: SourceFile): boolean => isLoaded(one, folder) && !isSpareExport(one, folder);
  const rivals: SourceFile[] = [];
  if (!counts(file)) return rivals;
  for (const other of holders)
    if (other.path !== file.path && counts(other) && rivals.push(other) > MOST_RIVALS) break;
  return rivals;
}

/** The entries of the same name in the pack’s other files. */
export const rivalsOf = (
  name: string,
  file: SourceFile,
  folder: readonly SourceFile[],
): Definition[] =>
  rivalsAmong(filesDefining(name, folder), file, folder).flatMap(
    (other) => definitionIn(other, name) ?? [],
  );
