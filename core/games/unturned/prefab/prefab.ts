import type { Box, Inertia } from '../../../physics/boxes.ts';
import type { Solid } from '../../../physics/solids.ts';
import type { Triple } from '../../../physics/vector.ts';
import type { Source, Sourced } from '../../../vehicle/keys.ts';

// What a vehicle's Unity prefab holds for physics, whether it was read from a file or assumed from
// a preset. Places are measured from the prefab's origin, in metres.

/** `key` is the field that holds it: a key of a file, or a setting. */
export interface Keyed<Value = number> extends Sourced<Value> {
  key: string;
}

export type BodyPart = 'mass' | 'drag' | 'angularDrag';

export type WheelPart =
  | 'radius'
  | 'mass'
  | 'dampingRate'
  | 'forcePoint'
  | 'suspension.distance'
  | 'suspension.spring'
  | 'suspension.damper'
  | 'suspension.targetPosition'
  | `${FrictionAxis}.${FrictionPart}`;

export type FrictionAxis = 'forwardFriction' | 'sidewaysFriction';
export type FrictionPart =
  'extremumSlip' | 'extremumValue' | 'asymptoteSlip' | 'asymptoteValue' | 'stiffness';

export interface PrefabWheel {
  /** From the root, such as `Tires/Tire_0`. */
  path: string;
  /** One that isn't touches the ground only if the game knows it as a wheel, and so switches it on. */
  isActive: boolean;
  /** The wheel's centre at full compression. */
  centre: Sourced<Triple>;
  parts: Record<WheelPart, Keyed>;
}

export interface PrefabPontoon {
  /** About its object's own origin: the game ignores the collider's centre. */
  box: Box;
  /** Its shortest side before scaling. */
  thickness: number;
}

export interface Prefab {
  body: Record<BodyPart, Keyed>;
  /** The solid colliders. */
  solids: Solid[];
  solidsSource: Source;
  /** When the Rigidbody stores its own. */
  inertia?: Sourced<Inertia>;
  wheels: PrefabWheel[];
  /** The children of `Tires`, wheels or not. */
  tireCount: number;
  cog?: Sourced<Triple>;
  waterCentre?: Triple;
  pontoons: PrefabPontoon[];
  /** Shares of the engine's torque, evenly spaced from idle to maximum rpm. */
  torqueCurve?: Sourced<number[]>;
}

/** Builds a record with the keys of a table. */
export function mapParts<Part extends string, From, To>(
  table: Record<Part, From>,
  make: (from: From, part: Part) => To,
): Record<Part, To> {
  const made = {} as Record<Part, To>;
  for (const part in table) made[part] = make(table[part], part);
  return made;
}
