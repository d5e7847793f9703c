import type { Inertia } from '../../../physics/boxes.ts';
import { rotate } from '../../../physics/vector.ts';
import { InputError } from '../../../text/input-error.ts';
import { LIMITS } from '../../../text/limits.ts';
import { locate, type Range, type SourceFile } from '../../../text/source.ts';
import { boxOf, SOLID_COLLIDERS, solidOf } from '../../../unity/colliders.ts';
import { curveAt, readKeyframes } from '../../../unity/curve.ts';
import { whereWritten } from '../../../unity/overrides.ts';
import { rememberWithBases } from '../../../unity/project.ts';
import { readScene } from '../../../unity/read.ts';
import { CLASS, type Scene, type SceneObject } from '../../../unity/scene.ts';
import {
  depthFirst,
  placeBelow,
  pointOf,
  rotationOf,
  tripleOf,
  type Placed,
} from '../../../unity/transforms.ts';
import { locationOf, type Source } from '../../../vehicle/keys.ts';
import { BODY_PARTS, WHEEL_PARTS, type PartSpec } from './keys.ts';
import {
  mapParts,
  type Keyed,
  type Prefab,
  type PrefabPontoon,
  type PrefabWheel,
} from './prefab.ts';
import { rootBodyOf } from './recognise.ts';

const TORQUE_SAMPLES = 201;

export interface ImportedPrefab extends Prefab {
  file: SourceFile;
  /** The file name of the bundle that it was extracted from. */
  bundle?: string;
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
export const readPrefab = rememberWithBases((file, bases) => new PrefabReader(file, bases).read());

/** Not an object with a Rigidbody of its own, nor `Nav`, which the game deletes, nor one below them. */
const isOfBody = ({ parent, path, transform }: Placed): boolean =>
  !parent ||
  (path !== 'Nav' && transform.components(CLASS.rigidbody).length === 0 && isOfBody(parent));

class PrefabReader {
  private readonly scene: Scene;
  private readonly rigidbody: SceneObject;
  /** Inactive ones too: the game finds those by name. */
  private readonly objects: Placed[];

  constructor(
    private readonly file: SourceFile,
    bases: readonly SourceFile[],
  ) {
    this.scene = readScene(file, bases);
    this.rigidbody = rootBodyOf(this.scene) ?? this.refuseBodiless();
    this.objects = placeBelow(this.rigidbody);
    for (const { transform } of this.objects) this.requireReadable(transform);
  }

  read(): ImportedPrefab {
    const { rigidbody, file } = this;
    // The game switches a wheel's own object on, but not those above it.
    const wheels = this.enabled(CLASS.wheelCollider, ({ parent }) => parent?.isActive ?? true);
    if (wheels.length > LIMITS.wheels)
      throw new InputError(`A vehicle may have ${LIMITS.wheels} wheels at most`, {
        file: file.path,
      });
    const colliders = SOLID_COLLIDERS.flatMap((classId) => this.enabled(classId))
      .filter(({ component }) => component.get('m_IsTrigger').text !== '1')
      .map(({ object, component }) => ({ object, component, ...solidOf(object, component) }));
    const cog = this.find('Cog');
    return {
      file,
      bundle: this.scene.bundle,
      body: mapParts(BODY_PARTS, (part) => this.number(rigidbody, 'Rigidbody', part)),
      solids: colliders.flatMap(({ solid }) => solid ?? []),
      solidsSource: this.sourceOf(colliders.find(({ solid }) => solid)?.component ?? rigidbody),
      inertia: this.storedInertia(),
      wheels: wheels.map((wheel) => this.wheel(wheel)),
      tireCount: this.find('Tires')?.transform.children.length ?? 0,
      cog: cog && { value: cog.position, source: this.sourceOf(cog.transform) },
      waterCentre: this.find('Water_Center')?.position,
      pontoons: this.pontoons(),
      torqueCurve: this.torqueCurve(),
      omissions: this.omissions(colliders),
      rigidbody,
      wheelColliders: wheels.map(({ component }) => component),
    };
  }

  private refuseBodiless(): never {
    const { scene, file } = this;
    scene.objects.forEach((object) => this.requireReadable(object));
    const gap = scene.gaps.at(0);
    if (gap) throw new InputError(gap.cause, locate(file, gap.instance.range));
    throw new InputError('The prefab’s root object has no Rigidbody', locate(file));
  }

  private find(path: string): Placed | undefined {
    return this.objects.find((object) => object.path === path);
  }

  private attached(classId: number, isOn = ({ isActive }: Placed) => isActive): Attached[] {
    return this.objects
      .filter((object) => isOn(object) && isOfBody(object))
      .flatMap((object) =>
        object.transform
          .components(classId)
          .map((component) => ({ object, component: this.requireReadable(component) })),
      );
  }

  private enabled(classId: number, isOn?: (object: Placed) => boolean): Attached[] {
    return this.attached(classId, isOn).filter(({ component }) => component.isEnabled);
  }

  private requireReadable(object: SceneObject): SceneObject {
    const { fault } = object.stored;
    if (fault) throw new InputError(fault.message, locate(this.file, fault.range));
    return object;
  }

  private sourceOf(object: SceneObject, field?: string): Source {
    const { bundle } = this.scene;
    if (bundle !== undefined) return { kind: 'bundle', note: `${bundle}, ${object.name}` };
    const value = field && object.get(field).exists ? object.get(field) : object.body;
    return { kind: 'file', location: whereWritten(value, this.file) };
  }

  private number(component: SceneObject, className: string, { field }: PartSpec): Keyed {
    const { number, exists, text } = this.requireReadable(component).get(field);
    const key = `${className}.${field}`;
    const source = this.sourceOf(component, field);
    if (number !== undefined) return { key, value: number, source };
    const fault = exists ? `is "${text}", which is not a number` : 'is missing';
    throw new InputError(`${key} ${fault}`, locationOf(source) ?? { file: this.file.path });
  }

  private wheel({ object, component }: Attached): PrefabWheel {
    const parts = mapParts(WHEEL_PARTS, (part) => this.number(component, 'WheelCollider', part));
    parts.radius.value *= Math.abs(object.scale[1]);
    parts['suspension.distance'].value *= Math.abs(object.scale[1]);
    const centre = pointOf(object, tripleOf(component.get('m_Center')));
    return {
      path: object.path,
      isActive: object.isActive,
      centre: { value: centre, source: this.sourceOf(object.transform, 'm_LocalPosition') },
      parts,
    };
  }

  private pontoons(): PrefabPontoon[] {
    return this.attached(CLASS.boxCollider)
      .filter(({ object }) => /^Buoyancy\/[^/]*$/.test(object.path))
      .map((pontoon) => ({
        box: { ...boxOf(pontoon.object, pontoon.component), centre: pontoon.object.position },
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

  private torqueCurve(): Prefab['torqueCurve'] {
    const field = 'engineRpmToTorqueCurve';
    const script = depthFirst(this.objects)
      .flatMap(({ transform }) => transform.components(CLASS.monoBehaviour))
      .find((candidate) => candidate.has(field));
    if (!script) return undefined;
    const keys = readKeyframes(this.requireReadable(script).get(field));
    const value = Array.from({ length: TORQUE_SAMPLES }, (_, i) =>
      curveAt(keys, i / (TORQUE_SAMPLES - 1)),
    );
    return { value, source: this.sourceOf(script, field) };
  }

  private omissions(colliders: (Attached & { leftOut?: string })[]): ImportedPrefab['omissions'] {
    const meshes = colliders
      .filter(({ leftOut }) => leftOut)
      .map(({ object, component, leftOut }) => ({
        message: `The mesh collider of ${object.path || 'the root'} is left out of the body’s shape and inertia: ${leftOut}.`,
        range: component.body.keyRange,
      }));
    const nested = this.scene.gaps.map(({ cause, instance }) => ({
      message: `${cause}. Any colliders in that are left out.`,
      range: instance.range,
    }));
    const constraints = this.rigidbody.get('m_Constraints');
    const frozen = 'The Rigidbody’s frozen axes are not simulated.';
    return [
      ...meshes,
      ...nested,
      ...(constraints.number ? [{ message: frozen, range: constraints.keyRange }] : []),
    ];
  }
}
