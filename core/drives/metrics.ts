import { KMH_PER_METRE_A_SECOND } from '../physics/constants.ts';
import type { SpeedUnit } from '../text/units.ts';

/** A metric that a drive didn't reach, or didn't earn, is `null`, never 0. */
export type Metrics = Record<string, number | null>;

export interface MetricSpec {
  name: string;
  label: string;
  unit: string;
  /** The built-in drive that owns it. */
  drive: string;
  /** Other built-in drives in whose tables it stands. */
  alsoIn?: readonly string[];
  /** Set when it is another metric, as taken in the owning drive alone. */
  reading?: string;
  better?: 'higher' | 'lower';
  /** Shown in the window's table whichever drive is chosen. */
  headline?: boolean;
  /** Shown only while speeds are in this unit. */
  speedUnit?: SpeedUnit;
  meaning: string;
}

const MPH = 0.44704;

/** The speed (m/s) that each sprint is the time to. */
export const SPRINT_SPEEDS: Readonly<Record<string, number>> = {
  zeroTo50: 50 / KMH_PER_METRE_A_SECOND,
  zeroTo100: 100 / KMH_PER_METRE_A_SECOND,
  zeroTo30Mph: 30 * MPH,
  zeroTo60Mph: 60 * MPH,
};

// prettier-ignore
export const METRICS: readonly MetricSpec[] = [
  { name: 'topSpeed', label: 'Top speed', unit: 'm/s', drive: 'top-speed', alsoIn: ['swim'], better: 'higher', headline: true,
    meaning: 'The mean over the last 5 s at full throttle, once two such means agree within 0.1%, or within 1% after 120 s.' },
  { name: 'boostedSpeed', label: 'Top speed with boost', unit: 'm/s', drive: 'boost', reading: 'topSpeed', better: 'higher', headline: true,
    meaning: 'The top speed with the stamina boost held, and stamina that never runs out.' },
  { name: 'maxSpeed', label: 'Peak speed', unit: 'm/s', drive: 'top-speed',
    meaning: 'The highest speed at any moment.' },
  { name: 'zeroTo50', label: '0–50 km/h', unit: 's', drive: 'launch', better: 'lower', headline: true, speedUnit: 'km/h',
    meaning: 'From the first throttle to 50 km/h.' },
  { name: 'zeroTo100', label: '0–100 km/h', unit: 's', drive: 'launch', better: 'lower', headline: true, speedUnit: 'km/h',
    meaning: 'From the first throttle to 100 km/h.' },
  { name: 'zeroTo30Mph', label: '0–30 mph', unit: 's', drive: 'launch', better: 'lower', headline: true, speedUnit: 'mph',
    meaning: 'From the first throttle to 30 mph.' },
  { name: 'zeroTo60Mph', label: '0–60 mph', unit: 's', drive: 'launch', better: 'lower', headline: true, speedUnit: 'mph',
    meaning: 'From the first throttle to 60 mph.' },
  { name: 'quarterMileTime', label: 'Quarter mile', unit: 's', drive: 'launch', better: 'lower', headline: true,
    meaning: 'From the first throttle to 402.336 m.' },
  { name: 'quarterMileSpeed', label: 'Quarter-mile speed', unit: 'm/s', drive: 'launch', better: 'higher',
    meaning: 'The speed at the end of the quarter mile.' },
  { name: 'shiftCount', label: 'Gear changes', unit: '', drive: 'launch',
    meaning: 'Changes from one gear to another; passing through neutral is part of the change.' },
  { name: 'peakSlip', label: 'Peak wheelspin', unit: '', drive: 'launch', alsoIn: ['drift'], better: 'lower',
    meaning: 'The most that a grounded wheel outruns the road: (rim speed − road speed) ÷ road speed, the divisor being at least 3 m/s.' },
  { name: 'brakingDistance', label: 'Braking distance', unit: 'm', drive: 'brake', better: 'lower', headline: true,
    meaning: 'From the game reading the brake down to 0.2 m/s. The drive brakes from 100 km/h (62 mph), or from top speed if that is lower. Stops that stand side by side are all taken from one speed.' },
  { name: 'brakingFrom', label: 'Braking from', unit: 'm/s', drive: 'brake',
    meaning: 'The speed at which that stop began.' },
  { name: 'brakingTime', label: 'Braking time', unit: 's', drive: 'brake', better: 'lower',
    meaning: 'How long that stop took.' },
  { name: 'brakingG', label: 'Mean braking', unit: 'g', drive: 'brake', better: 'higher',
    meaning: 'The mean deceleration over that distance.' },
  { name: 'maxLateralG', label: 'Cornering', unit: 'g', drive: 'skidpad', better: 'higher', headline: true,
    meaning: 'The highest sideways acceleration held for one second while upright.' },
  { name: 'maxRoll', label: 'Peak roll', unit: '°', drive: 'skidpad', better: 'lower',
    meaning: 'The largest roll angle.' },
  { name: 'maxYawRate', label: 'Peak rate of turn', unit: '°/s', drive: 'skidpad',
    alsoIn: ['turn', 'turning-circle', 'slalom', 'lane-change', 'lap', 'endurance', 'drift', 'swim'],
    meaning: 'The fastest that the body turns about the vertical, to either side.' },
  { name: 'rolloverTime', label: 'Rolls over at', unit: 's', drive: 'skidpad',
    meaning: 'When the body first lies on the ground or the water, leaning more than 70°.' },
  { name: 'turningCircle', label: 'Turning circle', unit: 'm', drive: 'turning-circle', better: 'lower',
    meaning: 'The diameter that the centre of mass draws with the steering held and the speed held.' },
  { name: 'turnRadius', label: 'Turn radius at speed', unit: 'm', drive: 'turn', alsoIn: ['swim'], better: 'lower',
    meaning: 'The radius that the centre of mass draws with the steering held and the throttle held.' },
  { name: 'courseTime', label: 'Course time', unit: 's', drive: 'slalom', alsoIn: ['endurance'], better: 'lower',
    meaning: 'The time to the end of the course, if the vehicle stayed on it.' },
  { name: 'maxPathError', label: 'Furthest off line', unit: 'm', drive: 'slalom', alsoIn: ['lane-change'], better: 'lower',
    meaning: 'The largest distance from the line that the driver follows.' },
  { name: 'lapTime', label: 'Lap time', unit: 's', drive: 'lap', reading: 'courseTime', better: 'lower',
    meaning: 'One lap from a standing start, at the fastest pace that stays on the circuit.' },
  { name: 'driftTime', label: 'Drift held', unit: 's', drive: 'drift', better: 'higher',
    meaning: 'The longest unbroken slide: a body slip of 10° to 90°, above 4 m/s. The built-in drive tries for 20 s.' },
  { name: 'driftAngle', label: 'Drift angle', unit: '°', drive: 'drift', better: 'higher',
    meaning: 'The mean body slip in that slide; 0 if there was none.' },
  { name: 'driftSpeed', label: 'Drift speed', unit: 'm/s', drive: 'drift', better: 'higher',
    meaning: 'The mean speed in that slide.' },
  { name: 'driftRecovers', label: 'Recovers (1 is yes)', unit: '', drive: 'drift', better: 'higher',
    meaning: '1 if the vehicle slid, never spun, and ran straight again when the driver straightened up; 0 if not.' },
  { name: 'peakBodySlip', label: 'Peak body slip', unit: '°', drive: 'lane-change', alsoIn: ['drift'], better: 'lower',
    meaning: 'The largest angle between the nose and the direction of travel, above 3 m/s.' },
  { name: 'finalSpeed', label: 'Final speed', unit: 'm/s', drive: 'launch',
    meaning: 'The speed when the drive ends.' },
  { name: 'hillSpeed', label: 'Speed uphill', unit: 'm/s', drive: 'hill', reading: 'finalSpeed', better: 'higher',
    meaning: 'The speed reached within 40 s on a 20° slope; negative when the vehicle slides back.' },
  { name: 'maxClimbRate', label: 'Fastest climb', unit: 'm/s', drive: 'hill',
    meaning: 'The highest upward speed.' },
  { name: 'maxFallRate', label: 'Fastest fall', unit: 'm/s', drive: 'bump',
    meaning: 'The highest downward speed.' },
  { name: 'peakVerticalG', label: 'Hardest jolt', unit: 'g', drive: 'bump', better: 'lower',
    meaning: 'The largest vertical acceleration over one step.' },
  { name: 'airTime', label: 'Time in the air', unit: 's', drive: 'bump', better: 'lower',
    meaning: 'The time with nothing on the ground or in the water.' },
  { name: 'bumpStopTime', label: 'Time on the bump stops', unit: 's', drive: 'bump', better: 'lower',
    meaning: 'The time with some wheel out of suspension travel.' },
  { name: 'snowZeroTo50', label: '0–50 km/h on snow', unit: 's', drive: 'snow', reading: 'zeroTo50', better: 'lower', speedUnit: 'km/h',
    meaning: 'From the first throttle to 50 km/h, on snow.' },
  { name: 'snowZeroTo30Mph', label: '0–30 mph on snow', unit: 's', drive: 'snow', reading: 'zeroTo30Mph', better: 'lower', speedUnit: 'mph',
    meaning: 'From the first throttle to 30 mph, on snow.' },
  { name: 'snowSpeed', label: 'Speed on snow', unit: 'm/s', drive: 'snow', reading: 'brakingFrom', better: 'higher',
    meaning: 'The speed reached on snow before braking.' },
  { name: 'snowBrakingDistance', label: 'Braking on snow', unit: 'm', drive: 'snow', reading: 'brakingDistance', better: 'lower',
    meaning: 'The distance to stop from that speed.' },
  { name: 'maxHeight', label: 'Greatest height', unit: 'm', drive: 'carjack',
    meaning: 'How far the centre of mass rises above where it started.' },
  { name: 'kickDownTime', label: 'Kick-down', unit: 's', drive: 'kick-down', reading: 'lastStepTime', better: 'lower',
    meaning: 'From flooring the throttle at 60 km/h (37 mph) to 100 km/h (62 mph).' },
  { name: 'lastStepTime', label: 'Last step', unit: 's', drive: 'kick-down',
    meaning: 'How long the script’s last step took to meet its `until`.' },
  { name: 'cityShiftCount', label: 'Gear changes in town', unit: '', drive: 'city', reading: 'shiftCount',
    meaning: 'Gear changes in stop-and-go driving.' },
  { name: 'maxReverseSpeed', label: 'Reverse speed', unit: 'm/s', drive: 'reverse-and-park',
    meaning: 'The highest speed backwards.' },
  { name: 'peakTyreTemperature', label: 'Hottest tyre', unit: '°C', drive: 'drift', alsoIn: ['endurance'],
    meaning: 'The highest temperature of any tyre.' },
  { name: 'tyreWear', label: 'Tyre wear', unit: '', drive: 'endurance', better: 'lower',
    meaning: 'The wear of the most worn tyre at the end, 0 to 1.' },
  { name: 'takeOffRun', label: 'Take-off run', unit: 'm', drive: 'take-off', better: 'lower', headline: true,
    meaning: 'The distance to where the aircraft last left the surface before climbing 10 m.' },
  { name: 'takeOffSpeed', label: 'Take-off speed', unit: 'm/s', drive: 'take-off', better: 'lower',
    meaning: 'The speed at that point.' },
  { name: 'stallSpeed', label: 'Stall speed', unit: 'm/s', drive: 'stall', better: 'lower', headline: true,
    meaning: 'The speed at which a slowing plane can no longer hold its height.' },
  { name: 'climbRate', label: 'Climb rate', unit: 'm/s', drive: 'climb', reading: 'maxClimbRate', better: 'higher', headline: true,
    meaning: 'The highest upward speed of an aircraft at full power.' },
  { name: 'hoverThrottle', label: 'Throttle to hover', unit: '', drive: 'hover', headline: true,
    meaning: 'The share of the time that the throttle is held to keep the height.' },
];

/** For `VehicleInfo.caveats`: marks the figures of a drift, which follow every detail of a sliding tyre. */
export const driftCaveats = (why: string): Record<string, string> =>
  Object.fromEntries(
    ['driftTime', 'driftAngle', 'driftSpeed', 'driftRecovers'].map((name) => [
      name,
      `${why}, so drift figures compare tunes rather than predict the game.`,
    ]),
  );

const BY_NAME = new Map(METRICS.map((spec) => [spec.name, spec]));

export const metricSpec = (name: string): MetricSpec | undefined => BY_NAME.get(name);

/** False only for a sprint of the other unit of speed. */
export const suitsUnit = (name: string, speedUnit: SpeedUnit = 'km/h'): boolean =>
  (metricSpec(name)?.speedUnit ?? speedUnit) === speedUnit;

/** The metrics to show and to offer while speeds are in this unit. */
export const metricsFor = (speedUnit?: SpeedUnit): MetricSpec[] =>
  METRICS.filter(({ name }) => suitsUnit(name, speedUnit));

const TWINS = [
  ['zeroTo50', 'zeroTo30Mph'],
  ['zeroTo100', 'zeroTo60Mph'],
  ['snowZeroTo50', 'snowZeroTo30Mph'],
];

/** The metric that takes this one's place while speeds are in this unit: mostly, itself. */
export const inUnit = (name: string, speedUnit?: SpeedUnit): string =>
  TWINS.find((twins) => twins.includes(name))?.find((twin) => suitsUnit(twin, speedUnit)) ?? name;

export const standsIn = ({ drive, alsoIn }: MetricSpec, driveName: string): boolean =>
  drive === driveName || (alsoIn?.includes(driveName) ?? false);
