import { GRAVITY, KMH_PER_METRE_A_SECOND } from '../../../physics/constants.ts';
import { clamp01 } from '../../../physics/exact-math.ts';
import type { Point } from '../../../vehicle/plot.ts';
import type { Gear, Gearing } from '../../../vehicle/vehicle.ts';
import { driveShape } from '../driving/gearbox.ts';
import { IDLE_REVS } from '../driving/multiplier.ts';
import {
  biasAt,
  downforceGripAt,
  DRAG_SCALE,
  driveShareAt,
  isFront,
  type CarSpec,
} from '../driving/spec.ts';
import type { Build } from './build.ts';

const SAMPLES = 50;

function forcesIn({ handling, gearbox, multiplier, weight }: CarSpec, gear: number): Point[] {
  const ratio = gearbox.ratios[gear - 1];
  const speed = gearbox.limiterSpeed / ratio;
  const scale = weight * handling.fInitialDriveForce * ratio;
  const forces = Array.from({ length: SAMPLES + 1 }, (_, i): Point => {
    const revs = i / SAMPLES;
    return [revs * speed, scale * driveShape(gearbox, gear, revs) * multiplier.at(revs)];
  });
  return [...forces, [speed * (1 + gearbox.overRev), 0]];
}

/** The drive force at which the first driven wheel spins, on cold tyres, with load moving rearward. */
export function gripLimitAt(
  { handling, traction, compound, chassis, body, grip, massHeight, suspension }: CarSpec,
  speed: number,
): number {
  const launch = 1 + handling.fLowSpeedTractionLossMult * clamp01(1 - speed / grip.launchFadeSpeed);
  const peak = (traction.max * traction.longitudinalScale * (compound?.muCold ?? 1)) / launch;
  const gravity =
    GRAVITY * (suspension.gravityScale + downforceGripAt(handling, speed) / traction.max);
  const limits = chassis.wheels.map(({ sprungMass }, wheel) => {
    const share = driveShareAt(handling, wheel);
    const friction = peak * biasAt(handling.fTractionBiasFront, wheel);
    // share × F = friction × (rest load ± F·h ÷ 2L)
    const transfer = ((isFront(wheel) ? -1 : 1) * massHeight) / (2 * body.wheelbase);
    const net = share - friction * transfer;
    return share > 0 && net > 0 ? (friction * sprungMass * gravity) / net : Infinity;
  });
  return Math.min(peak * handling.fMass * gravity, ...limits);
}

/**
 * GTA's revs are proportional to speed, and the script's rpm isn't. Here rpm is revs × the
 * limiter's, so that every speed is right, and an rpm is exact at the limiter.
 */
export function gearingOf({ spec, car, ownRatios, overrides }: Build): Gearing {
  const { gearbox, handling } = spec;
  const { ratios, limiterSpeed } = gearbox;
  const { limiterRpm } = spec.multiplier;
  const gears = ratios.map((ratio, i): Gear => ({
    ratio,
    rpmPerSpeed: (limiterRpm * ratio) / limiterSpeed,
    force: forcesIn(spec, i + 1),
    ...(car && ownRatios && { key: `${car.key('transmission.gearRatios')}.${i + 1}` }),
  }));
  const fastest = limiterSpeed / Math.min(...ratios);
  const asked = car?.used.get(
    overrides.fInitialDriveForce ? 'transmission.maxSpeed' : 'chassis.topSpeed',
  );
  const speeds = [0, 0.25, 0.5, 0.75, 1].map((share) => share * spec.grip.launchFadeSpeed);
  return {
    gears,
    idleRpm: IDLE_REVS * limiterRpm,
    limiterRpm,
    revLimited: true,
    ...(ratios.length > 1 && {
      upRpm: gearbox.upshift * limiterRpm,
      downRpm: (gearbox.downshift * limiterRpm * ratios[1]) / ratios[0],
    }),
    gripLimit: [...speeds.filter((speed) => speed < fastest), fastest].map((speed) => [
      speed,
      gripLimitAt(spec, speed),
    ]),
    resistances: [
      {
        cause: 'drag',
        constant: 0,
        linear: 0,
        quadratic: handling.fMass * handling.fInitialDragCoeff * DRAG_SCALE,
      },
    ],
    ...(asked && {
      target: { speed: Number(asked.value) / KMH_PER_METRE_A_SECOND, enforced: false },
    }),
  };
}
