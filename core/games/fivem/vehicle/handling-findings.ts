import { records, type Run } from '../../../drives/run.ts';
import { STEP } from '../../../physics/constants.ts';
import { tidy } from '../../../text/units.ts';
import { locationOf } from '../../../vehicle/keys.ts';
import type { Finding } from '../../../vehicle/vehicle.ts';
import type { HandlingName } from '../keys/handling.ts';
import type { Build } from './build.ts';
import { heightInWords, isAboveRoof, isUnderground } from './causes/overturning.ts';
import { whyBrakesLock } from './causes/traction.ts';
import { stated } from './causes/words.ts';

/** ABS that acts for less than this (s) goes unmentioned. */
const BRIEF = 0.25;

function pointAt(build: Build, name: HandlingName, to?: number): Partial<Finding> {
  const { key, source } = build.overrides[name] ?? build.before[name];
  const value = to === undefined ? undefined : tidy(to, 3);
  const cure = value && { title: `${key} ${value}`, set: { [key]: value } };
  return { key, location: locationOf(source()), ...(cure && { cure }) };
}

function gripRisesInASlide(build: Build): Finding[] {
  const { max, min } = build.spec.traction;
  if (min <= max) return [];
  return [
    {
      code: 'sliding-grip-above-peak',
      severity: 'warning',
      message: `${stated(build, 'fTractionCurveMin')} is above ${stated(build, 'fTractionCurveMax')}, so the tyres bite harder as they slide. That snatches at the car, and can flip it.`,
      ...pointAt(build, 'fTractionCurveMin', 0.9 * max),
    },
  ];
}

function massOutsideTheCar(build: Build): Finding[] {
  const { massHeight, chassis, handling } = build.spec;
  const [frontLeft, , , rearRight] = chassis.wheels.map(({ mount }) => mount);
  const faults: [name: HandlingName, isFaulty: boolean, place: string][] = [
    [
      'vecCentreOfMassOffset.z',
      isAboveRoof(build) || isUnderground(build),
      `${heightInWords(massHeight)}, ${massHeight > 0 ? 'which is over the roof' : 'so the car leans into turns and swings like a pendulum'}`,
    ],
    ['vecCentreOfMassOffset.y', frontLeft[2] <= 0 || rearRight[2] >= 0, 'beyond an axle'],
    ['vecCentreOfMassOffset.x', frontLeft[0] >= 0 || rearRight[0] <= 0, 'outside the wheels'],
  ];
  return faults
    .filter(([name, isFaulty]) => isFaulty && handling[name] !== 0)
    .map(([name, , place]) => ({
      code: 'centre-of-mass-outside',
      severity: 'warning',
      message: `On the assumed body, ${stated(build, name)} puts the centre of mass ${place}.`,
      ...pointAt(build, name, 0),
    }));
}

function absActs(build: Build, run: Run): Finding[] {
  if (!records(run, 'absWheels')) return [];
  const { absWheels, time } = run.channels;
  const seconds = absWheels.filter((count) => count > 0).length * STEP;
  if (seconds < BRIEF) return [];
  const cause = whyBrakesLock(build, run)?.cause ?? '';
  return [
    {
      code: 'abs-acts',
      severity: 'info',
      time: time[absWheels.findIndex((count) => count > 0)],
      message:
        `The brakes would lock, but the ABS of strModelFlags holds them off for ${tidy(seconds, 2)} s. ${cause}`.trim(),
      ...pointAt(build, 'fBrakeForce'),
    },
  ];
}

/** What only GTA's handling can do wrong. */
export const handlingFindings = (build: Build, run: Run): Finding[] => [
  ...massOutsideTheCar(build),
  ...gripRisesInASlide(build),
  ...absActs(build, run),
];
