import { readDocuments } from '../../formats/unity-yaml/file.ts';
import { extractedPath, extractedText } from '../extracted.ts';

const xyz = ([x, y, z]) => `{x: ${x}, y: ${y}, z: ${z}}`;

/** A component is its class number, its class name and its lines. */
export const rigidbody = (mass = 1, ...more) => [
  54,
  'Rigidbody',
  `m_Mass: ${mass}`,
  'm_Drag: 0.5',
  'm_AngularDrag: 0.1',
  ...more,
];

export const box = (size, centre = [0, 0, 0], ...more) => [
  65,
  'BoxCollider',
  `m_Size: ${xyz(size)}`,
  `m_Center: ${xyz(centre)}`,
  ...more,
];

const friction = (name, ...values) => [
  `${name}:`,
  ...['ExtremumSlip', 'ExtremumValue', 'AsymptoteSlip', 'AsymptoteValue', 'Stiffness'].map(
    (key, i) => `  m_${key}: ${values[i]}`,
  ),
];

const wheelCollider = (mass = 1) => [
  ...[146, 'WheelCollider', 'm_Center: {x: 0, y: 0, z: 0}', 'm_Radius: 0.5'],
  ...['m_SuspensionSpring:', '  spring: 30', '  damper: 2', '  targetPosition: 0.2'],
  ...[
    'm_SuspensionDistance: 0.3',
    'm_ForceAppPointDistance: 0.1',
    `m_Mass: ${mass}`,
    'm_WheelDampingRate: 0.2',
  ],
  ...friction('m_ForwardFriction', 0.4, 1, 0.8, 0.6, 1),
  ...friction('m_SidewaysFriction', 0.2, 1, 0.5, 0.75, 1),
];

/** `Tires`, with its wheels stored out of order, as Unity stores them. */
export const tires = (mass = 1) => ({
  name: 'Tires',
  children: [3, 0, 2, 1].map((i) => ({
    name: `Tire_${i}`,
    at: [i % 2 ? 1 : -1, 0.4, i < 2 ? 1.5 : -1.5],
    components: [wheelCollider(mass)],
  })),
});

/** Unity's YAML for a tree of `{ name, at, turn, scale, active, components, children }`. */
export function prefabFile(root) {
  const documents = [];
  // Past 2^53, as real file ids are.
  let lastId = 9007199254740993n;
  const write = (id, [classId, name, ...lines]) =>
    documents.push(
      `--- !u!${classId} &${id}\n${name}:\n${lines.map((line) => `  ${line}\n`).join('')}`,
    );
  const add = (object, father) => {
    const { name, at = [0, 0, 0], turn = [0, 0, 0, 1], scale = [1, 1, 1], active = 1 } = object;
    const { components = [], children = [] } = object;
    const [id, transform, ...ids] = [0, 0, ...components].map(() => lastId++);
    const owner = `m_GameObject: {fileID: ${id}}`;
    const listed = [transform, ...ids].map((part) => `- component: {fileID: ${part}}`);
    write(id, [
      1,
      'GameObject',
      'm_Component:',
      ...listed,
      `m_Name: ${name}`,
      `m_IsActive: ${active}`,
    ]);
    components.forEach((component, i) => write(ids[i], [...component, owner]));
    write(transform, [
      ...[4, 'Transform', owner, `m_LocalPosition: ${xyz(at)}`, `m_LocalScale: ${xyz(scale)}`],
      `m_LocalRotation: ${xyz(turn).replace('}', `, w: ${turn[3]}}`)}`,
      'm_Children:',
      ...children.map((child) => `- {fileID: ${add(child, transform)}}`),
      `m_Father: {fileID: ${father}}`,
    ]);
    return transform;
  };
  add({ name: 'Vehicle', at: [100, 20, 300], ...root }, 0);
  const text = `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n${documents.join('')}`;
  return { path: 'Test/Vehicle.prefab', text };
}

/** The same prefab as the bundle reader hands it over, with any `more` objects, such as meshes. */
export function extractedFrom({ text }, ...more) {
  const typed = (key, value) => (key !== 'fileID' && /^[-\d.]+$/.test(value) && +value) || value;
  const objects = readDocuments(text).map(({ classId, fileId, body }) => ({
    classId,
    id: fileId,
    fields: JSON.parse(JSON.stringify(body), (key, value) =>
      typeof value === 'string' ? typed(key, value) : value,
    ),
  }));
  return {
    path: extractedPath('Test/cars.masterbundle', 'assets/car/vehicle.prefab'),
    text: extractedText({
      version: 1,
      bundle: 'cars.masterbundle',
      objects: [...objects, ...more],
    }),
  };
}

/** A GUID of one repeated digit. */
const guidOf = (digit) => String(digit).repeat(32);

/** A prefab and its .meta file. */
export const asset = (file, digit) => [
  file,
  { path: `${file.path}.meta`, text: `fileFormatVersion: 2\nguid: ${guidOf(digit)}\n` },
];

/** An instance of the asset of that digit. A change is a target, a path, and a value or a pointer. */
export function instance(id, digit, changes = [], { parent = 0, removed = [] } = {}) {
  const inBase = (target) => `{fileID: ${target}, guid: ${guidOf(digit)},\n        type: 3}`;
  const list = (items) => items.map((item) => `\n    - ${item}`).join('') || ' []';
  const entries = changes.map(
    ([target, path, value, pointer = 0]) =>
      `target: ${inBase(target)}\n      propertyPath: ${path}\n      value: ${value}\n      objectReference: {fileID: ${pointer}}`,
  );
  return `--- !u!1001 &${id}
PrefabInstance:
  m_Modification:
    m_TransformParent: {fileID: ${parent}}
    m_Modifications:${list(entries)}
    m_RemovedComponents:${list(removed.map(inBase))}
  m_SourcePrefab: {fileID: 100100000, guid: ${guidOf(digit)}, type: 3}
`;
}

/** How a text names an object of an instance, by its ID in the base. */
export const standIn = (classId, id, instanceId, source) => `--- !u!${classId} &${id} stripped
Object:
  m_CorrespondingSourceObject: {fileID: ${source}, guid: ${guidOf(0)}, type: 3}
  m_PrefabInstance: {fileID: ${instanceId}}
`;
