import type { GameSetup } from '../../../vehicle/game.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import { earnsDefaultProfile } from '../files/default-profiles.ts';
import { fileWithRole, prefabAmong, vehicleIdOf } from '../files/parts.ts';
import { readVehicle, type VehicleFile } from '../files/vehicle-file.ts';
import type { Prefab } from '../prefab/prefab.ts';
import { readPrefab, type ImportedPrefab } from '../prefab/read-prefab.ts';
import { AssumedPrefab } from './assumed-prefab.ts';
import { isLikeStockGeared, presetNamed } from './presets.ts';

/** What stands for a vehicle's prefab, and what a reader of its figures should know about that. */
export interface ChosenPrefab {
  prefab: Prefab;
  /** Absent when all of it was read from a file. */
  preset?: string;
  notes: string[];
}

/** `settings` are the vehicle's own. */
export function choosePrefab(
  vehicle: VehicleFile,
  read: ImportedPrefab | undefined,
  settings: Settings,
): ChosenPrefab {
  const notes = read?.omissions.map(({ message }) => message) ?? [];
  if (read && read.solids.length > 0) return { prefab: read, notes };

  const assumed = new AssumedPrefab(vehicle, settings);
  const { preset, source } = assumed;
  if (read) {
    notes.push(
      `The prefab has no solid collider that can be read, so the body’s shape is the ${preset} preset’s.`,
    );
    return { prefab: { ...read, solids: assumed.boxes(), solidsSource: source }, preset, notes };
  }
  notes.push(`No prefab was found, so the body and wheels are assumed: the ${preset} preset.`);
  if (isLikeStockGeared(vehicle))
    notes.push(
      'Like the stock geared cars it has a gearbox and a stronger carjack, so unless they are set, its masses and torque curve are those fitted to them.',
    );
  const prefab = assumed.build();
  const count = prefab.wheels.length;
  if (vehicle.wheels && count !== presetNamed(preset).get('axles.wheels') && count > 0)
    notes.push(
      `The vehicle file lists ${count} wheel colliders, which stand on evenly spaced axles.`,
    );
  return { prefab, preset, notes };
}

/** Whether the prefab, or the preset, has the masses for which the game assigns a default profile. */
export function takesDefaultProfile({ files, neighbours, settings }: GameSetup): boolean {
  const vehicle = fileWithRole(files, 'vehicle');
  if (!vehicle) return false;
  const file = prefabAmong(files);
  const { body, wheels } = file
    ? readPrefab(file, neighbours)
    : new AssumedPrefab(readVehicle(vehicle), settings.forVehicle(vehicleIdOf(vehicle))).build();
  const underTires = wheels.filter(({ path }) => /^Tires\/[^/]*$/.test(path));
  return earnsDefaultProfile([body.mass.value, ...underTires.map(({ parts }) => parts.mass.value)]);
}
