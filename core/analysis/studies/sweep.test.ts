import { describe, expect, test, vi } from 'vitest';
import { LIMITS } from '../../text/limits.ts';
import { measure } from '../measure.ts';
import { workers, example, offBy, written } from '../testing/examples.ts';
import { sensitivity, spreadOverAssumed } from './sensitivity.ts';
import { sweep, valuesOn } from './sweep.ts';

const setup = example('unturned');
const axis = (key, from, to, count) => ({ key, from, to, count });

describe('sweep', () => {
  test('steps are tidy, and include both ends', () => {
    expect(valuesOn(axis('k', 0.1, 0.4, 4))).toEqual([0.1, 0.2, 0.3, 0.4]);
    expect(valuesOn(axis('k', 3, 1, 3))).toEqual([3, 2, 1]);
    expect(valuesOn(axis('k', 3, 9, 1))).toEqual([3]);
  });

  test('each point has the figures of a file with its values', async () => {
    const axes = [axis('EngineMaxTorque', 3, 6, 2), axis('ForwardGearRatios.3', 8, 10, 3)];
    const metrics = ['topSpeed', 'zeroTo50'];
    const points = await sweep(workers, { setup, axes, metrics });
    expect(points.map(({ values }) => Object.values(values).join()).join(' ')).toBe(
      '3,8 3,9 3,10 6,8 6,9 6,10',
    );
    for (const point of points)
      expect(point.metrics).toEqual(measure(written(setup, point.values), { metrics }));
  });

  test.each([
    [[axis('Brake', 1, 2, LIMITS.sweepPoints + 1)], `the limit is ${LIMITS.sweepPoints}`],
    [[axis('Brake', 1, 2, 1e9), axis('Speed_Max', 1, 2, 1e9)], 'the limit is'],
    [[axis('Brake', 1, 2, 2), axis('brake', 1, 2, 2)], 'twice'],
    [[axis('Brake', 1, NaN, 2)], 'two numbers'],
    [[axis('Brake', 1, 2, 2.5)], 'whole count'],
    [[], 'needs a key'],
  ])('refuses %o before any drive', async (axes, message) => {
    const run = vi.fn();
    await expect(sweep({ run }, { setup, axes })).rejects.toThrow(message);
    expect(run).not.toHaveBeenCalled();
  });

  test('names a misspelt key', async () => {
    const axes = [axis('Wheel_Mas', 1, 2, 2)];
    await expect(sweep(workers, { setup, axes })).rejects.toThrow('Did you mean Wheel_Mass?');
  });

  test('has no more jobs under way than it has lanes, however large it is', async () => {
    let [now, most] = [0, 0];
    const run = async (_, { variants }) => {
      most = Math.max(most, ++now);
      await new Promise((resolve) => setImmediate(resolve));
      now--;
      return {
        ok: true,
        value: variants.map(() => ({
          ok: true,
          value: { metrics: { topSpeed: 1 }, withheld: {}, stopSpeeds: {} },
        })),
      };
    };
    const points = await sweep({ run, lanes: 3 }, { setup, axes: [axis('Brake', 1, 2, 10_000)] });
    expect([points.length, most]).toEqual([10_000, 3]);
  });
});

describe('sensitivity', () => {
  test('ranks what moves the figure, and leaves out what doesn’t', async () => {
    const { brakingDistance } = await sensitivity(workers, { setup, metrics: ['brakingDistance'] });
    const keys = brakingDistance.effects.map(({ key }) => key);
    expect(keys.slice(0, 4)).toContain('Brake');
    expect(keys).not.toContain('Carjack_Force_Multiplier');
    const { low, high } = brakingDistance.effects[keys.indexOf('Brake')];
    expect([low.value, high.value]).toEqual([27, 33]);
    expect(low.result).toBeGreaterThan(brakingDistance.base);
    expect(high.result).toBeLessThan(brakingDistance.base);
  });

  test('a range covers what the assumed value that matters most does alone', async () => {
    const { topSpeed } = await spreadOverAssumed(workers, setup);
    expect(topSpeed.mostly).toBe('wheel.radius');
    const ends = ['0.48', '0.72'].map(
      (radius) =>
        measure({ ...setup, set: { 'wheel.radius': radius } }, { metrics: ['topSpeed'] }).topSpeed,
    );
    expect(topSpeed.low).toBeLessThanOrEqual(Math.min(...ends));
    expect(topSpeed.high).toBeGreaterThanOrEqual(Math.max(...ends));
    expect(offBy(topSpeed.high, topSpeed.value)).toBeLessThan(0.3);
  });
});
