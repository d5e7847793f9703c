import { clamp } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';

/**
 * Something that spins: a wheel, or the engine. Over one substep of h seconds its speed goes from
 * `spin` to `next`, by the implicit equation
 *
 *     inertia × (next − spin) ÷ h + road(next) + friction × sign(next) = torque
 *
 * where road(ω) = `roadRate` × (ω − `roadSpin`), held within ±`roadLimit`. The left side only ever
 * rises with `next`, and is made of straight pieces, so `respond` inverts it exactly. That is why a
 * brake can hold a wheel, and a tyre grip, without chatter at any substep.
 */
export class Shaft {
  /** rad/s. */
  spin = real(0);
  next = real(0);
  /** N·m, from combustion and from every coupling. */
  torque = real(0);
  /** N·m that resist turning either way: brakes, or the engine's own friction. */
  friction = real(0);
  roadSpin = real(0);
  roadRate = real(0);
  roadLimit = real(0);
  /** The torque that the road takes from it at `next`. */
  roadTorque = real(0);
  /** d(next) ÷ d(torque); 0 while friction holds it still. */
  give = real(0);

  /** inertia ÷ h. */
  stiffness = real(0);

  constructor(private readonly turnsBackwards: boolean) {}

  respond(): void {
    const { stiffness, roadRate, roadSpin, roadLimit, friction } = this;
    const push = this.torque + stiffness * this.spin;
    const roadAtRest = clamp(-roadRate * roadSpin, -roadLimit, roadLimit);
    const excess = push - roadAtRest;
    if (excess <= friction && (excess >= -friction || !this.turnsBackwards)) {
      this.next = this.give = 0;
      this.roadTorque = roadAtRest;
      return;
    }

    const left = excess > 0 ? push - friction : push + friction;
    this.give = 1 / (stiffness + roadRate);
    this.next = (left + roadRate * roadSpin) * this.give;
    this.roadTorque = roadRate * (this.next - roadSpin);
    if (Math.abs(this.roadTorque) < roadLimit) return;
    this.roadTorque = this.roadTorque > 0 ? roadLimit : -roadLimit;
    this.give = 1 / stiffness;
    this.next = (left - this.roadTorque) * this.give;
  }
}
