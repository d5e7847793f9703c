import type { IgnoredKey } from '../../../vehicle/vehicle.ts';
import { GEARBOX_KEYS } from './gearbox.ts';
import { profileReadings, type ProfileFile } from '../files/profile-file.ts';
import type { Reading } from '../files/reading.ts';
import { vehicleReadings, type VehicleFile } from '../files/vehicle-file.ts';
import { CENTRE_KEYS, SERVER_KEYS, TRACK_KEYS } from './vehicle.ts';

/** Why a key changes nothing. The code is that of its diagnostic. */
export interface NoEffect {
  code:
    | 'key-overridden'
    | 'key-needs-another'
    | 'key-not-for-engine'
    | 'wheel-mass-blocked'
    | 'motor-torque-geared'
    | 'asymptote-ignored';
  reason: string;
  /** A boolean key that would give it an effect. */
  enabledBy?: string;
}

/** By `Reading.key`, for written and unwritten keys alike. */
export type InertKeys = Map<string, NoEffect>;

/** A condition, the keys that it leaves with no effect, and why. */
type Case = [
  holds: unknown,
  keys: string[],
  code: NoEffect['code'],
  reason: string,
  enabledBy?: string,
];

/** Of two reasons for one key, the earlier is given. */
const gather = (cases: Case[]): InertKeys =>
  new Map(
    cases
      .toReversed()
      .flatMap(([holds, keys, code, reason, enabledBy]) =>
        holds ? keys.map((key) => [key, { code, reason, enabledBy }] as const) : [],
      ),
  );

const beats = (winner: string): string => `${winner} is set, and the game takes that instead`;
const needs = (what: string): string => `the game uses it only with ${what}`;

function engineCases({ engine }: VehicleFile): Case[] {
  const onlyOn = (engines: string[], ...keys: string[]): Case => [
    !engines.includes(engine),
    keys,
    'key-not-for-engine',
    `the game doesn’t use it with Engine ${engine}`,
  ];
  return [
    onlyOn(['Plane'], 'Lift', 'Air_Steer_Max', 'Air_Steer_Min'),
    onlyOn(['Plane', 'Blimp'], 'Air_Turn_Responsiveness'),
    onlyOn(['Plane', 'Boat', 'Car'], 'Engine_Force_Multiplier'),
    onlyOn(['Car', 'Plane', 'Helicopter', 'Blimp', 'Boat'], ...Object.keys(SERVER_KEYS)),
  ];
}

export function inertVehicleKeys(vehicle: VehicleFile): InertKeys {
  const { keys, wheels = [] } = vehicle;
  const without = (present: unknown, what: string, ...dependents: string[]): Case => [
    !present,
    dependents,
    'key-needs-another',
    needs(what),
    /^(\w+) true$/.exec(what)?.[1],
  ];
  const beatenBy = (winner: Reading, holds: unknown, ...losers: string[]): Case => [
    holds,
    losers,
    'key-overridden',
    beats(winner.key),
  ];
  const centre = Object.keys(CENTRE_KEYS).filter((name) => name.startsWith('Center_Of_Mass'));
  const { Steering_Angle_Max: atRest, Steering_Angle_FullSpeed_Factor: factor } = keys;
  return gather([
    ...engineCases(vehicle),
    without(vehicle.gearRatios.length, 'ForwardGearRatios', ...Object.keys(GEARBOX_KEYS)),
    without(
      keys.EngineRPMMismatch_GearShift_PreventShifting.value,
      'EngineRPMMismatch_GearShift_PreventShifting true',
      ...Object.keys(GEARBOX_KEYS).filter((name) => name.endsWith('Threshold')),
    ),
    without(vehicle.centreOfMass, 'Override_Center_Of_Mass true', ...centre),
    without(
      wheels.some(({ steering }) => steering === 'CrawlerTrack'),
      'a wheel whose SteeringMode is CrawlerTrack',
      ...Object.keys(TRACK_KEYS),
    ),
    without(
      (keys.Steering_LeaningForceMultiplier.value ?? 0) > 0,
      'Steering_LeaningForceMultiplier above 0',
      'Steering_LeaningForce_ScaleWithSpeed',
      'Steering_LeaningForce_SpeedExponent',
    ),
    without(
      keys.Steering_LeaningForce_ScaleWithSpeed.value,
      'Steering_LeaningForce_ScaleWithSpeed true',
      'Steering_LeaningForce_SpeedExponent',
    ),
    without(
      (keys.WheelBalancing_ForceMultiplier.value ?? 0) > 0,
      'WheelBalancing_ForceMultiplier above 0',
      'WheelBalancing_UprightExponent',
    ),
    beatenBy(atRest, atRest.source.kind === 'file', 'Steer_Max'),
    beatenBy(factor, factor.value !== undefined, 'Steer_Min'),
    beatenBy(
      keys.Center_Of_Mass,
      vehicle.centreOfMass?.source === keys.Center_Of_Mass.source,
      ...centre.slice(1),
    ),
    ...wheels.flatMap(({ keys: wheel, steering }): Case[] => [
      beatenBy(wheel.IsColliderSteered, wheel.IsColliderSteered.value, wheel.SteeringMode.key),
      without(steering === 'SteeringAngle', 'a steered wheel', wheel.SteeringAngleMultiplier.key),
      without(
        steering === 'CrawlerTrack',
        'SteeringMode CrawlerTrack',
        wheel.CrawlerTrackForwardMode.key,
      ),
    ]),
  ]);
}

/** `rules` names the friction rule set. Without a vehicle, gives what holds on any. */
export function inertProfileKeys(
  profile: ProfileFile,
  vehicle: VehicleFile | undefined,
  rules: string,
): InertKeys {
  const { keys } = profile;
  const blocked = vehicle?.keys.Wheel_Collider_Mass_Override.entry;
  const inBothCurves = (name: string): string[] =>
    Object.keys(profile.friction).map((block) => `${block}.${name}`);
  const dropped = 'the game reads it and never applies it, so the prefab’s asymptote stays';
  const grip = 'Wheel_Stiffness_Traction_Multiplier';
  return gather([
    [
      vehicle?.engine === 'Train',
      profileReadings(profile).map(({ key }) => key),
      'key-not-for-engine',
      'a train follows its track, whatever its profile says',
    ],
    [keys.Root_Mass.entry, ['Root_Mass_Multiplier'], 'key-overridden', beats('Root_Mass')],
    [
      blocked,
      ['Wheel_Mass'],
      'wheel-mass-blocked',
      'the vehicle has Wheel_Collider_Mass_Override, and the game takes that instead',
    ],
    [
      keys.Wheel_Mass.entry && !blocked,
      ['Wheel_Mass_Multiplier'],
      'key-overridden',
      beats('Wheel_Mass'),
    ],
    [
      vehicle?.gearRatios.length,
      ['Motor_Torque_Multiplier', 'Motor_Torque_Clamp_Multiplier'],
      'motor-torque-geared',
      'a geared vehicle takes its torque from EngineMaxTorque and its gear ratios alone',
    ],
    [
      vehicle?.keys.Traction.value,
      [grip, 'Brake_Torque_Traction_Multiplier'],
      'key-overridden',
      'the vehicle has Traction, so snow never affects it',
    ],
    [
      vehicle?.keys.Sleds.value,
      [grip, ...inBothCurves('Stiffness')],
      'key-overridden',
      'the vehicle has Sleds, which fixes the stiffness at 0.25',
    ],
    [rules !== 'intended', inBothCurves('Asymptote_Slip'), 'asymptote-ignored', dropped],
    [rules === 'game', inBothCurves('Asymptote_Value'), 'asymptote-ignored', dropped],
  ]);
}

const ignoredAmong = (readings: Reading[], inert: InertKeys): IgnoredKey[] =>
  readings.flatMap(({ key, source }) => {
    const reason = inert.get(key)?.reason;
    return reason && source.kind === 'file' ? [{ key, reason, location: source.location }] : [];
  });

/** The keys that the two files hold to no effect. */
export const ignoredKeys = (
  { vehicle, profile }: { vehicle: VehicleFile; profile: ProfileFile },
  rules: string,
): IgnoredKey[] => [
  ...ignoredAmong(profileReadings(profile), inertProfileKeys(profile, vehicle, rules)),
  ...ignoredAmong(vehicleReadings(vehicle), inertVehicleKeys(vehicle)),
];
