import { needs, numbered, type Inert, type Key, type Table, type ValuesOf } from './shape.ts';

const SHARE = [0, 1] as const;

// prettier-ignore
export const BODY_KEYS = {
  m_Mass: { type: 'number', unit: 'kg', default: 1200, range: [200, 20_000], bound: 'positive', assumed: true, meaning: 'The Rigidbody’s mass. The wheels’ masses aren’t added to it.' },
  m_Drag: { type: 'number', unit: '1/s', default: 0, range: [0, 0.1], meaning: 'The Rigidbody’s drag: the share of its speed that it loses each second.' },
  m_AngularDrag: { type: 'number', unit: '1/s', default: 0, range: [0, 1], assumed: true, meaning: 'The same for its rotation.' },
  centerOfMass: {
    y: { type: 'number', unit: 'm', default: 0.5, range: [-0.5, 2], assumed: true, meaning: 'Its height: above the ground in the studio’s file, and above its parent in a prefab.' },
    z: { type: 'number', unit: 'm', default: 0, range: [-2, 2], assumed: true, meaning: 'How far forward it is.' },
  },
} satisfies Table;

export const INERTIA = { parametric: 1, explicit: 3 } as const;

const inertiaOnly = (mode: keyof typeof INERTIA): Inert => ({
  when: `unless the inertia is ${mode}`,
  holds: ({ config }) => config.inertia.mode !== INERTIA[mode],
});

// prettier-ignore
const side = (metres: number, meaning: string): Key =>
  ({ type: 'number', unit: 'm', default: metres, range: [0.1, 12], inertIf: [inertiaOnly('parametric')], bound: 'positive', assumed: true, meaning });
// prettier-ignore
const moment = (value: number, meaning: string): Key =>
  ({ type: 'number', unit: 'kg·m²', default: value, range: [50, 50_000], inertIf: [inertiaOnly('explicit')], bound: 'positive', meaning });

// prettier-ignore
export const INERTIA_KEYS = {
  mode: { type: 'choice', default: 0, choices: numbered('Default', 'Parametric', 'Inertia colliders', 'Explicit'), meaning: 'Where the body’s inertia comes from. In place of colliders, the studio uses a box around the wheels.' },
  chassisDimensions: { x: side(1.5, 'The width of the box that holds the mass.'), y: side(0.5, 'Its height.'), z: side(4, 'Its length.') },
  inertiaBias: { type: 'number', default: 0, range: [-3, 3], inertIf: [inertiaOnly('parametric')], unsimulated: true, meaning: 'Moves mass to the front (above 0) or the rear.' },
  inertiaTensor: { x: moment(2000, 'Inertia in pitch.'), y: moment(2200, 'Inertia in yaw.'), z: moment(400, 'Inertia in roll.') },
} satisfies Table;

// prettier-ignore
const WHEEL_KEYS = {
  radius: { type: 'number', unit: 'm', default: 0.3, range: [0.15, 1], bound: 'positive', assumed: true, meaning: 'The rolling radius.' },
  mass: { type: 'number', unit: 'kg', default: 20, range: [5, 200], bound: 'positive', meaning: 'Gives the wheel its spin inertia, ½ × mass × radius².' },
  suspensionDistance: { type: 'number', unit: 'm', default: 0.25, range: [0.05, 0.6], bound: 'positive', assumed: true, meaning: 'The whole travel. The spring is slack at full droop.' },
  suspensionAnchor: { type: 'number', default: 0.5, range: SHARE, slider: true, assumed: true, meaning: 'The compression at which the wheel is drawn in a prefab.' },
  springRate: { type: 'number', unit: 'N/m', default: 30_000, range: [5000, 400_000], bound: 'positive', assumed: true, meaning: 'The spring’s rate.' },
  damperRate: { type: 'number', unit: 'N·s/m', default: 1500, range: [200, 30_000], assumed: true, meaning: 'The damper’s rate.' },
} satisfies Table;

export const BRAKE_CIRCUIT = { neutral: 0, front: 1, rear: 2, none: 3 } as const;
export const STEERING_MODE = { off: 0, steerable: 1, ratio: 2, reference: 3 } as const;

// prettier-ignore
export const AXLE_KEYS = {
  position: { type: 'number', unit: 'm', default: 0, range: [-6, 6], own: true, assumed: true, meaning: 'How far forward the axle is.' },
  track: { type: 'number', unit: 'm', default: 1.5, range: [0.8, 2.6], own: true, bound: 'positive', assumed: true, meaning: 'The distance between its wheels.' },
  brakeCircuit: { type: 'choice', default: 0, choices: numbered('Neutral', 'Front', 'Rear', 'None'), meaning: 'Which share of the brake torque its wheels get. Neutral gets half.' },
  steeringMode: { type: 'choice', default: 0, choices: numbered('Disabled', 'Steerable', 'Ratio', 'Reference'), meaning: 'How the axle steers.' },
  steeringRatio: { type: 'number', default: 1, range: [-1, 1], inertIf: [needs('steeringMode', STEERING_MODE.ratio, 'unless the axle steers by a ratio')], meaning: 'Its share of the steering angle.' },
  rollingFrictionFactor: { type: 'number', default: 1, range: [0, 4], meaning: 'Multiplies its rolling resistance. In a prefab, its item of the rolling component’s axleFrictionFactors.' },
  wheel: WHEEL_KEYS,
} satisfies Table;

// prettier-ignore
export const STEERING_KEYS = {
  maxSteerAngle: { type: 'number', unit: '°', default: 35, range: [5, 60], assumed: true, meaning: 'The angle of the inner wheel at full lock.' },
  ackerman: { type: 'boolean', default: false, assumed: true, meaning: 'Steers the outer wheel less, so that both turn about one point.' },
  toeAngle: { type: 'number', unit: '°', default: 0, range: [-5, 5], unsimulated: true, meaning: 'The toe of the steered wheels.' },
} satisfies Table;

// prettier-ignore
export const BRAKE_KEYS = {
  maxBrakeTorque: { type: 'number', unit: 'N·m', default: 2000, range: [200, 20_000], tunable: true, meaning: 'Shared between one front wheel and one rear wheel, however many wheels there are.' },
  brakeBias: { type: 'number', default: 0.7, range: SHARE, slider: true, meaning: 'The front wheel’s share.' },
  handbrakeTorque: { type: 'number', unit: 'N·m', default: 1500, range: [0, 20_000], meaning: 'Added to the brake torque by the handbrake.' },
  handbrakeAxle: { type: 'number', default: 0, range: SHARE, slider: true, meaning: 'Which wheels the handbrake holds: 0 rear, 0.5 all, 1 front.' },
} satisfies Table;

export const TYRE_MODEL = { flat: 0, linear: 1, smooth: 2 } as const;

const FLAT_MODEL: Inert = {
  when: 'on the flat friction model',
  holds: ({ config }) => config.tireFriction.model === TYRE_MODEL.flat,
};
const GRIP = [0.2, 2] as const;

// prettier-ignore
export const TYRE_KEYS = {
  model: { type: 'choice', default: 2, choices: numbered('Flat', 'Linear', 'Smooth', 'Parametric', 'Pacejka'), meaning: 'How the curve’s points are joined. The studio drives the last two as Smooth.' },
  frictionMultiplier: { type: 'number', default: 1, range: GRIP, meaning: 'Scales the whole curve.' },
  settings: {
    adherentFriction: { type: 'number', default: 0.95, range: GRIP, inertIf: [FLAT_MODEL], meaning: 'The friction of a tyre that slips by less than 0.5 m/s.' },
    peak: {
      x: { type: 'number', unit: 'm/s', default: 1.5, range: [0.5, 6], inertIf: [FLAT_MODEL], meaning: 'The slip speed of the most friction.' },
      y: { type: 'number', default: 1.1, range: GRIP, meaning: 'The most friction.' },
    },
    limit: {
      x: { type: 'number', unit: 'm/s', default: 6, range: [1, 20], inertIf: [FLAT_MODEL], meaning: 'The slip speed from which the tyre is fully sliding.' },
      y: { type: 'number', default: 0.8, range: GRIP, inertIf: [FLAT_MODEL], meaning: 'The friction of a sliding tyre.' },
    },
  },
} satisfies Table;

// prettier-ignore
export const AERO_KEYS = {
  position: { type: 'number', unit: 'm', default: 0, range: [-6, 6], own: true, assumed: true, meaning: 'How far forward its forces act, level with the centre of mass.' },
  dragCoefficient: { type: 'number', unit: 'N·s²/m²', default: 0, range: [0, 4], meaning: 'Drag is this × speed². From a published CdA in m², take 0.6 × CdA.' },
  downforceCoefficient: { type: 'number', unit: 'N·s²/m²', default: 0, range: [-1, 4], meaning: 'Downforce is this × speed².' },
  dragModel: { type: 'integer', default: 0, range: [0, 2], unsimulated: true, meaning: 'A drag law other than the quadratic one, which is 0.' },
} satisfies Table;

// prettier-ignore
export const ROLLING_KEYS = {
  constantCoefficient: { type: 'number', default: 0, range: [0, 0.08], meaning: 'Rolling resistance as a share of the load. A road tyre has about 0.012; VPP’s component starts at 0.05.' },
  dynamicModel: { type: 'integer', default: 0, range: [0, 2], unsimulated: true, meaning: 'A rolling law other than the constant one, which is 0.' },
} satisfies Table;

export const BAR_MODE = { stiffness: 0, spring: 1, legacy: 2 } as const;

const barMode = (mode: keyof typeof BAR_MODE): Inert =>
  needs('mode', BAR_MODE[mode], 'in this mode of the bar');

// prettier-ignore
export const ANTI_ROLL_KEYS = {
  axle: { type: 'integer', default: 0, range: [0, 7], meaning: 'The axle that the bar is on, counting from 0.' },
  mode: { type: 'choice', default: 0, choices: numbered('Stiffness', 'Spring rate', 'Legacy'), meaning: 'Which of the three values sets the bar.' },
  stiffness: { type: 'number', default: 0.5, range: SHARE, inertIf: [barMode('stiffness')], slider: true, assumed: true, meaning: '0 is no bar, and 1 a rigid one.' },
  springRate: { type: 'number', unit: 'N/m', default: 20_000, range: [0, 100_000], inertIf: [barMode('spring')], meaning: 'The force for each metre of difference in travel.' },
  antiRollRate: { type: 'number', unit: 'N', default: 20_000, range: [0, 100_000], inertIf: [barMode('legacy')], meaning: 'The force when one side is fully compressed and the other fully extended.' },
} satisfies Table;

export type WheelSettings = ValuesOf<typeof WHEEL_KEYS>;
export type TyreSettings = ValuesOf<typeof TYRE_KEYS>;
