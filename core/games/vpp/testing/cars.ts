import { stringify } from 'yaml';
import { builtInDrive } from '../../../drives/built-in.ts';
import { runDrive } from '../../../drives/runner.ts';
import { resolveSetup } from '../../setup.ts';
import { EXAMPLES } from '../files/examples.ts';

/** A rear-drive car with VPP's defaults, 2.5 m between its axles. */
export function car({
  radius = 0.3,
  rearShare = 0.5,
  heightToWheelbase = 0.2,
  drag = 0.35,
  rolling = 0.015,
  ...keys
} = {}) {
  const wheel = { radius, springRate: 40_000, damperRate: 3000 };
  const vehicle = {
    skidpad: 'vpp',
    version: 1,
    m_Mass: 1200,
    centerOfMass: { y: 2.5 * heightToWheelbase, z: 2.5 * (0.5 - rearShare) },
    axles: [
      { position: 1.25, brakeCircuit: 1, steeringMode: 1, wheel },
      { position: -1.25, brakeCircuit: 2, wheel },
    ],
    aero: [{ dragCoefficient: drag }],
    rollingFriction: { constantCoefficient: rolling },
    ...keys,
  };
  return { path: 'car.yaml', text: stringify(vehicle, { aliasDuplicateObjects: false }) };
}

/** `script` is a built-in drive's name, a list of steps, or a whole script. */
export function drive(file, script, set = {}) {
  const written = Array.isArray(script) ? { steps: script } : script;
  const source =
    typeof script === 'string'
      ? builtInDrive(script)
      : { path: 'test.yaml', text: stringify(written) };
  const values = Object.fromEntries(
    Object.entries(set).map(([key, value]) => [key, String(value)]),
  );
  const vehicle = resolveSetup({ files: [file], set: values });
  const run = runDrive(vehicle, source);
  return {
    ...run,
    vehicle,
    last: (channel) => run.channels[channel].at(-1),
    at: (channel, seconds) => run.channels[channel][Math.round(seconds * 50)],
  };
}

/** `hatchback`, `saloon` or `truck`. */
export const example = (name) => EXAMPLES.find(({ id }) => id === `vpp-${name}`).files[0];

const engine = (
  idleRpm,
  idleRpmTorque,
  idleRpmCurveBias,
  peakRpm,
  peakRpmTorque,
  peakRpmCurveBias,
  maxRpm,
) => ({
  idleRpm,
  idleRpmTorque,
  idleRpmCurveBias,
  peakRpm,
  peakRpmTorque,
  peakRpmCurveBias,
  maxRpm,
});
const friction = (frictionTorque, rotationalFriction, viscousFriction) => ({
  frictionTorque,
  rotationalFriction,
  viscousFriction,
});
const cap = (torqueCapLimit) => ({ torqueCap: 1, torqueCapLimit });

/** Engines that VPP's inspector shows, each with the figures that it prints for them. */
// prettier-ignore
export const PRINTED_ENGINES = [
  { keys: { ...engine(800, 122, 0.4, 6515, 144, 0.2, 6796), ...friction(26, 0.012, 0.015), ...cap(175) }, kW: 103.7, powerRpm: 5845, torque: 175, torqueRpm: 3129, endRpm: 6880 },
  { keys: { ...engine(551, 1041.3, 0.36, 1123, 2197, 0.024, 2260), ...friction(98.17, 1, 0.05) }, kW: 329.6, powerRpm: 1620, torque: 2200.3, torqueRpm: 1100, endRpm: 2345 },
  { keys: { ...engine(800, 235, 0.662, 6411, 538.1, 0, 11_122), ...friction(26, 0.012, 0.0076) }, kW: 423.5, powerRpm: 8265, torque: 540, torqueRpm: 6000, endRpm: 11_482 },
  { keys: { ...engine(1100, 106, 0.957, 8336, 188, 0, 9000), ...friction(20, 0.06, 0.007), ...cap(210) }, kW: 164.4, powerRpm: 8400, torque: 210, torqueRpm: 4365, endRpm: 9125 },
];

/** Toyota GT86, 2012, with a driver. Mass, ratios and tyres are published; the rest is estimated. */
export const GT86 = car({
  m_Mass: 1285,
  radius: 0.303,
  rearShare: 0.47,
  heightToWheelbase: 0.179,
  drag: 0.6 * 0.52,
  rolling: 0.012,
  engine: {
    ...engine(700, 130, 0.8, 6600, 205, 0, 8000),
    ...friction(20, 0.03, 0.007),
    ...cap(205),
    inertia: 0.15,
    rpmLimiter: 1,
    rpmLimiterMax: 7400,
  },
  clutch: { type: 1, maxTorqueTransfer: 310 },
  gearbox: {
    forwardGearRatios: [3.626, 2.188, 1.541, 1.213, 1, 0.767],
    autoShiftUpRevs: 7300,
    autoShiftDownRevs: 3000,
    manualShiftTime: 0.3,
  },
  differential: { gearRatio: 4.1 },
  driveline: { efficiency: 0.88 },
});

/** BMW 320d saloon, 2019, likewise. */
export const BMW_320D = car({
  m_Mass: 1525,
  radius: 0.316,
  heightToWheelbase: 0.175,
  drag: 0.6 * 0.51,
  rolling: 0.012,
  engine: {
    ...engine(800, 180, 0.8, 2000, 400, 0, 6400),
    ...friction(25, 0.1, 0.012),
    ...cap(400),
    inertia: 0.25,
    rpmLimiter: 1,
    rpmLimiterMax: 4800,
  },
  clutch: { lockRpm: 2200 },
  gearbox: {
    type: 1,
    forwardGearRatios: [5.25, 3.36, 2.172, 1.72, 1.316, 1, 0.822, 0.64],
    reverseGearRatios: [-3.712],
    automaticGearUpRevs: 4300,
    automaticGearDownRevs: 1500,
    automaticTransitionTime: 0.25,
  },
  differential: { gearRatio: 2.813 },
  driveline: { efficiency: 0.9 },
});
