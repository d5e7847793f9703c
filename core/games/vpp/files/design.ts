import type { Xyz } from '../../../formats/unity-yaml/value.ts';
import type { Settings } from '../../../vehicle/settings.ts';
import { designOf, type Design } from '../driving/design.ts';
import type { Geometry } from '../driving/layout.ts';
import { assumedOf } from '../keys/settings.ts';
import type { Reading } from './reading.ts';

/** On the ground at y = 0. */
const standing = (
  { wheels }: Reading,
  axleAt: (axle: number) => { z: number; track: number },
): Xyz[] =>
  wheels.map(({ radius }, i) => {
    const { z, track } = axleAt(i >> 1);
    return { x: ((i % 2) - 0.5) * track, y: radius, z };
  });

function ownGeometry(reading: Reading): Geometry {
  const { axles, aero, centerOfMass } = reading.config;
  return {
    centreOfMass: { x: 0, ...centerOfMass },
    wheels: standing(reading, (axle) => ({ z: axles[axle].position, track: axles[axle].track })),
    atRest: true,
    aero: aero.map(({ position }) => ({ x: 0, y: centerOfMass.y, z: position })),
  };
}

const spreadsOut = (points: readonly Xyz[]): boolean =>
  points.some(({ z }) => z !== points[0].z) && points.some(({ x }) => x !== points[0].x);

/** Where the files put the vehicle's parts, with assumed places for what a prefab doesn't hold. */
function geometryOf(reading: Reading, settings: Settings): Geometry {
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
  const mean = (along: (wheel: Xyz, i: number) => number): number =>
    wheels.reduce((sum, wheel, i) => sum + along(wheel, i), 0) / wheels.length;
  const centreOfMass = known.centreOfMass ?? {
    x: mean(({ x }) => x),
    y: mean(({ y }, i) => y - reading.wheels[i].radius) + settings.number('centreOfMassHeight'),
    z: mean(({ z }) => z),
  };
  const aero = config.aero.map((_, i) => known.aero?.[i] ?? centreOfMass);
  return { ...known, centreOfMass, wheels, atRest: !known.wheels, aero };
}

/** For a reading with no faults. */
export const designFrom = (reading: Reading, settings: Settings): Design =>
  designOf(reading.config, reading.wheels, geometryOf(reading, settings), assumedOf(settings));
