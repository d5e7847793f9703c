import {
  CLASS,
  readUnityFile,
  type UnityFile,
  type UnityObject,
} from '../../../formats/unity-yaml/file.ts';
import {
  ancestryOf,
  componentOf,
  gameObjectOf,
  nameOf,
  pointIn,
} from '../../../formats/unity-yaml/hierarchy.ts';
import { ABSENT, type YamlValue } from '../../../formats/unity-yaml/value.ts';
import { rememberByText } from '../../../text/remember.ts';
import type { Remark } from '../checks/catalogue.ts';
import type { VehicleFile, VehicleSource } from './source.ts';

// Scripts are told apart by their keys, because their ids change with VPP's edition and version.
const CONTROLLER = [/^[ \t]*gearbox\s*:/im, /^[ \t]*(axles|forwardGearRatios)\s*:/im];
const AERO = [/^[ \t]*downforceCoefficient\s*:/m];
const ROLLING = [/^[ \t]*(axleF|f)rictionFactors\s*:|^[ \t]*constantCoefficient\s*:/m];
const ANTI_ROLL = [/^[ \t]*antiRollRate\s*:/m];
const OVERRIDE = /propertyPath: (gearbox|engine|clutch|differential|driveline|tireFriction)\./;

const scriptsWith = (file: UnityFile, keys: readonly RegExp[]): UnityObject[] =>
  file.ofClass(CLASS.monoBehaviour).filter(({ text }) => keys.every((key) => key.test(text)));

const instancesIn = (file: UnityFile): UnityObject[] => file.ofClass(CLASS.prefabInstance);

/** A prefab with a VPP controller, or one that has no body of its own and only alters others. */
export function isVppPrefab(text: string): boolean {
  const file = readUnityFile(text);
  if (scriptsWith(file, CONTROLLER).length > 0) return true;
  return instancesIn(file).length > 0 && file.ofClass(CLASS.rigidbody).length === 0;
}

/** A key that VPP has renamed, by its names from the newest on. */
const renamed = (script: UnityObject, ...names: string[]): YamlValue[] => [
  names.map((name) => script.get(name)).find((value) => value.exists) ?? ABSENT,
];

/** The vehicle, and every object that it was read from. */
function readVehicle(file: UnityFile, text: string, controller: UnityObject, name: string) {
  const top = componentOf(file, controller, CLASS.transform);
  const isOn = (script: UnityObject): boolean => {
    const line = ancestryOf(file, script);
    const below = line.slice(0, Math.max(0, top ? line.indexOf(top) : 0));
    const belongs = top
      ? line.includes(top)
      : script.get('m_GameObject.fileID').text === controller.get('m_GameObject.fileID').text;
    const active = below.every((part) => gameObjectOf(file, part)?.get('m_IsActive').number !== 0);
    return belongs && active && script.get('m_Enabled').number !== 0;
  };
  const [surfaces, bars, rolling] = [AERO, ANTI_ROLL, ROLLING].map((keys) =>
    scriptsWith(file, keys).filter(isOn),
  );
  const owner = controller.get('m_GameObject.fileID').text;
  const body = file
    .ofClass(CLASS.rigidbody)
    .find((object) => object.get('m_GameObject.fileID').text === owner);
  const wheels = controller
    .get('axles')
    .children.flatMap((axle) =>
      ['leftWheel', 'rightWheel'].map((side) => file.follow(axle.get(side))),
    );
  const centre = file.follow(controller.get('centerOfMass'));

  const mounts = new Map<string, YamlValue[]>();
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

  const placeOf = (object: UnityObject | undefined, local?: YamlValue) =>
    object && top && ancestryOf(file, object).includes(top)
      ? pointIn(file, controller, object, local?.xyz)
      : undefined;
  const lineOf = (key: string) => placeOf(file.follow(controller.get(key)))?.z;
  const centres = wheels.flatMap((wheel) => placeOf(wheel, wheel?.get('center')) ?? []);
  const source: VehicleSource = {
    name,
    text,
    isUnity: true,
    root: controller.body,
    mounts,
    focus: controller.get('gearbox').keyRange,
    places: {
      wheels: centres.length === wheels.length ? centres : undefined,
      centreOfMass: placeOf(centre),
      aero: surfaces.flatMap((surface) => placeOf(surface) ?? []),
      ackermanLine: lineOf('steering.ackermanReference'),
      ratioLine: lineOf('steering.ratioReference'),
    },
  };
  const parts = [controller, body, centre, ...wheels, ...surfaces, ...bars, ...rolling];
  const objects = parts.flatMap((part) =>
    part ? [part, gameObjectOf(file, part), ...ancestryOf(file, part)] : [],
  );
  return { source, objects };
}

function whyNoVehicle(file: UnityFile): Remark {
  const instances = instancesIn(file);
  const instance = instances.find(({ text }) => OVERRIDE.test(text)) ?? instances[0];
  if (!instance) {
    const message = 'It holds no Vehicle Physics Pro controller';
    return { code: 'vpp-no-vehicle', range: undefined, message };
  }
  const base = instance.get('m_SourcePrefab');
  const guid = base.get('guid').text;
  const which = guid ? `, whose .meta file has the guid ${guid}` : '';
  return {
    code: OVERRIDE.test(instance.text) ? 'vpp-overrides-only' : 'vpp-no-vehicle',
    range: base.range ?? instance.body.keyRange,
    message: `It holds only overrides of another prefab, and no whole vehicle. Open the base prefab${which}, or unpack this one in Unity`,
  };
}

export const readPrefab = rememberByText((text): VehicleFile => {
  const file = readUnityFile(text);
  const controllers = scriptsWith(file, CONTROLLER);
  if (controllers.length === 0) return { vehicles: [], faults: [whyNoVehicle(file)] };

  const seen = new Map<string, number>();
  const read = controllers.map((controller) => {
    const name = nameOf(file, controller);
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return readVehicle(file, text, controller, count === 1 ? name : `${name} #${count}`);
  });
  return {
    vehicles: read.map(({ source }) => source),
    faults: [...new Set(read.flatMap(({ objects }) => objects))]
      .flatMap((object) => object?.fault ?? [])
      .map((fault) => ({ code: 'vpp-syntax', ...fault })),
  };
});
