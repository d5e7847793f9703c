import { GRAVITY, RPM_PER_RADIAN_A_SECOND, STEP } from '../../../../physics/constants.ts';
import type { Point } from '../../../../vehicle/plot.ts';
import type { Resistance } from '../../../../vehicle/resistance.ts';
import type { Gear, Gearing } from '../../../../vehicle/vehicle.ts';
import { speedFraction } from '../../driving/controls.ts';
import { engineTorqueAt } from '../../driving/gearbox.ts';
import { DOWNFORCE } from '../../driving/propulsion.ts';
import { STEPS_A_TICK, type DrivingSpec, type GearboxSpec } from '../../driving/spec.ts';
import { SLIDING_STIFFNESS, ungearedTorque } from '../../driving/wheel-rules.ts';
import { filteredLoad, restLoadOf } from '../../wheel-collider/wheel-collider.ts';
import { sample } from './sample.ts';

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Σ 1 ÷ radius: what turns one torque on each driven wheel into the force at the road. */
const leverageOf = ({ roles, chassis }: DrivingSpec): number =>
  sum(chassis.wheels.map(({ radius }, i) => (roles[i].driven ? 1 / radius : 0)));

/** The mean rpm for each m/s of the wheels that the gearbox reads, or else of the driven ones. */
export function wheelRpmPerSpeed({ roles, chassis, gearbox }: DrivingSpec): number {
  const read = chassis.wheels.filter((_, i) => (gearbox ? roles[i].feedsGearbox : roles[i].driven));
  const wheels = read.length > 0 ? read : chassis.wheels;
  return (RPM_PER_RADIAN_A_SECOND * sum(wheels.map(({ radius }) => 1 / radius))) / wheels.length;
}

/** Newtons for each m/s. Unity takes its drag after the step's forces, which adds a little to it. */
export const bodyDragOf = ({ chassis: { mass, drag } }: DrivingSpec): number =>
  (mass * drag) / Math.max(STEP, 1 - drag * STEP);

function resistancesOf(spec: DrivingSpec): Resistance[] {
  const damping = spec.chassis.wheels.map(
    ({ radius }, i) => spec.colliders[i].dampingRate / (radius * radius),
  );
  return [
    { cause: 'drag', constant: 0, linear: bodyDragOf(spec), quadratic: 0 },
    { cause: 'wheel-damping', constant: 0, linear: sum(damping), quadratic: 0 },
  ];
}

/** At the peak of the friction curve, with the downforce shared as the weight is. */
function gripAt(spec: DrivingSpec, speed: number): number {
  const { roles, colliders, chassis } = spec;
  const downforce = (DOWNFORCE * speedFraction(spec, speed)) / STEPS_A_TICK;
  const perKilogram = GRAVITY + downforce / chassis.mass;
  return sum(
    chassis.wheels.map(({ sprungMass }, i) => {
      if (!roles[i].driven) return 0;
      const { mass, forwardFriction } = colliders[i];
      const load = filteredLoad(sprungMass * perKilogram, restLoadOf(sprungMass, mass));
      const peak = Math.max(forwardFriction.extremumValue, forwardFriction.asymptoteValue);
      return load * peak * (spec.sleds ? SLIDING_STIFFNESS : roles[i].forwardStiffness);
    }),
  );
}

/** One driven wheel's torque against speed, with both sides of its step at the target. */
export function ungearedTorques(spec: DrivingSpec, end: number): Point[] {
  const target = Math.max(0, spec.forwardTarget);
  const speeds = [0, target, target + 1e-3, Math.max(end, target + 1)];
  return speeds.map((speed) => [speed, ungearedTorque(spec, spec.unboosted, speed)]);
}

function gearsOf(
  spec: DrivingSpec,
  gearbox: GearboxSpec,
  resistance: number,
  keys: readonly string[],
): Gear[] {
  const { ratios, maxRpm, poweredCount } = gearbox;
  const readsWheels = spec.roles.some(({ feedsGearbox }) => feedsGearbox);
  // A gearbox that reads no wheel stays in first gear, at idle.
  const usable = readsWheels ? ratios : ratios.slice(0, 1);
  return usable.map((ratio, i) => {
    const rpmPerSpeed = wheelRpmPerSpeed(spec) * ratio;
    const gain = (ratio * spec.unboosted * leverageOf(spec)) / poweredCount;
    const forceAt = (speed: number): number =>
      gain * engineTorqueAt(gearbox, readsWheels ? speed * rpmPerSpeed : 0);
    const atMaxRpm = rpmPerSpeed > 0 ? Math.max(1, maxRpm / rpmPerSpeed) : 1;
    const force = sample(0, atMaxRpm, forceAt);
    // Nothing limits the revs, so the top gear pulls on to wherever the resistance catches up.
    const beyond = reach(spec, forceAt(atMaxRpm), resistance);
    if (i === usable.length - 1 && beyond > atMaxRpm) force.push([beyond, forceAt(beyond)]);
    return { ratio, rpmPerSpeed, force, key: keys[i] };
  });
}

/** A speed a little past both the target and that at which `force` is used up. */
const reach = (spec: DrivingSpec, force: number, resistance: number): number =>
  Math.max(
    1,
    1.2 * spec.forwardTarget,
    Math.min(300, resistance > 0 ? (1.1 * force) / resistance : 0),
  );

/** For a car with a driven wheel. */
/** `gearKeys` are the fields that hold the forward ratios. */
export function gearingOf(spec: DrivingSpec, gearKeys: readonly string[]): Gearing | undefined {
  const { gearbox, forwardTarget } = spec;
  const leverage = leverageOf(spec);
  if (spec.engine !== 'Car' || leverage === 0) return undefined;
  const resistances = resistancesOf(spec);
  const resistance = sum(resistances.map(({ linear }) => linear));
  const rpmPerSpeed = wheelRpmPerSpeed(spec);
  const pastTarget = leverage * ungearedTorque(spec, spec.unboosted, Infinity);
  const force = ungearedTorques(spec, reach(spec, pastTarget, resistance)).map(
    ([speed, torque]): Point => [speed, torque * leverage],
  );
  const gears = gearbox
    ? gearsOf(spec, gearbox, resistance, gearKeys)
    : [{ ratio: 1, rpmPerSpeed, force }];
  const end = Math.max(...gears.map((gear) => gear.force[gear.force.length - 1][0]));
  return {
    gears,
    idleRpm: gearbox?.idleRpm ?? 0,
    limiterRpm: gearbox?.maxRpm ?? end * rpmPerSpeed,
    revLimited: false,
    ...(gearbox && gears.length > 1 && { upRpm: gearbox.upRpm, downRpm: gearbox.downRpm }),
    gripLimit: sample(0, end, (speed) => gripAt(spec, speed)),
    resistances,
    target: { speed: forwardTarget, enforced: !gearbox },
  };
}
