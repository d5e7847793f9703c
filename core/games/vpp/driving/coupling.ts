import { clamp } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import type { Shaft } from './shaft.ts';

/** Stands for no limit (N·m), and keeps the search's bounds finite. */
export const UNLIMITED = 1e8;
/** A slip this small (rad/s) counts as solved. */
const TOLERANCE = 1e-6;
const MOST_TRIES = 60;

/** A shaft's part in a coupling. */
export class Arm {
  /** What one rad/s of the shaft adds to the coupling's slip. */
  speed = real(0);
  /** What one N·m in the coupling takes from the shaft. It differs from `speed` by any losses. */
  torque = real(0);

  constructor(
    readonly shaft: Shaft,
    weight = 0,
  ) {
    this.speed = this.torque = weight;
  }
}

/**
 * A clutch, or the lock of a differential: its torque is slip ÷ `compliance`, within ±`limit`. It is
 * solved against the speeds that its shafts will have after the substep, so it may be rigid.
 */
export class Coupling {
  /** rad/s of slip for each N·m; 0 is rigid. */
  compliance = real(0);
  limit = real(UNLIMITED);
  /** Kept from one substep to the next, as the first guess. */
  torque = real(0);
  /** How far the latest `solve` moved the torque. */
  correction = real(0);

  private change = real(0);

  constructor(readonly arms: readonly Arm[]) {}

  /** Puts the first guess on the shafts, which must then `respond`. */
  begin(): void {
    const { arms, limit } = this;
    this.torque = clamp(this.torque, -limit, limit);
    for (let i = 0; i < arms.length; i++) arms[i].shaft.torque -= arms[i].torque * this.torque;
  }

  /**
   * Slip falls as torque rises, in straight pieces, so Newton's method is exact once it is on the
   * right piece. Bounds that close in on the answer keep it from hopping between two others.
   */
  solve(): void {
    const { arms, compliance, limit } = this;
    const first = this.torque;
    let low = -Infinity;
    let high = Infinity;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const { torque } = this;
      let error = -compliance * torque;
      let slope = compliance;
      for (let i = 0; i < arms.length; i++) {
        const arm = arms[i];
        error += arm.speed * arm.shaft.next;
        slope += arm.speed * arm.torque * arm.shaft.give;
      }
      if (error > TOLERANCE && torque < limit) low = torque;
      else if (error < -TOLERANCE && torque > -limit) high = torque;
      else break;

      const newton = clamp(torque + error / slope, -limit, limit);
      this.change = (newton > low && newton < high ? newton : (low + high) / 2) - torque;
      if (!Number.isFinite(this.change)) break;
      this.applyChange();
    }
    this.correction = Math.abs(this.torque - first);
  }

  private applyChange(): void {
    const { arms, change } = this;
    this.torque += change;
    for (let i = 0; i < arms.length; i++) {
      const arm = arms[i];
      arm.shaft.torque -= arm.torque * change;
      arm.shaft.respond();
    }
  }
}
