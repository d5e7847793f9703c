import type { Scalar, Source, Sourced } from '../../../vehicle/keys.ts';
import type { Friction, ProfileFile } from '../files/profile-file.ts';
import { STOCK_FRICTION, type Axles, type FrictionBlock } from '../keys/profile.ts';
import type { Reading } from '../files/reading.ts';
import type { VehicleFile } from '../files/vehicle-file.ts';
import {
  mapParts,
  type BodyPart,
  type FrictionAxis,
  type FrictionPart,
  type Keyed,
  type Prefab,
  type WheelPart,
} from '../prefab/prefab.ts';
import type { ListedWheel } from './wheels.ts';

/** A value once the profile is applied. Its key and source are those that had the last word. */
export interface Applied<Value extends Scalar = number> extends Keyed<Value> {
  before: Value;
}

export interface AppliedWheel extends ListedWheel {
  parts: Record<WheelPart, Applied>;
  driven: Applied<boolean>;
  braked: Applied<boolean>;
}

export const FRICTION_BLOCK: Record<FrictionAxis, FrictionBlock> = {
  forwardFriction: 'Wheel_Friction_Forward',
  sidewaysFriction: 'Wheel_Friction_Sideways',
};

export const FRICTION_AXES = Object.keys(FRICTION_BLOCK) as FrictionAxis[];

/** Which keys of a friction block reach the wheel, under each rule set. */
export function frictionKeysUnder(rules: string): [FrictionPart, keyof Friction][] {
  const keys: [FrictionPart, keyof Friction][] = [
    ['extremumSlip', 'Extremum_Slip'],
    ['extremumValue', 'Extremum_Value'],
    ['stiffness', 'Stiffness'],
  ];
  if (rules !== 'game') keys.push(['asymptoteValue', 'Asymptote_Value']);
  if (rules === 'intended') keys.push(['asymptoteSlip', 'Asymptote_Slip']);
  return keys;
}

const byTheGame = (note: string): Source => ({ kind: 'default', note });

const unchanged = <Value extends Scalar>({ key, value, source }: Keyed<Value>): Applied<Value> => ({
  key,
  value,
  source,
  before: value,
});

const changed = <Value extends Scalar>(
  { before }: Applied<Value>,
  value: Value,
  { key, source }: Keyed<unknown>,
): Applied<Value> => ({ key, value, source, before });

const setBy = (base: Applied, key: Reading<number | undefined>): Applied =>
  key.entry && key.value !== undefined ? changed(base, key.value, key) : base;

const multipliedBy = (base: Applied, key: Reading<number>): Applied =>
  key.entry ? changed(base, base.value * key.value, key) : base;

/** For a profile key that stands for a value of the game's own, such as a multiplier. */
export const overDefault = (key: Reading<number>): Applied => ({
  ...unchanged(key),
  before: Number(key.definition.whenAbsent),
});

export function applyToBody({ body }: Prefab, { keys }: ProfileFile): Record<BodyPart, Applied> {
  const mass = unchanged(body.mass);
  return {
    mass: keys.Root_Mass.entry
      ? setBy(mass, keys.Root_Mass)
      : multipliedBy(mass, keys.Root_Mass_Multiplier),
    drag: multipliedBy(unchanged(body.drag), keys.Root_Drag_Multiplier),
    angularDrag: multipliedBy(unchanged(body.angularDrag), keys.Root_Angular_Drag_Multiplier),
  };
}

/** The vehicle's override comes first, and blocks the profile's `Wheel_Mass` but not its multiplier. */
function wheelMass(base: Applied, vehicle: VehicleFile, { keys }: ProfileFile): Applied {
  const override = vehicle.keys.Wheel_Collider_Mass_Override;
  if (override.entry)
    return multipliedBy(unchanged(setBy(base, override)), keys.Wheel_Mass_Multiplier);
  return keys.Wheel_Mass.entry
    ? setBy(base, keys.Wheel_Mass)
    : multipliedBy(base, keys.Wheel_Mass_Multiplier);
}

function byAxles(
  base: Sourced<boolean>,
  model: Reading<Axles | undefined>,
  index: number,
): Applied<boolean> {
  const applied = unchanged({ ...base, key: model.key });
  if (model.value === undefined) return applied;
  return changed(applied, model.value === 'All' || (model.value === 'Front') === index < 2, model);
}

const ALL_BRAKE = { value: true, source: byTheGame('every wheel brakes') };
const OWN_STIFFNESS = byTheGame('the game sets it, whatever the prefab says');
const NO_FORCE_POINT = byTheGame('the game sets 0 without WheelConfigurations');

export function applyToWheel(
  wheel: ListedWheel,
  vehicle: VehicleFile,
  profile: ProfileFile,
  rules: string,
): AppliedWheel {
  const { keys } = profile;
  const parts = mapParts(wheel.collider.parts, (part) => unchanged(part));
  if (!vehicle.wheels)
    parts.forcePoint = unchanged({ key: parts.forcePoint.key, value: 0, source: NO_FORCE_POINT });
  parts.mass = wheelMass(parts.mass, vehicle, profile);
  parts.dampingRate = setBy(parts.dampingRate, keys.Wheel_Damping_Rate);
  parts['suspension.spring'] = setBy(parts['suspension.spring'], keys.Wheel_Suspension_Force);
  parts['suspension.damper'] = setBy(parts['suspension.damper'], keys.Wheel_Suspension_Damper);

  for (const axis of FRICTION_AXES) {
    const name = FRICTION_BLOCK[axis];
    parts[`${axis}.stiffness`] = unchanged({
      key: `${name}.Stiffness`,
      value: STOCK_FRICTION[name].Stiffness,
      source: OWN_STIFFNESS,
    });
    const block = profile.friction[name];
    if (!block) continue;
    // Inside a block, a missing key is applied too, as 0.
    for (const [part, key] of frictionKeysUnder(rules))
      parts[`${axis}.${part}`] = changed(parts[`${axis}.${part}`], block[key].value, block[key]);
  }
  return {
    ...wheel,
    parts,
    driven: byAxles(wheel.powered, keys.Wheel_Drive_Model, wheel.index),
    braked: byAxles(ALL_BRAKE, keys.Wheel_Brake_Model, wheel.index),
  };
}
