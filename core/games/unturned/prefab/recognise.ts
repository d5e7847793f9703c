import { baseName, extensionOf } from '../../../text/paths.ts';
import type { SourceFile } from '../../../text/source.ts';
import { overriddenPaths } from '../../../unity/overrides.ts';
import { readScene } from '../../../unity/read.ts';
import { CLASS, type Scene, type SceneObject } from '../../../unity/scene.ts';
import { PREFAB_NAME } from '../files/links.ts';

export const rootBodyOf = (scene: Scene): SceneObject | undefined =>
  scene.ofClass(CLASS.rigidbody).find(({ isRoot }) => isRoot);

/** Fields of Vehicle Physics Pro's controller and wheels. */
const VPP_FIELDS = ['gearbox', 'forwardGearRatios', 'axles', 'suspensionAnchor'];
const VPP_OVERRIDE = /^(gearbox|engine|clutch|differential|driveline|tireFriction|axles|brakes)\./;
const OWN_OVERRIDE = /^(m_Suspension|m_\w+Friction\.|m_WheelDampingRate|engineRpmToTorqueCurve)/;
const OWN_CHILDREN = ['Seats', 'Tires', 'Buoyancy', 'Rotors', 'Cog'];

/** Of a base that can't be read, the overrides are all that is known. */
const overrides = ({ gaps }: Scene, pattern: RegExp): boolean =>
  gaps.some(({ instance }) => overriddenPaths(instance.body).some((path) => pattern.test(path)));

/** Whether it shows that it is meant as a vehicle. A crate has a Rigidbody too. */
export function looksLikeVehicle(file: SourceFile, neighbours?: readonly SourceFile[]): boolean {
  const scene = readScene(file, neighbours);
  return (
    baseName(file.path).toLowerCase() === PREFAB_NAME.toLowerCase() ||
    scene.ofClass(CLASS.wheelCollider).length > 0 ||
    !!rootBodyOf(scene)?.children.some(({ name }) => OWN_CHILDREN.includes(name)) ||
    overrides(scene, OWN_OVERRIDE)
  );
}

/** A prefab that can be driven, or is meant to be, and has nothing of Vehicle Physics Pro's. */
export function isVehiclePrefab(file: SourceFile, neighbours?: readonly SourceFile[]): boolean {
  if (extensionOf(file.path) !== '.prefab') return false;
  const scene = readScene(file, neighbours);
  if (scene.bundle !== undefined) return true;
  const mayHaveBody = scene.ofClass(CLASS.rigidbody).length > 0 || scene.gaps.length > 0;
  if (!mayHaveBody || scene.scriptsWith(...VPP_FIELDS).length > 0) return false;
  const isMeant = rootBodyOf(scene) !== undefined || looksLikeVehicle(file, neighbours);
  return isMeant && !overrides(scene, VPP_OVERRIDE);
}
