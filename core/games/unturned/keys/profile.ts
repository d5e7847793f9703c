import {
  asymptoteUnless,
  ROOT_MASS_SET,
  WHEEL_MASS_SET,
  OWN_WHEEL_MASS,
  TRACTION,
  SLEDS,
  GEARED,
  TRAIN,
} from './conditions.ts';
import { section } from './section.ts';

const PREFAB = 'the prefab’s';
const AXLES = ['Front', 'Rear', 'All'] as const;

/** In a profile, a number that the game can't read is 0, whatever the key's default. */
const IN_PROFILE = { unreadable: 0, inertIf: [TRAIN] };

export type Axles = (typeof AXLES)[number];

// prettier-ignore
export const PROFILE_KEYS = {
  ...section('Body', {
    Root_Mass: { type: 'number', unit: 'kg', default: PREFAB, range: [0.5, 5], meaning: 'Sets the body’s mass.' },
    Root_Mass_Multiplier: { type: 'number', default: 1, range: [0.25, 4], inertIf: [ROOT_MASS_SET],
      meaning: 'Multiplies the body’s mass.' },
    Root_Drag_Multiplier: { type: 'number', default: 1, range: [0, 3], tunable: true,
      meaning: 'Multiplies the body’s drag, which grows with speed.' },
    Root_Angular_Drag_Multiplier: { type: 'number', default: 1, range: [0, 20],
      meaning: 'Multiplies the drag on roll, pitch and yaw.' },
    Carjack_Force_Multiplier: { type: 'number', default: 1, range: [0, 5],
      meaning: 'Multiplies the force of a carjack.' },
  }, IN_PROFILE),
  ...section('Wheels and suspension', {
    Wheel_Mass: { type: 'number', unit: 'kg', default: PREFAB, range: [0.5, 20], inertIf: [OWN_WHEEL_MASS],
      meaning: 'Sets each wheel’s mass, and so how hard it is to spin up.' },
    Wheel_Mass_Multiplier: { type: 'number', default: 1, range: [0.25, 10], inertIf: [WHEEL_MASS_SET],
      meaning: 'Multiplies each wheel’s mass.' },
    Wheel_Damping_Rate: { type: 'number', unit: 'N·m·s', default: PREFAB, range: [0, 1], tunable: true,
      meaning: 'Sets the torque that resists each wheel’s spin.' },
    Wheel_Suspension_Force: { type: 'number', unit: 'N/m', default: PREFAB, range: [5, 150],
      meaning: 'Sets each wheel’s spring rate.' },
    Wheel_Suspension_Damper: { type: 'number', unit: 'N·s/m', default: PREFAB, range: [0, 10],
      meaning: 'Sets each wheel’s damper rate.' },
  }, IN_PROFILE),
  ...section('Drive and brakes', {
    Motor_Torque_Multiplier: { type: 'number', default: 1, range: [0.1, 4], tunable: true, inertIf: [GEARED],
      meaning: 'Multiplies the torque on each driven wheel.' },
    Motor_Torque_Clamp_Multiplier: { type: 'number', default: 0.5, range: [0, 1], inertIf: [GEARED],
      meaning: 'The share of torque left above the target speed.' },
    Brake_Torque_Multiplier: { type: 'number', default: 1, range: [0.05, 3], tunable: true,
      meaning: 'Multiplies the vehicle’s Brake torque.' },
    Wheel_Drive_Model: { type: 'choice', words: AXLES, default: 'the vehicle’s driven wheels', optional: true, pastLast: 'Rear',
      meaning: 'Which wheels drive: Front is wheels 0 and 1, Rear is the rest.' },
    Wheel_Brake_Model: { type: 'choice', words: AXLES, default: 'All', optional: true, pastLast: 'All',
      meaning: 'Which wheels brake: Front is wheels 0 and 1, Rear is the rest.' },
  }, IN_PROFILE),
  ...section('Snow', {
    Wheel_Stiffness_Traction_Multiplier: { type: 'number', default: 0.25, range: [0, 1], inertIf: [TRACTION, SLEDS],
      meaning: 'The share of grip left on full snow.' },
    Brake_Torque_Traction_Multiplier: { type: 'number', default: 0.5, range: [0, 1], inertIf: [TRACTION],
      meaning: 'The share of brake torque left on full snow.' },
  }, IN_PROFILE),
};

// prettier-ignore
const frictionKeys = (group: string, block: string) =>
  section(
    group,
    {
      Extremum_Slip: { type: 'number', default: 0, range: [0.05, 1], meaning: 'The slip at which grip peaks.' },
      Extremum_Value: { type: 'number', default: 0, range: [0.1, 3], meaning: 'Grip at the peak, as force ÷ load.' },
      Asymptote_Slip: { type: 'number', default: 0, range: [0.1, 2], inertIf: [asymptoteUnless('intended')],
        meaning: 'The slip at which grip has fallen to its sliding value.' },
      Asymptote_Value: { type: 'number', default: 0, range: [0.1, 3], inertIf: [asymptoteUnless('documented', 'intended')],
        meaning: 'Grip in a full slide, as force ÷ load.' },
      Stiffness: { type: 'number', default: 0, range: [0.1, 5], tunable: true, inertIf: [SLEDS],
        meaning: 'Multiplies the whole curve.' },
    },
    { ...IN_PROFILE, prefix: `${block}.` },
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
