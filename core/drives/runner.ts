import { sumBy } from 'es-toolkit';
import { STEPS_A_SECOND } from '../physics/constants.ts';
import { InputError } from '../text/input-error.ts';
import { LIMITS } from '../text/limits.ts';
import { stemOf } from '../text/paths.ts';
import { rememberByFile } from '../text/remember.ts';
import type { SourceFile } from '../text/source.ts';
import { Course } from './course.ts';
import { Drive, type DriveOptions } from './drive.ts';
import type { Figures } from './figures.ts';
import { HINDSIGHT } from './meters/marshal.ts';
import { SPRINT_READINGS } from './meters/sprint.ts';
import type { Metrics } from './metrics.ts';
import type { Drivable } from './model.ts';
import { readScript } from './read-script.ts';
import { channelsOf } from './recorder.ts';
import type { RunRoom } from './run-room.ts';
import { brakingFrom, isStop, lineUp } from './run-up.ts';
import type { Run } from './run.ts';
import { ScriptDriver } from './script-driver.ts';
import { longestTime } from './script.ts';

/** The cornering paces (g) between which the driver looks for a vehicle's limit, and its tries. */
const SLOWEST_PACE = 0.12;
const FASTEST_PACE = 3.6;
const PACE_TRIES = 8;

/** Drives a script and records every channel. Throws `InputError` for a bad script or a run that diverges. */
export function runDrive(vehicle: Drivable, file: SourceFile, room?: RunRoom): Run {
  const script = readScript(file);
  const drive = new Drive(vehicle, { ...optionsOf(file), record: true, only: room?.wanted });
  refuseTooLarge(vehicle, drive.model.chassis.wheels.length, file);
  new ScriptDriver(drive, findLimitSpeeds(vehicle, file)).perform(script.steps);
  const name = stemOf(file.path);
  const retake = (): Run => runDrive(vehicle, file);
  return drive.toRun(name, script.name ?? name, room && ((done) => room.keep(done, retake)));
}

function refuseTooLarge({ channels }: Drivable, wheels: number, file: SourceFile): void {
  const seconds = sumBy(readScript(file).steps, longestTime);
  const valuesASecond = STEPS_A_SECOND * channelsOf(wheels, channels).length;
  const most = Math.floor(LIMITS.recordedValues / valuesASecond);
  if (seconds > most)
    throw new InputError(
      `This drive may take ${seconds} s, past the limit of ${most} s for a recording of ${wheels} wheels`,
      { file: file.path },
    );
}

export interface DriveOrder {
  /** The drive may stop as soon as these metrics are known, and then only they count. */
  wanted?: readonly string[];
  /** No stop begins above this speed (m/s), or with wheelspin. */
  brakeFrom?: number;
}

/** The same drive's figures, with nothing recorded. */
export function figuresOfDrive(
  vehicle: Drivable,
  file: SourceFile,
  { wanted, brakeFrom }: DriveOrder = {},
): Figures {
  const { steps } = readScript(file);
  const drive = new Drive(vehicle, { ...optionsOf(file), wanted });
  const driver = new ScriptDriver(drive, findLimitSpeeds(vehicle, file));
  if (wanted?.length && wanted.every((name) => SPRINT_READINGS.includes(name))) {
    const { motion, meters } = drive;
    const isSure = (name: string): boolean =>
      motion.time >= (meters.log.takenAt[name] ?? Infinity) + HINDSIGHT;
    driver.isDone = () => motion.steps % 16 === 0 && wanted.every(isSure);
  }
  if (brakeFrom === undefined) driver.perform(steps);
  else
    brakingFrom(brakeFrom, steps).forEach((step, index, all) => {
      if (isStop(step) && !isStop(all[index - 1])) lineUp(drive, brakeFrom);
      driver.perform([step]);
    });
  return drive.meters.report(stemOf(file.path));
}

export const measureDrive = (
  vehicle: Drivable,
  file: SourceFile,
  wanted?: readonly string[],
): Metrics => figuresOfDrive(vehicle, file, { wanted }).metrics;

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
    const drive = new Drive(vehicle, { ...optionsOf(file), wanted: ['courseTime'] });
    const driver = new ScriptDriver(drive, speeds);
    driver.isDone = () => drive.tracker.leftCourse || drive.motion.overturned;
    driver.perform(script.steps);
    const time = drive.meters.report('').metrics.courseTime;
    if (time === null) lost = pace;
    else clean = pace;
    if (time !== null && time <= best.time) best = { time, speeds };
  }
  return best.speeds;
}
