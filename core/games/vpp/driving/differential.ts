import { RADIANS_PER_DEGREE } from '../../../physics/constants.ts';
import { clamp, clamp01, tan } from '../../../physics/exact-math.ts';
import type { Config } from '../keys/index.ts';
import { DIFFERENTIAL, type DifferentialSettings } from '../keys/powertrain.ts';
import { Arm, Coupling, UNLIMITED } from './coupling.ts';
import type { Joint } from './driveline-plan.ts';
import type { Shaft } from './shaft.ts';

/** How a lock acts in one direction of torque. Torques and speeds are those at the wheels. */
interface Law {
  compliance: number;
  /** Its limit is the larger of `least`, and `share` of the torque that passes through. */
  least: number;
  share: number;
}

const RIGID: Law = { compliance: 0, least: UNLIMITED, share: 0 };
const gripping = (least: number, share: number): Law => ({ compliance: 0, least, share });

/**
 * A differential splits torque evenly; what tells the types apart is the torque that they then move
 * from the faster output to the slower. A torque splitter and an H-drive's link do only that.
 */
export class Lock extends Coupling {
  constructor(
    arms: readonly Arm[],
    private readonly power: Law,
    private readonly coast: Law,
  ) {
    super(arms);
  }

  /** By the torque that its wheels got in the last substep. */
  update(): void {
    const { arms } = this;
    let torque = 0;
    let spin = 0;
    for (let i = 0; i < arms.length; i++) {
      torque += arms[i].shaft.torque;
      spin += arms[i].shaft.spin;
    }
    const law = torque * spin >= 0 ? this.power : this.coast;
    this.compliance = law.compliance;
    this.limit = Math.max(law.least, law.share * Math.abs(torque));
  }
}

type Laws = readonly [power: Law, coast: Law];

/** At a stiffness of ½, `rate` N·m move across for each rad/s of difference. */
function viscous(stiffness: number, rate: number): Law {
  const lock = clamp01(stiffness);
  if (lock * rate <= 0) return gripping(0, 0);
  return { ...RIGID, compliance: (1 - lock) / (lock * rate) };
}

const preloaded = (torque: number): Laws => [gripping(torque, 0), gripping(torque, 0)];

function lawsOf(settings: DifferentialSettings, ratio: number, rate: number): Laws[] {
  switch (settings.type) {
    case DIFFERENTIAL.locked:
      return [[RIGID, RIGID]];
    case DIFFERENTIAL.viscous:
      return [
        [viscous(settings.powerStiffness, rate), viscous(settings.coastStiffness, rate)],
        preloaded(settings.preload * ratio),
      ];
    case DIFFERENTIAL.clutchPack: {
      const ramp = (angle: number): Law =>
        gripping(
          settings.clutchPreload * ratio,
          settings.clutchPackFriction / tan(clamp(angle, 1, 89.99) * RADIANS_PER_DEGREE),
        );
      return [[ramp(settings.powerAngle), ramp(settings.coastAngle)]];
    }
    case DIFFERENTIAL.torqueBias: {
      // (½ + share) ÷ (½ − share) = bias
      const biased = (bias: number): Law =>
        gripping(settings.torquePreload * ratio, bias > 1 ? (bias - 1) / (2 * (bias + 1)) : 0);
      return [[biased(settings.powerRatio), biased(settings.coastRatio)]];
    }
    default:
      return [];
  }
}

function lawsAt({ part, ratio }: Joint, config: Config, rate: number): Laws[] {
  if (part === 'sideLink') return [[RIGID, RIGID]];
  if (part !== 'torqueSplitter') return lawsOf(config[part], ratio, rate);
  const { stiffness, preload } = config.torqueSplitter;
  return [[viscous(stiffness, rate), viscous(stiffness, rate)], preloaded(preload * ratio)];
}

/** Nothing for a joint that is open. */
export function locksOf(
  joint: Joint,
  config: Config,
  wheels: readonly Shaft[],
  viscousRate: number,
): Lock[] {
  const arms = [
    ...[...joint.first].map(([wheel, share]) => new Arm(wheels[wheel], share)),
    ...[...joint.second].map(([wheel, share]) => new Arm(wheels[wheel], -share)),
  ];
  return lawsAt(joint, config, viscousRate)
    .filter((laws) => laws.some(({ least, share }) => least > 0 || share > 0))
    .map(([power, coast]) => new Lock(arms, power, coast));
}
