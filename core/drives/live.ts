import { InputError } from '../text/input-error.ts';
import { LIMITS } from '../text/limits.ts';
import { Course } from './course.ts';
import { Drive, type DriveOptions } from './drive.ts';
import { HELD_INPUTS, inputsFor, type Hands } from './live-hands.ts';
import { Tape, type InputChanges } from './live-tape.ts';
import type { Drivable } from './model.ts';
import { stepInputs, type Script } from './script.ts';

/** How a drive with a manual gearbox begins. */
const IN_FIRST = { mode: 'M', autoShiftOverride: 'manual', gear: 1 };

/** A vehicle under a player's hands, one step at a time. It keeps the inputs, and none of the motion. */
export class LiveDrive {
  drive: Drive;
  /** The player changes gear. */
  readonly manual: boolean;
  private readonly tape = new Tape();
  private readonly options: DriveOptions;
  private shifts = 0;

  /** The player takes the place of `setting`'s steps, on the same ground and course. */
  constructor(
    vehicle: Drivable,
    private readonly setting: Omit<Script, 'steps'>,
    wantsManual = false,
  ) {
    const { surface = vehicle.surface, slope, bumps, width } = setting;
    const course = setting.course && new Course(setting.course, width);
    this.options = { surface, slope, bumps, course, scriptShifts: wantsManual, record: true };
    this.drive = new Drive(vehicle, this.options);
    this.manual = wantsManual && this.drive.model.shiftsByHand === true;
    // A vehicle of another game may take over, and must then shift by itself.
    this.options.scriptShifts = this.manual;
  }

  /** Asks for a change of gear in the next step. */
  shift(by: number): void {
    if (this.manual) this.shifts += by;
  }

  /** Gives the step's sample. Throws `InputError` when the drive can't go on. */
  step(hands: Hands): Record<string, number> {
    if (this.drive.motion.time >= LIMITS.driveSeconds - 1)
      throw new InputError(`A drive may last no longer than ${LIMITS.driveSeconds} s`);
    const changes = this.changesFor(hands);
    Object.assign(this.drive.inputs, stepInputs.parse(changes));
    this.drive.step();
    this.tape.add(changes);
    return this.drive.latest();
  }

  /** Carries on with another vehicle, from where this one is. If that one can't stand, this one stays. */
  changeTo(vehicle: Drivable): void {
    const after = this.drive.motion.steps > 0 ? this.drive : undefined;
    this.drive = new Drive(vehicle, { ...this.options, after });
  }

  /** A drive script that repeats the inputs so far. On a vehicle that was never changed, it gives the same bits. */
  toScript(name: string): string {
    return this.tape.toScript(name, this.setting);
  }

  private changesFor(hands: Hands): InputChanges {
    const { drive, manual, shifts } = this;
    const { steps } = drive.motion;
    if (steps % (drive.model.inputPeriod ?? 1) !== 0) return {};
    this.shifts = 0;
    const inputs = inputsFor(hands, drive, manual);
    const changed = HELD_INPUTS.filter((name) => inputs[name] !== drive.inputs[name]);
    return {
      ...(manual && steps === 0 && IN_FIRST),
      ...Object.fromEntries(changed.map((name) => [name, inputs[name]])),
      ...(shifts !== 0 && { shift: shifts }),
    };
  }
}
