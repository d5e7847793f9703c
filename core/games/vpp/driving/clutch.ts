import { RPM_PER_RADIAN_A_SECOND } from '../../../physics/constants.ts';
import { clamp, log, pow } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import { CLUTCH, hasTorqueLimit, isConverter, type ClutchSettings } from '../keys/powertrain.ts';
import { UNLIMITED } from './coupling.ts';

/**
 * All four types come down to a lock ratio L and a torque limit. L gives a fluid-like coupling of
 * L ÷ (1 − L) × `rate` N·m for each rad/s of slip, so 1 is rigid. A converter multiplies no torque.
 */
export class Clutch {
  // Set before `update`.
  rpm = real(0);
  /** 0 to 1, where 1 is fully pressed. */
  pedal = real(0);
  /** Of an automatic's internal clutches, 0 to 1. */
  engagement = real(1);

  lock = real(0);
  /** As a `Coupling` takes them. */
  compliance = real(0);
  limit = real(0);

  private readonly rate: number;
  private readonly exponent: number;

  /** VPP doesn't publish `rate`. At L = ½ and a slip of lockRpm it passes `scale` × `peakTorque`. */
  constructor(
    private readonly settings: ClutchSettings,
    peakTorque: number,
    scale: number,
  ) {
    this.rate = (scale * peakTorque * RPM_PER_RADIAN_A_SECOND) / settings.lockRpm;
    this.exponent = log(clamp(settings.lockRatioBias, 0.001, 0.999)) / log(0.5);
  }

  update(): void {
    const { settings, engagement } = this;
    const released = 1 - this.pedal;
    let lock = settings.type === CLUTCH.disc ? 1 : released;
    if (isConverter(settings) && this.rpm < settings.lockRpm)
      lock *= pow(this.rpm / settings.lockRpm, this.exponent);
    this.lock = settings.type === CLUTCH.disc ? released : lock;

    const capped = hasTorqueLimit(settings);
    const most = settings.maxTorqueTransfer * (settings.type === CLUTCH.disc ? released : 1);
    this.limit = capped ? Math.max(0, most) * engagement : UNLIMITED;
    if (lock * engagement < 1e-9) {
      this.limit = this.compliance = 0;
      return;
    }
    this.compliance = (1 - lock) / (lock * engagement * this.rate);
    // Scaling a rigid coupling leaves it rigid, so without a limit to scale, engagement bounds L too.
    if (!capped)
      this.compliance = Math.max(this.compliance, (1 - engagement) / (engagement * this.rate));
  }
}
