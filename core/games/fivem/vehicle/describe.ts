import { driftCaveats } from '../../../drives/metrics.ts';
import { dampingRatio } from '../../../physics/sprung-masses.ts';
import type { Choice, VehicleInfo, WheelInfo } from '../../../vehicle/vehicle.ts';
import { CHANNELS } from '../driving/channels.ts';
import { driveShareAt, isFront, WHEEL_LABELS } from '../driving/spec.ts';
import { readConfig } from '../files/config.ts';
import { carNames, STOCK_TYRES } from '../files/selection.ts';
import { notesOnPack } from '../pack/wording.ts';
import { governorOf, type Build } from './build.ts';
import { fieldsOf, ignoredOf } from './fields.ts';
import { gearingOf } from './gearing.ts';
import { notesOf } from './notes.ts';
import { panelsOf } from './panels.ts';
import { frictionPlots, torquePlot } from './plots.ts';
import { valuesOf } from './values.ts';

// prettier-ignore
export const DRIVES = ['launch', 'top-speed', 'brake', 'skidpad', 'slalom', 'lane-change', 'drift', 'endurance', 'lap', 'turning-circle', 'hill', 'bump', 'snow'];

function choicesOf(build: Build): Choice[] {
  const { name, tyresFile, compound } = build;
  const cars: Choice = { option: 'vehicle', label: 'Car', chosen: name, names: carNames(build) };
  if (!tyresFile) return [cars];
  const names = [
    ...new Set([...readConfig(tyresFile).compounds.map((entry) => entry.name), STOCK_TYRES]),
  ];
  return [cars, { option: 'tyres', label: 'Tyres', chosen: compound?.name ?? STOCK_TYRES, names }];
}

export function describe(build: Build): VehicleInfo {
  const { name, car, spec } = build;
  const wheels = spec.chassis.wheels.map(
    ({ mount: [x, y, z], radius, compression, damper, spring, sprungMass }, wheel): WheelInfo => ({
      label: WHEEL_LABELS[wheel],
      x,
      y: y - compression,
      z,
      radius,
      driven: driveShareAt(spec.handling, wheel) > 0,
      steered: isFront(wheel),
      braked: true,
      dampingRatio: dampingRatio(damper, spring, sprungMass),
    }),
  );
  const fields = fieldsOf(build);
  const [{ size, centre }] = spec.chassis.hull;
  const { compressionDamper, reboundDamper } = spec.suspension;
  const grip = governorOf(build, 'fTractionCurveMax');
  const launchControl = car?.sourced('transmission.launchControl.enabled').value === true;
  const unsimulated = 'Launch control is on, and isn’t simulated.';
  return {
    game: 'fivem',
    name,
    id: name,
    // A car's shape and wheels are in its model, which isn't read.
    estimated: true,
    notes: [...notesOnPack(build), ...notesOf(build)],
    caveats: {
      ...driftCaveats('GTA’s tyre isn’t published'),
      ...(launchControl && {
        zeroTo50: unsimulated,
        zeroTo100: unsimulated,
        quarterMileTime: unsimulated,
      }),
    },
    choices: choicesOf(build),
    values: valuesOf(build, wheels, fields),
    ignored: ignoredOf(build, fields),
    fields,
    levers: {
      speedCap: governorOf(build, 'fInitialDriveMaxFlatVel'),
      drag: governorOf(build, 'fInitialDragCoeff'),
      power: car?.key('engine.power') ?? governorOf(build, 'fInitialDriveForce'),
      forwardGrip: grip,
      sideGrip: grip,
      steeringLock: governorOf(build, 'fSteeringLock'),
      frontDrive: governorOf(build, 'fDriveBiasFront'),
      brake: governorOf(build, 'fBrakeForce'),
      spring: governorOf(build, 'fSuspensionForce'),
      damper: governorOf(
        build,
        compressionDamper > reboundDamper ? 'fSuspensionCompDamp' : 'fSuspensionReboundDamp',
      ),
    },
    drives: DRIVES,
    channels: CHANNELS,
    frictionPlots: frictionPlots(build),
    torquePlot: torquePlot(build),
    gearing: gearingOf(build),
    wheels,
    outline: { width: size[0], height: size[1], length: size[2], y: centre[1], z: centre[2] },
    panels: panelsOf(build),
    speedLimits: [],
  };
}
