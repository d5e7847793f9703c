import { InputError } from '../../../text/input-error.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { locationOf, type Source, type Sourced } from '../../../vehicle/keys.ts';
import type { VehicleFile, WheelEntry } from '../files/vehicle-file.ts';
import type { Prefab, PrefabWheel } from '../prefab/prefab.ts';

/** A collider of the prefab, and what the vehicle file makes of it. */
export interface ListedWheel {
  collider: PrefabWheel;
  /** Its place among the vehicle's wheels, visual ones included. */
  index: number;
  powered: Sourced<boolean>;
  /** Its share of the steering angle. */
  steering: Sourced<number>;
  /** See `WheelRole`. */
  track: number;
}

export interface Wheels {
  listed: ListedWheel[];
  /** Colliders that the game doesn't know of. Unity still rolls on them, as the prefab set them. */
  unlisted: PrefabWheel[];
}

const BY_POSITION: Source = {
  kind: 'default',
  note: 'without WheelConfigurations the first two wheels steer and the last two drive',
};

function colliderOf({ keys }: WheelEntry, { wheels }: Prefab): PrefabWheel {
  const { value: path, source } = keys.WheelColliderPath;
  const collider = wheels.find((wheel) => wheel.path === path);
  if (collider) return collider;
  const paths = wheels.map((wheel) => wheel.path).sort();
  const near = didYouMean(path, paths);
  const hint =
    near?.toLowerCase() === path.toLowerCase()
      ? `Letter case counts: it has ${near}`
      : `It has ${paths.join(', ') || 'none'}`;
  throw new InputError(
    `WheelColliderPath names ${path}, and the prefab has no active wheel collider there. ${hint}`,
    locationOf(source),
  );
}

function trackOf({ keys, steering }: WheelEntry, collider: PrefabWheel): number {
  if (steering !== 'CrawlerTrack') return 0;
  const mode = keys.CrawlerTrackForwardMode.value;
  return (mode === 'Auto' ? collider.centre.value[0] < 0 : mode === 'Clockwise') ? 1 : -1;
}

function configured(entries: readonly WheelEntry[], prefab: Prefab): ListedWheel[] {
  // Of two entries for one collider, the later has the last word in every frame.
  const byCollider = new Map<PrefabWheel, ListedWheel>();
  for (const [index, entry] of entries.entries()) {
    const { keys, steering } = entry;
    if (!keys.WheelColliderPath.value) continue;
    const collider = colliderOf(entry, prefab);
    const { source } = keys.SteeringMode.entry ? keys.SteeringMode : keys.IsColliderSteered;
    const share = steering === 'SteeringAngle' ? keys.SteeringAngleMultiplier.value : 0;
    byCollider.set(collider, {
      collider,
      index,
      powered: keys.IsColliderPowered,
      steering: { value: share, source },
      track: trackOf(entry, collider),
    });
  }
  return [...byCollider.values()];
}

function numbered({ wheels, tireCount }: Prefab): ListedWheel[] {
  const tires = wheels
    .filter(({ path }) => /^Tires\/Tire_\d+$/.test(path))
    .map((collider) => ({ collider, index: Number(collider.path.split('_')[1]) }))
    .sort((a, b) => a.index - b.index);
  return tires.map(({ collider, index }) => ({
    collider,
    index,
    powered: { value: index >= tireCount - 2, source: BY_POSITION },
    steering: { value: index < 2 ? 1 : 0, source: BY_POSITION },
    track: 0,
  }));
}

/** Throws `InputError` when the prefab lacks a collider that the vehicle file names. */
export function matchWheels(vehicle: VehicleFile, prefab: Prefab): Wheels {
  if (vehicle.engine === 'Train') return { listed: [], unlisted: [] };
  const listed = vehicle.wheels ? configured(vehicle.wheels, prefab) : numbered(prefab);
  const known = new Set(listed.map(({ collider }) => collider));
  return { listed, unlisted: prefab.wheels.filter((wheel) => wheel.isActive && !known.has(wheel)) };
}
