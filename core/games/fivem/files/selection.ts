import { readHandling, type HandlingEntry } from '../../../formats/handling-meta/read.ts';
import { isBuiltIn } from '../../../text/built-in.ts';
import { InputError } from '../../../text/input-error.ts';
import { locate, type Range, type SourceFile } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import type { GameSetup } from '../../../vehicle/game.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import type { ModelFacts } from '../keys/bodies.ts';
import type { CarKey } from '../keys/car.ts';
import type { TyreKey } from '../keys/tyre.ts';
import { carNamed, compoundLike, compoundNamed, readConfig } from './config.ts';
import { carId, type Entry } from './entries.ts';
import { bindingsOf, EntryReader } from './entry-reader.ts';
import { fileOfKind, HANDLING_KIND, TYRES_KIND, VEHICLES_KIND } from './kinds.ts';

/** The car, compound and base car that an assembled setup means. */
export interface Selection {
  name: string;
  /** With this car's own section on top. */
  settings: Settings;
  vehiclesFile?: SourceFile;
  tyresFile?: SourceFile;
  handlingFile?: SourceFile;
  /** Absent for a car of handling.meta that the config doesn't list. */
  car?: EntryReader<CarKey>;
  /** The compound that was asked for, which the tyre config may lack. */
  compoundName?: string;
  compound?: EntryReader<TyreKey>;
  base?: HandlingEntry;
  /** Absent when no vehicles.meta lists the car. */
  model?: ModelFacts;
}

/** What the tyre picker and `--tyres` call the base car's own tyres. */
export const STOCK_TYRES = 'Stock';

const MOST_LISTED = 12;

export function noSuch(
  what: string,
  name: string,
  names: readonly string[],
  file: SourceFile,
): InputError {
  const meant = didYouMean(name, names);
  const listed = names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? ', …' : '');
  const help = meant ? `Did you mean ${meant}?` : `It has ${listed || 'none'}.`;
  return new InputError(`The file has no ${what} named "${name}". ${help}`, { file: file.path });
}

export function throwIfFaulty(
  file: SourceFile,
  { fault }: { fault?: { message: string; range: Range } },
): void {
  if (fault) throw new InputError(fault.message, locate(file, fault.range));
}

/** Throws `InputError` for an entry that code makes, or that a syntax error cuts short. */
export function readerOf<Name extends string>(
  file: SourceFile,
  entry: Entry,
  settings: Settings,
): EntryReader<Name> {
  const { name, table, schema, slot } = entry;
  if (!table?.closed) throwIfFaulty(file, readConfig(file).chunk);
  if (table) return new EntryReader(file, name, table, schema, bindingsOf(schema, settings));
  throw new InputError(
    `Code makes the ${schema.noun} ${name}, and the studio runs none`,
    locate(file, slot.range),
  );
}

export function handlingNamed(
  entries: readonly HandlingEntry[],
  name: string,
): HandlingEntry | undefined {
  const id = carId(name);
  return entries.findLast((entry) => carId(entry.name) === id);
}

export function carNames({
  vehiclesFile,
  handlingFile,
}: Pick<Selection, 'vehiclesFile' | 'handlingFile'>): string[] {
  const listed = vehiclesFile ? readConfig(vehiclesFile).cars.map(({ name }) => name) : [];
  if (!handlingFile) return listed;
  const ids = new Set(listed.map(carId));
  const stock = readHandling(handlingFile.text).entries.filter(({ name }) => !ids.has(carId(name)));
  return [...new Set([...listed, ...stock.map(({ name }) => name)])];
}

export function select(setup: GameSetup): Selection {
  const { files, vehicle } = setup;
  const vehiclesFile = fileOfKind(files, VEHICLES_KIND);
  const handlingFile = fileOfKind(files, HANDLING_KIND);
  const config = vehiclesFile && readConfig(vehiclesFile);
  const tyresFile = fileOfKind(files, TYRES_KIND) ?? vehiclesFile;
  if (handlingFile) throwIfFaulty(handlingFile, readHandling(handlingFile.text));
  const bases = handlingFile ? readHandling(handlingFile.text).entries : [];

  const wanted = vehicle ?? firstCar(config?.cars ?? [], bases);
  const entry = config && carNamed(config, wanted);
  // A car that a syntax error hides must not be driven as if the config didn't list it.
  if (config && !entry) throwIfFaulty(vehiclesFile, config.chunk);
  const name = entry?.name ?? handlingNamed(bases, wanted)?.name;
  if (name === undefined) {
    const file = vehiclesFile ?? files[files.length - 1];
    const code = config?.chunk.skipped.at(0);
    if (vehicle === undefined && code)
      throw new InputError(
        'The file holds no car as plain data, and the studio never runs code',
        locate(file, code),
      );
    if (vehicle === undefined)
      throw new InputError('The file holds no car yet', { file: file.path });
    throw noSuch('car', vehicle, carNames({ vehiclesFile, handlingFile }), file);
  }

  const settings = setup.settings.forVehicle(name);
  const car = vehiclesFile && entry && readerOf<CarKey>(vehiclesFile, entry, settings);
  const baseName = handlingFile && car ? settings.text('handlingName') : '';
  const base = handlingNamed(bases, baseName || name);
  if (handlingFile && baseName && !base)
    throw noSuch(
      'handlingName',
      baseName,
      bases.map((other) => other.name),
      handlingFile,
    );
  const tyres = tyresFile && selectTyres(tyresFile, car, setup.tyres, settings);
  return { name, settings, vehiclesFile, tyresFile, handlingFile, car, base, ...tyres };
}

/** With a handling.meta, the first car that it has a base for. */
function firstCar(cars: readonly Entry[], bases: readonly HandlingEntry[]): string {
  const ids = new Set(bases.map(({ name }) => carId(name)));
  const based = ids.size > 0 ? cars.find(({ name }) => ids.has(carId(name))) : undefined;
  return (based ?? cars.at(0) ?? bases.at(0))?.name ?? '';
}

function selectTyres(
  file: SourceFile,
  car: EntryReader<CarKey> | undefined,
  chosen: string | undefined,
  settings: Settings,
): Pick<Selection, 'compound' | 'compoundName'> {
  const config = readConfig(file);
  const isOwn = chosen === undefined || chosen === car?.slot('tyre.tyreCompound')?.value;
  const own =
    isOwn && car?.flag('tyre.useTyreCompound') ? car.text('tyre.tyreCompound') : undefined;
  let entry =
    chosen === undefined ? compoundNamed(config, own ?? '') : compoundLike(config, chosen);
  if (!entry && chosen?.toLowerCase() === STOCK_TYRES.toLowerCase()) return {};
  if (!entry && (chosen ?? own) !== undefined) throwIfFaulty(file, config.chunk);
  if (!entry && chosen !== undefined)
    throw noSuch(
      'compound',
      chosen,
      config.compounds.map(({ name }) => name),
      file,
    );
  // A stand-in car is there to show the user's own tyres.
  if (!isBuiltIn(file.path) && (!car || isBuiltIn(car.file.path))) entry ??= config.compounds.at(0);
  return { compoundName: entry?.name ?? own, compound: entry && readerOf(file, entry, settings) };
}
