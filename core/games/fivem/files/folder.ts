import { readHandling, type HandlingEntry } from '../../../formats/handling-meta/read.ts';
import { baseName, folderOf } from '../../../text/paths.ts';
import { rememberByFile, rememberByFiles } from '../../../text/remember.ts';
import { positionAt, type SourceFile } from '../../../text/source.ts';
import type { Cars, FileKind, FolderEntry, GameSetup } from '../../../vehicle/game.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import { carNamed, glanceAt, readConfig } from './config.ts';
import { carId, type Entry } from './entries.ts';
import { EXAMPLE_TYRES, EXAMPLE_VEHICLES } from './examples.ts';
import {
  EXPORT_MARK,
  fileOfKind,
  HANDLING_KIND,
  KINDS,
  recognise,
  TYRES_KIND,
  VEHICLES_KIND,
} from './kinds.ts';

// Nothing in these files names another, so they are paired by nearness and by the cars' names.

/** The steps up and down from one file's folder to the other's. A step up counts for far more. */
function distance(from: SourceFile, to: SourceFile): number {
  const [ours, theirs] = [from, to].map(({ path }) => folderOf(path).split(/[\\/]/));
  let shared = 0;
  while (shared < ours.length && ours[shared] === theirs[shared]) shared++;
  return 100 * (ours.length - shared) + theirs.length - shared;
}

const byNearness = (files: readonly SourceFile[], to: SourceFile): SourceFile[] =>
  files.toSorted((a, b) => distance(to, a) - distance(to, b));

const nearest = (files: readonly SourceFile[], to: SourceFile): SourceFile | undefined =>
  byNearness(files, to).at(0);

const byKind = rememberByFiles(
  (folder) =>
    new Map(KINDS.map((kind) => [kind, folder.filter((file) => recognise(file) === kind)])),
);

export const ofKind = (folder: readonly SourceFile[], kind: FileKind): SourceFile[] =>
  byKind(folder).get(kind) ?? [];

/** None for an export: it has the overrides in it already, and perhaps generic values too. */
const baseCarsIn = ({ text }: SourceFile): HandlingEntry[] =>
  text.includes(EXPORT_MARK) ? [] : readHandling(text).entries;

const carsOfHandling = rememberByFile(
  (file) => new Set(baseCarsIn(file).map(({ name }) => carId(name))),
);

/** The cars that a file may hold, found without parsing it unless a name is written with markup. */
const carsMentionedIn = rememberByFile((file): Set<number> => {
  const names = [...file.text.matchAll(/<handlingName\b(?:>([^<&]*)<\/)?/gi)];
  return names.every(([, name]) => name !== undefined)
    ? new Set(names.map(([, name]) => carId(name.trim())))
    : carsOfHandling(file);
});

const byMentionedCar = rememberByFiles((handlings) => {
  const index = new Map<number, SourceFile[]>();
  for (const file of handlings)
    for (const id of carsMentionedIn(file)) index.set(id, [...(index.get(id) ?? []), file]);
  return index;
});

/** Of the files that hold a base car, the nearest to a config. No other is parsed. */
function handlingFor(
  name: string,
  config: SourceFile,
  folder: readonly SourceFile[],
): SourceFile | undefined {
  const id = carId(name);
  const likely = byMentionedCar(ofKind(folder, HANDLING_KIND)).get(id) ?? [];
  return byNearness(likely, config).find((file) => carsOfHandling(file).has(id));
}

/** The `handlingName` of a config's car, which is its own name unless a setting gives another. */
function baseNameOf(config: SourceFile, vehicle: string | undefined, settings: Settings): string {
  const car =
    vehicle === undefined ? glanceAt(config).cars.at(0) : carNamed(glanceAt(config), vehicle);
  const name = car?.name ?? vehicle ?? '';
  return settings.forVehicle(name).text('handlingName') || name;
}

/** The file that a vehicle config takes its compounds from, which may be itself. */
export const tyresFor = (
  vehicles: SourceFile,
  folder: readonly SourceFile[],
): SourceFile | undefined =>
  glanceAt(vehicles).compounds.length > 0
    ? vehicles
    : nearest(ofKind(folder, TYRES_KIND), vehicles);

function vehiclesFor(
  files: readonly SourceFile[],
  folder: readonly SourceFile[],
): SourceFile | undefined {
  const handling = fileOfKind(files, HANDLING_KIND);
  const listsItsCars = (config: SourceFile): boolean =>
    !handling ||
    readConfig(config).cars.some(({ name }) => carsOfHandling(handling).has(carId(name)));
  return (
    fileOfKind(files, VEHICLES_KIND) ??
    nearest(ofKind(folder, VEHICLES_KIND).filter(listsItsCars), files[0])
  );
}

export function related(
  files: readonly SourceFile[],
  folder: readonly SourceFile[],
  only?: Cars,
): SourceFile[] {
  const vehicles = vehiclesFor(files, folder);
  if (!vehicles) return [];
  const handlings = fileOfKind(files, HANDLING_KIND)
    ? []
    : (only?.names.map((name) =>
        handlingFor(baseNameOf(vehicles, name, only.settings), vehicles, folder),
      ) ?? ofKind(folder, HANDLING_KIND));
  const needed = new Set([vehicles, tyresFor(vehicles, folder), ...handlings]);
  return [...needed]
    .filter((file) => file !== undefined)
    .filter((file) => !files.some(({ path }) => path === file.path));
}

export function assemble({
  files,
  neighbours,
  vehicle,
  tyres: compound,
  settings,
}: GameSetup): SourceFile[] {
  let handling = fileOfKind(files, HANDLING_KIND);
  let tyres = fileOfKind(files, TYRES_KIND);
  const vehicles = vehiclesFor(files, neighbours) ?? (handling ? undefined : EXAMPLE_VEHICLES);
  if (vehicles) {
    if (vehicles !== EXAMPLE_VEHICLES)
      handling ??= handlingFor(baseNameOf(vehicles, vehicle, settings), vehicles, neighbours);
    tyres ??= tyresFor(vehicles, neighbours) ?? EXAMPLE_TYRES;
  } else if (compound) {
    tyres ??= nearest(ofKind(neighbours, TYRES_KIND), files[0]) ?? EXAMPLE_TYRES;
  }
  return [...new Set([vehicles, tyres, handling])].filter((file) => file !== undefined);
}

/** The config's own `class` or `category`, or else the compound, which servers give out by class. */
function classOf({ table }: Entry): string | undefined {
  const tyre = table?.get('tyre');
  const compound = typeof tyre === 'object' && 'get' in tyre ? tyre.get('tyreCompound') : undefined;
  const named = [...['class', 'vehicleClass', 'category'].map((key) => table?.get(key)), compound];
  return named.find((value) => typeof value === 'string' || typeof value === 'number')?.toString();
}

export function survey(folder: readonly SourceFile[]): FolderEntry[] {
  const listed = new Set<number>();
  const entryFor = (file: SourceFile, kind: FileKind, role: FolderEntry['role']): FolderEntry => {
    const { fault } = kind === HANDLING_KIND ? readHandling(file.text) : readConfig(file).chunk;
    const problem = fault && `Line ${positionAt(file, fault.range.offset).line}: ${fault.message}`;
    return {
      file: file.path,
      game: 'fivem',
      kind: kind.id,
      name: baseName(file.path),
      role,
      uses: [],
      ...(problem && { problem }),
    };
  };

  const cars = ofKind(folder, VEHICLES_KIND).flatMap((file) => {
    const { problem, ...whole } = entryFor(file, VEHICLES_KIND, 'vehicle');
    const tyres = tyresFor(file, folder);
    const config = readConfig(file);
    const entries = config.cars.map((car): FolderEntry => {
      const { name, table } = car;
      listed.add(carId(name));
      const used = [tyres, handlingFor(name, file, folder)];
      const uses = used.flatMap((other) => (other && other !== file ? [other.path] : []));
      const own = table
        ? !table.closed && problem
        : 'Code makes this car, and the studio runs none';
      return {
        ...whole,
        name,
        vehicle: name,
        class: classOf(car),
        uses,
        ...(own && { problem: own }),
      };
    });
    const isReported =
      entries.length > 0 && (!problem || entries.some((car) => car.problem === problem));
    return isReported ? entries : [...entries, { ...whole, role: 'other' as const, problem }];
  });

  const bases = ofKind(folder, HANDLING_KIND).flatMap((file) => {
    const whole = entryFor(file, HANDLING_KIND, 'other');
    const stock = baseCarsIn(file).filter(({ name }) => !listed.has(carId(name)));
    return [
      whole,
      ...stock.map(({ name }): FolderEntry => ({ ...whole, name, vehicle: name, role: 'vehicle' })),
    ];
  });
  return [
    ...cars,
    ...ofKind(folder, TYRES_KIND).map((file) => entryFor(file, TYRES_KIND, 'profile')),
    ...bases,
  ];
}
