import { parse } from 'yaml';
import { builtInFiles } from '../../../text/built-in.ts';
import { stemOf } from '../../../text/paths.ts';
import type { VehicleFile } from '../files/vehicle-file.ts';

const FILES = builtInFiles('chassis');

export const PRESET_NAMES: readonly string[] = FILES.map(({ path }) => stemOf(path)).sort();

/** By setting name, such as `axles.track`. It holds only what differs from the settings' defaults. */
type Preset = ReadonlyMap<string, number>;

const presets = new Map<string, Preset>();

export function presetNamed(name: string): Preset {
  let preset = presets.get(name);
  if (!preset) {
    const text = FILES.find(({ path }) => stemOf(path) === name)?.text ?? '';
    const groups = parse(text) as Record<string, Record<string, number>>;
    preset = new Map(
      Object.entries(groups).flatMap(([group, values]) =>
        Object.entries(values).map(([key, value]) => [`${group}.${key}`, value] as const),
      ),
    );
    presets.set(name, preset);
  }
  return preset;
}

/**
 * The stock game doubled the carjack's force when it gave its cars gearboxes, which suits a body of
 * twice the mass. A file with both is taken for one of them, or for a mod made from one.
 */
export const isLikeStockGeared = ({ gearRatios, keys }: VehicleFile): boolean =>
  gearRatios.length > 0 && keys.Carjack_Force_Multiplier.value >= 1.5;

/** What such a vehicle gets on any preset. Fitted to the stock cars: see docs/unturned-model.md. */
export const STOCK_GEARED = {
  masses: new Map([
    ['body.mass', 2],
    ['wheel.mass', 5],
  ]),
  torqueCurve: 'fitted',
  note: 'fitted to the stock geared cars',
};

/** The preset that a vehicle file suggests. */
export function presetFor({ engine, wheels = [], keys }: VehicleFile): string {
  const colliders = wheels.filter((wheel) => wheel.keys.WheelColliderPath.value).length;
  // Every stock plane that has wheels lets them slide with `Sleds`.
  if (engine === 'Plane') return colliders > 0 || keys.Sleds.value ? 'plane' : 'seaplane';
  if (engine !== 'Car') return engine.toLowerCase();
  if (wheels.some(({ steering }) => steering === 'CrawlerTrack')) return 'tank';
  return colliders === 2 ? 'two-wheeler' : colliders > 4 ? 'six-wheeler' : 'car';
}
