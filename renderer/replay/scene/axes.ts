import { Quaternion, Vector3 } from 'three';
import type { Scene } from '../../../core/drives/run.ts';
import { RADIANS_PER_DEGREE } from '../../../core/physics/constants.ts';
import { bumpHeight } from '../../../core/physics/ground.ts';
import type { Rotation, Triple } from '../../../core/physics/vector.ts';

// The solver's axes are Unity's, which are left-handed, and three's are right-handed. So in the
// scene, x points left. Everything that comes from the solver or from a prefab passes through here.

export const UP = new Vector3(0, 1, 0);

export const placeOf = ([x, y, z]: Triple): Vector3 => new Vector3(-x, y, z);

export const turnOf = ([x, y, z, w]: Rotation): Quaternion => new Quaternion(x, -y, -z, w);

export const gradientOf = ({ slope, surface }: Scene): number =>
  surface === 'water' ? 0 : Math.tan(slope * RADIANS_PER_DEGREE);

/** The height of the ground, or of the water's surface, under a place in the scene. */
export function groundUnder(scene: Scene, { x, z }: Vector3): number {
  if (scene.surface === 'water') return 0;
  const bump = scene.bumps.find(
    ({ at, length, side }) => z > at && z < at + length && side !== (x > 0 ? 'right' : 'left'),
  );
  return gradientOf(scene) * z + (bump ? bumpHeight(bump, z) : 0);
}
