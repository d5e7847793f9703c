import { rowsOf, type KeyDefinition } from '../../../vehicle/key-definition.ts';

interface HandlingKey extends KeyDefinition<unknown> {
  /** The generic base car's value. */
  default: number;
}

// prettier-ignore
const TABLE = {
  fMass: { type: 'number', unit: 'kg', default: 1800, range: [800, 3000], bound: 'positive', meaning: 'Matters in collisions, and not to acceleration.' },
  fInitialDragCoeff: { type: 'number', default: 7.8, range: [3, 16], bound: 'not-negative', meaning: 'Drag slows the car by this × 0.0001 × speed², whatever its mass.' },
  fDriveBiasFront: { type: 'number', default: 0.2, range: [0, 1], bound: 'share', meaning: 'The front’s share of the drive. Below 0.1 or above 0.9, one axle takes it all.' },
  nInitialDriveGears: { type: 'integer', default: 6, range: [1, 8], bound: 'positive', meaning: 'Forward gears. The count picks the ratios.' },
  fInitialDriveForce: { type: 'number', unit: 'g', default: 0.3, range: [0.1, 0.5], bound: 'not-negative', meaning: 'The acceleration in a gear of ratio 1.' },
  fClutchChangeRateScaleUpShift: { type: 'number', default: 3, range: [1, 9], bound: 'positive', meaning: 'A change takes 0.9 s ÷ this.' },
  fInitialDriveMaxFlatVel: { type: 'number', unit: 'km/h', default: 160, range: [80, 300], bound: 'positive', meaning: 'Top gear meets the limiter at 4/3 of this.' },
  fBrakeForce: { type: 'number', default: 1, range: [0.3, 1.2], bound: 'not-negative', meaning: 'What each wheel asks for, in g. Wheels begin to lock near fTractionCurveMax ÷ 4.' },
  fBrakeBiasFront: { type: 'number', default: 0.6, range: [0.4, 0.8], bound: 'share', meaning: 'The front’s share of the braking.' },
  fHandBrakeForce: { type: 'number', default: 0.7, range: [0.2, 1.2], bound: 'not-negative', meaning: 'As fBrakeForce, for the rear wheels alone.' },
  fSteeringLock: { type: 'number', unit: '°', default: 40, range: [25, 55], bound: 'positive', meaning: 'The largest angle of the front wheels.' },
  fTractionCurveMax: { type: 'number', unit: 'g', default: 2.5, range: [1.2, 3], bound: 'positive', meaning: 'Grip at the best slip.' },
  fTractionCurveMin: { type: 'number', unit: 'g', default: 2.38, range: [1, 3], bound: 'not-negative', meaning: 'Grip while sliding.' },
  fTractionCurveLateral: { type: 'number', unit: '°', default: 22.5, range: [10, 28], bound: 'positive', meaning: 'Sets the slip angle of the best grip.' },
  fLowSpeedTractionLossMult: { type: 'number', default: 1.5, range: [0, 2], bound: 'not-negative', meaning: 'When pulling away, driven wheels keep 1 ÷ (1 + this) of their grip.' },
  fTractionBiasFront: { type: 'number', default: 0.485, range: [0.45, 0.55], bound: 'inner-share', meaning: 'The front’s share of the grip.' },
  fRollCentreHeightFront: { type: 'number', unit: 'm', default: 0.41, range: [0, 0.6], meaning: 'Where the front tyres’ side forces act. Nearer the centre of mass leans less.' },
  fRollCentreHeightRear: { type: 'number', unit: 'm', default: 0.41, range: [0, 0.6], meaning: 'The same for the rear.' },
} as const satisfies Record<string, Omit<HandlingKey, 'name'>>;

export type HandlingName = keyof typeof TABLE;

/** The fields of handling.meta that the studio simulates. */
export type Handling = Record<HandlingName, number>;

export const HANDLING_KEYS = rowsOf(TABLE) as readonly (HandlingKey & { name: HandlingName })[];
