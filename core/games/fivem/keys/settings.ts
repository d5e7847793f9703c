import { specOf } from '../../../vehicle/key-definition.ts';
import type { SettingSpec } from '../../../vehicle/keys.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import { BODIES, GENERIC_BODY } from './bodies.ts';
import { CAR_KEYS } from './car.ts';
import { HANDLING_KEYS } from './handling.ts';
import type { Quantity } from './quantity.ts';
import { TYRE_KEYS, UNNAMED_TYRE_KEYS } from './tyre.ts';

/** A range that begins above 0 is of something that has to be positive. */
type Constant = readonly [value: number, min: number, max: number, unit: string, meaning: string];

// prettier-ignore
const ASSUMED = {
  script: {
    dragScale: [1, 0.5, 40, '', 'fInitialDragCoeff = dragCoefficient × this. Near 30 gives stock-like drag.'],
    topSpeedScale: [0.75, 0.6, 1, '', 'fInitialDriveMaxFlatVel = topSpeed × this. At 0.75, top gear meets the limiter at topSpeed; the other reading is 1.'],
  },
  tcs: {
    threshold: [0.15, 0.02, 0.5, '', 'TCS cuts torque once a driven wheel outruns the ground by this share. The script documents 15% as its default.'],
    gain: [3.5, 0, 10, '', 'The cut for each unit of slip past the threshold.'],
    floor: [0.2, 0, 1, '', 'The least torque that TCS leaves.'],
    cutTime: [0.05, 0.01, 0.3, 's', 'The time constant of a cut.'],
    recoveryTime: [0.25, 0.05, 1, 's', 'The time constant of the torque’s return.'],
    minSpeed: [3, 1, 8, 'm/s', 'Slip is taken against at least this speed.'],
  },
  esc: {
    deadBand: [0.1, 0, 0.4, 'rad/s', 'The excess yaw rate that ESC lets pass.'],
    span: [0.4, 0.1, 1, 'rad/s', 'The further excess over which ESC comes fully on.'],
    force: [0.3, 0, 1, 'g', 'The side force at the rear axle when fully on.'],
    powerTrim: [0.3, 0, 1, '', 'The share of the power that it then takes away.'],
    minSpeed: [5, 1, 15, 'm/s', 'ESC is off below this speed.'],
  },
  drive: {
    fadeFrom: [0.8, 0.5, 0.99, '', 'The revs (0 to 1) above which drive falls, in every gear but first.'],
    atLimiter: [0.6, 0.3, 1, '', 'The share of the drive that is left at the limiter.'],
    overRev: [0.06, 0.01, 0.15, '', 'How far past the limiter the drive takes to fade to nothing.'],
    upshift: [0.92, 0.7, 1, '', 'The revs, by ground speed, at which the game shifts up, unless drag holds the car below them.'],
    downshift: [0.75, 0.4, 0.9, '', 'It shifts down when the lower gear would be under these revs.'],
  },
  grip: {
    peakSlip: [0.12, 0.05, 0.3, '', 'The slip ratio of the best grip.'],
    peakAngleShare: [0.5, 0.4, 1, '', 'The best slip angle, as a share of fTractionCurveLateral.'],
    slideFrom: [2, 1.2, 4, '', 'Grip has fallen to fTractionCurveMin at this many times the best slip.'],
    launchFadeSpeed: [10, 2, 20, 'm/s', 'The speed by which fLowSpeedTractionLossMult has faded out.'],
    snow: [0.35, 0.1, 1, '', 'The share of the grip that is left on snow.'],
  },
  heat: {
    slideScale: [10, 0, 30, '', 'Multiplies the heat from sliding.'],
    wearWork: [2e7, 5e6, 1e8, 'J', 'The load × sliding distance that wears a tyre out.'],
    hotWear: [2, 0, 5, '', 'The extra wear at maxTemp, as a multiple of the usual.'],
    wornLoss: [0.3, 0, 0.8, '', 'The share of the grip that a worn-out tyre has lost.'],
  },
  body: {
    wheelbase: [GENERIC_BODY.wheelbase, 2, 5, 'm', 'From axle to axle.'],
    track: [GENERIC_BODY.track, 1.4, 3.2, 'm', 'From wheel to wheel. It is wide, so that GTA’s tyres of 2 to 3 g slide before the car tips.'],
    height: [GENERIC_BODY.height, 0.25, 0.9, 'm', 'Of the model’s own centre of mass, on wheels of its class’s size.'],
    wheelRadius: [GENERIC_BODY.wheelRadius, 0.25, 0.6, 'm', 'Larger wheels lift the body. GTA’s gearing doesn’t depend on them.'],
    spinningMass: [0.04, 0.005, 0.1, '', 'Each axle’s spinning parts, as a share of the car’s mass.'],
  },
} as const satisfies Record<string, Record<string, Constant>>;

type Group = keyof typeof ASSUMED;
export type Assumed<Name extends Group> = Record<keyof (typeof ASSUMED)[Name], number>;

const constantsOf = (group: string, table: Record<string, Constant>): SettingSpec[] =>
  Object.entries(table).map(([name, [value, min, max, unit, meaning]]) => ({
    name: `${group}.${name}`,
    type: 'number',
    ...(unit && { unit }),
    default: value,
    range: [min, max],
    bound: min > 0 ? 'positive' : 'not-negative',
    meaning,
    assumed: true,
  }));

const CONSTANTS = new Map(
  Object.entries(ASSUMED).map(([group, table]) => [group, constantsOf(group, table)]),
);

export function assumed<Name extends Group>(settings: Settings, group: Name): Assumed<Name> {
  const values = (CONSTANTS.get(group) ?? []).map((spec) => [
    spec.name.slice(group.length + 1),
    settings.number(spec.name),
  ]);
  return Object.fromEntries(values) as Assumed<Name>;
}

const toggle = (name: string, value: boolean, meaning: string): SettingSpec => ({
  name,
  type: 'boolean',
  default: value,
  meaning,
  assumed: false,
});

export const GENERIC_CLASS = 'generic';

// prettier-ignore
const SWITCHES: SettingSpec[] = [
  toggle('handlingEditor', false, 'The script’s Handling Editor is active on the car, which turns the static overrides off. The multiplier, the assists and the tyres stay.'),
  toggle('tcs.enabled', true, 'Traction control, unless the drive script says otherwise.'),
  toggle('esc.enabled', true, 'Stability control, unless the drive script says otherwise.'),
  toggle('upgrades.engine', false, 'The best engine upgrade: drive force × 1.2.'),
  toggle('upgrades.gearbox', false, 'A gearbox upgrade: one more gear.'),
  toggle('upgrades.turbo', false, 'The turbo upgrade: drive force × 1.1.'),
  toggle('script.drivesGearbox', false, 'The config also sets the gears, drive force, drive split and brakes, as a related script does. The mechanic script documents none of that.'),
  { name: 'script.rpmMapping', type: 'choice', default: 'idle-to-limiter', assumed: true,
    choices: [{ value: 'idle-to-limiter', label: 'Idle to limiter spans the curve' }, { value: 'proportional', label: 'Revs × the last point’s rpm' }],
    meaning: 'How the game’s revs, 0.2 to 1, become the rpm at which the torque curve is read.' },
  { name: 'body.class', type: 'choice', default: GENERIC_CLASS, assumed: true,
    choices: [GENERIC_CLASS, ...Object.keys(BODIES)].map((value) => ({ value, label: value })),
    meaning: 'The class whose assumed size the body has. It is the vehicleClass in vehicles.meta, where there is one.' },
  { name: 'handlingName', type: 'text', default: '', assumed: false,
    meaning: 'The entry of handling.meta that is this car’s base, when it isn’t the one of the same name.' },
];

/** Stored settings files may hold these. They have no default, and count only when given. */
const FORMER: SettingSpec[] = [
  ['body.rideFrequency', 'Hz', 'base.fSuspensionForce'],
  ['body.dampingRatio', undefined, 'base.fSuspensionCompDamp and base.fSuspensionReboundDamp'],
  ['body.travel', 'm', 'base.fSuspensionUpperLimit and base.fSuspensionLowerLimit'],
].map(([name = '', unit, successor]) => ({
  name,
  type: 'number',
  unit,
  bound: 'positive',
  meaning: `Another way to give ${successor}.`,
  assumed: true,
}));

/** The setting that names the key of the user's own which holds a quantity. */
export const bindingName = ({ name }: Quantity): string => `bind.${name.split('.').at(-1)}`;

const bindingOf = (quantity: Quantity): SettingSpec => ({
  name: bindingName(quantity),
  type: 'text',
  default: '',
  meaning: `Your file’s own key for ${quantity.name}, with nested names joined by dots.`,
  assumed: false,
  shared: true,
  bothSides: true,
});

export const SETTINGS: readonly SettingSpec[] = [
  ...SWITCHES,
  ...[...CONSTANTS.values()].flat(),
  ...FORMER,
  ...UNNAMED_TYRE_KEYS.map((key) => ({ ...specOf(key), assumed: true })),
  ...HANDLING_KEYS.map((key) => ({
    ...specOf(key),
    name: `base.${key.name}`,
    meaning: `${key.meaning} For a car that no handling.meta gives it to.`,
    assumed: true,
  })),
  ...[...CAR_KEYS, ...TYRE_KEYS, ...UNNAMED_TYRE_KEYS].filter(({ alias }) => alias).map(bindingOf),
];
