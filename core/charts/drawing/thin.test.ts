import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameOf } from './frame.ts';
import { thin } from './thin.ts';

function thinned(y, shape, [min, max] = [0, y.length - 1]) {
  const series = { x: y.map((_, i) => i), y, shape };
  const chart = {
    x: { factor: 1, min, max },
    y: { factor: 1, min: -100, max: 100 },
    series: [series],
  };
  return thin(series, chart, frameOf(chart, 400, 240));
}

test('a long trace keeps its ends and its peaks, in two points for every two pixels', () => {
  const samples = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 3000, maxLength: 4000 });
  const keeps = fc.property(samples, fc.nat(2998), (y, spike) => {
    [y[spike], y[spike + 1]] = [99, -99];
    const points = thinned(y, 'line');
    expect(points.length).toBeLessThan(400);
    expect([points[0].x, points.at(-1).x]).toEqual([0, y.length - 1]);
    expect(points.map((point) => point.y)).toEqual(expect.arrayContaining([99, -99]));
  });
  fc.assert(keeps, { seed: 1, numRuns: 30 });
});

test('a straight line is its two ends, which reach past a zoomed frame', () => {
  const y = Array.from({ length: 100 }, (_, i) => i);
  expect(thinned(y, 'line', [10.5, 20.5])).toEqual([
    { x: 10, y: 10 },
    { x: 21, y: 21 },
  ]);
});

test('steps change at the sample where the channel does', () => {
  const gears = Array.from({ length: 3000 }, (_, i) => (i < 1234 ? 1 : 2));
  expect(thinned(gears, 'steps').find(({ y }) => y === 2).x).toBe(1234);
});

test('a value that isn’t finite is never drawn', () => {
  expect(thinned([1, NaN, 50, Infinity, 2], 'line').map(({ y }) => y)).toEqual([1, 50, 2]);
});
