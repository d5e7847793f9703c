import { Euler, MathUtils, Quaternion, Vector3, type Box3, type PerspectiveCamera } from 'three';
import type { Scene } from '../../../core/drives/run.ts';
import { RADIANS_PER_DEGREE as RADIANS } from '../../../core/physics/constants.ts';
import type { Actor } from '../actor.ts';
import { blended } from '../moment.ts';
import { gradientOf } from './axes.ts';
import type { Pose } from './pose.ts';

export const CAMERAS = {
  chase: 'Chase',
  orbit: 'Orbit',
  above: 'Above',
  side: 'Side',
  behind: 'Behind',
};
export type CameraName = keyof typeof CAMERAS;

export type Followed = Actor['side'] | 'both' | 'course';

/** What the user has dragged the camera to. Angles are in degrees. */
export interface Aim {
  /** The way that the orbit camera looks, to the right of the vehicle's nose, and downward. */
  around: number;
  down: number;
  zoom: number;
}

export const FIRST_AIM: Aim = { around: -128, down: 17, zoom: 1 };

/** Each lens's angle of view, and the room about a vehicle in its own sizes. A long lens draws to scale. */
const LENSES: Record<CameraName, { angle: number; room: number }> = {
  chase: { angle: 45, room: 1.9 },
  orbit: { angle: 30, room: 1.4 },
  above: { angle: 6, room: 2.6 },
  side: { angle: 9, room: 1.4 },
  behind: { angle: 9, room: 1.9 },
};
/** The camera draws back for a second vehicle up to this many lengths away, and lets go of it by twice that. */
const REACH = 3;

export interface Posed {
  actor: Actor;
  pose: Pose;
}

export interface Shot {
  camera: CameraName;
  aim: Aim;
  /** Those to keep in view. It never loses the last. */
  followed: readonly Posed[];
  /** To be shown whole, in their place. */
  whole?: Box3;
}

function turnFor({ camera, aim, followed, whole }: Shot, scene: Scene): Quaternion {
  const { actor, pose } = followed[followed.length - 1];
  const heading = whole ? 0 : pose.heading / RADIANS;
  // Halfway to the direction of travel, so that a slide shows.
  const slide =
    Math.max(0, Math.sign(blended(actor.moment)('speed'))) * blended(actor.moment)('bodySlip');
  const [look, down] = {
    chase: [heading + slide / 2, 15],
    orbit: [heading + aim.around, aim.down],
    // The start's direction points right, since panes are wider than they are tall.
    above: [-90, 90],
    side: [heading - 90, 1.5],
    behind: [heading, 1.5],
  }[camera];
  const uphill = camera === 'above' ? 0 : Math.atan(gradientOf(scene) * Math.cos(look * RADIANS));
  return new Quaternion().setFromEuler(
    new Euler(uphill - down * RADIANS, Math.PI - look * RADIANS, 0, 'YXZ'),
  );
}

/** The middle of what must be seen, and its reach along the camera's own axes. */
function subjectOf({ camera, followed, whole }: Shot, toCamera: Quaternion): [Vector3, Vector3] {
  const sizeOnAxes = (way: Vector3): Vector3 => {
    const { x, y, z } = way.clone().applyQuaternion(toCamera);
    return new Vector3(Math.abs(x), Math.abs(y), Math.abs(z));
  };
  const { actor, pose } = followed[followed.length - 1];
  const { width, height, length } = actor.info.outline;
  const radius = Math.max(1, Math.hypot(width, height, length) / 2);
  if (whole) {
    const { x, z } = whole.getSize(new Vector3()).multiplyScalar(0.54);
    const reach = sizeOnAxes(new Vector3(x, 0, 0)).add(sizeOnAxes(new Vector3(0, 0, z)));
    return [whole.getCenter(new Vector3()), reach.addScalar(2 * radius)];
  }

  // Only a steep tilt needs more headroom, so the camera holds still while a car dives and leans.
  const tilt = Math.abs(new Vector3(0, 0, length / 2).applyQuaternion(pose.turn).y);
  const upright = Math.max(height / 2 + 0.5, tilt + height / 4);
  const level = { side: [length / 2, upright], behind: [width / 2, 0.8 * upright] }[
    camera as string
  ];
  const [across, up] = level ?? [radius, camera === 'above' ? 0.7 * radius : 0.75 * radius];
  const reach = new Vector3(across, up, 0).multiplyScalar(LENSES[camera].room);
  const offset = followed[0].pose.middle.clone().sub(pose.middle);
  offset.multiplyScalar(MathUtils.clamp(2 - offset.length() / (REACH * length), 0, 1) / 2);
  const target = pose.middle.clone().add(offset);
  // The chase camera looks over the roof, at the road ahead.
  if (camera === 'chase') target.y += 0.3 * radius;
  return [target, reach.add(sizeOnAxes(offset))];
}

/** Where a camera looks, and how many metres from there to the top of its picture. */
export interface Framing {
  target: Vector3;
  halfHeight: number;
}

/** Everything follows from the moment alone, so a moment always looks the same. */
export function aimCamera(lens: PerspectiveCamera, shot: Shot, scene: Scene): Framing {
  lens.fov = LENSES[shot.camera].angle;
  lens.quaternion.copy(turnFor(shot, scene));
  const [target, reach] = subjectOf(shot, lens.quaternion.clone().invert());
  const spread = Math.tan((lens.fov * RADIANS) / 2);
  const distance = (Math.max(reach.y, reach.x / lens.aspect) / spread + reach.z) / shot.aim.zoom;
  lens.position.set(0, 0, distance).applyQuaternion(lens.quaternion).add(target);
  lens.near = distance / 12;
  lens.far = 6 * (distance + Math.abs(target.y - gradientOf(scene) * target.z)) + 6000;
  lens.updateProjectionMatrix();
  lens.updateMatrixWorld();
  return { target, halfHeight: distance * spread };
}
