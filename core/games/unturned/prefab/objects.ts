import { CLASS, type Scene, type SceneObject } from '../../../unity/scene.ts';
import { placeBelow, type Placed } from '../../../unity/transforms.ts';

export const rootBodyOf = (scene: Scene): SceneObject | undefined =>
  scene.ofClass(CLASS.rigidbody).find(({ isRoot }) => isRoot);

/** Not an object with a Rigidbody of its own, nor `Nav`, which the game deletes, nor one below them. */
const isOfBody = ({ parent, path, transform }: Placed): boolean =>
  !parent ||
  (path !== 'Nav' && transform.components(CLASS.rigidbody).length === 0 && isOfBody(parent));

export const objectsOf = (body: SceneObject): Placed[] =>
  placeBelow(body).filter((object) => object.isActive && isOfBody(object));
