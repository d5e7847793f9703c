import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extentOf, roundScale, ticksOf } from './scale.ts';

const texts = (scale, most) => ticksOf(scale, most).map(({ text }) => text);

test('an axis holds its data, and has at least two ticks, each different', () => {
  const value = fc.double({ min: -1e6, max: 1e6, noNaN: true });
  const holds = fc.property(value, value, fc.integer({ min: 0, max: 20 }), (one, other, most) => {
    const [low, high] = extentOf([[one, other]]);
    const scale = roundScale({ label: '', unit: '' }, [low, high], 'km/h');
    expect(scale.max).toBeGreaterThanOrEqual(high);
    expect(scale.min).toBeLessThanOrEqual(low + 0.01 * Math.abs(high));
    const ticks = texts(scale, most);
    expect(ticks.length).toBeGreaterThanOrEqual(2);
    expect(new Set(ticks).size).toBe(ticks.length);
  });
  fc.assert(holds, { seed: 1, numRuns: 2000 });
});

test('speeds are round in the unit that is shown', () => {
  const scale = (unit) => roundScale({ label: 'Speed', unit: 'm/s' }, [0, 45], unit);
  expect(texts(scale('km/h'), 4)).toEqual(['0', '50', '100', '150']);
  expect(ticksOf(scale('mph'), 3)[1]).toEqual({ text: '50', value: expect.closeTo(22.352, 6) });
});

test('values that aren’t finite take no part in an extent', () => {
  expect(
    extentOf([
      [NaN, 2, Infinity],
      [-Infinity, -1],
    ]),
  ).toEqual([-1, 2]);
});
