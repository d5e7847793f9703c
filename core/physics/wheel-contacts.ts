import type { Ground, Plane } from './ground.ts';
import type { RigidBody } from './rigid-body.ts';
import { Vector } from './vector.ts';
import type { Wheel } from './wheel.ts';

/** A strut that leans further than this from the ground's normal (as a cosine) finds no ground. */
const MIN_ALIGNMENT = 0.1;

/**
 * The geometry between wheels and ground. It works on the body's axes, where every strut points
 * along y and every mount is a constant, so that only the ground and the velocities need turning.
 */
export class WheelContacts {
  private readonly scratch = new Vector();

  constructor(
    private readonly wheels: readonly Wheel[],
    private readonly body: RigidBody,
    private readonly ground: Ground,
  ) {
    for (const wheel of wheels) wheel.plane = ground.base;
  }

  /** Finds the plane under each wheel, which then serves for the whole step. */
  castRays(): void {
    const { wheels, body, ground, scratch } = this;
    if (ground.bumps.length === 0) return;
    for (let i = 0; i < wheels.length; i++) {
      const wheel = wheels[i];
      scratch.copy(wheel.mount).y += wheel.jounce - wheel.spec.compression - wheel.spec.radius;
      body.toWorld(scratch, scratch).addScaled(body.position, 1);
      wheel.plane = ground.planeUnder(scratch, wheel.bumpPlane);
    }
  }

  /**
   * Gives each wheel its jounce, its directions along the ground, and its speeds along those.
   * `perSecond` is one over the time since they were last measured.
   */
  measure(perSecond: number): void {
    const { wheels, body } = this;
    const { right, up, forward, velocity, spin, position } = body;
    const vx = velocity.dot(right);
    const vy = velocity.dot(up);
    const vz = velocity.dot(forward);
    const wx = spin.dot(right);
    const wy = spin.dot(up);
    const wz = spin.dot(forward);

    // Of the current plane: its normal n, the centre of mass's height, and the unsteered directions
    // f = right × n (whose x is 0) and s = n × f. Most often all wheels share one plane.
    let plane: Plane | undefined;
    let nx = 0,
      ny = 1,
      nz = 0,
      perNy = 1,
      height = 0;
    let fy = 0,
      fz = 1,
      sx = 1,
      sy = 0,
      sz = 0;

    for (let i = 0; i < wheels.length; i++) {
      const wheel = wheels[i];
      if (wheel.plane !== plane) {
        plane = wheel.plane;
        const { normal } = plane;
        // No ground leans across the road, so a normal has no x.
        nx = normal.y * right.y + normal.z * right.z;
        ny = normal.y * up.y + normal.z * up.z;
        nz = normal.y * forward.y + normal.z * forward.z;
        height = normal.y * position.y + normal.z * position.z - plane.offset;
        perNy = 1 / ny;
        sx = Math.sqrt(ny * ny + nz * nz);
        const perLength = 1 / sx;
        fy = -nz * perLength;
        fz = ny * perLength;
        sy = -nx * fz;
        sz = nx * fy;
      }

      const { radius, compression, droop } = wheel.spec;
      const { x, y, z } = wheel.mount;
      const reach = (height + nx * x + ny * y + nz * z) * perNy;
      const travel = compression + radius - reach;
      if (!(ny > MIN_ALIGNMENT && travel > -droop)) {
        wheel.grounded = wheel.onBumpStop = false;
        wheel.jounce = -droop;
        wheel.jounceRate = wheel.forwardSpeed = wheel.sideSpeed = 0;
        continue;
      }
      const jounce = travel < compression ? travel : compression;
      wheel.grounded = true;
      wheel.onBumpStop = travel > compression;
      wheel.overTravel = travel - jounce;
      wheel.jounceRate = (jounce - wheel.jounce) * perSecond;
      wheel.jounce = jounce;

      const { normal, heading, side, steerSin, steerCos } = wheel;
      normal.x = nx;
      normal.y = ny;
      normal.z = nz;
      heading.x = sx * steerSin;
      heading.y = fy * steerCos + sy * steerSin;
      heading.z = fz * steerCos + sz * steerSin;
      side.x = sx * steerCos;
      side.y = sy * steerCos - fy * steerSin;
      side.z = sz * steerCos - fz * steerSin;

      const patchY = y - reach;
      const px = vx + wy * z - wz * patchY;
      const py = vy + wz * x - wx * z;
      const pz = vz + wx * patchY - wy * x;
      wheel.forwardSpeed = px * heading.x + py * heading.y + pz * heading.z;
      wheel.sideSpeed = px * side.x + py * side.y + pz * side.z;
    }
  }

  /** Lets the wheels' forces act on the body's velocities for one substep. */
  push(substep: { readonly seconds: number }): void {
    const { wheels, body, scratch } = this;
    let forceX = 0,
      forceY = 0,
      forceZ = 0;
    let torqueX = 0,
      torqueY = 0,
      torqueZ = 0;
    for (let i = 0; i < wheels.length; i++) {
      const wheel = wheels[i];
      if (!wheel.grounded) continue;
      const { normal, heading, side, normalForce, forwardForce, sideForce, mount } = wheel;
      const x = normal.x * normalForce + heading.x * forwardForce + side.x * sideForce;
      const y = normal.y * normalForce + heading.y * forwardForce + side.y * sideForce;
      const z = normal.z * normalForce + heading.z * forwardForce + side.z * sideForce;
      forceX += x;
      forceY += y;
      forceZ += z;
      torqueX += wheel.forceY * z - mount.z * y;
      torqueY += mount.z * x - mount.x * z;
      torqueZ += mount.x * y - wheel.forceY * x;
    }
    const time = substep.seconds;
    scratch.set(forceX, forceY, forceZ);
    body.velocity.addScaled(body.toWorld(scratch, scratch), time / body.mass);
    scratch.set(torqueX, torqueY, torqueZ);
    body.spin.addScaled(body.toWorld(body.divideByInertia(scratch), scratch), time);
  }
}
