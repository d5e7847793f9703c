import { boolean, choice, flag, number, section, text } from './key-table.ts';

export const ENGINES = ['Car', 'Plane', 'Helicopter', 'Blimp', 'Boat', 'Train'] as const;

export type Engine = (typeof ENGINES)[number];

const DEGREES = '°';

export const GENERAL_KEYS = section('Vehicle', {
  Engine: choice(ENGINES, 'The kind of vehicle, which picks the rules that move it.'),
  Physics_Profile: text(
    'The GUID of the physics profile to apply.',
    'the engine’s default profile',
  ),
  Speed_Max: number(0, 'The game aims for 1.25 times this speed; a train for this speed itself.', {
    unit: 'm/s',
    range: [2, 60],
    tunable: true,
  }),
  Speed_Min: number(0, 'The target speed in reverse. It is negative.', {
    unit: 'm/s',
    range: [-20, 0],
  }),
  Brake: number(0, 'Brake torque on each braked wheel.', { unit: 'N·m', range: [0, 120] }),
  Traction: flag('Snow has no effect on grip or brakes.'),
  Sleds: flag('The wheels slide, with a friction stiffness of 0.25.'),
  Stamina_Boost: number('off', 'The share of throttle that is left while not boosting.', {
    range: [0, 1],
    unreadable: 0,
  }),
  Wheel_Collider_Mass_Override: number(
    'the prefab’s',
    'Sets each wheel’s mass, and blocks a profile’s Wheel_Mass.',
    { unit: 'kg', range: [0.5, 20], unreadable: 1 },
  ),
  Carjack_Force_Multiplier: number(1, 'Multiplies the force of a carjack.', { range: [0, 5] }),
});

export const STEERING_KEYS = section('Steering', {
  Steer_Max: number(0, 'The wheels turn 0.75 times this angle at rest.', {
    unit: DEGREES,
    range: [0, 70],
    noEffect: 'beside Steering_Angle_Max',
  }),
  Steer_Min: number(0, 'The steering angle at full speed.', {
    unit: DEGREES,
    range: [0, 45],
    noEffect: 'beside Steering_Angle_FullSpeed_Factor',
  }),
  Steering_Angle_Max: number('0.75 × Steer_Max', 'The steering angle at rest.', {
    unit: DEGREES,
    range: [0, 60],
  }),
  Steering_Angle_FullSpeed_Factor: number(
    'Steer_Min holds',
    'The steering angle at full speed, as a share of that at rest.',
    { range: [0, 1] },
  ),
  Steering_Angle_Turn_Speed: number('5 × the angle at rest', 'How fast the wheels turn.', {
    unit: '°/s',
    range: [10, 400],
  }),
});

const offset = (axis: string) =>
  number(0, `The centre of mass, ${axis} of the prefab’s origin.`, {
    unit: 'm',
    range: [-2, 2],
    noEffect: 'without Override_Center_Of_Mass true',
  });

export const CENTRE_KEYS = section('Centre of mass', {
  Override_Center_Of_Mass: boolean(false, 'Uses Center_Of_Mass in place of the prefab’s.'),
  Center_Of_Mass: text('The centre of mass as x, y, z: right, up and forward, in metres.'),
  Center_Of_Mass_X: offset('to the right'),
  Center_Of_Mass_Y: offset('upward'),
  Center_Of_Mass_Z: offset('forward'),
});

/** `Center_Of_Mass` written as a block. */
export const CENTRE_BLOCK_KEYS = section(
  'Centre of mass',
  { X: offset('to the right'), Y: offset('upward'), Z: offset('forward') },
  'Center_Of_Mass.',
);

export const TRACK_KEYS = section('Tracks', {
  CrawlerTrackSteering_Torque: number(0, 'Torque added to one track and taken from the other.', {
    unit: 'N·m',
    range: [0, 100],
  }),
  CrawlerTrackSteering_SidewaysFrictionMultiplier: number(
    1,
    'Multiplies the tracks’ sideways grip while steering.',
    { range: [0, 1] },
  ),
  CrawlerTrackSteering_MaxSpeedScale: number(1, 'Scales track steering at full speed.', {
    range: [0, 2],
  }),
});

export const BALANCE_KEYS = section('Lean and balance', {
  Steering_LeaningForceMultiplier: number('off', 'Leans the vehicle into a turn.', {
    range: [0, 20],
  }),
  Steering_LeaningForce_ScaleWithSpeed: boolean(false, 'The lean torque grows with speed.'),
  Steering_LeaningForce_SpeedExponent: number(1, 'The power of speed that the lean follows.', {
    range: [0.1, 4],
    noEffect: 'without Steering_LeaningForce_ScaleWithSpeed true',
  }),
  WheelBalancing_ForceMultiplier: number('off', 'Pushes a grounded vehicle upright.', {
    range: [0, 100],
  }),
  WheelBalancing_UprightExponent: number(1.5, 'Lower values right a small lean more firmly.', {
    range: [0.1, 3],
  }),
  RollAngularVelocityDamping: number('off', 'Damps the rate of roll.', { range: [0, 10] }),
});

export const CRAFT_KEYS = section('Water and air', {
  Engine_Force_Multiplier: number(1, 'Multiplies the thrust of a plane, or of a hull in water.', {
    range: [0.1, 5],
    tunable: true,
  }),
  Lift: number(0, 'A plane’s upward force at its target speed, in units of 9.81 N.', {
    range: [0, 20],
  }),
  Air_Turn_Responsiveness: number(2, 'The size of a plane’s or a blimp’s control inputs.', {
    range: [0, 8],
    unreadable: 0,
  }),
  Air_Steer_Max: number('the steering angle at rest', 'A plane’s control torque at rest.', {
    range: [0, 100],
    unreadable: 0,
  }),
  Air_Steer_Min: number('the steering angle at full speed', 'Its control torque at full speed.', {
    range: [0, 100],
    unreadable: 0,
  }),
});

export const SERVER_KEYS = section('Multiplayer', {
  Valid_Speed_Horizontal: number(
    '1.25 × the target speed; 1.5625 × for a helicopter or a blimp',
    'A server snaps the vehicle back above this level speed.',
    { unit: 'm/s', range: [5, 120], unreadable: 0 },
  ),
  Valid_Speed_Up: number(
    '12.5 for a car, 3.25 for a boat, else 100',
    'A server snaps the vehicle back when it climbs faster.',
    { unit: 'm/s', range: [1, 100] },
  ),
  Valid_Speed_Down: number(
    '25 for a car or a boat, else 100',
    'A server snaps the vehicle back when it falls faster.',
    { unit: 'm/s', range: [1, 100] },
  ),
});

/** The keys of one entry of `WheelConfigurations`. */
export const WHEEL_KEYS = section(
  'Wheels',
  {
    WheelColliderPath: text('The wheel’s collider in the prefab.', 'none: a visual wheel'),
    ModelPath: text('The wheel’s model in the prefab.'),
    IsColliderPowered: boolean(false, 'The wheel is driven, and a gearbox reads its speed.'),
    IsColliderSteered: boolean(false, 'The wheel steers. True beats SteeringMode.'),
    SteeringMode: choice(
      ['None', 'SteeringAngle', 'CrawlerTrack'],
      'Whether the wheel steers by its angle or, as a track, by its torque.',
    ),
    SteeringAngleMultiplier: number(1, 'Multiplies this wheel’s angle. Negative steers opposite.', {
      range: [-1, 1],
    }),
    CrawlerTrackForwardMode: choice(
      ['Auto', 'Clockwise', 'CounterClockwise'],
      'Which way this track turns the vehicle. Auto goes by its side.',
    ),
  },
  'WheelConfigurations.N.',
);
