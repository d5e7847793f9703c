import type { Condition } from '../../../vehicle/key-definition.ts';
import type { ProfileFile } from '../files/profile-file.ts';
import type { VehicleFile, WheelEntry } from '../files/vehicle-file.ts';

// The cases in which the game leaves a key with no effect. Each key names its own.

/** What stands around a key. A profile that is checked by itself has no vehicle. */
export interface KeyContext {
  vehicle?: VehicleFile;
  /** The entry of `WheelConfigurations` that the key is in. */
  wheel?: WheelEntry;
  profile?: ProfileFile;
  /** The set of friction rules. */
  rules?: string;
}

export interface DatCondition extends Condition<KeyContext> {
  /** Of its diagnostic. */
  code:
    | 'key-overridden'
    | 'key-needs-another'
    | 'key-not-for-engine'
    | 'wheel-mass-blocked'
    | 'motor-torque-geared'
    | 'asymptote-ignored';
  /** A boolean key that would give it an effect. */
  enabledBy?: string;
}

type Test = DatCondition['holds'];

const without = (what: string, isThere: Test): DatCondition => ({
  code: 'key-needs-another',
  when: `without ${what}`,
  reason: `the game uses it only with ${what}`,
  holds: (context) => !isThere(context),
});

const withoutTrue = (enabledBy: keyof VehicleFile['keys']): DatCondition => ({
  ...without(`${enabledBy} true`, ({ vehicle }) => vehicle?.keys[enabledBy].value),
  enabledBy,
});

const withoutPositive = (name: keyof VehicleFile['keys']): DatCondition =>
  without(`${name} above 0`, ({ vehicle }) => Number(vehicle?.keys[name].value) > 0);

const beside = (winner: string, holds: Test): DatCondition => ({
  code: 'key-overridden',
  when: `beside ${winner}`,
  reason: `${winner} is set, and the game takes that instead`,
  holds,
});

const onVehicleWith = (key: keyof VehicleFile['keys'], consequence: string): DatCondition => ({
  code: 'key-overridden',
  when: `on a vehicle with ${key}`,
  reason: `the vehicle has ${key}, ${consequence}`,
  holds: ({ vehicle }) => vehicle?.keys[key].entry,
});

export const unlessEngine = (...engines: string[]): DatCondition => ({
  code: 'key-not-for-engine',
  when: `unless Engine is ${engines.join(' or ')}`,
  reason: `the game uses it only with Engine ${engines.join(' or ')}`,
  holds: ({ vehicle }) => vehicle && !engines.includes(vehicle.engine),
});

export const asymptoteUnless = (...ruleSets: string[]): DatCondition => ({
  code: 'asymptote-ignored',
  when: 'in the game, which reads it and keeps the prefab’s asymptote',
  reason: 'the game reads it and never applies it, so the prefab’s asymptote stays',
  holds: ({ rules = '' }) => !ruleSets.includes(rules),
});

// Each is given its type, because the types of the files follow from the key tables that use these.

export const NO_GEARBOX: DatCondition = without(
  'ForwardGearRatios',
  ({ vehicle }) => vehicle?.gearRatios.length,
);
export const NO_MISMATCH: DatCondition = withoutTrue('EngineRPMMismatch_GearShift_PreventShifting');
export const NO_OWN_CENTRE: DatCondition = withoutTrue('Override_Center_Of_Mass');
export const NO_LEAN: DatCondition = withoutPositive('Steering_LeaningForceMultiplier');
export const STEADY_LEAN: DatCondition = withoutTrue('Steering_LeaningForce_ScaleWithSpeed');
export const NO_BALANCING: DatCondition = withoutPositive('WheelBalancing_ForceMultiplier');
export const NO_TRACKS: DatCondition = without(
  'a wheel whose SteeringMode is CrawlerTrack',
  ({ vehicle }) => vehicle?.wheels?.some(({ steering }) => steering === 'CrawlerTrack'),
);
export const NOT_STEERED: DatCondition = without(
  'a steered wheel',
  ({ wheel }) => wheel?.steering === 'SteeringAngle',
);
export const NOT_A_TRACK: DatCondition = without(
  'SteeringMode CrawlerTrack',
  ({ wheel }) => wheel?.steering === 'CrawlerTrack',
);
export const COLLIDER_STEERED: DatCondition = beside(
  'IsColliderSteered true',
  ({ wheel }) => wheel?.keys.IsColliderSteered.value,
);
export const ANGLE_SET: DatCondition = beside(
  'Steering_Angle_Max',
  ({ vehicle }) => vehicle?.keys.Steering_Angle_Max.source.kind === 'file',
);
export const FACTOR_SET: DatCondition = beside(
  'Steering_Angle_FullSpeed_Factor',
  ({ vehicle }) => vehicle?.keys.Steering_Angle_FullSpeed_Factor.value !== undefined,
);
export const CENTRE_SET: DatCondition = beside(
  'Center_Of_Mass',
  ({ vehicle }) => vehicle?.centreOfMass?.source === vehicle?.keys.Center_Of_Mass.source,
);
export const ROOT_MASS_SET: DatCondition = beside(
  'Root_Mass',
  ({ profile }) => profile?.keys.Root_Mass.entry,
);
export const WHEEL_MASS_SET: DatCondition = beside(
  'Wheel_Mass',
  (context) => context.profile?.keys.Wheel_Mass.entry && !OWN_WHEEL_MASS.holds(context),
);
export const OWN_WHEEL_MASS: DatCondition = {
  ...onVehicleWith('Wheel_Collider_Mass_Override', 'and the game takes that instead'),
  code: 'wheel-mass-blocked',
};
export const TRACTION: DatCondition = onVehicleWith('Traction', 'so snow never affects it');
export const SLEDS: DatCondition = onVehicleWith('Sleds', 'which fixes the stiffness at 0.25');

export const GEARED: DatCondition = {
  code: 'motor-torque-geared',
  when: 'on a vehicle with ForwardGearRatios',
  reason: 'a geared vehicle takes its torque from EngineMaxTorque and its gear ratios alone',
  holds: ({ vehicle }) => vehicle?.gearRatios.length,
};

export const TRAIN: DatCondition = {
  code: 'key-not-for-engine',
  when: 'on a train',
  reason: 'a train follows its track, whatever its profile says',
  general: true,
  holds: ({ vehicle }) => vehicle?.engine === 'Train',
};
