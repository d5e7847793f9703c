import { choice, number, optional, section } from './key-table.ts';

const PREFAB = 'the prefab’s';
const GEARED = 'on a vehicle with ForwardGearRatios';
const AXLES = ['Front', 'Rear', 'All'] as const;

/** In a profile, a number that the game can't read is 0, whatever the key's default. */
const unreadable = 0;

export type Axles = (typeof AXLES)[number];

export const PROFILE_KEYS = {
  ...section('Body', {
    Root_Mass: number(PREFAB, 'Sets the body’s mass.', { unit: 'kg', range: [0.5, 5], unreadable }),
    Root_Mass_Multiplier: number(1, 'Multiplies the body’s mass.', {
      range: [0.25, 4],
      noEffect: 'beside Root_Mass',
      unreadable,
    }),
    Root_Drag_Multiplier: number(1, 'Multiplies the body’s drag, which grows with speed.', {
      range: [0, 3],
      unreadable,
      tunable: true,
    }),
    Root_Angular_Drag_Multiplier: number(1, 'Multiplies the drag on roll, pitch and yaw.', {
      range: [0, 20],
      unreadable,
    }),
    Carjack_Force_Multiplier: number(1, 'Multiplies the force of a carjack.', {
      range: [0, 5],
      unreadable,
    }),
  }),
  ...section('Wheels and suspension', {
    Wheel_Mass: number(PREFAB, 'Sets each wheel’s mass, and so how hard it is to spin up.', {
      unit: 'kg',
      range: [0.5, 20],
      noEffect: 'on a vehicle with Wheel_Collider_Mass_Override',
      unreadable,
    }),
    Wheel_Mass_Multiplier: number(1, 'Multiplies each wheel’s mass.', {
      range: [0.25, 10],
      noEffect: 'where Wheel_Mass is applied',
      unreadable,
    }),
    Wheel_Damping_Rate: number(PREFAB, 'Sets the torque that resists each wheel’s spin.', {
      unit: 'N·m·s',
      range: [0, 1],
      unreadable,
      tunable: true,
    }),
    Wheel_Suspension_Force: number(PREFAB, 'Sets each wheel’s spring rate.', {
      unit: 'N/m',
      range: [5, 150],
      unreadable,
    }),
    Wheel_Suspension_Damper: number(PREFAB, 'Sets each wheel’s damper rate.', {
      unit: 'N·s/m',
      range: [0, 10],
      unreadable,
    }),
  }),
  ...section('Drive and brakes', {
    Motor_Torque_Multiplier: number(1, 'Multiplies the torque on each driven wheel.', {
      range: [0.1, 4],
      noEffect: GEARED,
      unreadable,
      tunable: true,
    }),
    Motor_Torque_Clamp_Multiplier: number(0.5, 'The share of torque left above the target speed.', {
      range: [0, 1],
      noEffect: GEARED,
      unreadable,
    }),
    Brake_Torque_Multiplier: number(1, 'Multiplies the vehicle’s Brake torque.', {
      range: [0.05, 3],
      unreadable,
      tunable: true,
    }),
    Wheel_Drive_Model: optional(
      choice(AXLES, 'Which wheels drive: Front is wheels 0 and 1, Rear is the rest.', 'Rear'),
      'the vehicle’s driven wheels',
    ),
    Wheel_Brake_Model: optional(
      choice(AXLES, 'Which wheels brake: Front is wheels 0 and 1, Rear is the rest.', 'All'),
      'All',
    ),
  }),
  ...section('Snow', {
    Wheel_Stiffness_Traction_Multiplier: number(0.25, 'The share of grip left on full snow.', {
      range: [0, 1],
      noEffect: 'on a vehicle with Traction or Sleds',
      unreadable,
    }),
    Brake_Torque_Traction_Multiplier: number(0.5, 'The share of brake torque left on full snow.', {
      range: [0, 1],
      noEffect: 'on a vehicle with Traction',
      unreadable,
    }),
  }),
};

const NEVER_APPLIED = 'in the game, which reads it and keeps the prefab’s asymptote';

const frictionKeys = (group: string, block: string) =>
  section(
    group,
    {
      Extremum_Slip: number(0, 'The slip at which grip peaks.', { range: [0.05, 1] }),
      Extremum_Value: number(0, 'Grip at the peak, as force ÷ load.', { range: [0.1, 3] }),
      Asymptote_Slip: number(0, 'The slip at which grip has fallen to its sliding value.', {
        range: [0.1, 2],
        noEffect: NEVER_APPLIED,
      }),
      Asymptote_Value: number(0, 'Grip in a full slide, as force ÷ load.', {
        range: [0.1, 3],
        noEffect: NEVER_APPLIED,
      }),
      Stiffness: number(0, 'Multiplies the whole curve.', { range: [0.1, 5], tunable: true }),
    },
    `${block}.`,
  );

export const FRICTION_KEYS = {
  Wheel_Friction_Forward: frictionKeys('Forward friction', 'Wheel_Friction_Forward'),
  Wheel_Friction_Sideways: frictionKeys('Sideways friction', 'Wheel_Friction_Sideways'),
};

export type FrictionBlock = keyof typeof FRICTION_KEYS;
export type FrictionKeys = (typeof FRICTION_KEYS)[FrictionBlock];

export const FRICTION_BLOCKS = Object.keys(FRICTION_KEYS) as FrictionBlock[];

/** What a stock wheel has with no profile. A new block starts from it, as a missing key would be 0. */
export const STOCK_FRICTION: Record<FrictionBlock, Record<keyof FrictionKeys, number>> = {
  Wheel_Friction_Forward: {
    Extremum_Slip: 0.4,
    Extremum_Value: 1,
    Asymptote_Slip: 0.8,
    Asymptote_Value: 0.5,
    Stiffness: 2,
  },
  Wheel_Friction_Sideways: {
    Extremum_Slip: 0.2,
    Extremum_Value: 1,
    Asymptote_Slip: 0.5,
    Asymptote_Value: 0.75,
    Stiffness: 1,
  },
};
