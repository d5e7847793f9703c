import { choice, integer, number, toggle, type ValuesOf } from './table.ts';

const positive = true;
const slider = true;
const own = true;
const assumed = true;
const unsimulated = true;
const SHARE = [0, 1] as const;

// prettier-ignore
export const BODY_KEYS = {
  m_Mass: number(1200, 'kg', [200, 20_000], 'The Rigidbody’s mass. The wheels’ masses aren’t added to it.', { positive, assumed }),
  m_Drag: number(0, '1/s', [0, 0.1], 'The Rigidbody’s drag: the share of its speed that it loses each second.'),
  m_AngularDrag: number(0, '1/s', [0, 1], 'The same for its rotation.', { assumed }),
  centerOfMass: {
    y: number(0.5, 'm', [-0.5, 2], 'Its height: above the ground in the studio’s file, and above its parent in a prefab.', { assumed }),
    z: number(0, 'm', [-2, 2], 'How far forward it is.', { assumed }),
  },
};

export const INERTIA = { parametric: 1, explicit: 3 } as const;

const side = (metres: number, meaning: string) =>
  number(metres, 'm', [0.1, 12], meaning, { needs: ['parametric'], positive, assumed });
const moment = (value: number, meaning: string) =>
  number(value, 'kg·m²', [50, 50_000], meaning, { needs: ['explicit'], positive });

// prettier-ignore
export const INERTIA_KEYS = {
  mode: choice(0, ['Default', 'Parametric', 'Inertia colliders', 'Explicit'], 'Where the body’s inertia comes from. In place of colliders, the studio uses a box around the wheels.'),
  chassisDimensions: { x: side(1.5, 'The width of the box that holds the mass.'), y: side(0.5, 'Its height.'), z: side(4, 'Its length.') },
  inertiaBias: number(0, '', [-3, 3], 'Moves mass to the front (above 0) or the rear.', { needs: ['parametric'], unsimulated }),
  inertiaTensor: { x: moment(2000, 'Inertia in pitch.'), y: moment(2200, 'Inertia in yaw.'), z: moment(400, 'Inertia in roll.') },
};

// prettier-ignore
export const WHEEL_KEYS = {
  radius: number(0.3, 'm', [0.15, 1], 'The rolling radius.', { positive, assumed }),
  mass: number(20, 'kg', [5, 200], 'Gives the wheel its spin inertia, ½ × mass × radius².', { positive }),
  suspensionDistance: number(0.25, 'm', [0.05, 0.6], 'The whole travel. The spring is slack at full droop.', { positive, assumed }),
  suspensionAnchor: number(0.5, '', SHARE, 'The compression at which the wheel is drawn in a prefab.', { slider, assumed }),
  springRate: number(30_000, 'N/m', [5000, 400_000], 'The spring’s rate.', { positive, assumed }),
  damperRate: number(1500, 'N·s/m', [200, 30_000], 'The damper’s rate.', { assumed }),
};

export const BRAKE_CIRCUIT = { neutral: 0, front: 1, rear: 2, none: 3 } as const;
export const STEERING_MODE = { off: 0, steerable: 1, ratio: 2, reference: 3 } as const;

// prettier-ignore
export const AXLE_KEYS = {
  position: number(0, 'm', [-6, 6], 'How far forward the axle is.', { own, assumed }),
  track: number(1.5, 'm', [0.8, 2.6], 'The distance between its wheels.', { own, positive, assumed }),
  brakeCircuit: choice(0, ['Neutral', 'Front', 'Rear', 'None'], 'Which share of the brake torque its wheels get. Neutral gets half.'),
  steeringMode: choice(0, ['Disabled', 'Steerable', 'Ratio', 'Reference'], 'How the axle steers.'),
  steeringRatio: number(1, '', [-1, 1], 'Its share of the steering angle.', { needs: ['steerRatio'] }),
  rollingFrictionFactor: number(1, '', [0, 4], 'Multiplies its rolling resistance. In a prefab, its item of the rolling component’s axleFrictionFactors.'),
  wheel: WHEEL_KEYS,
};

// prettier-ignore
export const STEERING_KEYS = {
  maxSteerAngle: number(35, '°', [5, 60], 'The angle of the inner wheel at full lock.', { assumed }),
  ackerman: toggle(0, 'Steers the outer wheel less, so that both turn about one point.', { assumed }),
  toeAngle: number(0, '°', [-5, 5], 'The toe of the steered wheels.', { unsimulated }),
};

// prettier-ignore
export const BRAKE_KEYS = {
  maxBrakeTorque: number(2000, 'N·m', [200, 20_000], 'Shared between one front wheel and one rear wheel, however many wheels there are.', { tunable: true }),
  brakeBias: number(0.7, '', SHARE, 'The front wheel’s share.', { slider }),
  handbrakeTorque: number(1500, 'N·m', [0, 20_000], 'Added to the brake torque by the handbrake.'),
  handbrakeAxle: number(0, '', SHARE, 'Which wheels the handbrake holds: 0 rear, 0.5 all, 1 front.', { slider }),
};

export const TYRE_MODEL = { flat: 0, linear: 1, smooth: 2 } as const;

const curve = { needs: ['tyreCurve'] } as const;
const GRIP = [0.2, 2] as const;

// prettier-ignore
export const TYRE_KEYS = {
  model: choice(2, ['Flat', 'Linear', 'Smooth', 'Parametric', 'Pacejka'], 'How the curve’s points are joined. The studio drives the last two as Smooth.'),
  frictionMultiplier: number(1, '', GRIP, 'Scales the whole curve.'),
  settings: {
    adherentFriction: number(0.95, '', GRIP, 'The friction of a tyre that slips by less than 0.5 m/s.', curve),
    peak: {
      x: number(1.5, 'm/s', [0.5, 6], 'The slip speed of the most friction.', curve),
      y: number(1.1, '', GRIP, 'The most friction.'),
    },
    limit: {
      x: number(6, 'm/s', [1, 20], 'The slip speed from which the tyre is fully sliding.', curve),
      y: number(0.8, '', GRIP, 'The friction of a sliding tyre.', curve),
    },
  },
};

// prettier-ignore
export const AERO_KEYS = {
  position: number(0, 'm', [-6, 6], 'How far forward its forces act, level with the centre of mass.', { own, assumed }),
  dragCoefficient: number(0, 'N·s²/m²', [0, 4], 'Drag is this × speed². From a published CdA in m², take 0.6 × CdA.'),
  downforceCoefficient: number(0, 'N·s²/m²', [-1, 4], 'Downforce is this × speed².'),
  dragModel: integer(0, [0, 2], 'A drag law other than the quadratic one, which is 0.', { unsimulated }),
};

// prettier-ignore
export const ROLLING_KEYS = {
  constantCoefficient: number(0, '', [0, 0.08], 'Rolling resistance as a share of the load. A road tyre has about 0.012; VPP’s component starts at 0.05.'),
  dynamicModel: integer(0, [0, 2], 'A rolling law other than the constant one, which is 0.', { unsimulated }),
};

export const BAR_MODE = { stiffness: 0, spring: 1, legacy: 2 } as const;

// prettier-ignore
export const ANTI_ROLL_KEYS = {
  axle: integer(0, [0, 7], 'The axle that the bar is on, counting from 0.'),
  mode: choice(0, ['Stiffness', 'Spring rate', 'Legacy'], 'Which of the three values sets the bar.'),
  stiffness: number(0.5, '', SHARE, '0 is no bar, and 1 a rigid one.', { needs: ['barStiffness'], slider, assumed }),
  springRate: number(20_000, 'N/m', [0, 100_000], 'The force for each metre of difference in travel.', { needs: ['barSpring'] }),
  antiRollRate: number(20_000, 'N', [0, 100_000], 'The force when one side is fully compressed and the other fully extended.', { needs: ['barLegacy'] }),
};

export type WheelSettings = ValuesOf<typeof WHEEL_KEYS>;
export type TyreSettings = ValuesOf<typeof TYRE_KEYS>;
