import type { Box, Inertia } from '../../../physics/boxes.ts';
import { rotate, type Triple } from '../../../physics/vector.ts';
import { InputError } from '../../../text/input-error.ts';
import { LIMITS } from '../../../text/limits.ts';
import { rememberByFile } from '../../../text/remember.ts';
import { locate, type Range, type SourceFile } from '../../../text/source.ts';
import { curveAt, readKeyframes } from '../../../unity/curve.ts';
import { readScene } from '../../../unity/read.ts';
import { CLASS, type Scene, type SceneObject } from '../../../unity/scene.ts';
import { pointOf, rotationOf, scaled, tripleOf, type Placed } from '../../../unity/transforms.ts';
import type { Source } from '../../../vehicle/keys.ts';
import { BODY_PARTS, WHEEL_PARTS, type PartSpec } from './keys.ts';
import { objectsOf, rootBodyOf } from './objects.ts';
import {
  mapParts,
  type Keyed,
  type Prefab,
  type PrefabPontoon,
  type PrefabWheel,
} from './prefab.ts';

/** Colliders whose shape isn't read, by class. */
const OTHER_SHAPES: Record<number, string> = { 64: 'mesh', 135: 'sphere', 136: 'capsule' };
const TORQUE_SAMPLES = 201;

export interface ImportedPrefab extends Prefab {
  /** What the game has and the model lacks. */
  omissions: { message: string; range?: Range }[];
  /** The components that were read, for editing them. */
  rigidbody: SceneObject;
  wheelColliders: SceneObject[];
}

interface Attached {
  object: Placed;
  component: SceneObject;
}

/** Throws `InputError` for a file that has no body, or whose physics can't be read. */
export const readPrefab = rememberByFile((file) => new PrefabReader(file).read(), 8);

class PrefabReader {
  private readonly scene: Scene;
  private readonly rigidbody: SceneObject;
  private readonly objects: Placed[];

  constructor(private readonly file: SourceFile) {
    this.scene = readScene(file);
    const rigidbody = rootBodyOf(this.scene);
    if (!rigidbody) {
      this.scene.objects.forEach((object) => this.requireReadable(object));
      throw new InputError('The prefab’s root object has no Rigidbody', locate(file));
    }
    this.rigidbody = rigidbody;
    this.objects = objectsOf(rigidbody);
    for (const { transform } of this.objects) this.requireReadable(transform);
  }

  read(): ImportedPrefab {
    const { rigidbody } = this;
    const wheels = this.enabled(CLASS.wheelCollider);
    if (wheels.length > LIMITS.wheels)
      throw new InputError(`A vehicle may have ${LIMITS.wheels} wheels at most`, locate(this.file));
    const solids = this.solid(CLASS.boxCollider);
    const cog = this.objects.find(({ path }) => path === 'Cog');
    return {
      body: mapParts(BODY_PARTS, (part) => this.number(rigidbody, part)),
      boxes: solids.map((solid) => boxOf(solid)).filter(({ size }) => size.every(Boolean)),
      boxesSource: this.sourceOf(solids[0]?.component ?? rigidbody),
      inertia: this.storedInertia(),
      wheels: wheels.map((wheel) => this.wheel(wheel)),
      cog: cog && { value: cog.position, source: this.sourceOf(cog.transform) },
      waterCentre: this.objects.find(({ path }) => path === 'Water_Center')?.position,
      pontoons: this.pontoons(),
      torqueCurve: this.torqueCurve(),
      omissions: this.omissions(),
      rigidbody,
      wheelColliders: wheels.map(({ component }) => component),
    };
  }

  private attached(classId: number): Attached[] {
    return this.objects.flatMap((object) =>
      object.transform
        .components(classId)
        .map((component) => ({ object, component: this.requireReadable(component) })),
    );
  }

  private enabled(classId: number): Attached[] {
    return this.attached(classId).filter(({ component }) => component.isEnabled);
  }

  private solid(classId: number): Attached[] {
    return this.enabled(classId).filter(
      ({ component }) => component.get('m_IsTrigger').text !== '1',
    );
  }

  private requireReadable(object: SceneObject): SceneObject {
    const { fault } = object.stored;
    if (fault) throw new InputError(fault.message, locate(this.file, fault.range));
    return object;
  }

  private sourceOf(object: SceneObject, field?: string): Source {
    const range = (field ? object.get(field) : object.body).keyRange;
    return { kind: 'file', location: locate(this.file, range) };
  }

  private number(component: SceneObject, { field }: PartSpec): Keyed {
    const written = this.requireReadable(component).get(field);
    const key = `${component.body.key}.${field}`;
    if (written.number === undefined) {
      const fault = written.exists ? `is "${written.text}", which is not a number` : 'is missing';
      const range = written.keyRange ?? component.body.keyRange;
      throw new InputError(`${key} ${fault}`, locate(this.file, range));
    }
    return { key, value: written.number, source: this.sourceOf(component, field) };
  }

  private wheel({ object, component }: Attached): PrefabWheel {
    const parts = mapParts(WHEEL_PARTS, (part) => this.number(component, part));
    parts.radius.value *= Math.abs(object.scale[1]);
    parts['suspension.distance'].value *= Math.abs(object.scale[1]);
    const centre = pointOf(object, tripleOf(component.get('m_Center')));
    return {
      path: object.path,
      centre: { value: centre, source: this.sourceOf(object.transform, 'm_LocalPosition') },
      parts,
    };
  }

  private pontoons(): PrefabPontoon[] {
    return this.attached(CLASS.boxCollider)
      .filter(({ object }) => /^Buoyancy\/[^/]*$/.test(object.path))
      .map((pontoon) => ({
        box: { ...boxOf(pontoon), centre: pontoon.object.position },
        thickness: Math.min(...tripleOf(pontoon.component.get('m_Size'))),
      }));
  }

  /** Unity 2022 can store principal moments and their axes in place of deriving them. */
  private storedInertia(): Prefab['inertia'] {
    const { rigidbody } = this;
    if (rigidbody.get('m_ImplicitTensor').text !== '0') return undefined;
    const rotation = rotationOf(rigidbody.get('m_InertiaRotation'));
    const moments = tripleOf(rigidbody.get('m_InertiaTensor'));
    const axes = moments.map((_, i) => rotate([+(i === 0), +(i === 1), +(i === 2)], rotation));
    const entry = (a: number, b: number): number =>
      axes.reduce((sum, axis, i) => sum + moments[i] * axis[a] * axis[b], 0);
    const value: Inertia = {
      ...{ xx: entry(0, 0), yy: entry(1, 1), zz: entry(2, 2) },
      ...{ xy: entry(0, 1), xz: entry(0, 2), yz: entry(1, 2) },
    };
    return { value, source: this.sourceOf(rigidbody, 'm_InertiaTensor') };
  }

  /** Found by its field's name, which holds even where a project gave the script another GUID. */
  private torqueCurve(): Prefab['torqueCurve'] {
    const field = 'engineRpmToTorqueCurve';
    const script = this.rigidbody.components(CLASS.monoBehaviour).find((own) => own.has(field));
    if (!script) return undefined;
    const keys = readKeyframes(this.requireReadable(script).get(field));
    const value = Array.from({ length: TORQUE_SAMPLES }, (_, i) =>
      curveAt(keys, i / (TORQUE_SAMPLES - 1)),
    );
    return { value, source: this.sourceOf(script, field) };
  }

  private omissions(): ImportedPrefab['omissions'] {
    const shapes = Object.entries(OTHER_SHAPES).flatMap(([classId, shape]) =>
      this.solid(Number(classId)).map(({ object, component }) => ({
        message: `The ${shape} collider of ${object.path || 'the root'} is left out of the body’s shape and inertia: only boxes are read.`,
        range: component.body.keyRange,
      })),
    );
    const nested = this.scene.ofClass(CLASS.prefabInstance).filter(isNested);
    const constraints = this.rigidbody.get('m_Constraints');
    const frozen = 'The Rigidbody’s frozen axes are not simulated.';
    return [
      ...shapes,
      ...nested.map(({ body }) => ({
        message: 'A nested prefab is left out. Unpack it in Unity if it holds colliders.',
        range: body.keyRange,
      })),
      ...(constraints.number ? [{ message: frozen, range: constraints.keyRange }] : []),
    ];
  }
}

/** Before Unity 2018.3 every prefab held one object of this class, which stands for itself. */
const isNested = (instance: SceneObject): boolean => instance.get('m_SourcePrefab.guid').exists;

function boxOf({ object, component }: Attached): Box {
  const [x, y, z] = scaled(tripleOf(component.get('m_Size')), object.scale);
  const size: Triple = [Math.abs(x), Math.abs(y), Math.abs(z)];
  const centre = pointOf(object, tripleOf(component.get('m_Center')));
  return { size, centre, rotation: object.rotation };
}
