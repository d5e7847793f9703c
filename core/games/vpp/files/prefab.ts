import { ABSENT, type Value } from '../../../formats/unity-yaml/value.ts';
import { rememberByText } from '../../../text/remember.ts';
import type { SourceFile } from '../../../text/source.ts';
import { readScene } from '../../../unity/read.ts';
import { CLASS, type Scene, type SceneObject } from '../../../unity/scene.ts';
import { placeIn, pointOf, tripleOf } from '../../../unity/transforms.ts';
import type { Remark } from '../checks/catalogue.ts';
import type { VehicleFile, VehicleSource } from './source.ts';

const OVERRIDE = /^(gearbox|engine|clutch|differential|driveline|tireFriction)\./;

const controllersIn = (scene: Scene): SceneObject[] =>
  scene
    .scriptsWith('gearbox')
    .filter((script) => script.has('axles') || script.get('gearbox.forwardGearRatios').exists);

const altersController = (instance: SceneObject): boolean =>
  instance
    .get('m_Modification.m_Modifications')
    .children.some((change) => OVERRIDE.test(change.get('propertyPath').text ?? ''));

/** A prefab with a VPP controller, or one that has no body of its own and only alters others. */
export function isVppPrefab(file: SourceFile): boolean {
  const scene = readScene(file);
  const has = (classId: number): boolean => scene.ofClass(classId).length > 0;
  return controllersIn(scene).length > 0 || (has(CLASS.prefabInstance) && !has(CLASS.rigidbody));
}

/** A key that VPP has renamed, by its names from the newest on. */
const renamed = (script: SceneObject, ...names: string[]): Value[] => [
  names.map((name) => script.get(name)).find((value) => value.exists) ?? ABSENT,
];

/** The vehicle, and every object that it was read from. */
function readVehicle(scene: Scene, text: string, controller: SceneObject, name: string) {
  const isBeside = (component: SceneObject): boolean =>
    component.get('m_GameObject.fileID').text === controller.get('m_GameObject.fileID').text;
  const partsWith = (...fields: string[]): SceneObject[] =>
    scene
      .scriptsWith(...fields)
      .filter((script) => script.isEnabled)
      .filter((script) => isBeside(script) || placeIn(controller, script)?.isActive);
  const surfaces = partsWith('downforceCoefficient');
  const bars = partsWith('antiRollRate');
  const rolling = partsWith('constantCoefficient', 'axleFrictionFactors', 'frictionFactors');
  const body = scene.ofClass(CLASS.rigidbody).find(isBeside);
  const wheels = controller
    .get('axles')
    .children.flatMap((axle) =>
      ['leftWheel', 'rightWheel'].map((side) => scene.follow(axle.get(side))),
    );
  const centre = controller.follow('centerOfMass');

  const mounts = new Map<string, Value[]>();
  if (body) {
    mounts.set('m_Mass', [body.get('m_Mass')]);
    mounts.set('m_Drag', renamed(body, 'm_LinearDamping', 'm_Drag'));
    mounts.set('m_AngularDrag', renamed(body, 'm_AngularDamping', 'm_AngularDrag'));
  }
  mounts.set('centerOfMass', [centre?.get('m_LocalPosition') ?? ABSENT]);
  for (let axle = 0; 2 * axle < wheels.length; axle++) {
    const pair = wheels.slice(2 * axle, 2 * axle + 2).map((wheel) => wheel?.body ?? ABSENT);
    mounts.set(`axles.${axle}.wheel`, pair);
  }
  for (const [i, bar] of bars.entries()) mounts.set(`antiRollBars.${i}`, [bar.body]);
  for (const [i, surface] of surfaces.entries()) {
    mounts.set(`aero.${i}`, [surface.body]);
    const drag = renamed(surface, 'dragCoefficientQuadratic', 'dragCoefficient');
    mounts.set(`aero.${i}.dragCoefficient`, drag);
  }
  for (const script of rolling.slice(0, 1)) {
    const coefficient = renamed(script, 'constantCoefficient', 'dynamicCoefficient', 'coefficient');
    mounts.set('rollingFriction.constantCoefficient', coefficient);
    mounts.set('rollingFriction.dynamicModel', renamed(script, 'dynamicModel', 'model'));
  }

  const placeOf = (object: SceneObject | undefined, local: Value = ABSENT) => {
    const placed = object && placeIn(controller, object);
    return placed && pointOf(placed, tripleOf(local));
  };
  const lineOf = (key: string) => placeOf(controller.follow(key))?.[2];
  const centres = wheels.map((wheel) => placeOf(wheel, wheel?.get('center')));
  const source: VehicleSource = {
    name,
    text,
    isUnity: true,
    root: controller.body,
    mounts,
    focus: controller.get('gearbox').keyRange,
    places: {
      wheels: centres.every((centre) => centre !== undefined) ? centres : undefined,
      centreOfMass: placeOf(centre),
      aero: surfaces.map((surface) => placeOf(surface)).filter((place) => place !== undefined),
      ackermanLine: lineOf('steering.ackermanReference'),
      ratioLine: lineOf('steering.ratioReference'),
    },
  };
  const parts = [controller, body, centre, ...wheels, ...surfaces, ...bars, ...rolling];
  const objects = parts.flatMap((part) => (part ? [part, part.gameObject, ...part.ancestry] : []));
  return { source, objects };
}

function whyNoVehicle(scene: Scene): Remark {
  const instances = scene.ofClass(CLASS.prefabInstance);
  const instance = instances.find(altersController) ?? instances[0];
  if (!instance) {
    const message = 'It holds no Vehicle Physics Pro controller';
    return { code: 'vpp-no-vehicle', range: undefined, message };
  }
  const base = instance.get('m_SourcePrefab');
  const guid = base.get('guid').text;
  const which = guid ? `, whose .meta file has the guid ${guid}` : '';
  return {
    code: altersController(instance) ? 'vpp-overrides-only' : 'vpp-no-vehicle',
    range: base.range ?? instance.body.keyRange,
    message: `It holds only overrides of another prefab, and no whole vehicle. Open the base prefab${which}, or unpack this one in Unity`,
  };
}

export const readPrefab = rememberByText((text): VehicleFile => {
  const scene = readScene({ path: '', text });
  const controllers = controllersIn(scene);
  if (controllers.length === 0) return { vehicles: [], faults: [whyNoVehicle(scene)] };

  const seen = new Map<string, number>();
  const read = controllers.map((controller) => {
    const name = controller.name;
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return readVehicle(scene, text, controller, count === 1 ? name : `${name} #${count}`);
  });
  return {
    vehicles: read.map(({ source }) => source),
    faults: [...new Set(read.flatMap(({ objects }) => objects))]
      .flatMap((object) => object?.stored.fault ?? [])
      .map((fault) => ({ code: 'vpp-syntax', ...fault })),
  };
});
