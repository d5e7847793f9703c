import { Box3, Color, Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { evaluate } from '../../../core/analysis/evaluate.ts';
import { builtInDrive } from '../../../core/drives/built-in.ts';
import { GAMES } from '../../../core/games/index.ts';
import { momentOf } from '../moment.ts';
import { Figure } from './figure.ts';
import { poseAt } from './pose.ts';

const { files } = GAMES.find(({ id }) => id === 'vpp').examples[0];
const { info, run } = evaluate({ files }, builtInDrive('skidpad'));
const palette = new Proxy({}, { get: () => new Color('grey') });

/** A roof 4 m long that faces up, with its tip to the right, and a texture of one red pixel. */
const roof = (changes = {}) => ({
  positions: Float32Array.of(0, 1, -2, 0, 1, 2, 1, 1, 0),
  uvs: new Float32Array(6),
  indices: Uint32Array.of(0, 1, 2),
  groups: [{ start: 0, count: 3 }],
  ...changes,
});
const part = (changes = {}) => ({
  position: [0, 0, 0],
  rotation: [0, 0, 0, 1],
  scale: [1, 1, 1],
  mesh: 0,
  materials: [{ colour: [1, 1, 1, 1], texture: 0 }],
  ...changes,
});
const modelOf = (mesh, ...parts) => ({
  meshes: [mesh],
  parts,
  textures: [{ width: 1, height: 1, rgba: Uint8Array.of(255, 0, 0, 255) }],
  omissions: [],
});

function shown(model, { isWebGl = true, time = 0 } = {}) {
  const moment = momentOf(run, 'time', time);
  const actor = { side: 'b', info, body: { ...run.body, origin: [0, 0.5, 0] }, model, moment };
  const figure = new Figure(actor, palette, isWebGl);
  figure.show(actor, poseAt(info, moment), {});
  figure.updateMatrixWorld();
  const meshes = [];
  figure.traverseVisible((one) => one.material?.isMeshLambertMaterial && meshes.push(one));
  return { fault: figure.fault, meshes };
}

const faceOf = ({ geometry, matrixWorld }) => {
  const loose = (geometry.index ? geometry.toNonIndexed() : geometry)
    .clone()
    .applyMatrix4(matrixWorld);
  return new Triangle().setFromAttributeAndIndices(loose.attributes.position, 0, 1, 2);
};

test.each([1, -1])(
  'a model scaled by %d across keeps its side and its outside, from its origin',
  (across) => {
    const { meshes } = shown(modelOf(roof(), part({ scale: [across, 1, 1] })));
    const own = meshes.find(({ material }) => material.map);
    const middle = new Box3().setFromObject(own).getCenter(new Vector3());
    // The scene's x points left.
    expect(middle.x).toBeCloseTo(-across / 2, 1);
    expect(middle.y).toBeCloseTo(run.channels.y[0] + 1.5, 1);
    expect(faceOf(own).getNormal(new Vector3()).y).toBeCloseTo(1);
  },
);

test('a model’s wheel steers and turns as the recording says', () => {
  const model = modelOf(roof(), part(), part({ wheel: 1, scale: [0.1, 0.1, 0.1] }));
  const { meshes } = shown(model, { time: 6 });
  const [steer, turned] = ['steerAngle', 'rotation'].map(
    (name) => run.channels[`wheels.1.${name}`][300],
  );
  const axle = new Vector3(-1, 0, 0).transformDirection(meshes[1].matrixWorld);
  const top = new Vector3(0, 1, 0).transformDirection(meshes[1].matrixWorld);
  const degrees = 180 / Math.PI;
  expect(meshes).toHaveLength(2);
  expect(steer).toBeGreaterThan(5);
  expect(Math.atan2(-axle.z, -axle.x) * degrees).toBeCloseTo(run.channels.heading[300] + steer, 0);
  expect(top.y).toBeCloseTo(Math.cos(turned / degrees), 1);
});

test('without WebGL, the triangles take the texture’s colours', () => {
  const [own] = shown(modelOf(roof(), part()), { isWebGl: false }).meshes;
  expect([...own.geometry.attributes.color.array.slice(0, 3)]).toEqual([1, 0, 0]);
});

test.each([
  ['nothing in it', modelOf(roof()), /no body/],
  [
    'a corner that is no number',
    modelOf(roof({ positions: new Float32Array(9).fill(NaN) }), part()),
    /damaged/,
  ],
  [
    'a corner that it lacks',
    modelOf(roof({ indices: Uint32Array.of(0, 1, 3) }), part()),
    /damaged/,
  ],
  ['a wrong size', modelOf(roof(), part({ scale: [100, 100, 100] })), /doesn’t fit/],
  [
    'too much in it',
    modelOf(roof({ indices: new Uint32Array(3_000_003) }), part()),
    /1,000,001 triangles/,
  ],
])('a model with %s gives way to the colliders, and says why', (_, model, reason) => {
  const { fault, meshes } = shown(model);
  expect(fault).toMatch(reason);
  expect(meshes).toHaveLength(shown(undefined).meshes.length);
});
