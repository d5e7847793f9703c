import { stringify } from 'yaml';
import { Course } from '../../core/drives/course.ts';
import { Drive } from '../../core/drives/drive.ts';
import type { Drivable } from '../../core/drives/model.ts';
import type { Scene } from '../../core/drives/run.ts';
import { SCRIPT_VERSION, type Script } from '../../core/drives/script.ts';
import { STEPS_A_SECOND } from '../../core/physics/constants.ts';
import { LIMITS } from '../../core/text/limits.ts';

export type Control =
  | 'forward'
  | 'back'
  | 'left'
  | 'right'
  | 'handbrake'
  | 'boost'
  | 'noseDown'
  | 'noseUp'
  | 'rollLeft'
  | 'rollRight';

const PEDALS = ['throttle', 'brake', 'handbrake', 'steer', 'boost', 'pitch', 'roll'] as const;
type Pedals = Record<(typeof PEDALS)[number], number>;

/** The wheel turns by a quarter of its lock in this many steps, so that a tap steers a little. */
const STEERING_STEPS = 4;
const STEERING_NOTCH = 0.25;
/** The key against the direction of travel brakes above this speed (m/s), and drives below it. */
const ROLLING = 0.5;

/** A vehicle under the keyboard. It notes each change of input, to repeat the drive as a script. */
export class KeyboardDrive {
  readonly drive: Drive;
  readonly scene: Scene;
  private readonly stretches: { pedals: Pedals; steps: number }[] = [];
  private steeredAt = -Infinity;

  /** It takes the place of `setting`'s steps, on the same ground and course. */
  constructor(
    vehicle: Drivable,
    private readonly setting: Omit<Script, 'steps'>,
  ) {
    const { surface, slope, bumps, width } = setting;
    const course = setting.course && new Course(setting.course, width);
    this.drive = new Drive(vehicle, { surface, slope, bumps, course, record: true });
    this.scene = this.drive.scene;
  }

  /** It has lasted as long as a script may. */
  get isFull(): boolean {
    return this.drive.motion.time >= LIMITS.driveSeconds - 1;
  }

  step(held: ReadonlySet<Control>): void {
    const { drive } = this;
    const axis = (more: Control, less: Control): number =>
      Number(held.has(more)) - Number(held.has(less));
    const push = axis('forward', 'back');
    const isBraking = push * drive.motion.speed < -ROLLING;
    const pedals = {
      throttle: isBraking ? 0 : push,
      brake: Number(isBraking),
      handbrake: Number(held.has('handbrake')),
      steer: this.steerToward(axis('right', 'left')),
      boost: Number(held.has('boost')),
      pitch: axis('noseDown', 'noseUp'),
      roll: axis('rollRight', 'rollLeft'),
    };
    Object.assign(drive.inputs, pedals);
    drive.step();
    const last = this.stretches.at(-1);
    if (last && PEDALS.every((name) => last.pedals[name] === pedals[name])) last.steps++;
    else this.stretches.push({ pedals, steps: 1 });
  }

  /** A drive script that repeats the drive so far, step for step. */
  toScript(name: string): string {
    const { surface, slope, bumps, course, width } = this.setting;
    const steps = this.stretches.map(({ pedals, steps }, index) => {
      const before = this.stretches[index - 1]?.pedals;
      const changed = PEDALS.filter((input) => pedals[input] !== (before?.[input] ?? 0));
      const inputs = Object.fromEntries(changed.map((input) => [input, pedals[input]]));
      return { ...inputs, for: steps / STEPS_A_SECOND };
    });
    const list = (key: string, items: readonly object[] = []): string => {
      const lines = items.map((item) => `  - ${stringify(item, { collectionStyle: 'flow' })}`);
      return items.length > 0 ? `${key}:\n${lines.join('')}` : '';
    };
    const heading = stringify({ version: SCRIPT_VERSION, name, surface, slope, width });
    return heading + list('bumps', bumps) + list('course', course) + list('steps', steps);
  }

  private steerToward(wanted: number): number {
    const { inputs, motion } = this.drive;
    if (wanted === inputs.steer || motion.steps < this.steeredAt + STEERING_STEPS)
      return inputs.steer;
    this.steeredAt = motion.steps;
    const isReturning = inputs.steer * (wanted - inputs.steer) < 0;
    const notch = STEERING_NOTCH * (isReturning && Math.abs(inputs.steer) > STEERING_NOTCH ? 2 : 1);
    return inputs.steer + Math.sign(wanted - inputs.steer) * notch;
  }
}
