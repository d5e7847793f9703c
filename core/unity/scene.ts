import type { YamlFault } from '../formats/studio-yaml/parse.ts';
import type { UnityDocument } from '../formats/unity-yaml/file.ts';
import type { Value } from '../formats/unity-yaml/value.ts';
import { LIMITS } from '../text/limits.ts';

/** Unity's numbers for its built-in classes. */
export const CLASS = {
  gameObject: 1,
  transform: 4,
  mesh: 43,
  rigidbody: 54,
  meshCollider: 64,
  boxCollider: 65,
  monoBehaviour: 114,
  sphereCollider: 135,
  capsuleCollider: 136,
  wheelCollider: 146,
  rectTransform: 224,
  prefabInstance: 1001,
} as const;

/** One object, as a reader gives it. */
export interface StoredObject {
  readonly classId: number;
  readonly fileId: string;
  readonly body: Value;
  readonly fault?: YamlFault;
  /** What brought it in from a base prefab. Its lists then don't name what was added to it since. */
  readonly instance?: UnityDocument;
  /** False only when no field's name matches. It spares parsing every script of a scene. */
  mentions(pattern: RegExp): boolean;
}

/** An instance whose base, or a base of that, couldn't be read. A model is none: it holds no physics. */
export interface Gap {
  instance: UnityDocument;
  /** A sentence, without its full stop. */
  cause: string;
}

/** The objects of a prefab or a scene, whichever reader gave them. */
export class Scene {
  private readonly byFileId = new Map<string, SceneObject>();
  private readonly byPointer = new Map<string, Map<string, SceneObject[]>>();
  readonly objects: readonly SceneObject[];
  readonly gaps: readonly Gap[];
  /** The file name of the bundle that it came from. Its values then have no place in a text. */
  readonly bundle?: string;

  constructor(stored: readonly StoredObject[], from: { gaps?: Gap[]; bundle?: string } = {}) {
    this.gaps = from.gaps ?? [];
    this.bundle = from.bundle;
    this.objects = stored.map((object) => new SceneObject(this, object));
    for (const object of this.objects) this.byFileId.set(object.fileId, object);
  }

  ofClass(classId: number): SceneObject[] {
    return this.objects.filter((object) => object.classId === classId);
  }

  /** Scripts are known by their fields, as their GUIDs change with a project and a version. */
  scriptsWith(...fields: string[]): SceneObject[] {
    return this.ofClass(CLASS.monoBehaviour).filter((script) => script.has(...fields));
  }

  /** What a `{fileID: …}` points at, when that is in this scene. */
  follow(pointer: Value): SceneObject | undefined {
    if (pointer.get('guid').exists) return undefined;
    return this.byFileId.get(pointer.get('fileID').text ?? '');
  }

  /** The objects of a class whose `field` points at the target. */
  pointingAt(target: SceneObject, classId: number, field: string): SceneObject[] {
    const key = `${classId}.${field}`;
    let index = this.byPointer.get(key);
    if (!index) {
      this.byPointer.set(key, (index = new Map<string, SceneObject[]>()));
      for (const object of this.ofClass(classId)) {
        const id = object.get(`${field}.fileID`).text ?? '';
        if (!index.get(id)?.push(object)) index.set(id, [object]);
      }
    }
    return index.get(target.fileId) ?? [];
  }
}

/** A game object, a component or an asset. A component answers for the game object that it is on. */
export class SceneObject {
  readonly classId: number;
  readonly fileId: string;

  constructor(
    private readonly scene: Scene,
    readonly stored: StoredObject,
  ) {
    // A RectTransform is a Transform with more fields.
    this.classId = stored.classId === CLASS.rectTransform ? CLASS.transform : stored.classId;
    this.fileId = stored.fileId;
  }

  get body(): Value {
    return this.stored.body;
  }

  get(path: string): Value {
    return this.body.get(path);
  }

  follow(path: string): SceneObject | undefined {
    return this.scene.follow(this.get(path));
  }

  /** Any of these fields, in any letter case. An object too broken to tell need only mention one. */
  has(...fields: string[]): boolean {
    const names = fields.join('|');
    if (!this.stored.mentions(new RegExp(`\\b(${names})\\b`, 'i'))) return false;
    const whole = new RegExp(`^(${names})$`, 'i');
    return !!this.stored.fault || this.body.children.some(({ key }) => whole.test(key));
  }

  get isEnabled(): boolean {
    return this.get('m_Enabled').number !== 0;
  }

  get gameObject(): SceneObject | undefined {
    return this.classId === CLASS.gameObject ? this : this.follow('m_GameObject');
  }

  get name(): string {
    return this.gameObject?.get('m_Name').text ?? '';
  }

  /** By its own switch, whatever its parents' say. */
  get isActive(): boolean {
    return this.gameObject?.get('m_IsActive').number !== 0;
  }

  components(classId: number): SceneObject[] {
    const listed = this.listedComponents.filter((component) => component.classId === classId);
    return this.gameObject?.withAdded(listed, classId, 'm_GameObject') ?? [];
  }

  get transform(): SceneObject | undefined {
    if (this.classId === CLASS.transform) return this;
    return this.listedComponents.find(({ classId }) => classId === CLASS.transform);
  }

  get isRoot(): boolean {
    return this.transform?.get('m_Father.fileID').text === '0';
  }

  /** The transforms directly below. */
  get children(): SceneObject[] {
    const pointers = this.transform?.get('m_Children').children ?? [];
    const listed = pointers.flatMap((pointer) => this.scene.follow(pointer) ?? []);
    return this.transform?.withAdded(listed, CLASS.transform, 'm_Father') ?? [];
  }

  /** Its own transform, then each one above it. */
  get ancestry(): SceneObject[] {
    const line: SceneObject[] = [];
    // The bound also ends a cycle, which a bad merge can leave.
    for (let at = this.transform; at && line.length < LIMITS.nesting; at = at.follow('m_Father'))
      line.push(at);
    return line;
  }

  /** An entry is `component: {fileID}`, or before Unity 5.5 `CLASS: {fileID}`. */
  private get listedComponents(): SceneObject[] {
    const entries = this.gameObject?.get('m_Component').children ?? [];
    return entries.flatMap((entry) => this.scene.follow(entry.children.at(-1) ?? entry) ?? []);
  }

  private withAdded(listed: SceneObject[], classId: number, field: string): SceneObject[] {
    if (!this.stored.instance) return listed;
    return [...new Set([...listed, ...this.scene.pointingAt(this, classId, field)])];
  }
}
