import { readModels } from '../../../formats/vehicles-meta/read.ts';
import { baseName } from '../../../text/paths.ts';
import { positionAt, type Range, type SourceFile } from '../../../text/source.ts';
import type { FileKind, FolderEntry } from '../../../vehicle/game.ts';
import { readConfig } from '../files/config.ts';
import { carId, type Entry } from '../files/entries.ts';
import { tyresFor } from '../files/folder.ts';
import {
  HANDLING_KIND,
  MANIFEST_KIND,
  MODELS_KIND,
  ofKind,
  TYRES_KIND,
  VEHICLES_KIND,
} from '../files/kinds.ts';
import { modelIn, modelsIn, type Model } from './models.ts';
import {
  definitionIn,
  filesDefining,
  handlingFor,
  handlingOfModel,
  isLoaded,
  isSpareExport,
  isSpareModel,
  modelsFor,
  outlineOf,
} from './names.ts';
import { resourceOf, whyNotLoaded } from './resources.ts';
import { isStockHandling } from './stock.ts';
import { whyNoHandling } from './wording.ts';

// One row for each vehicle, in the file where it is tuned: its Lua config, or else its handling.meta.

type Files = readonly SourceFile[];

function rowOfFile(
  file: SourceFile,
  kind: FileKind,
  fault?: { message: string; range: Range },
): FolderEntry {
  const problem = fault && `Line ${positionAt(file, fault.range.offset).line}: ${fault.message}`;
  return {
    file: file.path,
    game: 'fivem',
    kind: kind.id,
    name: baseName(file.path),
    role: 'other',
    uses: [],
    ...(problem && { problem }),
  };
}

interface Parts {
  name: string;
  model?: Model;
  handling?: SourceFile;
  tyres?: SourceFile;
}

function rowOfVehicle(file: SourceFile, kind: FileKind, parts: Parts, folder: Files): FolderEntry {
  const { name, model, handling, tyres } = parts;
  const base = handling && definitionIn(handling, model?.handlingId ?? name);
  const type = model?.type ?? base?.type ?? 'car';
  const isDangling = model && !handling && !isStockHandling(model.handlingId);
  const problem =
    (model && whyNotLoaded(model.file, folder)) ??
    (handling && whyNotLoaded(handling, folder)) ??
    (isDangling ? whyNoHandling(model) : undefined);
  return {
    ...rowOfFile(file, kind),
    name,
    vehicle: name,
    role: 'vehicle',
    type,
    ...(model && { class: model.vehicleClass, declaredIn: model.file.path }),
    uses: [tyres, handling, model?.file].flatMap((used) =>
      used && used.path !== file.path ? used.path : [],
    ),
    ...((type !== 'car' || kind === MODELS_KIND) && { undriven: true }),
    ...(problem && { problem }),
  };
}

/** The config’s own `class` or `category`, the model’s, or else the compound, which servers give out by class. */
function classOf({ table }: Entry, model: Model | undefined): string | undefined {
  const tyre = table?.get('tyre');
  const compound = typeof tyre === 'object' && 'get' in tyre ? tyre.get('tyreCompound') : undefined;
  const own = ['class', 'vehicleClass', 'category'].map((key) => table?.get(key));
  return [...own, model?.vehicleClass, compound]
    .find((value) => typeof value === 'string' || typeof value === 'number')
    ?.toString();
}

function rowsOfConfig(file: SourceFile, folder: Files): FolderEntry[] {
  const { cars, chunk } = readConfig(file);
  const whole = rowOfFile(file, VEHICLES_KIND, chunk.fault);
  const tyres = tyresFor(file, folder);
  const rows = cars.map((car): FolderEntry => {
    const { name, table } = car;
    const models = modelsFor(name, file, folder);
    const model = models && modelIn(models, name);
    const handling = model ? handlingOfModel(model, folder) : handlingFor(name, file, folder);
    const own = table
      ? !table.closed && whole.problem
      : 'Code makes this car, and the studio runs none';
    return {
      ...rowOfVehicle(file, VEHICLES_KIND, { name, model, handling, tyres }, folder),
      class: classOf(car, model),
      ...(own && { problem: own }),
    };
  });
  const isReported =
    rows.length > 0 && (!whole.problem || rows.some(({ problem }) => problem === whole.problem));
  return isReported ? rows : [...rows, whole];
}

/** Two resources may declare one spawn name. Each has a row only if it has a handling file of its own. */
function rowsOfModels(models: readonly Model[], folder: Files): FolderEntry[] {
  const rows = new Map<string, FolderEntry>();
  for (const model of models) {
    const { name } = model;
    const handling = handlingOfModel(model, folder);
    const [file, kind] = handling ? [handling, HANDLING_KIND] : [model.file, MODELS_KIND];
    const id = `${carId(name)} ${file.path}`;
    if (!rows.has(id)) rows.set(id, rowOfVehicle(file, kind, { name, model, handling }, folder));
  }
  return [...rows.values()];
}

/** The entries that stand for no vehicle of another file. */
function rowsOfEntries(file: SourceFile, taken: ReadonlySet<number>, folder: Files): FolderEntry[] {
  if (isSpareExport(file, folder)) return [];
  const isSpare = (name: string): boolean =>
    !isLoaded(file, folder) && filesDefining(name, folder).some((other) => isLoaded(other, folder));
  return [...outlineOf(file).definitions.values()]
    .filter(({ name }) => !taken.has(carId(name)) && !isSpare(name))
    .map(({ name }) => rowOfVehicle(file, HANDLING_KIND, { name, handling: file }, folder));
}

export function survey(folder: Files): FolderEntry[] {
  const scripted = ofKind(folder, VEHICLES_KIND).flatMap((file) => rowsOfConfig(file, folder));
  const listed = new Set(scripted.flatMap(({ vehicle }) => vehicle ?? []).map(carId));
  const models = ofKind(folder, MODELS_KIND)
    .flatMap(modelsIn)
    .filter((model) => !isSpareModel(model, folder));
  // An entry of a stock name is a stock vehicle’s, whoever else uses it.
  const taken = new Set([
    ...listed,
    ...models.map(({ name }) => carId(name)),
    ...models.flatMap(({ handlingId }) => (isStockHandling(handlingId) ? [] : carId(handlingId))),
  ]);
  return [
    ...scripted,
    ...ofKind(folder, TYRES_KIND).map((file): FolderEntry => ({
      ...rowOfFile(file, TYRES_KIND, readConfig(file).chunk.fault),
      role: 'profile',
    })),
    ...rowsOfModels(
      models.filter(({ name }) => !listed.has(carId(name))),
      folder,
    ),
    ...ofKind(folder, HANDLING_KIND).flatMap((file) => [
      rowOfFile(file, HANDLING_KIND, outlineOf(file).fault),
      ...rowsOfEntries(file, taken, folder),
    ]),
    ...ofKind(folder, MODELS_KIND).map((file) =>
      rowOfFile(file, MODELS_KIND, readModels(file).fault),
    ),
    ...ofKind(folder, MANIFEST_KIND).map((file) =>
      rowOfFile(file, MANIFEST_KIND, resourceOf(file).fault),
    ),
  ];
}
