import { expect, test } from 'vitest';
import { resolveSetup } from '../../games/setup.ts';
import { hasSharedData, sharedFile } from '../../testing/shared-data.ts';
import { measure } from '../measure.ts';
import { example, offBy, workers, written } from '../testing/examples.ts';
import { keptInOrder, withPushed } from './key-order.ts';
import { tune } from './tune.ts';
import { variablesOf } from './variables.ts';

const [PEAK, SLIDING] = ['fTractionCurveMax', 'fTractionCurveMin'];
const grips = { [PEAK]: 2.4, [SLIDING]: 2.2 };
const handling = example('fivem-handling').files.filter(({ path }) => path.endsWith('.meta'));
const car = written({ files: handling }, grips);

function ordered(setup, keys, mayMoveOthers) {
  const info = resolveSetup(setup).describe();
  return keptInOrder(info, variablesOf(info, keys), mayMoveOthers);
}
const codesOf = ({ diagnostics, findings }) =>
  [...diagnostics, ...findings].map(({ code }) => code);
const cornering = (setup) => measure(setup, { metrics: ['maxLateralG'] }).maxLateralG;

test('peak grip pushes sliding grip down only once they meet, and only if they were in order', () => {
  const variables = ordered(car, [PEAK], true);
  expect(withPushed(variables, { [PEAK]: 2.3 })).toEqual({ [PEAK]: 2.3 });
  expect(withPushed(variables, { [PEAK]: 2 })).toEqual({ [PEAK]: 2, [SLIDING]: 2 });
  const rally = ordered(written(car, { [SLIDING]: 2.6 }), [PEAK], true);
  expect(withPushed(rally, { [PEAK]: 2 })).toEqual({ [PEAK]: 2 });
});

test('a key that is named alone stops at the other', () => {
  expect(ordered(car, [PEAK], false)).toMatchObject([{ min: grips[SLIDING] }]);
  expect(ordered(car, [SLIDING], false)).toMatchObject([{ max: grips[PEAK] }]);
});

test.each([[[]], [[PEAK, SLIDING]]])(
  'less cornering by %j keeps the grips in order',
  async (keys) => {
    const maxLateralG = 0.75 * cornering(car);
    const tuned = await tune(workers, { setup: car, targets: { maxLateralG }, keys });
    expect(offBy(cornering(written(car, tuned.values)), maxLateralG)).toBeLessThanOrEqual(0.01);
    expect(tuned.values[SLIDING]).toBeLessThanOrEqual(tuned.values[PEAK]);
    expect(codesOf(tuned).join()).not.toContain('sliding-grip');
  },
);

test('a named key passes the other only where nothing else reaches the target, with a warning', async () => {
  const maxLateralG = cornering(written(car, { [PEAK]: 1.6 }));
  const tuned = await tune(workers, { setup: car, targets: { maxLateralG }, keys: [PEAK] });
  expect([tuned.reached, Object.keys(tuned.values)]).toEqual([true, [PEAK]]);
  expect(codesOf(tuned)).toContain('handling-sliding-grip');
});

test.skipIf(!hasSharedData)(
  'a stock car is made to drift with no new fault in its file',
  async () => {
    const setup = { files: [sharedFile('gta', 'handling.meta')], vehicle: 'BANSHEE3' };
    const tuned = await tune(workers, { setup, targets: { driftAngle: 30, driftTime: 19 } });
    expect([tuned.reached, codesOf(tuned)]).toEqual([true, []]);
  },
);
