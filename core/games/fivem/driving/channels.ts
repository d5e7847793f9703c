import { channel, forEachWheel, slotsOf, type ChannelSpec } from '../../../drives/channels.ts';
import { WHEEL_LABELS } from './spec.ts';

/** An assist's factor on the torque is 1 while it does nothing. */
const ASSIST = { onShiftTrace: { as: 'intervention', rest: 1 } } as const;

/** The telemetry shows the first three at first. */
const CAR_CHANNELS = [
  channel('physicsTorque', 'physicsTorque, before the assists'),
  channel('tyreTemperature', 'Mean tyre temperature', '°C'),
  channel('tyreWear', 'Mean tyre wear'),
  channel('revs', 'Revs, 0.2 at idle to 1 at the limiter'),
  channel('torqueFactor', 'Torque ÷ 500'),
  channel('tcsSlip', 'Wheelspin as TCS sees it'),
  channel('tcsFactor', 'TCS', '', ASSIST),
  channel('intendedYawRate', 'Intended yaw rate', '°/s'),
  channel('escForce', 'ESC force at the rear axle', 'N'),
  channel('escFactor', 'ESC', '', ASSIST),
  channel('finalMultiplier', 'Final torque multiplier'),
  channel('driveForce', 'Drive force asked of the tyres', 'N'),
  channel('absWheels', 'Wheels that ABS keeps from locking'),
];

const TYRE_CHANNELS = [
  channel('temperature', 'Tyre temperature', '°C'),
  channel('wear', 'Tyre wear'),
  channel('grip', 'Grip left by heat and wear'),
];

export const CHANNELS: readonly ChannelSpec[] = [
  ...CAR_CHANNELS,
  ...forEachWheel(WHEEL_LABELS.length, TYRE_CHANNELS),
];

export const SLOT = slotsOf(CAR_CHANNELS);

/** By wheel. */
export const TYRE_SLOTS = WHEEL_LABELS.map((_, wheel) =>
  slotsOf(TYRE_CHANNELS, CAR_CHANNELS.length + wheel * TYRE_CHANNELS.length),
);
