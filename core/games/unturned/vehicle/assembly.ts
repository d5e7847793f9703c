import type { Triple } from '../../../physics/vector.ts';
import { InputError } from '../../../text/input-error.ts';
import { LIMITS } from '../../../text/limits.ts';
import type { GameSetup } from '../../../vehicle/game.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import { partsOf, type Parts } from '../files/parts.ts';
import type { VehicleFile } from '../files/vehicle-file.ts';
import type { BodyPart, Keyed, Prefab, PrefabWheel } from '../prefab/prefab.ts';
import { readPrefab, type ImportedPrefab } from '../prefab/read-prefab.ts';
import { applyToBody, applyToWheel, type Applied, type AppliedWheel } from './apply-profile.ts';
import { choosePrefab, type ChosenPrefab } from './body.ts';
import { matchWheels, type ListedWheel } from './wheels.ts';

/** A vehicle as the game spawns it: prefab, vehicle file and profile, with each value's source. */
export interface Assembly extends ChosenPrefab {
  parts: Parts;
  /** The prefab as its file has it, when there is one. */
  imported?: ImportedPrefab;
  estimated: boolean;
  /** The vehicle's own. */
  settings: Settings;
  rules: string;
  body: Record<BodyPart, Applied>;
  /** From the prefab's origin. */
  centreOfMass: Keyed<Triple>;
  wheels: AppliedWheel[];
  unlisted: PrefabWheel[];
}

function centreOfMassOf(
  { engine, centreOfMass }: VehicleFile,
  { cog }: Prefab,
  wheels: readonly ListedWheel[],
): Keyed<Triple> {
  if (centreOfMass) return { ...centreOfMass, key: 'Center_Of_Mass' };
  if (cog) return { ...cog, key: 'Cog' };
  const key = 'The game’s default';
  if (engine !== 'Car' || wheels.length === 0)
    return { key, value: [0, -0.25, 0], source: { kind: 'default', note: 'the game’s' } };
  const mean = (of: (collider: PrefabWheel) => number): number =>
    wheels.reduce((sum, { collider }) => sum + of(collider), 0) / wheels.length;
  return {
    key,
    value: [
      mean(({ centre }) => centre.value[0]),
      mean(({ centre, parts }) => centre.value[1] - parts.radius.value),
      mean(({ centre }) => centre.value[2]),
    ],
    source: { kind: 'default', note: 'the mean of the wheels’ lowest points' },
  };
}

export function assemblyOf(setup: GameSetup): Assembly {
  const parts = partsOf(setup);
  const { vehicle, profile } = parts;
  if ((vehicle.wheels?.length ?? 0) > LIMITS.wheels) {
    const message = `WheelConfigurations lists more than ${LIMITS.wheels} wheels, which is the limit`;
    throw new InputError(message, { file: vehicle.asset.file.path });
  }
  const settings = setup.settings.forVehicle(parts.id);
  const rules = settings.text('rules');
  const imported = parts.prefab && readPrefab(parts.prefab, setup.neighbours);
  const chosen = choosePrefab(vehicle, imported, settings);
  const { listed, unlisted } = matchWheels(vehicle, chosen.prefab);
  return {
    ...chosen,
    parts,
    imported,
    // A train follows its track whatever its body is.
    estimated: !imported && vehicle.engine !== 'Train',
    settings,
    rules,
    body: applyToBody(chosen.prefab, profile),
    centreOfMass: centreOfMassOf(vehicle, chosen.prefab, listed),
    wheels: listed.map((wheel) => applyToWheel(wheel, vehicle, profile, rules)),
    unlisted,
  };
}
