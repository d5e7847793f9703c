import { entryIn, textOf, type DatDictionary } from '../../../formats/dat/parser.ts';
import { readNumber, readVector } from '../../../formats/dat/values.ts';
import { locate, type SourceFile } from '../../../text/source.ts';
import type { Sourced } from '../../../vehicle/keys.ts';
import { guidIn, readAsset, type Asset } from './asset.ts';
import { GEAR_RATIO, GEARBOX_KEYS } from '../keys/gearbox.ts';
import { orDerived, readKeys, type Reading, type Readings } from './reading.ts';
import {
  BALANCE_KEYS,
  CENTRE_KEYS,
  CRAFT_KEYS,
  GENERAL_KEYS,
  SERVER_KEYS,
  STEERING_KEYS,
  TRACK_KEYS,
  WHEEL_KEYS,
  type Engine,
} from '../keys/vehicle.ts';

/** Every plain key at the top of a vehicle file that bears on physics. */
export const VEHICLE_KEYS = {
  ...GENERAL_KEYS,
  ...STEERING_KEYS,
  ...GEARBOX_KEYS,
  ...CENTRE_KEYS,
  ...TRACK_KEYS,
  ...BALANCE_KEYS,
  ...CRAFT_KEYS,
  ...SERVER_KEYS,
};

type Written = Readings<typeof VEHICLE_KEYS>;
type Derived = ReturnType<typeof deriveDefaults>;

export interface WheelEntry {
  keys: Readings<typeof WHEEL_KEYS>;
  block: DatDictionary;
  /** `SteeringMode`, unless `IsColliderSteered true` beats it. */
  steering: (typeof WHEEL_KEYS.SteeringMode)['whenAbsent'];
}

/** A vehicle file as the game reads it. A key's `entry` tells whether it is written. */
export interface VehicleFile {
  asset: Asset;
  engine: Engine;
  /** Defaults that follow from other keys are filled in, so `Steering_Angle_Max` is the angle at rest. */
  keys: Omit<Written, keyof Derived> & Derived;
  /** In m/s. */
  targetSpeed: number;
  /** In degrees. */
  steerAtFullSpeed: Sourced<number>;
  /** Empty for a vehicle with no gearbox. */
  gearRatios: Reading<number>[];
  /** In wheel-index order. Undefined without the list: the wheels are then the prefab's. */
  wheels?: WheelEntry[];
  /** Only when `Override_Center_Of_Mass` is true. */
  centreOfMass?: Sourced<readonly [x: number, y: number, z: number]>;
  /** Absent when `Physics_Profile` is missing, malformed or all zeros. */
  profileGuid?: string;
}

const CLIMB_LIMITS: Partial<Record<Engine, number>> = { Car: 12.5, Boat: 3.25 };

const targetSpeedOf = ({ Engine, Speed_Max }: Written): number =>
  Speed_Max.value * (Engine.value === 'Train' ? 1 : 1.25);

const steerAtRest = (keys: Written): Reading<number> =>
  orDerived(keys.Steering_Angle_Max, keys.Steer_Max.value * 0.75);

function steerAtFullSpeed(keys: Written): Sourced<number> {
  const { value: factor, source } = keys.Steering_Angle_FullSpeed_Factor;
  return factor === undefined
    ? keys.Steer_Min
    : { value: steerAtRest(keys).value * factor, source };
}

function deriveDefaults(keys: Written) {
  const engine = keys.Engine.value;
  const atRest = steerAtRest(keys);
  const margin = engine === 'Helicopter' || engine === 'Blimp' ? 1.5625 : 1.25;
  return {
    Steering_Angle_Max: atRest,
    Steering_Angle_Turn_Speed: orDerived(keys.Steering_Angle_Turn_Speed, 5 * atRest.value),
    Air_Steer_Max: orDerived(keys.Air_Steer_Max, atRest.value),
    Air_Steer_Min: orDerived(keys.Air_Steer_Min, steerAtFullSpeed(keys).value),
    Valid_Speed_Horizontal: orDerived(keys.Valid_Speed_Horizontal, margin * targetSpeedOf(keys)),
    Valid_Speed_Up: orDerived(keys.Valid_Speed_Up, CLIMB_LIMITS[engine] ?? 100),
    Valid_Speed_Down: orDerived(keys.Valid_Speed_Down, engine in CLIMB_LIMITS ? 25 : 100),
  };
}

/** An entry that the game can't read is dropped, so later gears move down by one. */
function readGearRatios({ file, body }: Asset): Reading<number>[] {
  const list = entryIn(body, 'ForwardGearRatios')?.node;
  return (list?.type === 'list' ? list.items : []).flatMap((item, index) => {
    const value = readNumber(textOf(item));
    if (value === undefined) return [];
    const source = { kind: 'file', location: locate(file, item.range) } as const;
    return { key: `ForwardGearRatios.${index}`, definition: GEAR_RATIO, value, source };
  });
}

/** An entry with neither a collider nor a model is dropped, so later wheels move up one index. */
function readWheels({ file, body }: Asset): WheelEntry[] | undefined {
  const list = entryIn(body, 'WheelConfigurations')?.node;
  if (list?.type !== 'list') return undefined;
  return list.items.flatMap((block, index) => {
    const keys = readKeys(file, WHEEL_KEYS, block, `WheelConfigurations.${index}.`);
    if (block.type !== 'dictionary' || !(keys.WheelColliderPath.value || keys.ModelPath.value))
      return [];
    const steering = keys.IsColliderSteered.value ? 'SteeringAngle' : keys.SteeringMode.value;
    return [{ keys, block, steering }];
  });
}

function readCentreOfMass(keys: Written): VehicleFile['centreOfMass'] {
  if (!keys.Override_Center_Of_Mass.value) return undefined;
  const { entry, source } = keys.Center_Of_Mass;
  const axis = (name: string): number => readNumber(textOf(entryIn(entry?.node, name)?.node)) ?? 0;
  if (entry?.node?.type === 'dictionary')
    return { value: [axis('X'), axis('Y'), axis('Z')], source };
  const vector = readVector(textOf(entry?.node));
  if (vector) return { value: vector, source };
  const { Center_Of_Mass_X: x, Center_Of_Mass_Y: y, Center_Of_Mass_Z: z } = keys;
  const written = [y, z, x].find((part) => part.entry) ?? keys.Override_Center_Of_Mass;
  return { value: [x.value, y.value, z.value], source: written.source };
}

export function readVehicle(file: SourceFile): VehicleFile {
  const asset = readAsset(file);
  const keys = readKeys(file, VEHICLE_KEYS, asset.body);
  return {
    asset,
    engine: keys.Engine.value,
    keys: { ...keys, ...deriveDefaults(keys) },
    targetSpeed: targetSpeedOf(keys),
    steerAtFullSpeed: steerAtFullSpeed(keys),
    gearRatios: readGearRatios(asset),
    wheels: readWheels(asset),
    centreOfMass: readCentreOfMass(keys),
    profileGuid: guidIn(keys.Physics_Profile.entry),
  };
}

/** Every key, written or not. */
export const vehicleReadings = ({ keys, gearRatios, wheels = [] }: VehicleFile): Reading[] => [
  ...Object.values(keys),
  ...gearRatios,
  ...wheels.flatMap((wheel) => Object.values(wheel.keys)),
];
