import type { Value } from '../../formats/unity-yaml/value.ts';
import { extractedText, readExtracted, type Data, type ExtractedObject } from '../extracted.ts';
import { CLASS, type Scene } from '../scene.ts';
import { requireWithin } from './refusal.ts';
import type { BundleObject, SerializedFile } from './serialized-file.ts';
import { BinaryValue, type Raw } from './binary-value.ts';

/** Which fields of a component are wanted. None leaves the component out. */
export type Choice = (component: BundleObject) => readonly string[];

const GAME_OBJECT_FIELDS = ['m_Component', 'm_Name', 'm_IsActive'];
const TRANSFORM_FIELDS = [
  ...['m_LocalRotation', 'm_LocalPosition', 'm_LocalScale'],
  ...['m_Children', 'm_Father'],
];

const isTransform = ({ classId }: BundleObject): boolean =>
  classId === CLASS.transform || classId === CLASS.rectTransform;

/** As a text prefab would have it. */
export function dataOf(raw: Raw | undefined): Data {
  if (raw === undefined || raw instanceof Uint8Array) return [];
  if (typeof raw === 'bigint') return String(raw);
  if (typeof raw !== 'object') return raw;
  if (Array.isArray(raw)) return raw.map(dataOf);
  if (!raw.has('m_PathID')) return fieldsOf(new BinaryValue(raw));
  const fileID = dataOf(raw.get('m_PathID'));
  const pointer = { fileID: typeof fileID === 'object' ? '0' : String(fileID) };
  return raw.get('m_FileID') ? { ...pointer, guid: 'external' } : pointer;
}

const fieldsOf = ({ raw }: BinaryValue): ExtractedObject['fields'] =>
  raw instanceof Map ? Object.fromEntries([...raw].map(([key, part]) => [key, dataOf(part)])) : {};

/** The game objects from a root down, each with its transform and its chosen components. */
export function prefabObjects(
  file: SerializedFile,
  root: BundleObject,
  choose: Choice,
): ExtractedObject[] {
  const objects: ExtractedObject[] = [];
  const seen = new Set<bigint>();
  const isNew = (object: BundleObject | undefined): object is BundleObject =>
    !!object && seen.size < seen.add(object.id).size;
  const add = ({ classId, id }: BundleObject, fields: ExtractedObject['fields']): void =>
    requireWithin(
      'prefabObjects',
      objects.push({ classId, id: String(id), fields }),
      'objects or more in one prefab',
    );

  const gameObjects = [root].filter(isNew);
  for (const gameObject of gameObjects) {
    const own = gameObject.read(GAME_OBJECT_FIELDS);
    const kept: Data[] = [];
    for (const entry of own.get('m_Component').items) {
      // Before Unity 5.5 an entry is a pair of class and pointer.
      const component = file.object(entry.get('component').target ?? entry.get('second').target);
      if (!isNew(component)) continue;
      const wanted = isTransform(component) ? TRANSFORM_FIELDS : choose(component);
      if (wanted.length === 0) continue;
      const fields = component.read(['m_GameObject', 'm_Enabled', ...wanted]);
      add(component, fieldsOf(fields));
      kept.push({ component: { fileID: String(component.id) } });
      for (const { target } of fields.get('m_Children').items) {
        const child = file.object(
          file.object(target)?.read(['m_GameObject']).get('m_GameObject').target,
        );
        if (isNew(child)) gameObjects.push(child);
      }
    }
    add(gameObject, { ...fieldsOf(own), m_Component: kept });
  }
  return objects;
}

export const sceneOf = (objects: readonly ExtractedObject[]): Scene =>
  readExtracted(extractedText({ version: 1, bundle: '', objects }));

/** The object of the bundle that an extracted pointer names, if it has that class. */
export function pointedAt(
  file: SerializedFile,
  pointer: Value,
  classId: number,
): BundleObject | undefined {
  const id = pointer.get('guid').exists ? '' : (pointer.get('fileID').text ?? '');
  const object = /^-?\d+$/.test(id) ? file.object(BigInt(id)) : undefined;
  return object?.classId === classId ? object : undefined;
}
