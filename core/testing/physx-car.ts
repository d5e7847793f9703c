import { CAR, STRIDE } from '../../bench/physx/cases.ts';
import { WheelCollider } from '../games/unturned/wheel-collider/wheel-collider.ts';
import { Chassis } from '../physics/chassis.ts';
import { GRAVITY } from '../physics/constants.ts';
import { Ground } from '../physics/ground.ts';
import { sprungMasses } from '../physics/sprung-masses.ts';
import { pushPreloadedSpring } from '../physics/suspension.ts';

// Our solver, set up as PhysX 5 is. The body, contacts, spring, lateral slip, sticking and wheel spin
// are the product's. Only forward slip and the tyre's formula are swapped, since PhysX's bindings
// can't take Unity's.

/** The rows that `bench/physx/record.ts` takes from PhysX, for the same case. */
export function driveAsPhysX({ bumps, steps }) {
  const chassis = chassisOn(new Ground({ bumps }));
  const { body } = chassis;
  body.position.y = 0.5;
  const flat = { extremumSlip: 1, extremumValue: 1, asymptoteSlip: 2, asymptoteValue: 1 };
  const mass = (2 * CAR.wheelInertia) / (CAR.radius * CAR.radius);
  const spec = {
    mass,
    dampingRate: CAR.dampingRate,
    forwardFriction: flat,
    sidewaysFriction: flat,
  };
  const colliders = chassis.wheels.map((wheel) => new WheelCollider(wheel, spec));

  const rows = [];
  let count = 0;
  for (const { for: seconds, throttle = 0, brake = 0, steer = 0 } of steps) {
    colliders.forEach((collider, i) => {
      collider.motorTorque = i < 2 ? 0 : throttle * CAR.torque;
      collider.brakeTorque = brake * CAR.brake;
      if (i < 2) collider.wheel.steerTo(steer * CAR.lock);
    });
    const solve = () =>
      colliders.forEach((collider) => solveWheel(collider, chassis, throttle > 0));
    for (let i = 0; i < seconds * 50; i++) {
      chassis.step({ substeps: () => CAR.substeps, solve });
      const { x, y, z } = body.position;
      if (++count % STRIDE === 0)
        rows.push([Math.hypot(body.velocity.x, body.velocity.z), x, y, z]);
    }
  }
  return rows;
}

/** PhysX 5's spring has no preload, which is a preloaded one whose droop is its static sag. */
function chassisOn(ground) {
  const { mounts, radius, spring, damper, travel, inertia } = CAR;
  const wheels = sprungMasses(mounts, CAR.mass).map((sprungMass, i) => {
    const droop = (sprungMass * GRAVITY) / spring;
    const compression = travel - droop;
    return {
      mount: mounts[i],
      radius,
      spring,
      damper,
      sprungMass,
      droop,
      compression,
      forceHeight: 0,
    };
  });
  const [xx, yy, zz] = inertia;
  const tensor = { xx, yy, zz, xy: 0, xz: 0, yz: 0 };
  return new Chassis({ ...CAR, inertia: tensor, hull: [], wheels, stepping: 'physx5' }, ground);
}

function solveWheel(collider, { body: pose, substep }, pullingAway) {
  const { wheel } = collider;
  if (wheel.grounded) {
    pushPreloadedSpring(wheel, pose);
    if (pullingAway) collider.unstick();
    else collider.updateStick(substep);
    collider.measureSlip(pullingAway);
    const torqued = collider.motorTorque !== 0 || collider.brakeTorque !== 0;
    const reference = Math.abs(wheel.forwardSpeed) + (torqued ? 0.1 : 4);
    if (wheel.slip !== 0) wheel.slip = (wheel.spin * CAR.radius - wheel.forwardSpeed) / reference;
    brushTyre(wheel);
  } else {
    collider.release();
  }
  collider.advanceSpin(substep);
}

/** The brush model with a parabolic pressure, and a direction that turns towards the slip as it saturates. */
function brushTyre(wheel) {
  const { forwardStiffness, sideStiffness, friction } = CAR;
  const grip = friction * Math.max(0, wheel.normalForce);
  const across = Math.tan(wheel.slipAngle);
  const demand = Math.hypot(forwardStiffness * wheel.slip, sideStiffness * across) / grip;
  if (!(demand > 0 && grip > 0)) {
    wheel.forwardForce = wheel.sideForce = 0;
    return;
  }
  const force = grip * (1 - Math.max(0, 1 - demand / 3) ** 3);
  const ratio = sideStiffness / forwardStiffness;
  const lean = demand > 2 * Math.PI ? 1 : (1 + ratio - (1 - ratio) * Math.cos(demand / 2)) / 2;
  const length = Math.hypot(wheel.slip, lean * across);
  wheel.forwardForce = (force * wheel.slip) / length;
  wheel.sideForce = (-force * lean * across) / length;
}
