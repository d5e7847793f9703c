import { stringify } from 'yaml';
import { STEPS_A_SECOND } from '../physics/constants.ts';
import { SCRIPT_VERSION, type Script } from './script.ts';

/** Inputs by their names in a drive script. */
export type InputChanges = Readonly<Record<string, number | string>>;

/** The inputs of a drive by hand, as their changes and how long each held. Its stored form is a drive script. */
export class Tape {
  private readonly stretches: { changes: InputChanges; steps: number }[] = [];

  /** Notes one step, and what was changed before it. */
  add(changes: InputChanges): void {
    const last = this.stretches.at(-1);
    if (last && Object.keys(changes).length === 0) last.steps++;
    else this.stretches.push({ changes, steps: 1 });
  }

  /** A script that repeats the inputs step for step, on the ground and the course of `setting`. */
  toScript(name: string, setting: Omit<Script, 'steps'>): string {
    const { surface, slope, bumps, course, width } = setting;
    const steps = this.stretches.map(({ changes, steps }) => ({
      ...changes,
      for: steps / STEPS_A_SECOND,
    }));
    const list = (key: string, items: readonly object[] = []): string => {
      const lines = items.map(
        (item) => `  - ${stringify(item, { collectionStyle: 'flow', lineWidth: 0 })}`,
      );
      return items.length > 0 ? `${key}:\n${lines.join('')}` : '';
    };
    const heading = stringify({ version: SCRIPT_VERSION, name, surface, slope, width });
    return heading + list('bumps', bumps) + list('course', course) + list('steps', steps);
  }
}
