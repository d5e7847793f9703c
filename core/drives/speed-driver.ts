import { STEP } from '../physics/constants.ts';
import { clamp01 } from '../physics/exact-math.ts';
import { real } from '../physics/real.ts';
import type { Inputs } from './inputs.ts';
import type { Motion } from './motion.ts';

/** Pedal for each m/s of error: at once, and for each second that it lasts. */
const GAIN = 0.5;
const TRIM_RATE = 0.4;
/** The driver coasts off this much excess speed (m/s) before braking. */
const COASTING = 0.4;

/** Works the pedals to hold a speed. */
export class SpeedDriver {
  /** m/s, negative in reverse. */
  target = real(0);
  private trim = real(0);

  constructor(private readonly motion: Motion) {}

  press(inputs: Inputs): void {
    const { target } = this;
    if (target === 0) {
      inputs.throttle = this.trim = 0;
      inputs.brake = 0.5;
      return;
    }
    const direction = Math.sign(target);
    const shortfall = (target - this.motion.speed) * direction;
    const pedal = GAIN * shortfall + this.trim;
    if (pedal < 1) this.trim = clamp01(this.trim + TRIM_RATE * shortfall * STEP);
    inputs.brake = clamp01(GAIN * (-shortfall - COASTING));
    inputs.throttle = inputs.brake > 0 ? 0 : clamp01(pedal) * direction;
  }
}
