import { ABSENT, type Value } from '../../../formats/unity-yaml/value.ts';
import type { SourceFile } from '../../../text/source.ts';
import { overriddenPaths } from '../../../unity/overrides.ts';
import { rememberWithBases } from '../../../unity/project.ts';
import { readScene } from '../../../unity/read.ts';
import { CLASS, type Gap, type Scene, type SceneObject } from '../../../unity/scene.ts';
import { placeIn, pointOf, tripleOf } from '../../../unity/transforms.ts';
import type { Code, Remark } from '../checks/catalogue.ts';
import type { VehicleFile, VehicleSource } from './source.ts';

const OVERRIDE = /^(gearbox|engine|clutch|differential|driveline|tireFriction)\./;

const controllersIn = (scene: Scene): SceneObject[] =>
  scene
    .scriptsWith('gearbox')
    .filter((script) => script.has('axles') || script.get('gearbox.forwardGearRatios').exists);

const altersController = ({ instance }: Gap): boolean =>
  overriddenPaths(instance.body).some((path) => OVERRIDE.test(path));

/** A prefab with a VPP controller, or one that may have inherited a controller from an unread base. */
export function isVppPrefab(file: SourceFile, neighbours?: readonly SourceFile[]): boolean {
  const scene = readScene(file, neighbours);
  return controllersIn(scene).length > 0 || scene.gaps.length > 0;
}

const baseMissing = ({ instance, cause }: Gap, code: Code, outcome: string): Remark => ({
  code,
  range: instance.body.get('m_SourcePrefab').range ?? instance.range,
  message: `${cause}. ${outcome}`,
});

const FIND_IT = 'Open the Unity project’s Assets folder, with the base prefab and its .meta file';

/** Those of a scene's unread prefabs that would hang below the vehicle. */
const gapsBelow = (scene: Scene, controller: SceneObject): Gap[] =>
  scene.gaps.filter(({ instance }) => {
    const parent = scene.follow(instance.body.get('m_Modification.m_TransformParent'));
    return parent && placeIn(controller, parent);
  });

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
    const [factors] = renamed(script, 'axleFrictionFactors', 'frictionFactors');
    for (const [axle, factor] of factors.children.entries())
      mounts.set(`axles.${axle}.rollingFrictionFactor`, [factor]);
  }

  const placeOf = (object: SceneObject | undefined, local: Value = ABSENT) => {
    const placed = object && placeIn(controller, object);
    return placed && pointOf(placed, tripleOf(local));
  };
  const lineOf = (key: string) => placeOf(controller.follow(key))?.[2];
  const centres = wheels.map((wheel) => placeOf(wheel, wheel?.get('center')));
  const gaps = gapsBelow(scene, controller);
  const source: VehicleSource = {
    name,
    text,
    isUnity: true,
    root: controller.body,
    mounts,
    gaps: gaps.map((gap) =>
      baseMissing(gap, 'vpp-base-missing', 'Any parts in that are left out.'),
    ),
    focus: controller.get('gearbox').keyRange ?? controller.stored.instance?.range,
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
  const lostWheels = (wheels.includes(undefined) ? gaps : []).map((gap) =>
    baseMissing(gap, 'vpp-overrides-only', `Without it ${name} lacks wheels. ${FIND_IT}`),
  );
  return { source, objects, lostWheels };
}

function whyNoVehicle({ gaps }: Scene): Remark {
  const altering = gaps.find(altersController);
  const gap = altering ?? gaps.at(0);
  const outcome = `Without it there are only overrides, and no whole vehicle. ${FIND_IT}`;
  if (gap) return baseMissing(gap, altering ? 'vpp-overrides-only' : 'vpp-no-vehicle', outcome);
  const message = 'It holds no Vehicle Physics Pro controller';
  return { code: 'vpp-no-vehicle', range: undefined, message };
}

export const readPrefab = rememberWithBases((file, bases): VehicleFile => {
  const scene = readScene(file, bases);
  const controllers = controllersIn(scene);
  if (controllers.length === 0) return { vehicles: [], faults: [whyNoVehicle(scene)] };

  const seen = new Map<string, number>();
  const read = controllers.map((controller) => {
    const name = controller.name;
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return readVehicle(scene, file.text, controller, count === 1 ? name : `${name} #${count}`);
  });
  return {
    vehicles: read.map(({ source }) => source),
    faults: [
      ...[...new Set(read.flatMap(({ objects }) => objects))]
        .flatMap((object) => object?.stored.fault ?? [])
        .map((fault): Remark => ({ code: 'vpp-syntax', ...fault })),
      ...read.flatMap(({ lostWheels }) => lostWheels),
    ],
  };
});
