import { insertKey } from '../../../formats/unity-yaml/edit.ts';
import type { TextEdit } from '../../../text/edits.ts';
import { InputError } from '../../../text/input-error.ts';
import { readNumberList } from '../../../text/number-list.ts';
import { locate, type SourceFile } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { setList } from '../../../unity/edit.ts';
import { rowOf } from '../keys/index.ts';
import type { Key } from '../keys/shape.ts';
import { nameIn, openFile, vehicleIn, type OpenFile } from './open.ts';
import { looseChild } from './own-file.ts';
import { inDigits, ratioFault, readValue } from './read-value.ts';
import { readingOf, type Entry, type VehicleReading } from './reading.ts';
import type { VehicleSource } from './source.ts';

/** In a file with many vehicles, a key begins with its vehicle's name. */
export function qualify(opened: OpenFile, vehicle: string | undefined, key: string): string {
  if (opened.vehicles.length < 2 || namedBy(opened, key)) return key;
  return `${nameIn(opened.file, vehicleIn(opened, vehicle))}.${key}`;
}

const namedBy = ({ file, vehicles }: OpenFile, key: string): VehicleSource | undefined =>
  vehicles.find((source) => key.toLowerCase().startsWith(`${nameIn(file, source).toLowerCase()}.`));

function split(opened: OpenFile, key: string): [VehicleSource, string] {
  const { file, vehicles } = opened;
  const first = vehicleIn(opened);
  if (vehicles.length === 1) return [first, key];
  const named = namedBy(opened, key);
  if (named) return [named, key.slice(nameIn(file, named).length + 1)];
  const names = vehicles.map((source) => nameIn(file, source)).join(', ');
  throw new InputError(`It holds several vehicles, so name one: ${names}`, { file: file.path });
}

export const vehicleOfKey = (opened: OpenFile, key: string): VehicleSource => split(opened, key)[0];

/** Takes an index as `.2`, `[2]` or Unity's `.Array.data[2]`, and any letter case. */
function find(reading: VehicleReading, typed: string): [path: string, Entry] | undefined {
  const path = typed.replace(/(?:\.Array\.data)?\[(\d+)\]/gi, '.$1');
  const exact = reading.entries.get(path);
  if (exact) return [path, exact];
  const loose = [...reading.entries].find(([known]) => known.toLowerCase() === path.toLowerCase());
  if (loose) return loose;
  // A number of the controller that the studio doesn't read.
  const place = reading.source.root.get(path);
  if (place.number === undefined || !reading.source.isUnity) return undefined;
  return [path, { key: { type: 'number', meaning: '' }, value: place.number, places: [place] }];
}

function checked(key: Key, path: string, text: string, fail: (message: string) => never): string {
  const digits = inDigits(key, text);
  const read = readValue(key, digits);
  const fault =
    typeof read !== 'number' ? read.fault : key.type === 'list' && ratioFault(key, read);
  return fault ? fail(`${path} ${fault}`) : digits;
}

/** Below the deepest block that is written. */
function addKey({ text, root }: VehicleSource, path: string, written: string): TextEdit[] {
  const names = path.split('.');
  let map = root;
  while (names.length > 1 && looseChild(map, names[0]).exists)
    map = looseChild(map, names.shift() ?? '');
  return insertKey(text, map, names, written);
}

export function edit(
  file: SourceFile,
  key: string,
  value: string,
  neighbours?: readonly SourceFile[],
): TextEdit[] {
  const [source, typed] = split(openFile(file, neighbours), key);
  const reading = readingOf(source);
  const found = find(reading, typed);
  if (!found) {
    const meant = didYouMean(typed, reading.entries.keys());
    const hint = rowOf(typed) || !meant ? '' : ` Did you mean ${meant}?`;
    throw new InputError(`This vehicle has no key "${typed}".${hint}`, { file: file.path });
  }
  const [path, entry] = found;
  const [place] = entry.places;
  const fail = (message: string): never => {
    throw new InputError(message, locate(file, place.range ?? source.focus));
  };

  const list = typeof entry.value === 'number' ? undefined : readNumberList(value);
  const items = list && ('fault' in list ? fail(list.fault) : list.words);
  if (items?.length === 0) fail(`${path} can’t be empty: it needs at least one gear ratio`);
  const ratios = items?.map((item, i) => checked(entry.key, `${path}.${i}`, item, fail));
  const written = ratios ? `[${ratios.join(', ')}]` : checked(entry.key, path, value, fail);
  if (!place.exists) {
    if (source.isUnity)
      fail(`The file doesn’t hold ${path}, and the studio adds no key to a prefab`);
    return addKey(source, path, written);
  }
  return ratios ? setList(file.text, place, ratios) : reading.editsFor(path, written);
}
