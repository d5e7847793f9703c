import { uniqBy } from 'es-toolkit';
import { readModels } from '../../../formats/vehicles-meta/read.ts';
import { folderOf } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Cars, GameSetup } from '../../../vehicle/game.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import { modelIn, modelsIn } from '../pack/models.ts';
import {
  definitionIn,
  filesDeclaring,
  filesDefining,
  filesUsing,
  handlingFor,
  handlingOfModel,
  isSpareExport,
  modelsFor,
  modelsUsing,
  outlineOf,
  rivalsAmong,
} from '../pack/names.ts';
import { byNearness } from '../pack/nearness.ts';
import { dataFilesBelow, dataTypeOf, manifestsAround } from '../pack/resources.ts';
import { carNamed, firstListed, glanceAt, listsCar, readConfig } from './config.ts';
import { carId } from './entries.ts';
import { EXAMPLE_TYRES, EXAMPLE_VEHICLES } from './examples.ts';
import {
  fileOfKind,
  HANDLING_KIND,
  MANIFEST_KIND,
  MODELS_KIND,
  ofKind,
  TYRES_KIND,
  VEHICLES_KIND,
} from './kinds.ts';

// Which files make one vehicle. Its spawn name is its key in a Lua config and its modelName in
// vehicles.meta, whose handlingId names its entry of handling.meta.

type Files = readonly SourceFile[];

/** The file that a vehicle config takes its compounds from, which may be itself. */
export const tyresFor = (vehicles: SourceFile, folder: Files): SourceFile | undefined =>
  glanceAt(vehicles).compounds.length > 0
    ? vehicles
    : byNearness(ofKind(folder, TYRES_KIND), vehicles).at(0);

const entryNamesIn = (handling: SourceFile): string[] =>
  [...outlineOf(handling).definitions.values()].map(({ name }) => name);

/** Every name that a Lua config could have for the vehicles of a listed .meta file. */
function spawnNamesOf(files: Files, folder: Files): string[] | undefined {
  const [handling, models] = [HANDLING_KIND, MODELS_KIND].map((kind) => fileOfKind(files, kind));
  if (models) return modelsIn(models).map(({ name }) => name);
  if (!handling) return undefined;
  if (isSpareExport(handling, folder)) return [];
  return entryNamesIn(handling).flatMap((entry) => [
    entry,
    ...modelsUsing(entry, folder).map(({ name }) => name),
  ]);
}

/** The listed config, or else the nearest that has one of these files’ cars: this one, if any has it. */
function vehiclesFor(files: Files, folder: Files, vehicle?: string): SourceFile | undefined {
  const listed = fileOfKind(files, VEHICLES_KIND);
  const configs = listed ? [] : byNearness(ofKind(folder, VEHICLES_KIND), files[0]);
  if (configs.length === 0) return listed;
  const names = spawnNamesOf(files, folder);
  const fitting = configs.filter((config) => names?.some((name) => listsCar(config, name)) ?? true);
  if (!names || vehicle === undefined) return fitting.at(0);
  return fitting.find((config) => listsCar(config, vehicle)) ?? fitting.at(0);
}

/** The vehicle that is driven when none is chosen. */
function firstIn(files: Files, folder: Files, config: SourceFile | undefined): string {
  const [handling, models] = [HANDLING_KIND, MODELS_KIND].map((kind) => fileOfKind(files, kind));
  if (!handling && !models) return (config && glanceAt(config).cars.at(0)?.name) ?? '';
  const names = spawnNamesOf(files, folder) ?? [];
  const scripted = config && firstListed(config, names);
  return scripted ?? names.at(0) ?? (handling && entryNamesIn(handling).at(0)) ?? '';
}

interface Linked {
  vehicles?: SourceFile;
  models?: SourceFile;
  handling?: SourceFile;
  /** The `handlingName` that it asks for. */
  baseName: string;
}

/** The listed files, and for each kind that isn’t listed, the one that the vehicle’s links lead to. */
function linkedFiles(
  files: Files,
  folder: Files,
  vehicle: string | undefined,
  settings?: Settings,
): Linked {
  const vehicles = vehiclesFor(files, folder, vehicle);
  const listed = fileOfKind(files, HANDLING_KIND);
  const asked = vehicle ?? firstIn(files, folder, vehicles);
  const car = vehicles && carNamed(glanceAt(vehicles), asked);
  const name = car?.name ?? asked;
  const near = listed ?? vehicles ?? files[0];

  let models = fileOfKind(files, MODELS_KIND);
  if (!models) {
    models = modelsFor(name, near, folder);
    // An entry can be driven by itself, so another file’s fault needn’t stop it.
    if (models && listed && definitionIn(listed, name) && readModels(models).fault)
      models = undefined;
    const users = listed ? modelsUsing(name, folder).map(({ file }) => file) : [];
    models ??= byNearness(users, near).at(0);
  }
  const model = models && modelIn(models, name);
  const chosen = settings?.forVehicle(name).text('handlingName') ?? '';
  const baseName = chosen || (model?.handlingId ?? name);
  const handling =
    listed ??
    (model && !chosen ? handlingOfModel(model, folder) : handlingFor(baseName, near, folder));
  return { vehicles, models, handling, baseName };
}

/** With the few files that tell whether its entry clashes, or is shared. */
function filesOfVehicle({ vehicles, models, handling, baseName }: Linked, folder: Files) {
  const rivals = handling ? rivalsAmong(filesDefining(baseName, folder), handling, folder) : [];
  const users = uniqBy(handling ? modelsUsing(baseName, folder) : [], (user) => carId(user.name))
    .slice(0, 2)
    .map(({ file }) => file);
  return [vehicles, vehicles && tyresFor(vehicles, folder), models, handling, ...rivals, ...users];
}

/** All that bears on any vehicle of these files, and on their checks. */
function filesOfAll(files: Files, folder: Files): (SourceFile | undefined)[] {
  const [handling, models, manifest] = [HANDLING_KIND, MODELS_KIND, MANIFEST_KIND].map((kind) =>
    fileOfKind(files, kind),
  );
  if (manifest && files.length === 1) return dataFilesBelow(manifest, folder);
  const vehicles = vehiclesFor(files, folder);
  const isScripted = vehicles && !handling && !models;
  const names = isScripted
    ? readConfig(vehicles).cars.map(({ name }) => name)
    : (spawnNamesOf(files, folder) ?? []);
  const declaring = names.flatMap((name) => filesDeclaring(name, folder));
  const baseNames = names.flatMap((name) => [
    name,
    ...[models, ...filesDeclaring(name, folder)].flatMap(
      (file) => (file && modelIn(file, name)?.handlingId) ?? [],
    ),
  ]);
  const configs = ofKind(folder, VEHICLES_KIND).filter(
    (config) => !isScripted && names.some((name) => listsCar(config, name)),
  );
  const beside = models
    ? dataFilesBelow(models, folder).filter(({ path }) => folderOf(path) === folderOf(models.path))
    : [];
  return [
    ...[vehicles ?? [], configs].flat().flatMap((config) => [config, tyresFor(config, folder)]),
    ...declaring,
    ...baseNames.flatMap((name) => filesDefining(name, folder)),
    ...(handling ? entryNamesIn(handling).flatMap((name) => filesUsing(name, folder)) : []),
    ...beside,
    // An entry can be unused only in a pack that has a vehicles.meta.
    handling && ofKind(folder, MODELS_KIND).at(0),
    // A setting may give a config’s car any entry.
    ...(isScripted ? ofKind(folder, HANDLING_KIND) : []),
  ];
}

export function related(files: Files, folder: Files, only?: Cars): SourceFile[] {
  const needed = (
    only?.names.flatMap((name) =>
      filesOfVehicle(linkedFiles(files, folder, name, only.settings), folder),
    ) ?? filesOfAll(files, folder)
  ).filter((file) => file !== undefined);
  const manifests = [...files, ...new Set(needed)]
    .filter(dataTypeOf)
    .flatMap((file) => manifestsAround(file, folder));
  const byPath = new Map([...needed, ...manifests].map((file) => [file.path, file]));
  for (const { path } of files) byPath.delete(path);
  return [...byPath.values()];
}

export function assemble({
  files,
  neighbours,
  vehicle,
  tyres: compound,
  settings,
}: GameSetup): SourceFile[] {
  const manifest = fileOfKind(files, MANIFEST_KIND);
  if (manifest && files.length === 1) return [manifest];
  const linked = linkedFiles(files, neighbours, vehicle, settings);
  const isReal =
    linked.vehicles ?? fileOfKind(files, HANDLING_KIND) ?? fileOfKind(files, MODELS_KIND);
  const { vehicles, models, handling }: Partial<Linked> = isReal
    ? linked
    : { vehicles: EXAMPLE_VEHICLES };
  let tyres = fileOfKind(files, TYRES_KIND);
  if (vehicles) tyres ??= tyresFor(vehicles, neighbours) ?? EXAMPLE_TYRES;
  else if (compound)
    tyres ??= byNearness(ofKind(neighbours, TYRES_KIND), files[0]).at(0) ?? EXAMPLE_TYRES;
  return [...new Set([vehicles, tyres, handling, models])].filter((file) => file !== undefined);
}
