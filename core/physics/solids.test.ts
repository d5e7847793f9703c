import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainCar } from '../testing/plain-car.ts';
import { cornersOf } from './boxes.ts';
import { convexHull } from './convex-hull.ts';
import { capsule, convexSolid, inertiaOfSolids, volumeOf } from './solids.ts';
import { cross, dot, plus } from './vector.ts';

const UPRIGHT = { centre: [0, 0, 0], rotation: [0, 0, 0, 1] };
const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 9)]));

test('a sphere has ⅖ m r², and m d² more about a point d away', () => {
  const sphere = capsule({ ...UPRIGHT, centre: [0, 0, 3] }, 2);
  expect(inertiaOfSolids([sphere], 5)).toMatchObject(near({ xx: 53, yy: 53, zz: 8, xy: 0 }));
});

test('a capsule has the inertia of the discs that it can be sliced into', () => {
  const [radius, reach, slices] = [0.5, 1.25, 20_000];
  const thickness = (2 * (reach + radius)) / slices;
  let [volume, along, across] = [0, 0, 0];
  for (let i = 0; i < slices; i++) {
    const z = (i + 0.5) * thickness - reach - radius;
    const squared = radius ** 2 - Math.max(0, Math.abs(z) - reach) ** 2;
    const disc = Math.PI * squared * thickness;
    volume += disc;
    along += (disc * squared) / 2;
    across += disc * (squared / 4 + z * z);
  }
  const solid = capsule(UPRIGHT, radius, reach, 2);
  const { xx, yy, zz } = inertiaOfSolids([solid], volume);
  expect([volumeOf(solid), xx, yy, zz]).toEqual(
    [volume, across, across, along].map((value) => expect.closeTo(value, 6)),
  );
  expect(solid.size).toEqual([1, 1, 3.5]);
});

test('the hull of a turned box’s corners is that box, whatever lies inside', () => {
  const box = { size: [1, 2, 4], centre: [1, -2, 0.5], rotation: [0.1, 0.7, 0.1, 0.7] };
  const solid = convexSolid([box.centre, ...cornersOf(box)]);
  expect(solid.shape.corners).toHaveLength(8);
  expect(inertiaOfSolids([solid], 3)).toEqual(near(inertiaOfSolids([box], 3)));
});

test.each([[[]], [[0, 0, 0, 0]], [[0, 1, 2, 3]], [[0, 1, 4, 5]]])(
  'flat points make no solid: %j',
  (places) => {
    expect(convexSolid(places.map((i) => [i % 4, i >> 2, 0]))).toBeUndefined();
  },
);

test('a hull is closed and holds every point, though many lie in line or in one plane', () => {
  const place = fc.integer({ min: -2, max: 2 }).map((step) => 0.3 * step);
  const property = fc.property(
    fc.array(fc.tuple(place, place, place), { size: 'medium' }),
    (points) => {
      const faces = convexHull(points);
      if (faces.length > 0) expect(faces.length).toBe(2 * new Set(faces.flat()).size - 4);
      const heights = faces.flatMap(([a, b, c]) =>
        points.map((point) => dot(cross(plus(b, a, -1), plus(c, a, -1)), plus(point, a, -1))),
      );
      expect(Math.max(0, ...heights)).toBeLessThan(1e-9);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a body rests on a round collider’s surface, not on the box around it', () => {
  const tilted = { centre: [0, 0, 0], rotation: [0, 0, Math.sin(0.3), Math.cos(0.3)] };
  const car = plainCar({ mountY: 5, hull: [capsule(tilted, 0.5, 1, 2)] });
  car.body.setRotation(0, 0, Math.sin(0.05), Math.cos(0.05));
  car.body.position.y = 1;
  car.run(2);
  expect(car.body.position.y).toBeCloseTo(0.5, 2);
});

test('a modelled wheel, whose flat faces are flat only to a float’s rounding, has its volume', () => {
  const noise = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 288, maxLength: 288 });
  const property = fc.property(noise, (steps) => {
    // Each corner of a 16-sided prism three times over, as a mesh repeats them.
    const points = Array.from({ length: 96 }, (_, i) =>
      [(i >> 4) % 2, Math.cos((i * Math.PI) / 8), Math.sin((i * Math.PI) / 8)].map(
        (part, axis) => part + 1e-7 * steps[3 * i + axis],
      ),
    );
    expect(volumeOf(convexSolid(points))).toBeCloseTo(8 * Math.sin(Math.PI / 8), 5);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
