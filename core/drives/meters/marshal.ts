import { STEPS_A_SECOND } from '../../physics/constants.ts';
import type { Mishap } from '../figures.ts';
import type { Inputs } from '../inputs.ts';
import type { VehicleModel } from '../model.ts';
import type { Motion } from '../motion.ts';
import type { Tracker } from '../tracker.ts';
import { ShakeMeter } from './shake.ts';

/** A mishap is plain only some time after it began, so it also spoils this much before (s). */
export const HINDSIGHT = 2;

/** On a straight, the driver has the line within the first distance (m) and has lost it at the second. */
const ON_LINE = 1;
const OFF_LINE = 10;
/** Metres of water over the centre of mass. */
const SUNK = 5;
/** The sine of 20°. A body that touches the ground while pitched this far from it stands on one end. */
const ON_END = 0.342;

/** Readings that tell of losing control, so that losing it doesn't spoil them. */
const OF_HANDLING = [
  'maxLateralG',
  'maxRoll',
  'maxYawRate',
  'peakBodySlip',
  'maxPathError',
  'maxHeight',
];

/** The speed that a vehicle settles at owes nothing to a shake that ended this long before (s). */
const CALM = 10;

/** Watches for what makes a drive's figures worthless, and notes when each first happened. */
export class Marshal {
  /** In the order in which they happened. */
  readonly mishaps = new Map<Mishap, number>();
  private readonly shake: ShakeMeter;
  private hadLine = false;
  private stepsOnEnd = 0;
  private lastShook = -Infinity;

  constructor(
    private readonly model: VehicleModel,
    private readonly motion: Motion,
    private readonly tracker: Tracker,
  ) {
    this.shake = new ShakeMeter(model.chassis);
  }

  /** `following` is whether the driver steers by the line. */
  update(inputs: Inputs, following: boolean): void {
    const { chassis, flies } = this.model;
    const { body, ground } = chassis;
    if (this.motion.overturned) this.note('rolled over');
    if (body.position.y < ground.waterLevel - SUNK) this.note('sank');
    // An aircraft may loop, wander, and pitch as fast as its pilot taps the keys.
    if (flies) return;
    if (inputs.carjack > 0) this.shake.thrown = true;
    this.shake.update();
    // A hull that slaps the water has no suspension to push it along.
    if (this.shake.isShaking && ground.waterLevel === -Infinity) {
      this.note('body shook');
      this.lastShook = this.motion.time;
    }
    if (body.up.y < 0) this.note('rolled over');
    const isOnEnd =
      chassis.hull.touching && Math.abs(body.forward.dot(ground.base.normal)) > ON_END;
    this.stepsOnEnd = isOnEnd ? this.stepsOnEnd + 1 : 0;
    if (this.stepsOnEnd > HINDSIGHT * STEPS_A_SECOND) this.note('stood on end');
    // On a straight the driver leaves a boat or a tank to itself, so its wandering is no mishap.
    const isSteered = following && this.model.dashboard.steerLock !== 0;
    if (isSteered && !this.tracker.course) this.watchStraight();
    else this.hadLine = false;
  }

  /** What spoils a reading that was complete at this time, if anything does. */
  objectionTo(reading: string, takenAt: number): Mishap | undefined {
    if (reading === 'rolloverTime') return undefined;
    for (const [mishap, time] of this.mishaps) {
      if (time >= takenAt + HINDSIGHT) break;
      if (mishap === 'body shook' && reading === 'topSpeed' && this.lastShook < takenAt - CALM)
        continue;
      if (!OF_HANDLING.includes(reading)) return mishap;
      // These readings end with a rollover, so what the wreck does afterwards is no matter.
      if (mishap === 'rolled over') break;
      if (['body shook', 'stood on end', 'sank'].includes(mishap)) return mishap;
    }
    return undefined;
  }

  private watchStraight(): void {
    const error = Math.abs(this.tracker.error);
    const ahead = this.model.chassis.body.forward.z;
    if (error < ON_LINE && ahead > 0.9) this.hadLine = true;
    if (!this.hadLine) return;
    if (ahead < 0) this.note('spun round');
    if (error > OFF_LINE) this.note('left the course');
  }

  private note(mishap: Mishap): void {
    if (!this.mishaps.has(mishap)) this.mishaps.set(mishap, this.motion.time);
  }
}
