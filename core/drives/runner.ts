import { stemOf } from '../text/paths.ts';
import { rememberByFile } from '../text/remember.ts';
import type { SourceFile } from '../text/source.ts';
import { Course } from './course.ts';
import { Drive, type DriveOptions } from './drive.ts';
import type { Metrics } from './metrics.ts';
import type { Drivable } from './model.ts';
import { readScript } from './read-script.ts';
import type { Run } from './run.ts';
import { ScriptDriver } from './script-driver.ts';

/** The cornering paces (g) between which the driver looks for a vehicle's limit, and its tries. */
const SLOWEST_PACE = 0.12;
const FASTEST_PACE = 3.6;
const PACE_TRIES = 8;

/** Metrics that never change once they are reached. */
const SPRINT_METRICS = ['zeroTo50', 'zeroTo100', 'quarterMileTime', 'quarterMileSpeed'] as const;

/** Drives a script and records every channel. Throws `InputError` for a bad script or a run that diverges. */
export function runDrive(vehicle: Drivable, file: SourceFile): Run {
  const script = readScript(file);
  const drive = new Drive(vehicle, { ...optionsOf(file), record: true });
  new ScriptDriver(drive, findLimitSpeeds(vehicle, file)).perform(script.steps);
  const name = stemOf(file.path);
  return drive.toRun(name, script.name ?? name);
}

/**
 * The same drive's metrics, with nothing recorded. Given `wanted`, it may stop as soon as those are
 * known, and then only they count.
 */
export function measureDrive(
  vehicle: Drivable,
  file: SourceFile,
  wanted?: readonly string[],
): Metrics {
  const script = readScript(file);
  const drive = new Drive(vehicle, optionsOf(file));
  const driver = new ScriptDriver(drive, findLimitSpeeds(vehicle, file));
  const sprints = SPRINT_METRICS.filter((name) => wanted?.includes(name));
  if (wanted?.length && sprints.length === new Set(wanted).size) {
    const { sprint } = drive.meters;
    const isKnown = (name: (typeof sprints)[number]): boolean => !Number.isNaN(sprint[name]);
    driver.isDone = () => drive.motion.steps % 16 === 0 && sprints.every(isKnown);
  }
  driver.perform(script.steps);
  return drive.meters.report(stemOf(file.path));
}

/** Laying out a course takes longer than a short drive on it. */
const optionsOf = rememberByFile((file): DriveOptions => {
  const { surface, slope, bumps, course, width, steps } = readScript(file);
  const scriptShifts = steps.some((step) => (step.mode ?? step.gear ?? step.shift) !== undefined);
  return { surface, slope, bumps, scriptShifts, course: course && new Course(course, width) };
}, 32);

/**
 * For `speed: limit`: tries the course at one cornering pace after another, halving the gap between
 * a pace that stayed on it and one that didn't, and gives the speeds of the quickest clean try.
 */
function findLimitSpeeds(vehicle: Drivable, file: SourceFile): Float64Array | undefined {
  const script = readScript(file);
  const { course } = optionsOf(file);
  if (!course || !script.steps.some((step) => step.speed === 'limit')) return undefined;
  let [clean, lost] = [SLOWEST_PACE, FASTEST_PACE];
  let best = { time: Infinity, speeds: course.speedsAt(clean) };
  for (let i = 0; i < PACE_TRIES; i++) {
    const pace = Math.sqrt(clean * lost);
    const speeds = course.speedsAt(pace);
    const drive = new Drive(vehicle, optionsOf(file));
    const driver = new ScriptDriver(drive, speeds);
    driver.isDone = () => drive.tracker.leftCourse || drive.motion.overturned;
    driver.perform(script.steps);
    const time = drive.meters.report('').courseTime;
    if (time === null) lost = pace;
    else clean = pace;
    if (time !== null && time <= best.time) best = { time, speeds };
  }
  return best.speeds;
}
