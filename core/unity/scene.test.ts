import { describe, expect, test } from 'vitest';
import { curveAt } from './curve.ts';
import { extractedText } from './extracted.ts';
import { readScene } from './read.ts';
import { CLASS } from './scene.ts';
import { box, extractedFrom, prefabFile } from './testing/prefab-text.ts';
import { placeBelow, placeIn, pointOf } from './transforms.ts';

const script = (...lines) => [114, 'MonoBehaviour', ...lines];
const QUARTER = [0, Math.SQRT1_2, 0, Math.SQRT1_2];
const FILE = prefabFile({
  scale: [2, 2, 2],
  components: [script('gearbox: 1'), script('note: a gearbox', 'inner:', '  gearbox: 1')],
  children: [
    {
      ...{ name: 'Arm', at: [0, 1, 0], turn: QUARTER, active: 0 },
      children: [{ name: 'Hand', at: [0, 0, 1], components: [box([1, 2, 3])] }],
    },
  ],
});

describe.each([
  ['text', FILE],
  ['a bundle', extractedFrom(FILE)],
])('a scene from %s', (_, file) => {
  const scene = readScene(file);

  test('knows a script by its own fields, not by words inside it', () => {
    expect(scene.scriptsWith('Gearbox').map((found) => found.get('gearbox').number)).toEqual([1]);
  });

  test('places objects on the root’s axes, from above or from below', () => {
    const [root] = scene.scriptsWith('gearbox');
    const placed = placeBelow(root);
    expect(placed.map(({ path, isActive }) => [path, isActive])).toEqual([
      ['', true],
      ['Arm', false],
      ['Arm/Hand', false],
    ]);
    // A quarter turn about y takes forward to the right.
    expect(pointOf(placed[2], [0, 0, 1])).toEqual([expect.closeTo(4), 2, expect.closeTo(0)]);
    const [collider] = scene.ofClass(CLASS.boxCollider);
    expect(placeIn(root, collider).position).toEqual(placed[2].position);
    expect(placeIn(collider, root)).toBeUndefined();
  });
});

test('a bundle’s flags and infinities read as a text prefab writes them', () => {
  const objects = [{ classId: 114, id: '1', fields: { m_Enabled: false, slopes: [-Infinity] } }];
  const text = extractedText({ version: 1, bundle: 'a.masterbundle', objects });
  const [object] = readScene({ path: 'a.prefab', text }).objects;
  expect([object.isEnabled, object.get('slopes.0').text]).toEqual([false, '-Infinity']);
});

describe('an animation curve', () => {
  const key = (time, value, slope, weight = 1 / 3) => ({
    time,
    value,
    inSlope: slope,
    outSlope: slope,
    inWeight: weight,
    outWeight: weight,
  });

  test('is the cubic through its keys’ values and slopes, and holds at its ends', () => {
    const cube = [key(0, 0, 0), key(2, 8, 12)];
    for (const time of [0.3, 1, 1.7]) expect(curveAt(cube, time)).toBeCloseTo(time ** 3, 8);
    expect([curveAt(cube, -1), curveAt(cube, 5), curveAt([], 1)]).toEqual([0, 8, 0]);
  });

  test('is straight with no weight, and a step with an infinite slope', () => {
    expect(curveAt([key(0, 0, 0, 0), key(1, 1, 0, 0)], 0.25)).toBeCloseTo(0.25, 8);
    expect(curveAt([key(0, 3, Infinity), key(1, 5, 0)], 0.9)).toBe(3);
  });
});
