import { expect, test } from 'vitest';
import { PERFORMANCE_CLASSES, ratingOf, targetsForRating } from './performance.ts';

const REFERENCE = { topSpeed: 150 / 3.6, quarterMileTime: 17, maxLateralG: 0.9 };

test('a vehicle that is 10% better in every figure has a 10% higher index', () => {
  expect(ratingOf(REFERENCE)).toEqual({ performanceIndex: 500, performanceClass: 'B' });
  const better = { topSpeed: 165 / 3.6, quarterMileTime: 17 / 1.1, maxLateralG: 0.99 };
  expect(ratingOf(better).performanceIndex).toBe(550);
});

test('a figure that was withheld leaves no index', () => {
  expect(ratingOf({ ...REFERENCE, topSpeed: null }).performanceIndex).toBeNull();
});

test.each(PERFORMANCE_CLASSES)('the targets for class $name put a vehicle in it', ({ name }) => {
  const targets = targetsForRating(name, REFERENCE, {});
  expect(ratingOf({ ...REFERENCE, ...targets }).performanceClass).toBe(name);
});

test('a figure that is asked for stays, and the other makes up the index', () => {
  const targets = targetsForRating(600, REFERENCE, { topSpeed: 50 });
  expect([targets.topSpeed, ratingOf({ ...REFERENCE, ...targets }).performanceIndex]).toEqual([
    50, 600,
  ]);
});
