import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CLASS } from '../scene.ts';
import { placeBelow } from '../transforms.ts';
import { Bundle } from './bundle.ts';
import { extractModels } from './models.ts';
import { extractPhysics } from './physics.ts';
import { sceneOf } from './prefab-objects.ts';
import { BundleError, orRefusal } from './refusal.ts';
import { byte, int, pointer, sourceOfBytes, unityFs, unityRaw } from './testing/write-bundle.ts';
import * as make from './testing/write-prefab.ts';

const { BundleContent, TETRAHEDRON } = make;

function extract(bytes) {
  const bundle = new Bundle(sourceOfBytes(bytes));
  const roots = bundle.prefabs(() => true);
  return {
    physics: [...extractPhysics(bundle, roots).values()],
    models: [...extractModels(bundle, roots)].map(([, model]) => model),
  };
}

function modelOf(mesh, texture = undefined) {
  const content = new BundleContent();
  const paint = texture ? [content.add(make.material(content.add(texture(content))))] : [];
  const components = make.drawn(content.add(mesh), ...paint);
  return extract(content.prefab('a', { name: 'Vehicle', components }).write()).models[0];
}

describe('a prefab’s physics', () => {
  it.each([15, 17, 21, 22])('is read from a serialized file of version %i', (version) => {
    const scene = sceneOf(extract(make.fullCar().write({ version })).physics[0]);
    const [body] = scene.ofClass(CLASS.rigidbody);
    const tyre = placeBelow(body).find(({ path }) => path === 'Tires/Tire_3');
    expect(body.get('m_AngularDrag').number).toBe(0.1);
    expect(tyre.position).toEqual([1.1, 0.3, -1.4]);
    expect(tyre.transform.components(CLASS.wheelCollider)[0].get('m_Radius').number).toBe(0.6);
    const [script] = scene.scriptsWith('engineRpmToTorqueCurve');
    expect(script.get('engineRpmToTorqueCurve.m_Curve.0.value').number).toBe(0.5);
    const points = scene.ofClass(CLASS.meshCollider)[0].follow('m_Mesh').stored.body.get('points');
    const corners = points.children.map((point) => point.toJSON().join(' '));
    expect(corners.sort()).toEqual(['0 0 0', '0 0 4', '0 1 0', '2 0 0']);
  });

  it('is refused for a damaged prefab alone', () => {
    const content = make.fullCar();
    const broken = make.meshCollider(content.add(make.mesh([0, 0, 0], [0, 1, 2])));
    content.prefab('b', make.car({ components: [broken] }));
    const [sound, damaged] = extract(content.write()).physics;
    expect(sound.length).toBeGreaterThan(10);
    expect(damaged.message).toMatch(/names a vertex that its mesh lacks/);
  });

  it('ends at a cycle of children', () => {
    const content = new BundleContent().prefab('a', { name: 'Vehicle' });
    const transform = content.objects.find(({ classId }) => classId === CLASS.transform);
    transform.fields.m_Children = [pointer(transform.id)];
    expect(extract(content.write()).physics[0]).toHaveLength(2);
  });
});

describe('a prefab’s model', () => {
  it('has its parts in place, with streamed vertices and their texture', () => {
    const [model] = extract(make.fullCar().write({ compression: 'lzma' })).models;
    expect(model.parts).toMatchObject([
      { path: 'Model_0', position: [0, 1, 0], mesh: 0, materials: [{ texture: 0 }] },
      { path: 'Wheels/Wheel_2', mesh: 0 },
    ]);
    expect([[...model.meshes[0].positions], [...model.meshes[0].indices]]).toEqual(TETRAHEDRON);
    expect([...model.textures[0].rgba]).toEqual([255, 0, 0, 255, 0, 0, 255, 255]);
  });

  it('leaves out what is switched off or seen only from afar', () => {
    const content = new BundleContent();
    const components = make.drawn(content.add(make.mesh(...TETRAHEDRON)));
    const group = { m_LODs: [] };
    const children = ['Near', 'Far', 'Off'].map((name) => ({ name, components }));
    children[2].active = false;
    content.prefab('a', { name: 'Vehicle', children, components: [[205, group]] });
    const renderers = content.objects.filter(({ classId }) => classId === 23).slice(0, 2);
    group.m_LODs.push(...renderers.map(({ id }) => ({ renderers: [{ renderer: pointer(id) }] })));
    expect(extract(content.write()).models[0].parts.map(({ path }) => path)).toEqual(['Near']);
  });

  it('takes 32-bit indices, and adds each submesh’s base vertex', () => {
    const indices = new Uint8Array(Uint32Array.of(0, 1, 70_000, 0, 1, 2).buffer);
    const mesh = make.mesh(Array(3 * 70_001).fill(0), [], {
      m_SubMeshes: [make.subMesh(0, 3), make.subMesh(12, 3, 10)],
      m_IndexFormat: int(1),
      m_IndexBuffer: indices,
    });
    const [read] = modelOf(mesh).meshes;
    expect([...read.indices]).toEqual([0, 1, 70_000, 10, 11, 12]);
    expect(read.groups).toEqual([
      { start: 0, count: 3 },
      { start: 3, count: 3 },
    ]);
  });

  it('takes a compressed mesh', () => {
    const mesh = make.mesh([], [], {
      m_SubMeshes: [make.subMesh(0, 3)],
      m_CompressedMesh: {
        m_Vertices: make.packedBits([0, 0, 0, 1023, 0, 341, 0, 682, 1023], 10, -1, 3),
        m_UV: make.packedBits([0, 0, 31, 0, 0, 31], 5, 0, 1),
        m_Triangles: make.packedBits([2, 0, 1], 2),
        m_UVInfo: int(5),
      },
    });
    const [{ positions, uvs, indices }] = modelOf(mesh).meshes;
    expect([...positions]).toEqual([-1, -1, -1, 2, -1, 0, -1, 1, 2]);
    expect([...uvs]).toEqual([0, 0, 1, 0, 0, 1]);
    expect([...indices]).toEqual([2, 0, 1]);
  });

  it('takes half floats from a second stream, which starts on 16 bytes', () => {
    const bytes = Buffer.alloc(20);
    [1, 2, 3].forEach((n, i) => bytes.writeFloatLE(n, 4 * i));
    [0x3800, 0xc000].forEach((n, i) => bytes.writeUInt16LE(n, 16 + 2 * i));
    const none = make.channel(0, 0, 0, 0);
    const m_Channels = [make.channel(0, 0, 0, 3), none, none, none, make.channel(1, 0, 1, 2)];
    const m_VertexData = { m_VertexCount: int(1), m_Channels, m_DataSize: bytes };
    const [{ positions, uvs }] = modelOf(make.mesh([], [], { m_VertexData })).meshes;
    expect([...positions, ...uvs]).toEqual([1, 2, 3, 0.5, -2]);
  });

  const RED_THEN_BLUE = [0x00, 0xf8, 0x1f, 0x00, 0b0100, 0, 0, 0];
  it.each([
    ['RGBA32', 4, [1, 2, 3, 4, 5, 6, 7, 8], [1, 2, 3, 4, 5, 6, 7, 8]],
    ['ARGB32', 5, [4, 1, 2, 3, 8, 5, 6, 7], [1, 2, 3, 4, 5, 6, 7, 8]],
    ['BGRA32', 14, [3, 2, 1, 4, 7, 6, 5, 8], [1, 2, 3, 4, 5, 6, 7, 8]],
    ['DXT1', 10, RED_THEN_BLUE, [255, 0, 0, 255, 0, 0, 255, 255]],
    ['DXT5', 12, [9, 0, 0, 0, 0, 0, 0, 0, ...RED_THEN_BLUE], [255, 0, 0, 9, 0, 0, 255, 9]],
  ])('decodes a streamed %s texture', (_, format, pixels, rgba) => {
    const { textures } = modelOf(make.mesh(...TETRAHEDRON), (content) =>
      make.texture(2, 1, format, [], { m_StreamData: content.streamOf(Buffer.from(pixels)) }),
    );
    expect([...textures[0].rgba]).toEqual(rgba);
  });

  it('takes a large texture at half its size', () => {
    const pixels = [...Array(2048 * 3).fill(1), ...Array(1024 * 3).fill(2)];
    const large = () => make.texture(2048, 1, 3, pixels, { m_MipCount: int(2) });
    const [{ width, rgba }] = modelOf(make.mesh(...TETRAHEDRON), large).textures;
    expect([width, rgba[0], rgba.length]).toEqual([1024, 2, 4096]);
  });

  it('says why a texture or a mesh is left out', () => {
    const unknown = modelOf(make.mesh(...TETRAHEDRON), () => make.texture(4, 4, 25, []));
    expect(unknown.parts).toHaveLength(1);
    expect(unknown.omissions).toEqual([expect.stringMatching(/unknown format \(number 25\)/)]);
    const m_CompressedMesh = { m_Vertices: { m_NumItems: int(2e9), m_BitSize: byte(0) } };
    const huge = modelOf(make.mesh([], [], { m_CompressedMesh }));
    expect(huge.omissions).toEqual([expect.stringMatching(/vertices in one mesh, and the limit/)]);
  });
});

describe('any damage to a bundle', () => {
  const content = make.fullCar();
  const entries = content.entries();
  const plain = { compression: 'none', directoryCompression: 'none' };
  const change = fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 127, 128, 255)));

  it.each([
    ['uncompressed', unityFs(entries, plain), 500],
    ['UnityRaw', unityRaw(content.entries({ version: 15 })), 300],
    ['LZ4', unityFs(entries), 300],
    ['LZMA', unityFs(entries, { compression: 'lzma' }), 150],
  ])('gives a result or a named cause: %s', (_, sound, numRuns) => {
    const outcomes = new Set();
    const holds = fc.property(fc.array(change, { minLength: 1, maxLength: 12 }), (changes) => {
      const bytes = Buffer.from(sound);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      outcomes.add(orRefusal(() => extract(bytes)) instanceof BundleError);
    });
    fc.assert(holds, { seed: 14, numRuns });
    expect(outcomes).toContain(true);
  });
});
