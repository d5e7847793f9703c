import { expect, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { runHere } from '../jobs.ts';
import { measure } from '../measure.ts';
import { absoluteTargets, readTarget } from './read-target.ts';

test.each([
  ['topSpeed', '20', '', 20],
  ['topSpeed', '72', 'km/h', 20],
  ['topSpeed', '72 KM/H', 'mph', 20],
  ['topSpeed', '100mph', '', expect.closeTo(44.704, 9)],
  ['zeroTo50', '2.5s', '', 2.5],
  ['topSpeed', '−10%', 'km/h', { times: 0.9 }],
  ['topSpeed', '+25 %', '', { times: 1.25 }],
])('%s of "%s" under the unit "%s"', (metric, text, unit, target) => {
  expect(readTarget(metric, text, unit)).toEqual(target);
});

test.each([
  ['zeroTo50', '8km/h', 'isn’t a speed'],
  ['zeroTo50', '2,5', 'Decimals take a point'],
  ['topSpeed', '80 knots', 'km/h, mph or m/s'],
  ['topSpeed', '', 'not a number'],
  ['topSpeed', '-100%', 'can’t fall'],
])('%s of "%s" is refused', (metric, text, message) => {
  expect(() => readTarget(metric, text)).toThrow(message);
});

test('a percentage is of the vehicle’s present figure', async () => {
  const setup = { files: GAMES[0].examples[0].files };
  const { zeroTo50 } = measure(setup, { metrics: ['zeroTo50'] });
  const asked = { zeroTo50: { times: 0.9 }, topSpeed: 30 };
  expect(await absoluteTargets({ run: runHere }, setup, asked)).toEqual({
    zeroTo50: 0.9 * zeroTo50,
    topSpeed: 30,
  });
});
