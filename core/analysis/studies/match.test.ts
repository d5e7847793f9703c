import { expect, test } from 'vitest';
import { resolveSetup } from '../../games/setup.ts';
import { measure, withVariant } from '../measure.ts';
import { example, offBy, workers, written } from '../testing/examples.ts';
import { targetsLike } from './match.ts';
import { goalsSuiting, READY_GOALS } from './ready-goals.ts';
import { variantOf } from './study.ts';
import { tune } from './tune.ts';

const kestrel = example('unturned');

const goalFor = (label, setup) =>
  READY_GOALS.find((goal) => goal.label === label).targetsFor(workers, {
    setup,
    info: resolveSetup(setup).describe(),
  });

test('a car is tuned to the figures and the speed trace of another of its game', async () => {
  const like = written(kestrel, {
    EngineMaxTorque: 6.2,
    Brake: 12,
    'Wheel_Friction_Sideways.Stiffness': 0.7,
  });
  const targets = await targetsLike(workers, kestrel, like);
  const metrics = Object.keys(targets);
  expect(metrics.join(' ')).toMatch(/^topSpeed zeroTo100 brakingG maxLateralG( speedAt:\S+){4}$/);
  const { reached, values } = await tune(workers, { setup: kestrel, targets });
  const [got, wanted] = [written(kestrel, values), like].map((one) => measure(one, { metrics }));
  expect(reached).toBe(true);
  for (const metric of metrics)
    expect(offBy(got[metric], wanted[metric]), metric).toBeLessThan(0.05);
});

test('a car of another game gives targets too, and a boat only what both have', async () => {
  const saloon = example('vpp-saloon');
  const { topSpeed } = measure(saloon, { metrics: ['topSpeed'] });
  expect(await targetsLike(workers, kestrel, saloon)).toMatchObject({ topSpeed });
  const afloat = await targetsLike(workers, kestrel, example('unturned-boat'));
  expect(afloat).toHaveProperty('topSpeed');
  expect(afloat).not.toHaveProperty('maxLateralG');
});

test('10% quicker is a tenth off the longest sprint that the vehicle finishes', async () => {
  const mule = example('unturned-ungeared');
  const { zeroTo50 } = measure(mule, { metrics: ['zeroTo50'] });
  expect((await goalFor('10% quicker', mule)).targets).toEqual({ zeroTo50: 0.9 * zeroTo50 });
});

test('a vehicle that flips is stopped from it, and one that doesn’t is told so', async () => {
  const setup = written(kestrel, {
    'Wheel_Friction_Sideways.Stiffness': 1.1,
    Override_Center_Of_Mass: true,
    Center_Of_Mass: '0, 0.1, 0.5',
  });
  setup.set = { 'wheel.forcePoint': '0' };
  const { values } = await tune(workers, { setup, ...(await goalFor('Stop it flipping', setup)) });
  expect(
    measure(withVariant(setup, variantOf(values)), { metrics: ['rolloverTime'] }).rolloverTime,
  ).toBeNull();
  await expect(goalFor('Stop it flipping', kestrel)).rejects.toThrow('doesn’t roll over');
});

test('a front-driven car that never slides is made a drift car', async () => {
  const setup = example('fivem-handling');
  expect(measure(setup, { metrics: ['driftTime'] }).driftTime).toBe(0);
  const { reached, values } = await tune(workers, {
    setup,
    ...(await goalFor('Drift car', setup)),
  });
  expect(reached).toBe(true);
  const { driftAngle } = measure(withVariant(setup, variantOf(values)), {
    metrics: ['driftAngle'],
  });
  expect(offBy(driftAngle, 30)).toBeLessThan(0.01);
});

test.each(['unturned', 'fivem-garage'])(
  'an off-roader made of %s climbs faster, and rides a fifth softer',
  async (id) => {
    const setup = example(id);
    const { reached, values } = await tune(workers, {
      setup,
      ...(await goalFor('Off-roader', setup)),
    });
    const metrics = ['hillSpeed', 'topSpeed', 'peakVerticalG'];
    const [was, now] = [setup, written(setup, values)].map((one) => measure(one, { metrics }));
    expect(reached).toBe(true);
    expect(now.hillSpeed).toBeGreaterThan(was.hillSpeed);
    const uphill = Math.min(1.2 * was.hillSpeed, 0.9 * was.topSpeed);
    expect(offBy(now.hillSpeed, uphill)).toBeLessThanOrEqual(0.01);
    expect(offBy(now.peakVerticalG, 0.8 * was.peakVerticalG)).toBeLessThanOrEqual(0.01);
  },
);

test('an off-roader that climbs at nearly its top speed is given only a softer ride', async () => {
  const setup = example('unturned-truck');
  const goal = await goalFor('Off-roader', setup);
  expect(Object.keys(goal.targets)).toEqual(['peakVerticalG']);
  const { values, sideEffects } = await tune(workers, { setup, ...goal });
  const [was, now] = [setup, written(setup, values)].map(
    (one) => measure(one, { metrics: ['peakVerticalG'] }).peakVerticalG,
  );
  expect(offBy(now, 0.8 * was)).toBeLessThanOrEqual(0.01);
  expect(Object.keys(values).filter((key) => !key.includes('Suspension'))).toEqual([]);
  expect(sideEffects).toEqual([]);
});

test('a helicopter is offered no goal of the road', () => {
  const labels = goalsSuiting(resolveSetup(example('unturned-helicopter')).describe()).map(
    ({ label }) => label,
  );
  expect(labels).toContain('Drive like A');
  expect(labels.join()).not.toMatch(/Drift|Off-roader|flipping/);
});
