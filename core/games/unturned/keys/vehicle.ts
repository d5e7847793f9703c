import {
  ANGLE_SET,
  CENTRE_SET,
  COLLIDER_STEERED,
  FACTOR_SET,
  NO_BALANCING,
  NO_LEAN,
  NO_OWN_CENTRE,
  NO_TRACKS,
  NOT_A_TRACK,
  NOT_STEERED,
  STEADY_LEAN,
  unlessEngine,
  type DatCondition,
} from './conditions.ts';
import { section, type Row } from './section.ts';

const ENGINES = ['Car', 'Plane', 'Helicopter', 'Blimp', 'Boat', 'Train'] as const;

export type Engine = (typeof ENGINES)[number];

// prettier-ignore
export const GENERAL_KEYS = section('Vehicle', {
  Engine: { type: 'choice', words: ENGINES, default: 'Car',
    meaning: 'The kind of vehicle, which picks the rules that move it.' },
  Physics_Profile: { type: 'text', default: 'the engine’s default profile',
    meaning: 'The GUID of the physics profile to apply.' },
  Speed_Max: { type: 'number', unit: 'm/s', default: 0, range: [2, 60], tunable: true,
    meaning: 'The game aims for 1.25 times this speed; a train for this speed itself.' },
  Speed_Min: { type: 'number', unit: 'm/s', default: 0, range: [-20, 0],
    meaning: 'The target speed in reverse. It is negative.' },
  Brake: { type: 'number', unit: 'N·m', default: 0, range: [0, 120], meaning: 'Brake torque on each braked wheel.' },
  Traction: { type: 'flag', default: false, meaning: 'Snow has no effect on grip or brakes.' },
  Sleds: { type: 'flag', default: false, meaning: 'The wheels slide, with a friction stiffness of 0.25.' },
  Stamina_Boost: { type: 'number', default: 'off', range: [0, 1], unreadable: 0,
    meaning: 'The share of throttle that is left while not boosting.' },
  Wheel_Collider_Mass_Override: { type: 'number', unit: 'kg', default: 'the prefab’s', range: [0.5, 20], unreadable: 1,
    meaning: 'Sets each wheel’s mass, and blocks a profile’s Wheel_Mass.' },
  Carjack_Force_Multiplier: { type: 'number', default: 1, range: [0, 5], meaning: 'Multiplies the force of a carjack.' },
});

// prettier-ignore
export const STEERING_KEYS = section('Steering', {
  Steer_Max: { type: 'number', unit: '°', default: 0, range: [0, 70], inertIf: [ANGLE_SET],
    meaning: 'The wheels turn 0.75 times this angle at rest.' },
  Steer_Min: { type: 'number', unit: '°', default: 0, range: [0, 45], inertIf: [FACTOR_SET],
    meaning: 'The steering angle at full speed.' },
  Steering_Angle_Max: { type: 'number', unit: '°', default: '0.75 × Steer_Max', range: [0, 60],
    meaning: 'The steering angle at rest.' },
  Steering_Angle_FullSpeed_Factor: { type: 'number', default: 'Steer_Min holds', range: [0, 1],
    meaning: 'The steering angle at full speed, as a share of that at rest.' },
  Steering_Angle_Turn_Speed: { type: 'number', unit: '°/s', default: '5 × the angle at rest', range: [10, 400],
    meaning: 'How fast the wheels turn.' },
});

// prettier-ignore
const offset = (axis: string, ...others: DatCondition[]) =>
  ({ type: 'number', unit: 'm', default: 0, range: [-2, 2], inertIf: [NO_OWN_CENTRE, ...others],
    meaning: `The centre of mass, ${axis} of the prefab’s origin.` }) as const satisfies Row;

// prettier-ignore
export const CENTRE_KEYS = section('Centre of mass', {
  Override_Center_Of_Mass: { type: 'boolean', default: false, meaning: 'Uses Center_Of_Mass in place of the prefab’s.' },
  Center_Of_Mass: { type: 'text', inertIf: [NO_OWN_CENTRE],
    meaning: 'The centre of mass as x, y, z: right, up and forward, in metres.' },
  Center_Of_Mass_X: offset('to the right', CENTRE_SET),
  Center_Of_Mass_Y: offset('upward', CENTRE_SET),
  Center_Of_Mass_Z: offset('forward', CENTRE_SET),
});

/** `Center_Of_Mass` written as a block. */
// prettier-ignore
export const CENTRE_BLOCK_KEYS = section(
  'Centre of mass',
  { X: offset('to the right'), Y: offset('upward'), Z: offset('forward') },
  { prefix: 'Center_Of_Mass.' },
);

// prettier-ignore
export const TRACK_KEYS = section('Tracks', {
  CrawlerTrackSteering_Torque: { type: 'number', unit: 'N·m', default: 0, range: [0, 100],
    meaning: 'Torque added to one track and taken from the other.' },
  CrawlerTrackSteering_SidewaysFrictionMultiplier: { type: 'number', default: 1, range: [0, 1],
    meaning: 'Multiplies the tracks’ sideways grip while steering.' },
  CrawlerTrackSteering_MaxSpeedScale: { type: 'number', default: 1, range: [0, 2],
    meaning: 'Scales track steering at full speed.' },
}, { inertIf: [NO_TRACKS] });

// prettier-ignore
export const BALANCE_KEYS = section('Lean and balance', {
  Steering_LeaningForceMultiplier: { type: 'number', default: 'off', range: [0, 20],
    meaning: 'Leans the vehicle into a turn.' },
  Steering_LeaningForce_ScaleWithSpeed: { type: 'boolean', default: false, inertIf: [NO_LEAN],
    meaning: 'The lean torque grows with speed.' },
  Steering_LeaningForce_SpeedExponent: { type: 'number', default: 1, range: [0.1, 4], inertIf: [NO_LEAN, STEADY_LEAN],
    meaning: 'The power of speed that the lean follows.' },
  WheelBalancing_ForceMultiplier: { type: 'number', default: 'off', range: [0, 100],
    meaning: 'Pushes a grounded vehicle upright.' },
  WheelBalancing_UprightExponent: { type: 'number', default: 1.5, range: [0.1, 3], inertIf: [NO_BALANCING],
    meaning: 'Lower values right a small lean more firmly.' },
  RollAngularVelocityDamping: { type: 'number', default: 'off', range: [0, 10], meaning: 'Damps the rate of roll.' },
});

// prettier-ignore
export const CRAFT_KEYS = section('Water and air', {
  Engine_Force_Multiplier: { type: 'number', default: 1, range: [0.1, 5], tunable: true, inertIf: [unlessEngine('Plane', 'Boat', 'Car')],
    meaning: 'Multiplies the thrust of a plane, or of a hull in water.' },
  Lift: { type: 'number', default: 0, range: [0, 20], inertIf: [unlessEngine('Plane')],
    meaning: 'A plane’s upward force at its target speed, in units of 9.81 N.' },
  Air_Turn_Responsiveness: { type: 'number', default: 2, range: [0, 8], unreadable: 0, inertIf: [unlessEngine('Plane', 'Blimp')],
    meaning: 'The size of a plane’s or a blimp’s control inputs.' },
  Air_Steer_Max: { type: 'number', default: 'the steering angle at rest', range: [0, 100], unreadable: 0, inertIf: [unlessEngine('Plane')],
    meaning: 'A plane’s control torque at rest.' },
  Air_Steer_Min: { type: 'number', default: 'the steering angle at full speed', range: [0, 100], unreadable: 0, inertIf: [unlessEngine('Plane')],
    meaning: 'Its control torque at full speed.' },
});

// prettier-ignore
export const SERVER_KEYS = section('Multiplayer', {
  Valid_Speed_Horizontal: { type: 'number', unit: 'm/s', default: '1.25 × the target speed; 1.5625 × for a helicopter or a blimp', range: [5, 120], unreadable: 0,
    meaning: 'A server snaps the vehicle back above this level speed.' },
  Valid_Speed_Up: { type: 'number', unit: 'm/s', default: '12.5 for a car, 3.25 for a boat, else 100', range: [1, 100],
    meaning: 'A server snaps the vehicle back when it climbs faster.' },
  Valid_Speed_Down: { type: 'number', unit: 'm/s', default: '25 for a car or a boat, else 100', range: [1, 100],
    meaning: 'A server snaps the vehicle back when it falls faster.' },
}, { inertIf: [unlessEngine(...ENGINES.filter((engine) => engine !== 'Train'))] });

/** The keys of one entry of `WheelConfigurations`. */
// prettier-ignore
export const WHEEL_KEYS = section(
  'Wheels',
  {
    WheelColliderPath: { type: 'text', default: 'none: a visual wheel', meaning: 'The wheel’s collider in the prefab.' },
    ModelPath: { type: 'text', meaning: 'The wheel’s model in the prefab.' },
    IsColliderPowered: { type: 'boolean', default: false,
      meaning: 'The wheel is driven, and a gearbox reads its speed.' },
    IsColliderSteered: { type: 'boolean', default: false, meaning: 'The wheel steers. True beats SteeringMode.' },
    SteeringMode: { type: 'choice', words: ['None', 'SteeringAngle', 'CrawlerTrack'], default: 'None', inertIf: [COLLIDER_STEERED],
      meaning: 'Whether the wheel steers by its angle or, as a track, by its torque.' },
    SteeringAngleMultiplier: { type: 'number', default: 1, range: [-1, 1], inertIf: [NOT_STEERED],
      meaning: 'Multiplies this wheel’s angle. Negative steers opposite.' },
    CrawlerTrackForwardMode: { type: 'choice', words: ['Auto', 'Clockwise', 'CounterClockwise'], default: 'Auto', inertIf: [NOT_A_TRACK],
      meaning: 'Which way this track turns the vehicle. Auto goes by its side.' },
  },
  { prefix: 'WheelConfigurations.N.' },
);
