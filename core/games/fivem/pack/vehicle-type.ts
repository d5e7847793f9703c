import { numberIn, valueNamed, type HandlingEntry } from '../../../formats/handling-meta/read.ts';

/** By the `type` of vehicles.meta, in words. Only a car is driven. */
export const MODEL_TYPES: Readonly<Partial<Record<string, string>>> = {
  VEHICLE_TYPE_CAR: 'car',
  VEHICLE_TYPE_AMPHIBIOUS_AUTOMOBILE: 'car',
  VEHICLE_TYPE_SUBMARINECAR: 'car',
  VEHICLE_TYPE_BIKE: 'bike',
  VEHICLE_TYPE_BICYCLE: 'bicycle',
  VEHICLE_TYPE_QUADBIKE: 'quad bike',
  VEHICLE_TYPE_AMPHIBIOUS_QUADBIKE: 'quad bike',
  VEHICLE_TYPE_BOAT: 'boat',
  VEHICLE_TYPE_SUBMARINE: 'submarine',
  VEHICLE_TYPE_HELI: 'helicopter',
  VEHICLE_TYPE_AUTOGYRO: 'autogyro',
  VEHICLE_TYPE_PLANE: 'plane',
  VEHICLE_TYPE_BLIMP: 'blimp',
  VEHICLE_TYPE_TRAILER: 'trailer',
  VEHICLE_TYPE_TRAIN: 'train',
};

const AMPHIBIOUS = /^(apc|technical2|stromber)$/i;

/** What an entry is by its sub-handling, for when no vehicles.meta says. */
export function typeOfEntry(entry: HandlingEntry): string {
  const has = (kind: string): boolean =>
    entry.subHandling.some(({ type }) => type.toLowerCase() === `c${kind}handlingdata`);
  const grip = valueNamed(entry, 'fTractionCurveMax');
  const hasGrip = grip !== undefined && numberIn(grip) !== 0;
  // A car that also swims or flies has a car’s sub-handling too, but for three stock ones.
  const isAmphibious = hasGrip && (has('car') || AMPHIBIOUS.test(entry.name));
  if (has('boat') && !isAmphibious && !(has('bike') && hasGrip)) return 'boat';
  if (has('submarine') && !isAmphibious) return 'submarine';
  if (has('bike')) return 'bike';
  if (has('trailer')) return 'trailer';
  if (has('flying') && !has('car')) return 'aircraft';
  if (has('basesub')) return 'train';
  return 'car';
}
