import { uniqBy } from 'es-toolkit';
import { readHandling, type HandlingEntry } from '../../../formats/handling-meta/read.ts';
import { readModels } from '../../../formats/vehicles-meta/read.ts';
import { isBuiltIn } from '../../../text/built-in.ts';
import { InputError } from '../../../text/input-error.ts';
import { rememberByFiles } from '../../../text/remember.ts';
import { locate, type Range, type SourceFile } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import type { GameSetup } from '../../../vehicle/game.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import type { CarKey } from '../keys/car.ts';
import type { TyreKey } from '../keys/tyre.ts';
import { modelIn, modelsIn, usersIn, type Model } from '../pack/models.ts';
import { definitionIn, modelsUsing } from '../pack/names.ts';
import { isStockHandling } from '../pack/stock.ts';
import {
  carNamed,
  compoundLike,
  compoundNamed,
  firstListed,
  listsCar,
  readConfig,
} from './config.ts';
import { carId, type Entry } from './entries.ts';
import { bindingsOf, EntryReader } from './entry-reader.ts';
import {
  fileOfKind,
  HANDLING_KIND,
  MANIFEST_KIND,
  MODELS_KIND,
  TYRES_KIND,
  VEHICLES_KIND,
} from './kinds.ts';

/** The car, compound and base car that an assembled setup means. */
export interface ChosenCar {
  name: string;
  /** With this car's own section on top. */
  settings: Settings;
  vehiclesFile?: SourceFile;
  tyresFile?: SourceFile;
  handlingFile?: SourceFile;
  modelsFile?: SourceFile;
  /** Those of the pack’s files that bear on it. */
  folder: readonly SourceFile[];
  /** Absent for a car of handling.meta that the config doesn't list. */
  car?: EntryReader<CarKey>;
  /** The compound that was asked for, which the tyre config may lack. */
  compoundName?: string;
  compound?: EntryReader<TyreKey>;
  base?: HandlingEntry;
  /** Its own, or for an entry that several share, one of theirs. Absent when no vehicles.meta has it. */
  model?: Model;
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

/** The names in the car picker: the config’s, the models’ that can be driven on these files, and the other entries’. */
const namesIn = rememberByFiles((files): string[] => {
  const [config, handling, models] = [VEHICLES_KIND, HANDLING_KIND, MODELS_KIND].map((kind) =>
    fileOfKind(files, kind),
  );
  const declared = (models ? modelsIn(models) : []).filter(
    ({ handlingId }) => !handling || definitionIn(handling, handlingId),
  );
  const entries = (handling ? readHandling(handling.text).entries : []).filter(
    ({ name }) => !models || isStockHandling(name) || usersIn(models, name).length === 0,
  );
  const all = [...(config ? readConfig(config).cars : []), ...declared, ...entries];
  return uniqBy(all, ({ name }) => carId(name)).map(({ name }) => name);
});

type CarFiles = Pick<ChosenCar, 'vehiclesFile' | 'handlingFile' | 'modelsFile'>;

export const carNames = ({ vehiclesFile, handlingFile, modelsFile }: CarFiles): string[] =>
  namesIn([vehiclesFile, handlingFile, modelsFile].filter((file) => file !== undefined));

/** The first car that has a base in these files, if any has. A config’s come before the others. */
function firstCar({ vehiclesFile, handlingFile, modelsFile }: CarFiles): string {
  const models = modelsFile ? modelsIn(modelsFile) : [];
  const based = [
    ...models.filter(({ handlingId }) => handlingFile && definitionIn(handlingFile, handlingId)),
    ...(handlingFile ? readHandling(handlingFile.text).entries : []),
  ];
  const names = (based.length > 0 ? based : models).map(({ name }) => name);
  if (!vehiclesFile) return names.at(0) ?? '';
  const ownFirst = models.length > 0 ? undefined : readConfig(vehiclesFile).cars.at(0)?.name;
  return firstListed(vehiclesFile, names) ?? ownFirst ?? names.at(0) ?? '';
}

/** An entry that only one model uses is that model, whatever it is called. */
function soleUserOf(entryName: string, modelsFile: SourceFile, folder: readonly SourceFile[]) {
  const [user, second] = usersIn(modelsFile, entryName) as (Model | undefined)[];
  if (!user || second || isStockHandling(entryName)) return undefined;
  const isSole = modelsUsing(entryName, folder).every(
    ({ name }) => carId(name) === carId(user.name),
  );
  return isSole ? user : undefined;
}

function refusalOf(vehicle: string | undefined, files: CarFiles, last: SourceFile): InputError {
  const file = files.vehiclesFile ?? files.handlingFile ?? last;
  if (vehicle !== undefined) return noSuch('car', vehicle, carNames(files), file);
  if (fileOfKind([file], MANIFEST_KIND))
    return new InputError(
      'A manifest only lists files. Choose its folder, or one of its .meta files',
      { file: file.path },
    );
  const code = files.vehiclesFile && readConfig(files.vehiclesFile).chunk.skipped.at(0);
  return code
    ? new InputError(
        'The file holds no car as plain data, and the studio never runs code',
        locate(file, code),
      )
    : new InputError('The file holds no car yet', { file: file.path });
}

export function select(setup: GameSetup): ChosenCar {
  const { files, vehicle, neighbours: folder } = setup;
  const [vehiclesFile, handlingFile, modelsFile] = [VEHICLES_KIND, HANDLING_KIND, MODELS_KIND].map(
    (kind) => fileOfKind(files, kind),
  );
  const own = { vehiclesFile, handlingFile, modelsFile };
  const config = vehiclesFile && readConfig(vehiclesFile);
  const tyresFile = fileOfKind(files, TYRES_KIND) ?? vehiclesFile;
  if (handlingFile) throwIfFaulty(handlingFile, readHandling(handlingFile.text));
  if (modelsFile) throwIfFaulty(modelsFile, readModels(modelsFile));
  const bases = handlingFile ? readHandling(handlingFile.text).entries : [];
  // By the file's index: a fleet asks this of every car, and hashing every name for each is slow.
  const baseNamed = (wanted: string): HandlingEntry | undefined => {
    const start = handlingFile && definitionIn(handlingFile, wanted)?.range.offset;
    return bases.find(({ range }) => range.offset === start);
  };

  const asked = vehicle ?? firstCar(own);
  const isScripted = vehiclesFile !== undefined && listsCar(vehiclesFile, asked);
  const named =
    modelsFile &&
    (modelIn(modelsFile, asked) ??
      (isScripted ? undefined : soleUserOf(asked, modelsFile, folder)));
  const entry = config && carNamed(config, named?.name ?? asked);
  // A car that a syntax error hides must not be driven as if the config didn't list it.
  if (config && !entry) throwIfFaulty(vehiclesFile, config.chunk);
  const name = entry?.name ?? named?.name ?? baseNamed(asked)?.name;
  if (name === undefined) throw refusalOf(vehicle, own, files[files.length - 1]);

  let settings = setup.settings.forVehicle(name);
  const isRenamed = named && !entry && carId(named.handlingId) !== carId(name);
  if (isRenamed && soleUserOf(named.handlingId, named.file, folder))
    settings = settings.alsoKnownAs(named.handlingId);
  const car = vehiclesFile && entry && readerOf<CarKey>(vehiclesFile, entry, settings);
  const baseName = handlingFile && car ? settings.text('handlingName') : '';
  const base = baseName
    ? baseNamed(baseName)
    : ((named && baseNamed(named.handlingId)) ?? baseNamed(name));
  if (handlingFile && !base && (baseName || !car))
    throw noSuch(
      'handlingName',
      baseName || (named?.handlingId ?? name),
      bases.map((other) => other.name),
      handlingFile,
    );
  const model = named ?? (modelsFile && usersIn(modelsFile, name).at(0));
  const tyres = tyresFile && selectTyres(tyresFile, car, setup.tyres, settings);
  return { name, settings, ...own, tyresFile, folder, car, base, model, ...tyres };
}

function selectTyres(
  file: SourceFile,
  car: EntryReader<CarKey> | undefined,
  chosen: string | undefined,
  settings: Settings,
): Pick<ChosenCar, 'compound' | 'compoundName'> {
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
