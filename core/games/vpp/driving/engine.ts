import type { Substep } from '../../../physics/chassis.ts';
import { RPM_PER_RADIAN_A_SECOND, STEP } from '../../../physics/constants.ts';
import { clamp } from '../../../physics/exact-math.ts';
import { real } from '../../../physics/real.ts';
import type { EngineSettings } from '../keys/powertrain.ts';
import { EngineCurve } from './engine-curve.ts';
import { Shaft } from './shaft.ts';

const CUT = 0;
/** The idle control acts below this multiple of idle. */
const IDLE_BAND = 1.1;

const stallRpmOf = ({ canStall, idleRpm, stallBias }: EngineSettings): number =>
  canStall === 0 ? 0 : idleRpm * (0.1 + 0.73 * stallBias);

/** The running engine: its curve, with idle control, the limiter and stalling. */
export class Engine {
  readonly shaft = new Shaft(false);
  /** 0 to 1, set before `prepare`. */
  throttle = real(0);
  stalled = false;
  /** The limiter took torque away in the latest substep. */
  limiting = false;
  /** Net, in the latest substep. */
  torque = real(0);

  private readonly curve: EngineCurve;
  private readonly stallRpm: number;
  /** The torque that would change the speed by 1 rpm in one step. */
  private readonly torquePerRpm: number;
  private cutTimeLeft = real(0);

  constructor(private readonly settings: EngineSettings) {
    this.curve = new EngineCurve(settings);
    this.stallRpm = stallRpmOf(settings);
    this.torquePerRpm = settings.inertia / RPM_PER_RADIAN_A_SECOND / STEP;
    this.start();
  }

  get rpm(): number {
    return this.shaft.spin * RPM_PER_RADIAN_A_SECOND;
  }

  start(): void {
    this.stalled = false;
    this.shaft.spin = Math.max(this.shaft.spin, this.settings.idleRpm / RPM_PER_RADIAN_A_SECOND);
  }

  /** Gives the shaft its torque and friction for one substep. */
  prepare(substep: Substep): void {
    const { settings, shaft, curve, rpm, torquePerRpm } = this;
    shaft.stiffness = settings.inertia * substep.perSecond;
    if (rpm < this.stallRpm) this.stalled = true;
    const friction = curve.friction(rpm);
    const most = this.stalled ? 0 : curve.combustion(rpm);
    let combustion = this.throttle * most;
    if (rpm < IDLE_BAND * settings.idleRpm) {
      const toHoldIdle = friction + torquePerRpm * (settings.idleRpm - rpm);
      combustion = Math.max(combustion, clamp(toHoldIdle, 0, settings.maxIdleThrottle * most));
    }

    shaft.torque = combustion;
    if (settings.rpmLimiter !== 0 && settings.rpmLimiterMode === CUT) {
      this.cutTimeLeft -= substep.seconds;
      const over = rpm >= settings.rpmLimiterMax;
      if (over && this.cutTimeLeft <= 0) this.cutTimeLeft = settings.rpmLimiterCutoffTime;
      if (over || this.cutTimeLeft > 0) shaft.torque = 0;
    } else if (settings.rpmLimiter !== 0) {
      const toHoldLimit = friction + torquePerRpm * (settings.rpmLimiterMax - rpm);
      shaft.torque = clamp(toHoldLimit, 0, combustion);
    }
    this.limiting = shaft.torque < combustion;
    shaft.friction = this.stalled ? friction + settings.stalledFrictionTorque : friction;
    this.torque = shaft.spin > 0 ? shaft.torque - shaft.friction : 0;
  }
}
