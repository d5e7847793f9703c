import { builtInDrive } from '../drives/built-in.ts';
import { Drive } from '../drives/drive.ts';
import { HINDSIGHT } from '../drives/meters/marshal.ts';
import type { Metrics } from '../drives/metrics.ts';
import { measureDrive } from '../drives/runner.ts';
import { ScriptDriver } from '../drives/script-driver.ts';
import { STEP } from '../physics/constants.ts';
import { resistanceAt, type Resistance } from '../vehicle/resistance.ts';
import type { Gear, Vehicle } from '../vehicle/vehicle.ts';

// Probes are figures that calibration and the tuner ask for as if they were metrics.

/** The speed after this many seconds of full throttle from rest. */
export const speedAt = (seconds: number): string => `speedAt:${seconds}`;
/** The seconds of full throttle from rest that this speed (m/s) takes. */
export const timeTo = (speed: number): string => `timeTo:${speed}`;
/** The top-speed drive's peaks as a share of what a server accepts: above 1 it snaps back. */
export const SERVER_SHARE = 'share:server';
/** The speed of the fastest gear, as a share of that of the gear in which the top-speed drive ends. */
export const BEST_GEAR_SHARE = 'share:best-gear';

export const LONGEST_SPRINT = 300;

export const isProbe = (name: string): boolean =>
  name === SERVER_SHARE || name === BEST_GEAR_SHARE || /^(speedAt|timeTo):\d/.test(name);

export function measureProbes(vehicle: Vehicle, names: readonly string[]): Metrics {
  const marks = (kind: string): number[] =>
    names.filter((name) => name.startsWith(kind)).map((name) => Number(name.split(':')[1]));
  return {
    ...sprint(vehicle, marks('speedAt'), marks('timeTo')),
    ...(names.includes(SERVER_SHARE) && { [SERVER_SHARE]: serverShare(vehicle) }),
    ...(names.includes(BEST_GEAR_SHARE) && { [BEST_GEAR_SHARE]: bestGearShare(vehicle) }),
  };
}

function sprint(vehicle: Vehicle, times: number[], speeds: number[]): Metrics {
  if (times.length + speeds.length === 0) return {};
  const names = [...times.map(speedAt), ...speeds.map(timeTo)];
  times.sort((a, b) => b - a);
  speeds.sort((a, b) => b - a);
  const drive = new Drive(vehicle);
  const driver = new ScriptDriver(drive);
  const { log, marshal, steady } = drive.meters;
  let lastMark = 0;
  driver.isDone = () => {
    const { time, speed, lastSpeed } = drive.motion;
    const gain = (speed - lastSpeed) / STEP;
    for (let next = times.at(-1); next !== undefined && next <= time; next = times.at(-1)) {
      log.enter(speedAt(next), speed - gain * (time - next));
      lastMark = time;
      times.pop();
    }
    for (let next = speeds.at(-1); next !== undefined && next <= speed; next = speeds.at(-1)) {
      log.enter(timeTo(next), time - (speed - next) / gain);
      lastMark = time;
      speeds.pop();
    }
    const isOver = times.length === 0 && (speeds.length === 0 || steady.settled);
    return isOver && time >= lastMark + HINDSIGHT;
  };
  driver.perform([{ throttle: 1, follow: 1, for: LONGEST_SPRINT }]);
  const earned = names.filter(
    (name) => name in log.values && !marshal.objectionTo(name, log.takenAt[name] ?? Infinity),
  );
  return Object.fromEntries(earned.map((name) => [name, log.values[name]]));
}

const PEAK_OF = { level: 'maxSpeed', up: 'maxClimbRate', down: 'maxFallRate' } as const;

function serverShare(vehicle: Vehicle): number {
  const { speedLimits } = vehicle.describe();
  if (speedLimits.length === 0) return 0;
  const peaks = measureDrive(vehicle, builtInDrive('top-speed'));
  return Math.max(
    ...speedLimits.map(({ direction, speed }) => (peaks[PEAK_OF[direction]] ?? 0) / speed),
  );
}

/** Without a rev limiter no gear has a speed of its own, and the drive's is the only one. */
function bestGearShare(vehicle: Vehicle): number {
  const { gearing } = vehicle.describe();
  if (!gearing?.revLimited) return 1;
  const drive = new Drive(vehicle);
  const driver = new ScriptDriver(drive);
  let gear = 1;
  driver.isDone = () => {
    // The drive may end in the middle of a shift.
    if (drive.model.dashboard.gear > 0) gear = drive.model.dashboard.gear;
    return drive.meters.steady.settled;
  };
  driver.perform([{ throttle: 1, follow: 1, for: LONGEST_SPRINT }]);
  const { gears, resistances } = gearing;
  // In GTA's own table of seven gears, the sixth is taller than the seventh. No tune can mend that.
  const isOutOfOrder = (i: number): boolean =>
    i < gear - 1 && gears[i].ratio < gears[gear - 1].ratio;
  const speeds = gears.map((one, i) => (isOutOfOrder(i) ? 0 : speedIn(one, resistances)));
  // A gear too tall to hold any speed is still driven in for a while, as the vehicle slows.
  return Math.max(...speeds) / (speeds[gear - 1] || drive.motion.speed || 1);
}

/** The highest speed at which a gear still pulls as hard as the vehicle is held back. */
function speedIn({ force }: Gear, resistances: readonly Resistance[]): number {
  const spare = force.map(([speed, pull]) => pull - resistanceAt(resistances, speed));
  const last = spare.findLastIndex((left) => left >= 0);
  if (last < 0) return 0;
  if (last === force.length - 1) return force[last][0];
  const [[from], [to]] = [force[last], force[last + 1]];
  return from + ((to - from) * spare[last]) / (spare[last] - spare[last + 1]);
}
