import { cornersOf } from '../../../physics/boxes.ts';
import type { ChassisSpec } from '../../../physics/chassis.ts';
import { inertiaOfSolids, type Solid } from '../../../physics/solids.ts';
import { sprungMasses } from '../../../physics/sprung-masses.ts';
import type { Triple } from '../../../physics/vector.ts';
import { tidy } from '../../../text/units.ts';
import type { Pontoon } from '../driving/spec.ts';
import type { FrictionAxis, PrefabWheel } from '../prefab/prefab.ts';
import type { FrictionCurve } from '../wheel-collider/friction-curve.ts';
import type { Assembly } from './assembly.ts';
import { refusal } from './refusal.ts';

/** Every collider that touches the ground, in channel order: the listed ones, then the rest. */
export const collidersOf = ({ wheels, unlisted }: Assembly): PrefabWheel[] => [
  ...wheels.map(({ collider, parts }) => ({ ...collider, parts })),
  ...unlisted,
];

export const curveOf = (parts: PrefabWheel['parts'], axis: FrictionAxis): FrictionCurve => ({
  extremumSlip: parts[`${axis}.extremumSlip`].value,
  extremumValue: parts[`${axis}.extremumValue`].value,
  asymptoteSlip: parts[`${axis}.asymptoteSlip`].value,
  asymptoteValue: parts[`${axis}.asymptoteValue`].value,
});

export function fromCentreOfMass({ centreOfMass }: Assembly, [x, y, z]: Triple): Triple {
  const centre = centreOfMass.value;
  return [x - centre[0], y - centre[1], z - centre[2]];
}

const moved = (assembly: Assembly, solid: Solid): Solid => ({
  ...solid,
  centre: fromCentreOfMass(assembly, solid.centre),
});

/** The centres of a box's octants are the corners of the box at half its size. */
export const pontoonsOf = (assembly: Assembly): Pontoon[] =>
  assembly.prefab.pontoons.map(({ box, thickness }) => ({
    samples: cornersOf({
      ...moved(assembly, box),
      size: [box.size[0] / 2, box.size[1] / 2, box.size[2] / 2],
    }),
    halfHeight: thickness / 2,
  }));

/** Of the body's mass. Wheels that were placed by hand in Unity are never quite in line. */
const ROUNDING = 1e-3;

/** Throws `InputError` when the centre of mass lies so far out that a wheel would carry less than nothing. */
export function chassisSpecOf(assembly: Assembly): ChassisSpec {
  const { body, prefab, centreOfMass } = assembly;
  const mass = body.mass.value;
  const hull = prefab.solids.map((solid) => moved(assembly, solid));
  const colliders = collidersOf(assembly);
  const mounts = colliders.map(({ centre }) => fromCentreOfMass(assembly, centre.value));
  const shares = sprungMasses(mounts, mass);
  const lifted = shares.findIndex((share) => share < -ROUNDING * mass);
  if (lifted >= 0) {
    const place = centreOfMass.value.map((part) => tidy(part)).join(', ');
    const fault = `puts the centre of mass at (${place}), too far from the middle of the wheels: ${colliders[lifted].path} would carry a negative weight, which Unity refuses`;
    throw refusal(centreOfMass, fault, assembly.parts.vehicle.asset.file);
  }
  return {
    mass,
    inertia: prefab.inertia?.value ?? inertiaOfSolids(hull, mass),
    drag: body.drag.value,
    angularDrag: body.angularDrag.value,
    hull,
    stepping: 'physx4',
    wheels: colliders.map(({ parts }, i) => {
      const travel = parts['suspension.distance'].value;
      const droop = travel * parts['suspension.targetPosition'].value;
      return {
        mount: mounts[i],
        radius: parts.radius.value,
        compression: travel - droop,
        droop,
        forceHeight: parts.forcePoint.value,
        sprungMass: Math.max(0, shares[i]),
        spring: parts['suspension.spring'].value,
        damper: parts['suspension.damper'].value,
      };
    }),
  };
}
