import { Dashboard } from '../drives/model.ts';
import { WheelColliders } from '../games/unturned/wheel-collider/wheel-colliders.ts';
import { Chassis } from '../physics/chassis.ts';
import { Ground } from '../physics/ground.ts';
import { sprungMasses } from '../physics/sprung-masses.ts';

const STOCK = {
  mass: 1,
  drag: 0.5,
  angularDrag: 0.1,
  inertia: { xx: 3.22, yy: 2.56, zz: 1.71, xy: 0, xz: 0, yz: 0 },
  axles: [1.4, -1.4],
  track: 1.1,
  radius: 0.6,
  mountY: 0.6,
  compression: 0.27,
  droop: 0.03,
  spring: 25,
  damper: 1,
  wheelMass: 2,
  dampingRate: 0.25,
  sideStiffness: 1,
  torque: 8,
  brake: 32,
  lock: 0.5,
  stepping: 'physx4',
};

/** Changes that give a car of real mass, with wheels heavy enough not to chatter. */
export const SALOON = {
  mass: 1400,
  drag: 0.05,
  inertia: { xx: 2400, yy: 2600, zz: 600, xy: 0, xz: 0, yz: 0 },
  track: 0.8,
  radius: 0.33,
  mountY: 0.1,
  droop: 0.12,
  spring: 35_000,
  damper: 3500,
  wheelMass: 400,
  dampingRate: 1,
  torque: 900,
  brake: 2500,
};

/** The stock Unturned chassis with no game on top: rear drive, front steering, constant torque. */
export function plainCar(changes = {}, ground = new Ground()) {
  const car = { ...STOCK, ...changes };
  const { radius, compression, droop, spring, damper } = car;
  const mounts = car.axles.flatMap((z) => [-car.track, car.track].map((x) => [x, car.mountY, z]));
  const masses = sprungMasses(mounts, car.mass);
  const wheel = { radius, compression, droop, spring, damper, forceHeight: 0 };
  const chassis = new Chassis(
    {
      ...car,
      hull: car.hull ?? [{ size: [2.5, 1.5, 5], centre: [0, car.mountY + 0.45, 0] }],
      wheels: mounts.map((mount, i) => ({ ...wheel, mount, sprungMass: masses[i] })),
    },
    ground,
  );
  const wheelModel = new WheelColliders(
    chassis.wheels,
    mounts.map(() => ({
      mass: car.wheelMass,
      dampingRate: car.dampingRate,
      forwardFriction: curve(0.4, 1, 0.8, 0.5),
      sidewaysFriction: curve(0.2, 1, 0.5, 0.75),
    })),
  );
  const dashboard = Object.assign(new Dashboard(), { gear: 1, steerLock: car.lock });

  function control({ throttle = 0, brake = 0, steer = 0 }) {
    wheelModel.colliders.forEach((collider, i) => {
      collider.forwardStiffness = 2;
      collider.sideStiffness = car.sideStiffness;
      collider.motorTorque = i >= mounts.length - 2 ? throttle * car.torque : 0;
      collider.brakeTorque = brake * car.brake;
      if (i < 2) collider.wheel.steerTo(steer * car.lock);
    });
  }

  /** Steps for a time, calling `each` with the step's number before each step. */
  function run(seconds, each = () => {}) {
    for (let step = 0; step < Math.round(seconds * 50); step++) {
      each(step);
      chassis.step(wheelModel);
    }
  }

  const hold = () => control({ brake: 1 });
  return { chassis, body: chassis.body, wheelModel, dashboard, control, hold, run, sample() {} };
}

export const plainDrivable = (changes = {}) => ({
  surface: 'dry',
  channels: [],
  createModel: ({ ground }) => plainCar(changes, ground),
});

function curve(extremumSlip, extremumValue, asymptoteSlip, asymptoteValue) {
  return { extremumSlip, extremumValue, asymptoteSlip, asymptoteValue };
}
