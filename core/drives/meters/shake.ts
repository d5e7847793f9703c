import type { Chassis } from '../../physics/chassis.ts';
import { STEP } from '../../physics/constants.ts';
import { real } from '../../physics/real.ts';

/**
 * A buzzing body reverses its pitching every few steps. Each reversal counts by the jump in pitch
 * rate (rad/s), up to the first of these, so that a few hard knocks don't add up to a buzz. The
 * second is the mean, over all steps, from which it buzzes: about seven full counts a second.
 */
const FULL_JUMP = 0.15;
const BUZZING = 0.02;
/** A hopping body is off even ground for this share of the time. */
const HOPPING = 0.2;
/** The sine of 10°. One that leaves the ground while leaning more is rolling over, not hopping. */
const LEANING = 0.17;

/** Tells when a body shakes on its suspension. Its means fade over about a second. */
export class ShakeMeter {
  /** It was thrown, or will be, so being in the air says nothing of its suspension. */
  thrown: boolean;
  private pitchRate = real(0);
  private buzz = real(0);
  private hop = real(0);

  constructor(private readonly chassis: Chassis) {
    const { ground, wheels } = chassis;
    this.thrown = ground.bumps.length > 0 || wheels.length === 0;
  }

  get isShaking(): boolean {
    return this.buzz > BUZZING || this.hop > HOPPING;
  }

  update(): void {
    const { body, wheels, hull } = this.chassis;
    const pitchRate = body.spin.dot(body.right);
    const jump = pitchRate * this.pitchRate < 0 ? Math.abs(pitchRate - this.pitchRate) : 0;
    this.buzz += (Math.min(jump, FULL_JUMP) - this.buzz) * STEP;
    this.pitchRate = pitchRate;

    let aloft = !this.thrown && !hull.touching && Math.abs(body.right.y) < LEANING;
    for (let i = 0; aloft && i < wheels.length; i++) aloft = !wheels[i].grounded;
    this.hop += ((aloft ? 1 : 0) - this.hop) * STEP;
  }
}
