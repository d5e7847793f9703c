import { Vector3, type Quaternion } from 'three';
import { wheelChannel } from '../../../core/drives/channels.ts';
import { SLIP_SPEED } from '../../../core/drives/motion.ts';
import { RADIANS_PER_DEGREE as RADIANS } from '../../../core/physics/constants.ts';
import type { WheelInfo } from '../../../core/vehicle/vehicle.ts';
import type { Actor } from '../actor.ts';
import { blended, nearest, type Moment, type Sample } from '../moment.ts';
import { placeOf, turnOf, UP } from './axes.ts';

/** A tyre that slips more than either of these is marked as sliding. */
const SLIDING_SLIP = 0.25;
const SLIDING_DEGREES = 10;

/** On the body's axes, from its centre of mass. Angles are in radians, and turn as three's do. */
interface WheelPose {
  centre: Vector3;
  steer: number;
  rotation: number;
  /** Where the tyre meets the ground, and the forces there in N. */
  patch: Vector3;
  grip: Vector3;
  load: number;
  isSliding: boolean;
}

export interface Pose {
  /** Of the centre of mass, which a game may put under the ground. */
  position: Vector3;
  turn: Quaternion;
  /** Of the body. */
  middle: Vector3;
  /** The way that its nose points, on the level: radians to the right of the start's. */
  heading: number;
  wheels: WheelPose[];
}

export const inWorld = ({ position, turn }: Pick<Pose, 'position' | 'turn'>, local: Vector3) =>
  local.clone().applyQuaternion(turn).add(position);

/** It goes by speeds, since each game has its own measure of slip. */
function isSliding(sample: Sample, wheel: number): boolean {
  const read = (name: string): number => sample(wheelChannel(wheel, name));
  const speed = sample('speed');
  if (read('contact') === 0) return false;
  const rolling = speed * Math.cos(read('slipAngle') * RADIANS);
  const slip = Math.abs(read('rimSpeed') - rolling) / Math.max(SLIP_SPEED, Math.abs(speed));
  const angle = Math.abs(speed) > SLIP_SPEED ? Math.abs(read('slipAngle')) : 0;
  return slip > SLIDING_SLIP || angle > SLIDING_DEGREES;
}

function wheelPose({ x, y, z, radius }: WheelInfo, index: number, moment: Moment): WheelPose {
  const read = (name: string): number => blended(moment)(wheelChannel(index, name));
  const centre = placeOf([x, y + read('travel'), z]);
  const steer = -read('steerAngle') * RADIANS;
  return {
    centre,
    steer,
    rotation: read('rotation') * RADIANS,
    patch: centre.clone().addScaledVector(UP, -radius),
    grip: placeOf([read('sideForce'), 0, read('forwardForce')]).applyAxisAngle(UP, steer),
    load: read('load'),
    isSliding: isSliding(nearest(moment), index),
  };
}

const turnAt = (read: Sample): Quaternion =>
  turnOf([read('orientationX'), read('orientationY'), read('orientationZ'), read('orientationW')]);

export function poseAt({ wheels, outline }: Actor['info'], moment: Moment): Pose {
  const read = blended(moment);
  const position = placeOf([read('x'), read('y'), read('z')]);
  const turn = turnAt(moment.before).slerp(turnAt(moment.after), moment.share).normalize();
  const nose = new Vector3(0, 0, 1).applyQuaternion(turn);
  return {
    position,
    turn,
    middle: inWorld({ position, turn }, new Vector3(0, outline.y, outline.z)),
    heading: Math.atan2(-nose.x, nose.z),
    wheels: wheels.map((wheel, index) => wheelPose(wheel, index, moment)),
  };
}
