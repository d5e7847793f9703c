import { uniqBy } from 'es-toolkit';
import type { HandlingEntry } from '../../../formats/handling-meta/read.ts';
import { readModels } from '../../../formats/vehicles-meta/read.ts';
import { blanked } from '../../../formats/xml/read.ts';
import { isBuiltIn } from '../../../text/built-in.ts';
import type { SourceFile } from '../../../text/source.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import type { Scope } from '../../../vehicle/sharing.ts';
import type { CarKey } from '../keys/car.ts';
import { modelIn } from '../pack/models.ts';
import { filesUsing, handlingOfModel, isLoaded, modelsFor, modelsUsing } from '../pack/names.ts';
import { isStockHandling } from '../pack/stock.ts';
import { readConfig } from './config.ts';
import { carId, type Entry } from './entries.ts';
import { tyresFor } from './folder.ts';
import { ofKind, VEHICLES_KIND } from './kinds.ts';
import { CAR } from './schema.ts';
import { readerOf } from './selection.ts';

/** Where to look for the cars that use something. */
export interface Garage extends Omit<Scope, 'freshId'> {
  settings: Settings;
  /** The config in use, which need not lie in the folder. */
  vehiclesFile?: SourceFile;
}

/** A stand-in car is nobody's, so it counts only among the examples. */
function configsFor(file: SourceFile, { folder, vehiclesFile }: Garage): SourceFile[] {
  const rest = ofKind(folder, VEHICLES_KIND).filter(({ path }) => path !== vehiclesFile?.path);
  return [...(vehiclesFile ? [vehiclesFile] : []), ...rest].filter(
    ({ path }) => isBuiltIn(file.path) || !isBuiltIn(path),
  );
}

/** The cars that these entries of a Lua file are, or are fitted to. */
export function usersOfEntries(
  file: SourceFile,
  entries: readonly Entry[],
  garage: Garage,
): string[] {
  const cars = entries.filter(({ schema }) => schema === CAR).map(({ name }) => name);
  const compounds = new Set(entries.filter(({ schema }) => schema !== CAR).map(({ name }) => name));
  if (compounds.size === 0) return cars;
  const fitted = configsFor(file, garage)
    .filter(
      (config) =>
        config === garage.vehiclesFile || tyresFor(config, garage.folder)?.path === file.path,
    )
    .flatMap((config) =>
      readConfig(config).cars.filter((entry) => {
        if (!entry.table?.closed) return false;
        const car = readerOf<CarKey>(config, entry, garage.settings.forVehicle(entry.name));
        return car.flag('tyre.useTyreCompound') && compounds.has(car.text('tyre.tyreCompound'));
      }),
    );
  return [...new Set([...cars, ...fitted.map(({ name }) => name)])];
}

const MODEL =
  /<modelName>\s*([^<\s]+)\s*<\/modelName>(?:(?!<modelName>)[^])*?<handlingId>\s*([^<\s]+)/gi;

/** The models of a broken vehicles.meta, which will use their entries again once it is mended. */
const glimpsedIn = ({ text }: SourceFile, handlingName: string): string[] =>
  [...blanked(text).matchAll(MODEL)]
    .filter(([, , handlingId]) => carId(handlingId) === carId(handlingName))
    .map(([, name]) => name);

/** The cars that a handling entry is the base of: by a vehicles.meta, a setting, or its name. */
export function usersOfHandling(file: SourceFile, base: HandlingEntry, garage: Garage): string[] {
  const { folder, settings } = garage;
  const declared = modelsUsing(base.name, folder).filter(
    (model) => (handlingOfModel(model, folder) ?? file).path === file.path,
  );
  const glimpsed = filesUsing(base.name, folder)
    .filter((models) => readModels(models).fault)
    .flatMap((models) => glimpsedIn(models, base.name));
  const scripted = configsFor(file, garage).flatMap((config) =>
    readConfig(config).cars.filter(({ name }) => {
      const chosen = settings.forVehicle(name).text('handlingName');
      if (carId(chosen || name) !== carId(base.name)) return false;
      const models = modelsFor(name, config, folder);
      return chosen !== '' || !(models && modelIn(models, name));
    }),
  );
  const stock = isStockHandling(base.name) && isLoaded(file, folder) ? [base.name] : [];
  const users = [...[...declared, ...scripted].map(({ name }) => name), ...glimpsed, ...stock];
  return uniqBy(users, carId);
}

/** Each name once, and not the car's own. */
export const without = (names: readonly string[], own: string | undefined): string[] =>
  [...new Set(names)].filter((name) => own === undefined || carId(name) !== carId(own));
