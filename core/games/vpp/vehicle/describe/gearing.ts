import { GRAVITY, RPM_PER_RADIAN_A_SECOND } from '../../../../physics/constants.ts';
import { lerp } from '../../../../physics/exact-math.ts';
import type { Point } from '../../../../vehicle/plot.ts';
import type { Gearing } from '../../../../vehicle/vehicle.ts';
import { thresholdKeys, TRANSMISSION } from '../../keys/gearbox.ts';
import { Clutch } from '../../driving/clutch.ts';
import type { Design } from '../../driving/design.ts';
import { driverUpRpm } from '../../driving/driver.ts';
import { EngineCurve, topRpmOf } from '../../driving/engine-curve.ts';
import { fromCentre } from '../../driving/layout.ts';
import { frictionAt } from '../../driving/tyre-curve.ts';

export const sampled = (
  from: number,
  to: number,
  count: number,
  at: (x: number) => number,
): Point[] =>
  Array.from({ length: count + 1 }, (_, i) => {
    const x = lerp(from, to, i / count);
    return [x, at(x)];
  });

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Torque into the gearbox against its input's rpm, at full throttle and with a converter's slip. */
function inputTorque({ config, assumed }: Design): Point[] {
  const { engine } = config;
  const curve = new EngineCurve(engine);
  const clutch = new Clutch(config.clutch, engine.peakRpmTorque, assumed.converterScale);
  const points: Point[] = [];
  let last: Point | undefined;
  for (const [rpm, net] of sampled(engine.idleRpm, topRpmOf(engine), 120, (rpm) =>
    curve.net(rpm),
  )) {
    clutch.rpm = rpm;
    clutch.update();
    const torque = Math.min(net, clutch.limit);
    const output = rpm - torque * clutch.compliance * RPM_PER_RADIAN_A_SECOND;
    // The stall point lies between the last engine speed that couldn't turn the output and this one.
    if (last && last[0] < 0 && output > 0 && points.length === 0)
      points.push([0, lerp(last[1], torque, last[0] / (last[0] - output))]);
    if (output > (points.at(-1)?.[0] ?? 0)) points.push([output, torque]);
    last = [output, torque];
  }
  return points;
}

/**
 * The most force at a speed. Pulling with F moves F × height × z ÷ Σz² of load off a wheel that is z
 * ahead of the wheels' middle; downforce is shared out by the same lever rule.
 */
function gripLimit(design: Design): (speed: number) => number {
  const { chassis, config, driveline, geometry } = design;
  const { wheels } = chassis;
  const middle = sum(wheels.map(({ mount }) => mount[2])) / wheels.length;
  const ahead = wheels.map(({ mount }) => mount[2] - middle);
  const lever = sum(driveline.drivenWheels.map((i) => ahead[i])) / sum(ahead.map((z) => z * z));
  const height = sum(wheels.map((w) => w.radius + w.compression - w.mount[1])) / wheels.length;
  const weight = GRAVITY * sum(driveline.drivenWheels.map((i) => wheels[i].sprungMass));
  const share = driveline.drivenWheels.length / wheels.length;
  const downforce = sum(
    config.aero.map(
      (surface, i) =>
        surface.downforceCoefficient *
        (share + lever * (fromCentre(geometry, geometry.aero[i])[2] - middle)),
    ),
  );
  const friction = frictionAt(config.tireFriction, config.tireFriction.settings.peak.x);
  return (speed) => {
    const pull =
      (friction * (weight + downforce * speed * speed)) /
      Math.max(0.1, 1 + friction * height * lever);
    const all =
      chassis.mass * GRAVITY + sum(config.aero.map((s) => s.downforceCoefficient)) * speed * speed;
    return Math.max(0, Math.min(pull, friction * all));
  };
}

export function gearingOf(design: Design): Gearing {
  const { config, driveline, radius } = design;
  const { gearbox, engine } = config;
  const torques = inputTorque(design);
  const gears = gearbox.forwardGearRatios.map((ratio, i) => {
    const rpmPerSpeed = ratio * design.rpmPerSpeed;
    const perTorque = (ratio * driveline.finalDrive * config.driveline.efficiency) / radius;
    const force = torques.map(([rpm, torque]): Point => [rpm / rpmPerSpeed, torque * perTorque]);
    return { ratio, rpmPerSpeed, force, key: `gearbox.forwardGearRatios.${i}` };
  });
  const limiterRpm = topRpmOf(engine);
  const fastest = limiterRpm / Math.min(...gears.map((gear) => gear.rpmPerSpeed));
  const { up, down } = thresholdKeys(gearbox);
  const byHand = gearbox.type === TRANSMISSION.manual && gearbox.autoShift === 0;
  const rolling =
    sum(design.corners.map((corner, i) => corner.rolling * design.chassis.wheels[i].sprungMass)) /
    config.m_Mass;
  return {
    gears,
    idleRpm: engine.idleRpm,
    limiterRpm,
    revLimited: true,
    upRpm: byHand ? driverUpRpm(design) : gearbox[up],
    downRpm: gearbox[down],
    gripLimit: sampled(0, fastest, 20, gripLimit(design)),
    resistances: [
      {
        cause: 'drag',
        constant: 0,
        linear: config.m_Drag * config.m_Mass,
        quadratic: sum(config.aero.map((surface) => surface.dragCoefficient)),
      },
      {
        cause: 'rolling',
        constant: rolling * config.m_Mass * GRAVITY,
        linear: 0,
        quadratic: rolling * sum(config.aero.map((surface) => surface.downforceCoefficient)),
      },
    ],
  };
}
