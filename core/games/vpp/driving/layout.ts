import type { Box, Inertia } from '../../../physics/boxes.ts';
import type { ChassisSpec } from '../../../physics/chassis.ts';
import { GRAVITY } from '../../../physics/constants.ts';
import { clamp, clamp01 } from '../../../physics/exact-math.ts';
import { inertiaOfSolids } from '../../../physics/solids.ts';
import { sprungMasses } from '../../../physics/sprung-masses.ts';
import type { Triple } from '../../../physics/vector.ts';
import type { WheelSpec } from '../../../physics/wheel.ts';
import { BAR_MODE, BRAKE_CIRCUIT, INERTIA, type WheelSettings } from '../keys/chassis.ts';
import type { Config } from '../keys/index.ts';

/** Where things are on the vehicle's own axes, in metres: x right, y up, z forward. */
export interface Geometry {
  centreOfMass: Triple;
  /** Wheel centres: left, then right, for each axle. */
  wheels: readonly Triple[];
  /** The wheels are given as they stand under the vehicle's weight, not at their suspension anchors. */
  atRest: boolean;
  aero: readonly Triple[];
  /** The z of the steering's reference transforms. */
  ackermanLine?: number;
  ratioLine?: number;
}

export interface CornerSpec {
  spinInertia: number;
  /** The part of the body (kg) that the tyre may stop in one substep, along and across. */
  forwardMass: number;
  sideMass: number;
  /** N·m at full pedal. */
  brakeTorque: number;
  handbrakeTorque: number;
  /** Rolling resistance, as a share of the load. */
  rolling: number;
}

export interface Layout {
  chassis: ChassisSpec;
  corners: CornerSpec[];
  /** For each axle: N for each metre of difference in its wheels' travel. */
  barRates: number[];
  /** How fast the quickest motion of the suspension is (1/s), which the substep must resolve. */
  suspensionRate: number;
}

/** The stiffest that a bar of "rigid" stiffness is made. */
const MOST_BAR_STIFFNESS = 0.95;

export const fromCentre = ({ centreOfMass }: Geometry, [x, y, z]: Triple): Triple => [
  x - centreOfMass[0],
  y - centreOfMass[1],
  z - centreOfMass[2],
];

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

function wheelSpecOf(
  wheel: WheelSettings,
  [x, y, z]: Triple,
  sprungMass: number,
  atRest: boolean,
): WheelSpec {
  const { suspensionDistance: travel, radius, springRate, damperRate } = wheel;
  const droop = clamp((sprungMass * GRAVITY) / springRate, 0, travel);
  const drawnAt = atRest ? droop : clamp01(wheel.suspensionAnchor) * travel;
  return {
    mount: [x, y + travel - drawnAt, z],
    radius,
    compression: travel - droop,
    droop,
    forceHeight: 0,
    sprungMass,
    spring: springRate,
    damper: damperRate,
  };
}

/** A body-sized box around the wheels, clear of the ground at full compression. */
function hullOf(wheels: readonly WheelSpec[]): Box {
  const span = (axis: number): [middle: number, size: number] => {
    const along = wheels.map(({ mount }) => mount[axis]);
    return [(Math.max(...along) + Math.min(...along)) / 2, Math.max(...along) - Math.min(...along)];
  };
  const [[x, track], [z, wheelbase]] = [span(0), span(2)];
  const radius = Math.max(...wheels.map((wheel) => wheel.radius));
  const floor = Math.max(...wheels.map((wheel) => wheel.mount[1] - 0.7 * wheel.radius));
  const height = 3.5 * radius;
  return {
    size: [track + 0.6 * radius, height, wheelbase + 4 * radius],
    centre: [x, floor + height / 2, z],
  };
}

function inertiaOf({ inertia, m_Mass: mass }: Config, hull: Box): Inertia {
  const { mode, inertiaTensor: tensor, chassisDimensions: box } = inertia;
  if (mode === INERTIA.explicit)
    return { xx: tensor.x, yy: tensor.y, zz: tensor.z, xy: 0, xz: 0, yz: 0 };
  const size: Triple = mode === INERTIA.parametric ? [box.x, box.y, box.z] : hull.size;
  return inertiaOfSolids([{ size, centre: [0, 0, 0] }], mass);
}

function brakesOf({ brakes }: Config, circuit: number) {
  const bias = clamp01(brakes.brakeBias);
  const front = clamp01(2 * brakes.handbrakeAxle);
  const rear = clamp01(2 * (1 - brakes.handbrakeAxle));
  const [pedal, lever] =
    circuit === BRAKE_CIRCUIT.front
      ? [bias, front]
      : circuit === BRAKE_CIRCUIT.rear
        ? [1 - bias, rear]
        : circuit === BRAKE_CIRCUIT.neutral
          ? [0.5, Math.min(front, rear)]
          : [0, 0];
  return {
    brakeTorque: Math.max(0, pedal * brakes.maxBrakeTorque),
    handbrakeTorque: Math.max(0, lever * brakes.handbrakeTorque),
  };
}

/** A stiffness s makes the axle 1 ÷ (1 − s) times as stiff in roll. */
function barRateOf(bar: Config['antiRollBars'][number], wheel: WheelSettings): number {
  if (bar.mode === BAR_MODE.spring) return bar.springRate;
  if (bar.mode === BAR_MODE.legacy) return bar.antiRollRate / wheel.suspensionDistance;
  const stiffness = clamp(bar.stiffness, 0, MOST_BAR_STIFFNESS);
  return (wheel.springRate * stiffness) / (2 * (1 - stiffness));
}

/** Turns the settings into what the chassis solver takes. */
export function layOut(
  config: Config,
  wheelSettings: readonly WheelSettings[],
  geometry: Geometry,
): Layout {
  const { m_Mass: mass, m_Drag: drag, m_AngularDrag: angularDrag } = config;
  const centres = geometry.wheels.map((wheel) => fromCentre(geometry, wheel));
  const wheels = sprungMasses(centres, mass).map((share, i) =>
    wheelSpecOf(wheelSettings[i], centres[i], share, geometry.atRest),
  );
  const hull = hullOf(wheels);
  const inertia = inertiaOf(config, hull);
  const { xx: pitch, yy: yaw, zz: roll } = inertia;

  const corners = wheels.map(({ mount: [x, top, z], compression, radius }, i): CornerSpec => {
    const axle = config.axles[i >> 1];
    const y = top - compression - radius;
    // Each tyre takes an equal part of the mass that a push at its contact patch meets.
    const partOf = (turning: number): number => 1 / (1 / mass + turning) / wheels.length;
    return {
      spinInertia: 0.5 * wheelSettings[i].mass * radius * radius,
      forwardMass: partOf((y * y) / pitch + (x * x) / yaw),
      sideMass: partOf((y * y) / roll + (z * z) / yaw),
      ...brakesOf(config, axle.brakeCircuit),
      rolling:
        Math.max(0, config.rollingFriction.constantCoefficient) *
        Math.max(0, axle.rollingFrictionFactor),
    };
  });
  const barRates = config.axles.map(({ wheel }, axle) =>
    sum(config.antiRollBars.filter((bar) => bar.axle === axle).map((bar) => barRateOf(bar, wheel))),
  );

  // Heave, roll and pitch, each as a damped spring.
  const rateOf = (perNewton: (mount: Triple) => number): number =>
    sum(wheels.map((wheel) => wheel.damper * perNewton(wheel.mount))) +
    Math.sqrt(sum(wheels.map((w, i) => (w.spring + 2 * barRates[i >> 1]) * perNewton(w.mount))));
  const suspensionRate = Math.max(
    rateOf(() => 1 / mass),
    rateOf(([x]) => (x * x) / roll),
    rateOf(([, , z]) => (z * z) / pitch),
  );
  return {
    chassis: { mass, inertia, drag, angularDrag, hull: [hull], wheels, stepping: 'continuous' },
    corners,
    barRates,
    suspensionRate,
  };
}
