/** One quantity that is recorded at every step. */
export interface ChannelSpec<Name extends string = string> {
  name: Name;
  label: string;
  /** SI, rpm or degrees; empty for a pure number. */
  unit: string;
  /** For a channel of codes: the name of each, by value. */
  states?: readonly string[];
  /** It changes in jumps, so it is drawn as steps. */
  stepped?: boolean;
  /** Drawn on the shift trace: as a band of its states, or as marks wherever it leaves `rest`. */
  onShiftTrace?: { as: 'band' } | { as: 'intervention'; rest: number };
}

export const channel = <const Name extends string>(
  name: Name,
  label: string,
  unit = '',
  more?: Omit<ChannelSpec, 'name' | 'label' | 'unit'>,
): ChannelSpec<Name> => ({ name, label, unit, ...more });

/**
 * Where each of a list's channels lies in a sample, so that a model can write it by name:
 * `into[SLOT.revs] = revs`. A sample is an array, since copying an object's numbers would allocate.
 */
export const slotsOf = <Name extends string>(specs: readonly ChannelSpec<Name>[], first = 0) =>
  Object.fromEntries(specs.map(({ name }, i) => [name, first + i])) as Readonly<
    Record<Name, number>
  >;

/** What every run records. */
export const VEHICLE_CHANNELS = [
  channel('time', 'Time', 's'),
  channel('distance', 'Distance', 'm'),
  channel('speed', 'Speed', 'm/s'),
  channel('gear', 'Gear', '', { stepped: true }),
  channel('shiftCause', 'Cause of the last shift', '', { stepped: true }),
  channel('engineRpm', 'Engine speed', 'rpm'),
  channel('engineTorque', 'Engine torque', 'N·m'),
  channel('throttle', 'Throttle'),
  channel('brake', 'Brake'),
  channel('handbrake', 'Handbrake'),
  channel('steer', 'Steering input'),
  channel('yawRate', 'Yaw rate, right positive', '°/s'),
  channel('roll', 'Roll, right side down positive', '°'),
  channel('pitch', 'Pitch, nose down positive', '°'),
  channel('heading', 'Heading, right positive', '°'),
  channel('bodySlip', 'Body slip angle', '°'),
  channel('longitudinalG', 'Longitudinal acceleration', 'g'),
  channel('lateralG', 'Lateral acceleration', 'g'),
  channel('verticalSpeed', 'Vertical speed', 'm/s'),
  channel('x', 'Position across', 'm'),
  channel('y', 'Height of the centre of mass', 'm'),
  channel('z', 'Position along', 'm'),
  channel('pathError', 'Distance right of the course', 'm'),
  channel('hullContact', 'Body on the ground', '', { stepped: true }),
];

/** The turn from facing +z, as a unit quaternion. Unlike the angles, it is smooth through a loop. */
export const ORIENTATION_CHANNELS = [
  channel('orientationX', 'Orientation quaternion, x'),
  channel('orientationY', 'Orientation quaternion, y'),
  channel('orientationZ', 'Orientation quaternion, z'),
  channel('orientationW', 'Orientation quaternion, w'),
];

export type VehicleChannel = (
  typeof VEHICLE_CHANNELS | typeof ORIENTATION_CHANNELS
)[number]['name'];

/** Recorded for each wheel, as `wheels.N.slip` and so on. */
export const WHEEL_CHANNELS = [
  channel('slip', 'Forward slip'),
  channel('slipAngle', 'Slip angle', '°'),
  channel('load', 'Tyre load', 'N'),
  channel('forwardForce', 'Forward force', 'N'),
  channel('sideForce', 'Side force', 'N'),
  channel('travel', 'Suspension travel, compression positive', 'm'),
  channel('rimSpeed', 'Rim speed', 'm/s'),
  channel('steerAngle', 'Steering angle', '°'),
  channel('contact', 'Contact', '', {
    stepped: true,
    states: ['in the air', 'on the ground', 'on the bump stop'],
  }),
];

/** Recorded for each wheel too. With the orientation, it follows the game's own channels. */
export const WHEEL_ROTATION = channel('rotation', 'Wheel rotation since the start', '°');

export const wheelChannel = (wheel: number, name: string): string => `wheels.${wheel}.${name}`;

/** The given channels once for each of `count` wheels, wheel by wheel. */
export const forEachWheel = (count: number, specs: readonly ChannelSpec[]): ChannelSpec[] =>
  Array.from({ length: count }, (_, wheel) =>
    specs.map((spec) => ({ ...spec, name: wheelChannel(wheel, spec.name) })),
  ).flat();
