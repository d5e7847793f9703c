import type { Triple } from '../../../physics/vector.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import { designOf, type Design } from '../driving/design.ts';
import type { Geometry } from '../driving/layout.ts';
import { assumedOf } from '../keys/settings.ts';
import type { VehicleReading } from './reading.ts';

/** On the ground at y = 0. */
const standing = (
  { wheels }: VehicleReading,
  axleAt: (axle: number) => { z: number; track: number },
): Triple[] =>
  wheels.map(({ radius }, i) => {
    const { z, track } = axleAt(i >> 1);
    return [((i % 2) - 0.5) * track, radius, z];
  });

function ownGeometry(reading: VehicleReading): Geometry {
  const { axles, aero, centerOfMass } = reading.config;
  return {
    centreOfMass: [0, centerOfMass.y, centerOfMass.z],
    wheels: standing(reading, (axle) => ({ z: axles[axle].position, track: axles[axle].track })),
    atRest: true,
    aero: aero.map(({ position }) => [0, centerOfMass.y, position]),
  };
}

const spreadsOut = (points: readonly Triple[]): boolean =>
  [0, 2].every((axis) => points.some((point) => point[axis] !== points[0][axis]));

/** Where the files put the vehicle's parts, with assumed places for what a prefab doesn't hold. */
function geometryOf(reading: VehicleReading, settings: Settings): Geometry {
  const { config, source } = reading;
  if (!source.places) return ownGeometry(reading);
  // Without the wheels, the other places have nothing to be measured from.
  const known = source.places.wheels && spreadsOut(source.places.wheels) ? source.places : {};
  const wheels =
    known.wheels ??
    standing(reading, (axle) => ({
      z: settings.number('wheelbase') * (0.5 - axle / (config.axles.length - 1)),
      track: settings.number('track'),
    }));
  const mean = (along: (wheel: Triple, i: number) => number): number =>
    wheels.reduce((sum, wheel, i) => sum + along(wheel, i), 0) / wheels.length;
  const centreOfMass: Triple = known.centreOfMass ?? [
    mean(([x]) => x),
    mean(([, y], i) => y - reading.wheels[i].radius) + settings.number('centreOfMassHeight'),
    mean(([, , z]) => z),
  ];
  const aero = config.aero.map((_, i) => known.aero?.[i] ?? centreOfMass);
  return { ...known, centreOfMass, wheels, atRest: !known.wheels, aero };
}

/** For a reading with no faults. */
export const designFrom = (reading: VehicleReading, settings: Settings): Design =>
  designOf(reading.config, reading.wheels, geometryOf(reading, settings), assumedOf(settings));
