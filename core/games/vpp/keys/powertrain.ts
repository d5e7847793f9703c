import { needs, numbered, type Inert, type Key, type Table, type ValuesOf } from './shape.ts';

const SHARE = [0, 1] as const;

const NO_LIMITER = needs('rpmLimiter', 1, 'while rpmLimiter is off');
const NO_STALL = needs('canStall', 1, 'while canStall is off');

// prettier-ignore
export const ENGINE_KEYS = {
  idleRpm: { type: 'number', unit: 'rpm', default: 1000, range: [400, 2500], bound: 'positive', meaning: 'The speed that the engine idles at.' },
  peakRpm: { type: 'number', unit: 'rpm', default: 4200, range: [1000, 12_000], bound: 'positive', meaning: 'Where combustion torque peaks. Friction puts the peak of net torque a little lower.' },
  maxRpm: { type: 'number', unit: 'rpm', default: 6500, range: [2000, 15_000], bound: 'positive', meaning: 'Where friction takes all of the torque at full throttle.' },
  idleRpmTorque: { type: 'number', unit: 'N·m', default: 135, range: [20, 1500], meaning: 'Net torque at full throttle at idleRpm.' },
  peakRpmTorque: { type: 'number', unit: 'N·m', default: 188, range: [30, 2500], bound: 'positive', tunable: true, meaning: 'Net torque at full throttle at peakRpm.' },
  idleRpmCurveBias: { type: 'number', default: 0, range: SHARE, slider: true, meaning: 'How steeply torque rises from idle.' },
  peakRpmCurveBias: { type: 'number', default: 0, range: SHARE, slider: true, meaning: 'How full the curve is on its way to the peak.' },
  inertia: { type: 'number', unit: 'kg·m²', default: 0.5, range: [0.05, 4], bound: 'positive', meaning: 'Of everything that turns with the crankshaft. It slows the car most in the low gears.' },
  frictionTorque: { type: 'number', unit: 'N·m', default: 20, range: [0, 150], meaning: 'The part of engine braking that is the same at any speed.' },
  rotationalFriction: { type: 'number', unit: 'N·m·s', default: 0.1, range: [0, 3], slider: true, meaning: 'Engine braking for each rad/s.' },
  viscousFriction: { type: 'number', default: 0.01, range: [0, 0.2], slider: true, meaning: 'Adds (rad/s × this)² N·m of engine braking.' },
  torqueCap: { type: 'boolean', default: false, meaning: 'Flattens the curve at torqueCapLimit.' },
  torqueCapLimit: { type: 'number', unit: 'N·m', default: 200, range: [30, 2500], inertIf: [needs('torqueCap', 1, 'while torqueCap is off')], tunable: true, meaning: 'The most net torque.' },
  rpmLimiter: { type: 'boolean', default: false, meaning: 'Keeps the engine from passing rpmLimiterMax.' },
  rpmLimiterMode: { type: 'choice', default: 0, choices: numbered('Cut', 'Ease'), inertIf: [NO_LIMITER], meaning: 'The limiter either cuts combustion for a moment, or eases the throttle.' },
  rpmLimiterMax: { type: 'number', unit: 'rpm', default: 6000, range: [1500, 15_000], inertIf: [NO_LIMITER], meaning: 'Where the limiter acts.' },
  rpmLimiterCutoffTime: { type: 'number', unit: 's', default: 0.075, range: [0, 0.3], inertIf: [NO_LIMITER, needs('rpmLimiterMode', 0, 'unless the limiter cuts')], meaning: 'How long each cut lasts.' },
  maxIdleThrottle: { type: 'number', default: 1, range: SHARE, slider: true, meaning: 'The most throttle that the engine gives itself to hold idle.' },
  canStall: { type: 'boolean', default: false, meaning: 'The engine stops when it is dragged far below idle.' },
  stallBias: { type: 'number', default: 0.5, range: SHARE, inertIf: [NO_STALL], slider: true, meaning: 'How near to idle it stalls.' },
  stalledFrictionTorque: { type: 'number', unit: 'N·m', default: 25, range: [0, 200], inertIf: [NO_STALL], meaning: 'Extra friction of the stopped engine.' },
} satisfies Table;

export const CLUTCH = { lockRatio: 0, disc: 1, converter: 2, limitedConverter: 3 } as const;

export const isConverter = ({ type }: ClutchSettings): boolean => type >= CLUTCH.converter;
export const hasTorqueLimit = ({ type }: ClutchSettings): boolean =>
  type === CLUTCH.disc || type === CLUTCH.limitedConverter;

const NO_CONVERTER: Inert = {
  when: 'without a torque converter',
  holds: ({ config }) => !isConverter(config.clutch),
};
const NO_TORQUE_LIMIT: Inert = {
  when: 'on a clutch with no torque limit',
  holds: ({ config }) => !hasTorqueLimit(config.clutch),
};

// prettier-ignore
export const CLUTCH_KEYS = {
  type: { type: 'choice', default: 2, choices: numbered('Lock ratio', 'Friction disc', 'Torque converter', 'Torque converter, limited'), meaning: 'What joins the engine to the gearbox. The first two need the pedal to pull away.' },
  maxTorqueTransfer: { type: 'number', unit: 'N·m', default: 300, range: [50, 4000], inertIf: [NO_TORQUE_LIMIT], meaning: 'The torque at which it slips.' },
  unlockRpm: { type: 'number', unit: 'rpm', default: 0, range: [0, 5000], inertIf: [NO_CONVERTER], unsimulated: true, meaning: 'Where the converter is fully unlocked.' },
  lockRpm: { type: 'number', unit: 'rpm', default: 2000, range: [800, 5000], inertIf: [NO_CONVERTER], bound: 'positive', meaning: 'The engine speed at which the converter is fully locked.' },
  lockRatioBias: { type: 'number', default: 0.1, range: [0.001, 0.999], inertIf: [NO_CONVERTER], slider: true, meaning: 'The converter’s lock at half of lockRpm. Its lock at idle makes the car creep: aim for 4 to 10%.' },
} satisfies Table;

const drivenAxles = (count: number): Inert =>
  needs('drivenAxles', count, 'with this number of driven axles');
const fewerThan = (count: number): Inert => ({
  when: 'with so few driven axles',
  holds: ({ config }) => config.driveline.drivenAxles < count,
});

// prettier-ignore
const drivenAxle = (fallback: number, ordinal: string, ...inertIf: Inert[]): Key =>
  ({ type: 'integer', default: fallback, range: [0, 7], inertIf, meaning: `The ${ordinal} driven axle, counting axles from 0.` });

// prettier-ignore
export const DRIVELINE_KEYS = {
  drivenAxles: { type: 'choice', default: 1, choices: numbered('None', 'One', 'Two', 'Three', 'Four'), meaning: 'How many axles the engine drives.' },
  firstDrivenAxle: drivenAxle(1, 'first'),
  secondDrivenAxle: drivenAxle(0, 'second', fewerThan(2)),
  thirdDrivenAxle: drivenAxle(2, 'third', fewerThan(3)),
  fourthDrivenAxle: drivenAxle(3, 'fourth', fewerThan(4)),
  twoDrivenAxlesConfig: { type: 'choice', default: 1, choices: numbered('Centre differential', 'Torque splitter', 'H-drive'), inertIf: [drivenAxles(2)], meaning: 'How two driven axles are joined.' },
  threeDrivenAxlesConfig: { type: 'choice', default: 1, choices: numbered('H-drive, centre differential', 'H-drive, splitter to the first axle', 'H-drive, splitter from the first axle'), inertIf: [drivenAxles(3)], meaning: 'How three driven axles are joined. The second and third are linked side by side.' },
  fourDrivenAxlesConfig: { type: 'choice', default: 3, choices: numbered('Inter-axle, centre differential', 'Inter-axle, torque splitter', 'Two H-drives, centre differential', 'Two H-drives, torque splitter', 'Full H-drive'), inertIf: [drivenAxles(4)], meaning: 'How four driven axles are joined.' },
  efficiency: { type: 'number', default: 1, range: SHARE, bound: 'positive', slider: true, meaning: 'The share of the gearbox’s torque that reaches the wheels.' },
} satisfies Table;

export const DIFFERENTIAL = {
  open: 0,
  locked: 1,
  viscous: 2,
  clutchPack: 3,
  torqueBias: 4,
} as const;

// prettier-ignore
function differentialKeys(type: number, ratio: number, ratioMeaning: string, ...inertIf: Inert[]) {
  const viscous = [...inertIf, needs('type', DIFFERENTIAL.viscous, 'unless the differential is viscous')];
  const pack = [...inertIf, needs('type', DIFFERENTIAL.clutchPack, 'unless the differential is a clutch pack')];
  const bias = [...inertIf, needs('type', DIFFERENTIAL.torqueBias, 'unless the differential is a torque bias one')];
  return {
    type: { type: 'choice', default: type, choices: numbered('Open', 'Locked', 'Viscous', 'Clutch pack', 'Torque bias'), inertIf, meaning: 'How it resists a difference in speed between its two outputs.' },
    gearRatio: { type: 'number', default: ratio, range: [1, 12], inertIf, bound: 'positive', slider: true, tunable: inertIf.length === 0, meaning: ratioMeaning },
    preload: { type: 'number', unit: 'N·m', default: 0, range: [0, 500], inertIf: viscous, meaning: 'The least torque that couples the outputs.' },
    powerStiffness: { type: 'number', default: 0.2, range: SHARE, inertIf: viscous, slider: true, meaning: 'Under power: 0 is open, 1 locked.' },
    coastStiffness: { type: 'number', default: 0.2, range: SHARE, inertIf: viscous, slider: true, meaning: 'Under engine braking: 0 is open, 1 locked.' },
    clutchPreload: { type: 'number', unit: 'N·m', default: 50, range: [0, 500], inertIf: pack, meaning: 'The least torque that the pack holds.' },
    clutchPackFriction: { type: 'number', default: 0.4, range: SHARE, inertIf: pack, slider: true, meaning: 'How much of the input torque the pack holds, with a 45° ramp.' },
    powerAngle: { type: 'number', unit: '°', default: 45, range: [10, 90], inertIf: pack, slider: true, meaning: 'The ramp under power. A smaller angle locks harder.' },
    coastAngle: { type: 'number', unit: '°', default: 80, range: [10, 90], inertIf: pack, slider: true, meaning: 'The ramp under engine braking.' },
    torquePreload: { type: 'number', unit: 'N·m', default: 0, range: [0, 500], inertIf: bias, meaning: 'The least torque that couples the outputs.' },
    powerRatio: { type: 'number', default: 5, range: [1, 10], inertIf: bias, slider: true, meaning: 'Under power, the gripping side gets up to this many times the other’s torque.' },
    coastRatio: { type: 'number', default: 5, range: [1, 10], inertIf: bias, slider: true, meaning: 'The same under engine braking.' },
  } satisfies Table;
}

const lacking = (part: string, name: string): Inert => ({
  when: `in a driveline with no ${name}`,
  holds: ({ parts }) => !parts.includes(part),
});
const NO_SPLITTER = lacking('torqueSplitter', 'torque splitter');

export const DIFFERENTIAL_KEYS = differentialKeys(2, 3.7, 'The final drive ratio.');
export const CENTRE_KEYS = differentialKeys(
  1,
  1,
  'Multiplies the final drive.',
  lacking('centerDifferential', 'centre differential'),
);
export const INTER_AXLE_KEYS = differentialKeys(
  1,
  1,
  'Multiplies the final drive.',
  lacking('interAxleDifferential', 'inter-axle differentials'),
);

// prettier-ignore
export const SPLITTER_KEYS = {
  preload: { type: 'number', unit: 'N·m', default: 0, range: [0, 500], inertIf: [NO_SPLITTER], meaning: 'The least torque that couples the second output to the first.' },
  stiffness: { type: 'number', default: 0.5, range: SHARE, inertIf: [NO_SPLITTER], slider: true, assumed: true, meaning: 'How firmly the second output follows the first: 0 is free, 1 locked.' },
} satisfies Table;

export type EngineSettings = ValuesOf<typeof ENGINE_KEYS>;
export type ClutchSettings = ValuesOf<typeof CLUTCH_KEYS>;
export type DifferentialSettings = ValuesOf<typeof DIFFERENTIAL_KEYS>;
