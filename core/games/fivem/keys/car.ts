import { rowsOf } from '../../../vehicle/key-definition.ts';
import { unread, type Quantity } from './quantity.ts';

const OWN_GEARBOX = unread('unless script.drivesGearbox is on');
/** With no handling.meta, these stand in for the base car's values. */
const STANDS_IN = unread('beside a handling.meta, unless script.drivesGearbox is on');

// prettier-ignore
const TABLE = {
  'chassis.curbWeight': { type: 'number', unit: 'kg', default: 1500, range: [800, 3000], bound: 'positive', essential: true, native: true, alias: /(?<!to|front)weight(kg)?$|mass(kg)?$/,
    meaning: 'Written to fMass. GTA’s acceleration doesn’t depend on mass, so it acts only through ptwRatio and tyre heat.' },
  'chassis.dragCoefficient': { type: 'number', default: 0.2, range: [0.2, 0.6], bound: 'not-negative', native: true, alias: /drag|(^|\.)cd$/,
    meaning: 'Written to fInitialDragCoeff, where stock cars have 6 to 13, so a real-world Cd all but removes drag.' },
  'chassis.bodyRollAmmount': { type: 'number', unit: 'm', default: 0.2, range: [0.05, 0.46], native: true, alias: /roll(?!ing)/, inertIf: unread('where useAutoCom is false'),
    meaning: 'The rear roll centre’s height; the front’s is this × (frontWeightDist − 0.5). A larger value leans less. The script spells it with two m’s.' },
  'chassis.frontWeightDist': { type: 'number', default: 0.5, range: [0.4, 0.65], bound: 'inner-share', alias: /weight(dist|bias|balance)|frontweight|weightfront/,
    meaning: 'The share of the weight on the front axle.' },
  'chassis.topSpeed': { type: 'number', unit: 'km/h', default: '0.95 × maxSpeed', range: [100, 400], bound: 'positive', essential: true, native: true, alias: /topspeed|vmax|maxspeed|flatvel/, inertIf: unread('where script.drivesGearbox lets maxSpeed set the gearing'),
    meaning: 'Sets fInitialDriveMaxFlatVel, and so the speed at which each gear meets the limiter. The game applies it only once the script calls ModifyVehicleTopSpeed, which the studio takes as done.' },
  'chassis.useAutoCom': { type: 'boolean', default: true, alias: /autocom/,
    meaning: 'False keeps bodyRollAmmount from setting the roll centres. Also written vehicleUseAutoCom.' },
  'engine.power': { type: 'number', unit: 'g', default: 'the base car’s drive force', range: [0.1, 0.5], bound: 'not-negative', essential: true, alias: /power$|driveforce|(^|\.)b?hp$/,
    meaning: 'On the scale of fInitialDriveForce, where stock cars have 0.17 to 0.40; not hp or kW. The multiplier holds power × 5.' },
  'engine.ptwRatio': { type: 'number', default: 'power ÷ curbWeight', range: [0.000075, 0.00041], bound: 'not-negative', alias: /ptw|powertoweight|pwr/,
    meaning: 'power ÷ curbWeight, kept in step by hand. The multiplier holds ptwRatio ÷ 0.00015.' },
  'engine.torqueCurve': { type: 'list', essential: true, alias: /curve|dyno|torque(map|table|points)?$/,
    meaning: 'Points { rpm, torque }, joined by straight lines. The multiplier holds torque ÷ 500.' },
  'engine.torqueCurve.N.rpm': { type: 'number', unit: 'rpm', range: [500, 10_000], bound: 'not-negative',
    meaning: 'The engine speed of a point. The lowest is idle, and the highest the limiter.' },
  'engine.torqueCurve.N.torque': { type: 'number', unit: 'N·m', range: [50, 900], bound: 'not-negative',
    meaning: 'The torque at a point. 0 is read as 1.' },
  'forcedInduction.isTurbocharged': { type: 'boolean', default: false, alias: /turbo(charged|charger|\.enabled)?$/,
    meaning: 'Turns torqueGain on.' },
  'forcedInduction.isSupercharged': { type: 'boolean', default: false, alias: /supercharge[dr](\.enabled)?$|blower/,
    meaning: 'Turns torqueGain on. This key’s name is assumed.' },
  'forcedInduction.torqueGain': { type: 'number', default: 0.1, range: [0.05, 0.4], alias: /gain|boost/, inertIf: unread('without a turbo or a supercharger'),
    meaning: 'The torque added, as a fraction: 0.1 is 10%. A value of 1 or more is taken as the multiplier itself: 1.25 adds 25%.' },
  'forcedInduction.hasAntilag': { type: 'boolean', default: false, unsimulated: true, meaning: 'Anti-lag sound and flames.' },
  'forcedInduction.antiLagProfile': { type: 'text', default: 'Default', unsimulated: true, meaning: 'The anti-lag sound’s name.' },
  'transmission.transmissionType': { type: 'choice', default: '2', unsimulated: true,
    choices: [{ value: '0', label: 'Sequential' }, { value: '1', label: 'Manual' }, { value: '2', label: 'Automatic' }, { value: '3', label: 'Electric' }],
    meaning: '0 sequential, 1 manual, 2 automatic, 3 electric.' },
  'transmission.gearCount': { type: 'integer', default: 'the length of gearRatios', range: [1, 8], bound: 'positive', alias: /gearcount|numgears|gears$/, inertIf: STANDS_IN,
    meaning: 'Forward gears.' },
  'transmission.gearRatios': { type: 'list', default: 'the base car’s', alias: /ratios|gears$/, inertIf: OWN_GEARBOX,
    meaning: 'Forward gears, first to last, with no final drive.' },
  'transmission.gearRatios.N': { type: 'number', range: [0.5, 5.5], bound: 'positive', inertIf: OWN_GEARBOX,
    meaning: 'The gear ends at maxSpeed × the last ratio ÷ this one.' },
  'transmission.maxSpeed': { type: 'number', unit: 'km/h', default: 200, range: [100, 420], bound: 'positive', inertIf: unread('beside topSpeed, unless script.drivesGearbox is on'),
    meaning: 'The speed at the limiter in the last gear.' },
  'transmission.shiftingTime': { type: 'number', unit: 'ms', default: 200, range: [50, 600], bound: 'not-negative', alias: /shift(ing)?(time|delay|speed)/, inertIf: STANDS_IN,
    meaning: 'How long a change takes. A value of 5 or less is read as seconds.' },
  'transmission.frontTorqueDist': { type: 'number', default: 0, range: [0, 1], bound: 'share', alias: /torque(dist|split)|drivebias/, inertIf: STANDS_IN,
    meaning: '0 is rear drive and 1 front drive.' },
  'transmission.rpmDecaymentSpeed': { type: 'number', default: 3, range: [1.75, 5], unsimulated: true, meaning: 'How fast the revs fall.' },
  'transmission.launchControl.enabled': { type: 'boolean', default: false, unsimulated: true, meaning: 'Launch control.' },
  'transmission.launchControl.targetRpmRange': { type: 'number', default: 0.6, range: [0.2, 1], unsimulated: true,
    meaning: 'The revs that launch control holds, from 0 to 1.' },
  'transmission.gearSfxProfile': { type: 'text', unsimulated: true, meaning: 'The gear change’s sound.' },
  'brakes.brakeForce': { type: 'number', default: 'the base car’s', range: [0.3, 1.2], bound: 'not-negative', alias: /(?<!hand)brak(e|es|ing)\.?(force|power)?$/, inertIf: STANDS_IN,
    meaning: 'As fBrakeForce. Wheels begin to lock near a quarter of the tyres’ peak grip.' },
  'tyre.useTyreCompound': { type: 'boolean', default: true, alias: /uset[iy]re|usecompound/, inertIf: unread('while other tyres are picked'),
    meaning: 'False keeps the base car’s grip, with no heat or wear.' },
  'tyre.tyreCompound': { type: 'text', default: 'Auto', alias: /compound|t[iy]res?(type|profile)?$/, inertIf: unread('unless useTyreCompound is true', 'other tyres are picked, or useTyreCompound is false'),
    meaning: 'A name from the tyre config, in the same letter case. An unknown one keeps the base car’s grip.' },
  offsets: { type: 'group', unsimulated: true, meaning: 'Camera, brake glow and animation offsets.' },
} as const satisfies Record<string, Omit<Quantity, 'name'>>;

export type CarKey = keyof typeof TABLE;

export const CAR_KEYS: readonly Quantity[] = rowsOf(TABLE);

/** Other places where the script's own name for a key is known to stand. */
export const CAR_SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  'chassis.useAutoCom': ['chassis.vehicleUseAutoCom', 'vehicleUseAutoCom'],
};
