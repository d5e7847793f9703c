import { minBy } from 'es-toolkit';
import { readLua, type LuaChunk } from '../../../formats/lua/read.ts';
import { stemOf } from '../../../text/paths.ts';
import { rememberByFile } from '../../../text/remember.ts';
import type { SourceFile } from '../../../text/source.ts';
import { carId, findEntries, schemaOf, type Entries, type Entry } from './entries.ts';

/** A Lua file, read, with its cars and compounds. */
export interface Config extends Entries {
  chunk: LuaChunk;
}

function configOf({ path, text }: SourceFile): Config {
  const chunk = readLua(text);
  return { chunk, ...findEntries(chunk, stemOf(path)) };
}

export const readConfig = rememberByFile(configOf, 8);

/** Room for a dozen cars with long curves. */
const HEAD = 60_000;

/**
 * Enough to tell a file's kind, its first car and whether it holds compounds, which the window asks
 * at every keystroke. Of a long list of cars under the script's own keys, only the head is read.
 */
export const glanceAt = rememberByFile((file): Config => {
  const { path, text } = file;
  if (text.length <= HEAD || /peakTractionG|lateralCurveAngle/.test(text)) return readConfig(file);
  const head = configOf({ path, text: text.slice(0, HEAD) });
  const first = head.cars.at(0)?.table;
  return head.cars.length > 1 && first && schemaOf(first) ? head : readConfig(file);
}, 8);

export function carNamed({ cars }: Config, name: string): Entry | undefined {
  const id = carId(name);
  return cars.find((car) => car.name === name) ?? cars.find((car) => carId(car.name) === id);
}

const placesOfCars = rememberByFile(
  (file) => new Map(readConfig(file).cars.map(({ name }, place) => [carId(name), place])),
);

export const listsCar = (config: SourceFile, name: string): boolean =>
  placesOfCars(config).has(carId(name));

/** Of these names, the one that the config lists first. */
export function firstListed(config: SourceFile, names: readonly string[]): string | undefined {
  const places = placesOfCars(config);
  const listed = names.filter((name) => places.has(carId(name)));
  return minBy(listed, (name) => places.get(carId(name)) ?? 0);
}

/** As the script looks it up: letter case counts. */
export const compoundNamed = ({ compounds }: Config, name: string): Entry | undefined =>
  compounds.find((compound) => compound.name === name);

/** As a person names it, on a command line. */
export const compoundLike = (config: Config, name: string): Entry | undefined =>
  compoundNamed(config, name) ??
  config.compounds.find((compound) => compound.name.toLowerCase() === name.toLowerCase());
