import { STEP } from '../../../physics/constants.ts';
import { clamp01, lerp, moveTowards } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import type { Gearbox } from '../gearbox/gearbox.ts';
import type { EngineSettings } from '../keys/powertrain.ts';
import type { Powertrain } from './powertrain.ts';

/** Seconds from a pressed pedal to a released one, at the quickest. */
const RELEASE_TIME = 0.2;
/** Multiples of idle: where the clutch begins to bite, and where it is home on a light throttle. */
const BITE = 1.1;
const GENTLE = 1.6;

/** How the studio's driver works the pedal of a clutch that isn't a converter. */
export class ClutchFoot {
  /** 0 to 1, where 1 is fully pressed. */
  pedal = real(1);

  constructor(
    private readonly engine: EngineSettings,
    private readonly gearbox: Gearbox,
    private readonly powertrain: Powertrain,
  ) {}

  /**
   * Pulling away, the driver lets the clutch in as the engine gains speed, like a centrifugal one,
   * so the engine neither stalls nor races. Once the wheels can turn the engine, it goes right home.
   */
  work(throttle: number): void {
    const { gearbox, powertrain } = this;
    if (gearbox.ratio === 0) {
      this.pedal = 1;
      return;
    }
    const { idleRpm, peakRpm } = this.engine;
    const { rpm } = powertrain.engine;
    const { transmissionRpm } = powertrain;
    const bite = BITE * idleRpm;
    const home = lerp(GENTLE * idleRpm, Math.max(GENTLE * idleRpm, 0.8 * peakRpm), throttle);
    const pullingAway = transmissionRpm < bite || transmissionRpm < 0.9 * Math.min(rpm, home);
    const wanted = pullingAway ? 1 - clamp01((rpm - bite) / (home - bite)) : 0;
    this.pedal = Math.max(wanted, moveTowards(this.pedal, wanted, STEP / RELEASE_TIME));
  }
}
