import { expect, test } from 'vitest';
import { measure } from '../measure.ts';
import { example, offBy, workers, written } from '../testing/examples.ts';
import { contradictionsIn } from './contradictions.ts';
import { targetsLike } from './match.ts';
import { overruled } from './overrule.ts';
import { tune } from './tune.ts';

const TRACE = { 'speedAt:4': 30, 'speedAt:8': 46, 'speedAt:12': 57, 'speedAt:16': 66 };
const LIKED = { topSpeed: 69, zeroTo100: 3.7, brakingG: 1.9, maxLateralG: 1.9, ...TRACE };
const LAUNCH = ['zeroTo100', ...Object.keys(TRACE)];

test.each([
  [{}, []],
  [{ topSpeed: 80, maxLateralG: 1, turningCircle: 9 }, []],
  [{ topSpeed: 64 }, ['speedAt:16']],
  [{ topSpeed: 34 }, LAUNCH],
  [{ zeroTo100: 8 }, Object.keys(TRACE)],
  [{ quarterMileTime: 15 }, LAUNCH],
  [{ brakingDistance: 40 }, ['brakingG']],
])('%o overrules %j', (typed, gone) => {
  const { targets, dropped } = overruled(LIKED, typed);
  expect(dropped.map(({ metric }) => metric)).toEqual(gone);
  const kept = Object.entries(LIKED).filter(([metric]) => !gone.includes(metric));
  expect(targets).toEqual({ ...Object.fromEntries(kept), ...typed });
  expect(contradictionsIn(targets)).toEqual([]);
});

test('a typed sprint overrules a top speed that is too low for it', () => {
  expect(overruled({ topSpeed: 20 }, { zeroTo100: 9 }).dropped).toEqual([
    { metric: 'topSpeed', target: 20, by: 'zeroTo100' },
  ]);
});

test.each([
  [{ ...LIKED, topSpeed: 34 }, /has no Speed at 8 s .* Speed at 12 s .* Speed at 16 s/],
  [{ ...LIKED, zeroTo100: 9 }, /Speed at 8 s of .* has no zeroTo100 of 9 s/],
  [{ zeroTo100: 3, 'speedAt:4': 20 }, /Speed at 4 s of .* has no zeroTo100 of 3 s/],
  [{ topSpeed: 30, quarterMileTime: 12 }, /has no quarterMileTime of 12 s/],
])('targets at odds are refused before any drive: %#', async (targets, message) => {
  const idle = { run: () => expect.unreachable('Nothing is to be driven') };
  await expect(tune(idle, { setup: example('unturned'), targets })).rejects.toThrow(message);
});

test('a car is tuned like a far faster one, but to a lower top speed of its own', async () => {
  const setup = example('unturned');
  const topSpeed = 0.9 * measure(setup, { metrics: ['topSpeed'] }).topSpeed;
  const liked = await targetsLike(workers, setup, example('fivem-garage', { vehicle: 'corsairs' }));
  const { targets } = overruled(liked, { topSpeed });
  const { values } = await tune(workers, { setup, targets });
  const wanted = { topSpeed, brakingG: liked.brakingG, maxLateralG: liked.maxLateralG };
  const got = measure(written(setup, values), { metrics: Object.keys(wanted) });
  for (const [metric, figure] of Object.entries(wanted))
    expect(offBy(got[metric], figure), metric).toBeLessThanOrEqual(0.01);
});
