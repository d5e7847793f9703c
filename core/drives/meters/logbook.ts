import type { Motion } from '../motion.ts';

/**
 * The readings that are complete at some moment of a drive, such as a sprint's time, each with that
 * moment. What goes wrong later doesn't spoil them, as it spoils those that run to the drive's end.
 */
export class Logbook {
  readonly values: Record<string, number> = {};
  readonly takenAt: Partial<Record<string, number>> = {};

  constructor(private readonly motion: Motion) {}

  enter(reading: string, value: number): void {
    this.values[reading] = value;
    this.takenAt[reading] = this.motion.time;
  }
}
