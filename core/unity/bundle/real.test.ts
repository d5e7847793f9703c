import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hasSharedData, sharedFile, sharedPath } from '../../testing/shared-data.ts';
import { CLASS } from '../scene.ts';
import { placeBelow, pointOf, tripleOf } from '../transforms.ts';
import { unpack } from './blocks.ts';
import { Bundle } from './bundle.ts';
import { storedMesh } from './mesh.ts';
import { extractPhysics } from './physics.ts';
import { pointedAt, prefabObjects, sceneOf } from './prefab-objects.ts';
import { sourceOfBytes } from './testing/write-bundle.ts';
import { storedTexture } from './texture.ts';

// Real bundles, against what an independent reader found in them.

const linesOf = (name) =>
  hasSharedData ? sharedFile('bundles', name).text.trim().split('\n').map(JSON.parse) : [];
const sha1 = (bytes) => createHash('sha1').update(bytes).digest('hex');

const opened = new Map();
function open(name) {
  if (!opened.has(name)) {
    const source = sourceOfBytes(readFileSync(sharedPath('bundles', name)));
    const bundle = new Bundle(source);
    const { blocks, entries } = bundle.container;
    const contents = unpack(source, blocks, entries);
    const roots = bundle.prefabs((key) => /(^|\/)vehicle(\.prefab)?$/.test(key));
    const bytesOf = ({ payload }) => {
      if (!('size' in payload)) return payload;
      const index = entries.findLastIndex(({ offset }) => offset <= payload.offset);
      return contents[index].subarray(payload.offset - entries[index].offset);
    };
    opened.set(name, { bundle, contents, roots, bytesOf, physics: extractPhysics(bundle, roots) });
  }
  return opened.get(name);
}

/** The list gives places to six decimals, and sums to three. */
const near = (numbers) => numbers.map((n) => expect.closeTo(n, 5));
const present = (record) =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined));
const numbersOf = (value, names) =>
  present(Object.fromEntries(Object.entries(names).map(([as, at]) => [as, value.get(at).number])));

const FRICTION = {
  ...{ extremumSlip: 'm_ExtremumSlip', extremumValue: 'm_ExtremumValue' },
  ...{ asymptoteSlip: 'm_AsymptoteSlip', asymptoteValue: 'm_AsymptoteValue' },
  stiffness: 'm_Stiffness',
};
const UNITY_4_FRICTION = {
  ...Object.fromEntries(Object.keys(FRICTION).map((name) => [name, name])),
  stiffness: 'stiffnessFactor',
};
const frictionOf = (curve) => ({
  ...numbersOf(curve, UNITY_4_FRICTION),
  ...numbersOf(curve, FRICTION),
});

const common = (placed, component) => ({
  path: placed.path,
  active: placed.isActive,
  enabled: component.isEnabled,
  position: near(pointOf(placed, tripleOf(component.get('m_Center')))),
  scale: near(placed.scale),
});

const wheelOf = (placed, wheel) => ({
  ...common(placed, wheel),
  ...numbersOf(wheel, {
    ...{ radius: 'm_Radius', mass: 'm_Mass', distance: 'm_SuspensionDistance' },
    ...{ spring: 'm_SuspensionSpring.spring', damper: 'm_SuspensionSpring.damper' },
    target: 'm_SuspensionSpring.targetPosition',
    ...{ dampingRate: 'm_WheelDampingRate', forcePoint: 'm_ForceAppPointDistance' },
  }),
  forward: frictionOf(wheel.get('m_ForwardFriction')),
  sideways: frictionOf(wheel.get('m_SidewaysFriction')),
});

const SHAPES = { 64: 'mesh', 65: 'box', 135: 'sphere', 136: 'capsule' };
const colliderOf = (placed, collider) => ({
  ...common(placed, collider),
  shape: SHAPES[collider.classId],
  trigger: collider.get('m_IsTrigger').number === 1,
  rotation: near(placed.rotation),
  ...numbersOf(collider, { radius: 'm_Radius', height: 'm_Height', direction: 'm_Direction' }),
  ...(collider.get('m_Size').exists && { size: tripleOf(collider.get('m_Size')) }),
  ...(collider.get('m_Convex').exists && { convex: collider.get('m_Convex').number === 1 }),
});

/** Parents first, each followed by all that is below it. */
function depthFirst(placed) {
  const below = (parent) => [parent, ...placed.filter((p) => p.parent === parent).flatMap(below)];
  return below(placed[0]);
}

const attached = (placed, classes) =>
  placed.flatMap((object) =>
    object.transform.gameObject
      .get('m_Component')
      .children.map((entry) => entry.get('component.fileID').text)
      .flatMap((id) =>
        classes
          .flatMap((c) => object.transform.components(c))
          .filter(({ fileId }) => fileId === id),
      )
      .map((component) => [object, component]),
  );

function placedIn(objects, root) {
  const top = sceneOf(objects).objects.find(({ fileId }) => fileId === String(root.id));
  return depthFirst(placeBelow(top));
}

const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);

describe.skipIf(!hasSharedData)('real bundles', { timeout: 60_000 }, () => {
  it.each(linesOf('containers.jsonl'))('unpacks $bundle', (expected) => {
    const { bundle, contents } = open(expected.bundle);
    const { signature, format, unityVersion, blocks, entries } = bundle.container;
    expect(expected).toMatchObject({
      unity: unityVersion,
      container: `${signature} ${format}`,
      compression: blocks[0].compression,
      blocks: blocks.length,
      serialized: bundle.file.version,
      objects: bundle.file.objectCount,
      entries: entries.map(({ name, size }, i) => ({ name, size, sha1: sha1(contents[i]) })),
    });
  });

  it.each(linesOf('expected.jsonl'))('reads the physics of $dat', (expected) => {
    const { roots, physics } = open(expected.bundle);
    const placed = placedIn(physics.get(expected.key), roots.get(expected.key));
    const [{ transform: root, scale }] = placed;
    const cog = placed.find(({ path }) => path === 'Cog');
    expect(expected).toEqual({
      ...expected,
      rootName: root.name,
      rootScale: scale,
      objects: placed.length,
      rigidbody: numbersOf(root.components(CLASS.rigidbody)[0], {
        ...{ mass: 'm_Mass', drag: 'm_Drag' },
        ...{ angularDrag: 'm_AngularDrag', constraints: 'm_Constraints' },
      }),
      wheels: attached(placed, [CLASS.wheelCollider]).map((pair) => wheelOf(...pair)),
      colliders: attached(placed, [64, 65, 135, 136]).map((pair) => colliderOf(...pair)),
      cog: cog ? near(cog.position) : null,
      torqueCurve: attached(placed, [CLASS.monoBehaviour]).at(0) ?? null,
    });
  });

  it.each(linesOf('expected.jsonl'))('reads the meshes and scripts of $dat', (expected) => {
    const { bundle, roots, bytesOf } = open(expected.bundle);
    const { file } = bundle;
    const root = roots.get(expected.key);
    const placed = placedIn(
      prefabObjects(file, root, () => ['m_Mesh', 'm_Script']),
      root,
    );

    const meshes = attached(placed, [33, 64, 137]).flatMap(([{ path }, user]) => {
      const object = pointedAt(file, user.get('m_Mesh'), CLASS.mesh);
      if (!object) return [];
      const stored = storedMesh(bundle, object);
      const { positions, indices } = stored.decode(bytesOf(stored));
      return {
        ...{ path, id: String(object.id), name: stored.fields.get('m_Name').text },
        ...{ vertices: positions.length / 3, indices: indices.length, indexSum: sum(indices) },
        vertexSum: expect.closeTo(sum(positions), 2),
        storage: 'size' in stored.payload ? 'resS' : 'inline',
      };
    });
    expect(expected.meshes).toMatchObject(meshes);

    const scripts = attached(placed, [CLASS.monoBehaviour]).map(([, script]) =>
      pointedAt(file, script.get('m_Script'), 115).read(['m_ClassName']).get('m_ClassName'),
    );
    expect(new Set(scripts.map(({ text }) => text))).toEqual(new Set(expected.scripts));

    if (!expected.mainTexture) return;
    const stored = storedTexture(bundle, file.object(BigInt(expected.mainTexture.id)));
    const { width, height, rgba } = stored.decode(bytesOf(stored));
    const rgbSha1 = sha1(rgba.filter((_, i) => i % 4 < 3)).slice(0, 12);
    expect(expected.mainTexture).toMatchObject({ width, height, rgbSha1 });
  });
});
