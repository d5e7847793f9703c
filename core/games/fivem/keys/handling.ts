import { rowsOf, type KeyDefinition } from '../../../vehicle/key-definition.ts';
import { FLAG_WORDS, SWITCHES, type Flags, type FlagWord } from './flags.ts';

interface HandlingKey extends KeyDefinition<unknown> {
  /** The generic base car's value. */
  default: number;
  /** Without it the studio would drive something quite other than the file's car. */
  essential?: boolean;
}

// prettier-ignore
const TABLE = {
  fMass: { type: 'number', unit: 'kg', default: 1800, range: [800, 3000], bound: 'positive', essential: true, meaning: 'Matters in collisions, and not to acceleration.' },
  fInitialDragCoeff: { type: 'number', default: 7.8, range: [3, 16], bound: 'not-negative', essential: true, meaning: 'Drag slows the car by this × 0.0001 × speed², whatever its mass.' },
  fDownforceModifier: { type: 'number', default: 0, range: [0, 6], meaning: 'Presses the car down, for 0.035 × this more g of grip from 90% of fInitialDriveMaxFlatVel on. A value above 100 is taken as a percentage, which is assumed.' },
  'vecCentreOfMassOffset.x': { type: 'number', unit: 'm', default: 0, range: [-0.3, 0.3], meaning: 'Moves the centre of mass to the right, from the model’s own.' },
  'vecCentreOfMassOffset.y': { type: 'number', unit: 'm', default: 0, range: [-0.5, 0.5], meaning: 'Moves the centre of mass forward, which loads the front axle.' },
  'vecCentreOfMassOffset.z': { type: 'number', unit: 'm', default: 0, range: [-0.5, 0.5], meaning: 'Raises the centre of mass, so that the car leans more and tips sooner.' },
  'vecInertiaMultiplier.x': { type: 'number', default: 1, range: [0.8, 2], bound: 'positive', meaning: 'Scales the inertia in pitch.' },
  'vecInertiaMultiplier.y': { type: 'number', default: 1, range: [0.8, 2.2], bound: 'positive', meaning: 'Scales the inertia in roll.' },
  'vecInertiaMultiplier.z': { type: 'number', default: 1, range: [0.8, 2.5], bound: 'positive', meaning: 'Scales the inertia in yaw. More is slower to turn in, and slower to spin.' },
  fDriveBiasFront: { type: 'number', default: 0.2, range: [0, 1], bound: 'share', essential: true, meaning: 'The front’s share of the drive. Below 0.1 or above 0.9, one axle takes it all.' },
  nInitialDriveGears: { type: 'integer', default: 6, range: [1, 8], bound: 'positive', essential: true, meaning: 'Forward gears. The count picks the ratios.' },
  fInitialDriveForce: { type: 'number', unit: 'g', default: 0.3, range: [0.1, 0.5], bound: 'not-negative', essential: true, meaning: 'The acceleration in a gear of ratio 1.' },
  fClutchChangeRateScaleUpShift: { type: 'number', default: 3, range: [1, 9], bound: 'positive', essential: true, meaning: 'A change up takes 0.9 s ÷ this.' },
  fClutchChangeRateScaleDownShift: { type: 'number', default: 3, range: [1, 9], bound: 'positive', meaning: 'A change down takes 0.9 s ÷ this.' },
  fInitialDriveMaxFlatVel: { type: 'number', unit: 'km/h', default: 160, range: [80, 300], bound: 'positive', essential: true, meaning: 'Top gear meets the limiter at 4/3 of this.' },
  fBrakeForce: { type: 'number', default: 1, range: [0.3, 1.2], bound: 'not-negative', essential: true, meaning: 'What each wheel asks for, in g. Wheels begin to lock near fTractionCurveMax ÷ 4.' },
  fBrakeBiasFront: { type: 'number', default: 0.6, range: [0.4, 0.8], bound: 'share', essential: true, meaning: 'The front’s share of the braking.' },
  fHandBrakeForce: { type: 'number', default: 0.7, range: [0.2, 1.2], bound: 'not-negative', essential: true, meaning: 'As fBrakeForce, for the rear wheels alone.' },
  fSteeringLock: { type: 'number', unit: '°', default: 40, range: [25, 55], bound: 'positive', essential: true, meaning: 'The largest angle of the front wheels.' },
  fTractionCurveMax: { type: 'number', unit: 'g', default: 2.5, range: [1.2, 3], bound: 'positive', essential: true, meaning: 'Grip at the best slip.' },
  fTractionCurveMin: { type: 'number', unit: 'g', default: 2.38, range: [1, 3], bound: 'not-negative', atMost: 'fTractionCurveMax', essential: true, meaning: 'Grip while sliding.' },
  fTractionCurveLateral: { type: 'number', unit: '°', default: 22.5, range: [10, 28], bound: 'positive', essential: true, meaning: 'Sets the slip angle of the best grip.' },
  fLowSpeedTractionLossMult: { type: 'number', default: 1.5, range: [0, 2], bound: 'not-negative', essential: true, meaning: 'When pulling away, driven wheels keep 1 ÷ (1 + this) of their grip.' },
  fTractionBiasFront: { type: 'number', default: 0.485, range: [0.45, 0.55], bound: 'inner-share', essential: true, meaning: 'The front’s share of the grip.' },
  fTractionLossMult: { type: 'number', default: 1, range: [0, 1.4], bound: 'not-negative', meaning: 'Scales the grip that a poor surface takes away. In the studio that is snow.' },
  fSuspensionForce: { type: 'number', default: 2.4, range: [1, 4], bound: 'not-negative', meaning: 'Each spring’s rate, in weights of the car for each metre. At 2.2 the body bounces at 1.5 Hz.' },
  fSuspensionCompDamp: { type: 'number', default: 1.4, range: [0.5, 3], bound: 'not-negative', meaning: 'Each damper while it shortens: a tenth of this, in weights of the car for each m/s.' },
  fSuspensionReboundDamp: { type: 'number', default: 2.1, range: [0.5, 4], bound: 'not-negative', meaning: 'The same while it extends.' },
  fSuspensionUpperLimit: { type: 'number', unit: 'm', default: 0.12, range: [0.02, 0.3], meaning: 'How far a wheel can rise from rest.' },
  fSuspensionLowerLimit: { type: 'number', unit: 'm', default: -0.1, range: [-0.3, -0.02], meaning: 'How far a wheel can drop from rest, as a negative number.' },
  fSuspensionRaise: { type: 'number', unit: 'm', default: 0, range: [-0.1, 0.2], meaning: 'Lifts the body, and its centre of mass with it.' },
  fSuspensionBiasFront: { type: 'number', default: 0.5, range: [0.3, 0.7], bound: 'share', meaning: 'The front’s share of the springs’ rate.' },
  fAntiRollBarForce: { type: 'number', default: 0.9, range: [0, 2], bound: 'not-negative', meaning: 'Passes load from a wheel to its opposite, for the difference in their travel. Taken in the unit of fSuspensionForce.' },
  fAntiRollBarBiasFront: { type: 'number', default: 0.6, range: [0, 1], bound: 'share', meaning: 'The front’s share of the anti-roll bars’ rate.' },
  fRollCentreHeightFront: { type: 'number', unit: 'm', default: 0.41, range: [0, 0.6], essential: true, meaning: 'Where the front tyres’ side forces act. Nearer the centre of mass leans less.' },
  fRollCentreHeightRear: { type: 'number', unit: 'm', default: 0.41, range: [0, 0.6], essential: true, meaning: 'The same for the rear.' },
} as const satisfies Record<string, Omit<HandlingKey, 'name'>>;

// prettier-ignore
const UNSIMULATED: Record<string, Omit<KeyDefinition<unknown>, 'name'>> = {
  fPercentSubmerged: { type: 'number', unit: '%', meaning: 'How much of its height is under water when it floats, before it sinks.' },
  fPopUpLightRotation: { type: 'number', unit: '°', meaning: 'How far pop-up headlights turn.' },
  fDriveInertia: { type: 'number', meaning: 'How quickly the engine gains and loses revs.' },
  fTractionSpringDeltaMax: { type: 'number', unit: 'm', meaning: 'How far a tyre’s sidewall can flex.' },
  fCamberStiffnesss: { type: 'number', meaning: 'Pushes the vehicle towards the side that it leans to. The game spells it with three s’s.' },
  fCollisionDamageMult: { type: 'number', meaning: 'Scales the damage from collisions.' },
  fWeaponDamageMult: { type: 'number', meaning: 'Scales the damage from weapons.' },
  fWeaponDamageScaledToVehHealthMult: { type: 'number', meaning: 'Scales the damage from weapons whose damage goes by a vehicle’s health.' },
  fDeformationDamageMult: { type: 'number', meaning: 'Scales how far the body dents.' },
  fEngineDamageMult: { type: 'number', meaning: 'Scales the damage to the engine.' },
  fPetrolTankVolume: { type: 'number', unit: 'l', meaning: 'The fuel that a holed tank can lose. Fuel scripts read it too.' },
  fPetrolConsumptionRate: { type: 'number', meaning: 'How fast fuel is used, where the server turns that on.' },
  fOilVolume: { type: 'number', unit: 'l', meaning: 'The oil that a damaged engine can lose.' },
  fSeatOffsetDistX: { type: 'number', unit: 'm', meaning: 'Moves the driver sideways.' },
  fSeatOffsetDistY: { type: 'number', unit: 'm', meaning: 'Moves the driver lengthwise.' },
  fSeatOffsetDistZ: { type: 'number', unit: 'm', meaning: 'Moves the driver up or down.' },
  nMonetaryValue: { type: 'integer', meaning: 'What the vehicle is worth.' },
  fRocketBoostCapacity: { type: 'number', meaning: 'How much a rocket boost holds.' },
  fBoostMaxSpeed: { type: 'number', meaning: 'The speed at which a rocket boost stops pushing.' },
  AIHandling: { type: 'text', meaning: 'How the game’s own drivers take it: AVERAGE, SPORTS_CAR, TRUCK or CRAP.' },
};

export type HandlingName = keyof typeof TABLE;

/** The fields of handling.meta that the studio simulates. */
export type Handling = Record<HandlingName, number> & Flags;

export const HANDLING_KEYS = rowsOf(TABLE) as readonly (HandlingKey & { name: HandlingName })[];

export const UNSIMULATED_KEYS: readonly KeyDefinition<unknown>[] = rowsOf(UNSIMULATED).map(
  (row) => ({
    ...row,
    unsimulated: true,
  }),
);

export const FLAG_WORD_KEYS = FLAG_WORDS.map(
  (name): KeyDefinition<unknown> & { name: FlagWord } => {
    const switches = SWITCHES.filter(({ word }) => word === name);
    return {
      name,
      type: 'text',
      default: '0',
      flags: switches.map(({ flag }, bit) => ({ bit, name: flag })),
      meaning: `Switches, as one hexadecimal number. Each can be set alone, as ${switches[0].name}.`,
      ...(switches.every(({ unsimulated }) => unsimulated) && { unsimulated: true }),
    };
  },
);

/** Every value of `CHandlingData` but its name and its sub-handling. A vector is its three parts. */
export const HANDLING_ELEMENTS: readonly KeyDefinition<unknown>[] = [
  ...HANDLING_KEYS,
  ...FLAG_WORD_KEYS,
  ...UNSIMULATED_KEYS,
];
