import type { VehicleReading } from '../files/reading.ts';
import { TYRE_MODEL } from '../keys/chassis.ts';
import { patternOf } from '../keys/index.ts';

const SPRINT = ['zeroTo50', 'zeroTo100', 'quarterMileTime', 'quarterMileSpeed', 'kickDownTime'];
const BRAKING = ['brakingDistance', 'brakingTime', 'brakingG', 'snowBrakingDistance'];
const CORNERING = [
  'maxLateralG',
  'courseTime',
  'maxPathError',
  'lapTime',
  'peakBodySlip',
  'turnRadius',
];
const SPEED = ['topSpeed', 'maxSpeed'];
const TOWN = ['cityShiftCount'];
/** At full throttle these settings have thresholds of their own. */
const SHIFTING = [...SPRINT, ...TOWN, 'shiftCount', 'lapTime'];

/** By key: what it is called, and the metrics that it would change. */
const EFFECTS: Record<string, readonly [name: string, metrics: readonly string[]]> = {
  'gearbox.autoShiftThrottleSens': ['throttle-sensitive shifting', SHIFTING],
  'gearbox.automaticThrottleSens': ['throttle-sensitive shifting', SHIFTING],
  'gearbox.automaticGearUpRequiresThrottle': ['Gear Up Requires Throttle', TOWN],
  'gearbox.automaticGearUpAboveMaxRpm': ['Gear Up Above Max Rpm', ['shiftCount']],
  'clutch.unlockRpm': ['the converter’s Unlock Rpm', SPRINT],
  'tireFriction.model': [
    'the Parametric or Pacejka tyre curve',
    [...CORNERING, ...BRAKING, 'zeroTo50', 'snowZeroTo50'],
  ],
  'steering.toeAngle': ['toe', CORNERING],
  'inertia.inertiaBias': ['inertia bias', ['courseTime', 'lapTime', 'peakBodySlip']],
  'aero.N.dragModel': ['a drag model other than the quadratic one', [...SPEED, 'quarterMileSpeed']],
  'rollingFriction.dynamicModel': ['a rolling model other than the constant one', SPEED],
  'stabilityControl.enabled': ['stability control', CORNERING],
  'antiSpin.enabled': ['anti-spin', ['lapTime']],
  'steeringAids.helpMode': ['steering help', CORNERING],
  'steeringAids.limitMode': ['the steering limit', CORNERING],
  'speedControl.cruiseControl': ['cruise control', TOWN],
  'speedControl.speedLimiter': ['the speed limiter', [...SPEED, ...SPRINT, 'lapTime']],
};

export interface Unsimulated {
  key: string;
  /** To stand inside a sentence. */
  name: string;
  metrics: readonly string[];
}

/** The settings that act in VPP and not in the studio. */
export function unsimulatedIn(reading: VehicleReading): Unsimulated[] {
  return [...reading.entries].flatMap(([path, { key, value }]) => {
    const isOn =
      path === 'tireFriction.model'
        ? Number(value) > TYRE_MODEL.smooth
        : key.unsimulated && value !== 0;
    if (!isOn || reading.whyInert(path)) return [];
    const [name, metrics] = EFFECTS[patternOf(path)];
    return [{ key: path, name, metrics }];
  });
}
