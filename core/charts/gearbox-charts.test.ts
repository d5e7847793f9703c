import { expect, test } from 'vitest';
import { sawtooth } from './gearbox-charts.ts';

const gearing = (ratios, upRpm) => ({
  gears: ratios.map((rpmPerSpeed) => ({ rpmPerSpeed })),
  idleRpm: 1000,
  limiterRpm: 7000,
  upRpm,
});

test('at a shift the revs fall by the step between the ratios, and top gear runs to the limiter', () => {
  expect(sawtooth(gearing([400, 200], 6000))).toEqual([
    [2.5, 1000],
    [15, 6000],
    [15, 3000],
    [35, 7000],
  ]);
});

test('speed never falls, with a threshold above the limiter or ratios out of order', () => {
  expect(sawtooth(gearing([200, 400, 100], 9000)).map(([speed]) => speed)).toEqual([
    5, 35, 35, 35, 35, 70,
  ]);
});
