import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../text/edits.ts';
import { readScene } from '../../../unity/read.ts';
import { CLASS } from '../../../unity/scene.ts';
import {
  asset,
  box,
  extractedFrom,
  instance,
  prefabFile,
  rigidbody,
  standIn,
  tires,
} from '../../../unity/testing/prefab-text.ts';
import { describeSource } from '../../../vehicle/keys.ts';
import { checkFile, editFile, relatedFiles } from '../../files.ts';
import { resolveSetup } from '../../setup.ts';
import { infoOf, metricsOf, vehicleOf, wheels } from '../vehicle/testing/vehicles.ts';
import { readPrefab } from './read-prefab.ts';

const HULL = box([2, 1, 4], [0, 0.5, 0]);
const car = (children = [], wheeled = tires()) =>
  prefabFile({ components: [rigidbody(), HULL], children: [wheeled, ...children] });
const valuesWith = (file, keys = '') => infoOf({ keys, files: [file] }).values;
const ofWheels = (values, part) => [0, 1, 2, 3].map((i) => values[`wheels.${i}.${part}`]?.value);
const curve = (value) => [
  114,
  'MonoBehaviour',
  'engineRpmToTorqueCurve:',
  '  m_Curve:',
  `  - {time: 0, value: ${value}}`,
];

describe('the game', () => {
  test('finds an inactive Cog and Water_Center', () => {
    const off = (name) => ({ name, at: [0, 0.9, 0], active: 0 });
    const { cog, waterCentre } = readPrefab(car([off('Cog'), off('Water_Center')]));
    expect([cog.value, waterCentre]).toEqual([
      [0, 0.9, 0],
      [0, 0.9, 0],
    ]);
  });

  test('takes the first torque curve depth first, on an inactive object too', () => {
    const deep = { name: 'A', active: 0, children: [{ name: 'Engine', components: [curve(0.3)] }] };
    const shallow = { name: 'B', components: [curve(0.7)] };
    expect(readPrefab(car([deep, shallow])).torqueCurve.value[0]).toBe(0.3);
  });

  test('switches on the wheels that it knows, and no others', () => {
    const off = { ...tires(), children: tires().children.map((tire) => ({ ...tire, active: 0 })) };
    expect(metricsOf('launch', { files: [car([], off)] })).toEqual(
      metricsOf('launch', { files: [car()] }),
    );
    const spare = { ...off.children[0], name: 'Spare' };
    expect(infoOf({ files: [car([spare])] }).wheels).toHaveLength(4);
    expect(() =>
      vehicleOf({ keys: wheels('s s p p'), files: [car([], { ...tires(), active: 0 })] }),
    ).toThrow(/no active wheel collider/);
  });

  test('drives the last two children of Tires, wheels or not', () => {
    const driven = (...extra) =>
      ofWheels(
        valuesWith(car([], { name: 'Tires', children: [...extra, ...tires().children] })),
        'driven',
      );
    expect(driven({ name: 'Dust' })).toEqual([false, false, false, true]);
    expect(driven({ name: 'Dust', active: 0 }, { name: 'Mud' })).toEqual([
      false,
      false,
      false,
      false,
    ]);
  });
});

describe('a collider', () => {
  const sphere = [135, 'SphereCollider', 'm_Radius: 0.5'];
  const capsule = [136, 'CapsuleCollider', 'm_Radius: 0.5', 'm_Height: 3', 'm_Direction: 2'];
  const mesh = (pointer, convex = 1) => [
    64,
    'MeshCollider',
    `m_Convex: ${convex}`,
    `m_Mesh: ${pointer}`,
  ];
  const bodyOf = (collider, scale = [1, 1, 1]) =>
    prefabFile({
      components: [rigidbody()],
      children: [{ name: 'Cog' }, { name: 'Part', scale, components: [collider] }],
    });
  const inertia = (file) => {
    const { values } = resolveSetup({ files: [file] }).describe();
    return ['x', 'y', 'z'].map((axis) => values[`body.inertia.${axis}`].value);
  };
  const near = (values) => values.map((value) => expect.closeTo(value, 9));

  test('that is round stays round, under its largest scale', () => {
    expect(inertia(bodyOf(sphere, [1, -4, 2]))).toEqual(near([1.6, 1.6, 1.6]));
    expect(readPrefab(bodyOf(capsule, [1, 2, 3])).solids[0].size).toEqual([2, 2, 9]);
    expect(inertia(bodyOf(capsule, [4, 1, 1]))).toEqual(near([1.6, 1.6, 1.6]));
  });

  test('that is a mesh is its points, or its bounds, or one of Unity’s own', () => {
    const expected = near(inertia(bodyOf(box([1, 1, 1]), [2, 1, 4])));
    const points = [-0.5, 0.5].flatMap((x) =>
      [-0.5, 0.5].flatMap((y) => [
        [x, y, -0.5],
        [x, y, 0.5],
      ]),
    );
    const bounds = { m_LocalAABB: { m_Extent: { x: 0.5, y: 0.5, z: 0.5 } } };
    for (const fields of [{ points }, bounds]) {
      const file = extractedFrom(bodyOf(mesh('{fileID: 7}'), [2, -1, 4]), {
        classId: 43,
        id: '7',
        fields,
      });
      expect(inertia(file)).toEqual(expected);
    }
    expect(inertia(bodyOf(mesh('{fileID: 10202, guid: e}'), [2, 1, 4]))).toEqual(expected);
    // A cylinder's ½ m r², less what its 16 flat sides cut off.
    expect(inertia(bodyOf(mesh('{fileID: 10206, guid: e}')))[1] / 0.125).toBeCloseTo(0.975, 1);
  });

  test('that is a concave mesh is left out, as Unity leaves it', () => {
    const { solids, omissions } = readPrefab(bodyOf(mesh('{fileID: 10202, guid: e}', 0)));
    expect([solids, omissions[0].message]).toEqual([[], expect.stringMatching(/isn’t convex/)]);
  });
});

describe('a prefab from a bundle', () => {
  const text = car([
    { name: 'Cog', at: [0, 0.2, 0] },
    { name: 'Engine', components: [curve(0.3)] },
  ]);
  const file = extractedFrom(text);

  test('drives as its text does, and names the bundle as its values’ source', () => {
    expect(metricsOf('slalom', { files: [file] })).toEqual(metricsOf('slalom', { files: [text] }));
    const values = valuesWith(file);
    const sources = ['body.mass', 'body.inertia.x', 'body.centreOfMass.y', 'wheels.1.radius'];
    expect(sources.map((path) => describeSource(values[path].source))).toEqual(
      ['Vehicle', 'Vehicle', 'Cog', 'Tire_1'].map((name) => `bundle: cars.masterbundle, ${name}`),
    );
  });

  test('is read-only, and says why', () => {
    const fields = infoOf({ files: [file] }).fields.filter(({ group }) => group === 'Prefab');
    expect(fields.length).toBeGreaterThan(15);
    for (const { readOnly } of fields) expect(readOnly).toMatch(/in cars.masterbundle/);
    expect(() => editFile(file, 'Rigidbody.m_Mass', '2')).toThrow(/only Unity can rebuild/);
  });
});

describe('a variant', () => {
  const base = { ...car(), path: 'Base/Car.prefab' };
  const [body] = readScene(base).ofClass(CLASS.rigidbody);
  const cog = `--- !u!1 &8
GameObject:
  m_Component:
  - component: {fileID: 9}
  m_Name: Cog
--- !u!4 &9
Transform:
  m_GameObject: {fileID: 8}
  m_LocalPosition: {x: 0, y: 0.3, z: 0}
  m_Father: {fileID: 7}
`;
  const text =
    instance(100, 1, [[body.fileId, 'm_Mass', 2]]) +
    standIn(4, 7, 100, body.transform.fileId) +
    cog;
  const variant = { path: 'Racer/Vehicle.prefab', text };
  const vehicle = {
    path: 'Racer/Racer.dat',
    text: `GUID ${'a'.repeat(32)}\nType Vehicle\nSpeed_Max 12\n`,
  };
  const folder = [...asset(base, 1), variant, vehicle];
  const valuesOf = (files, set) =>
    resolveSetup({ files, set, neighbours: relatedFiles(files, folder) }).describe().values;

  test('beside a vehicle, or listed under any name, is its base with what it changes and adds', () => {
    for (const listed of [[], [{ ...variant, path: 'Racer/Heavy.prefab' }]]) {
      const values = valuesOf([vehicle, ...listed]);
      expect([values['body.mass'].value, values['body.centreOfMass.y'].value]).toEqual([2, 0.3]);
      expect(values['wheels.0.radius'].source.location.file).toBe(base.path);
    }
  });

  test('takes an edit of its wheels as an override of each', () => {
    const values = valuesOf([vehicle], { 'WheelCollider.m_Radius': '0.7' });
    expect(ofWheels(values, 'radius')).toEqual([0.7, 0.7, 0.7, 0.7]);
    const edits = editFile(variant, 'WheelCollider.m_SuspensionSpring.spring', '45', folder);
    expect(applyEdits(text, edits).match(/propertyPath: m_SuspensionSpring.spring/g)).toHaveLength(
      4,
    );
  });

  test('without its base is an error that names the cause', () => {
    expect(checkFile(variant, [base])).toMatchObject([
      { severity: 'error', message: expect.stringMatching(/guid 1111.*no .meta file/) },
    ]);
  });
});

test('a nested prefab gives its wheels, and a missing one a note', () => {
  const part = { ...prefabFile({ ...tires(), at: [0, 0, 0] }), path: 'Tires.prefab' };
  const top = readScene(part)
    .ofClass(CLASS.transform)
    .find(({ isRoot }) => isRoot);
  const bare = prefabFile({ components: [rigidbody(), HULL] });
  const parent = readScene(bare).ofClass(CLASS.transform)[0].fileId;
  const text =
    bare.text.replace('m_Children:', 'm_Children:\n  - {fileID: 7}') +
    instance(1 << 20, 2, [], { parent }) +
    standIn(4, 7, 1 << 20, top.fileId);
  const centres = (...given) =>
    readPrefab(...given).wheels.map(({ path, centre }) => [path, centre.value]);
  expect(centres({ ...bare, text }, asset(part, 2))).toEqual(centres(car()));
  expect(readPrefab({ ...bare, text }).omissions[0].message).toMatch(/guid 2222.*left out/);
});

test('a vehicle that is built on a model keeps what was added to the model’s root', () => {
  const added = ([classId, name, ...lines], id) =>
    `--- !u!${classId} &${id}\n${name}:\n  m_GameObject: {fileID: 7}\n  ${lines.join('\n  ')}\n`;
  const text =
    instance(100, 5) +
    standIn(1, 7, 100, '919132149155446097') +
    added(rigidbody(3), 8) +
    added(HULL, 9);
  const [, meta] = asset({ path: 'Hull.fbx' }, 5);
  const { body, solids, omissions } = readPrefab({ path: 'Vehicle.prefab', text }, [meta]);
  expect([body.mass.value, solids[0].size, omissions]).toEqual([3, [2, 1, 4], []]);
});
