import { expect, test } from 'vitest';
import { exampleMod } from './testing/mod.ts';
import { startWindow } from './testing/window.ts';

async function open(game, file) {
  const mod = exampleMod(game);
  const app = await startWindow(mod.data, mod.at(file));
  const of = (side) => app.studio().results[side].evaluation;
  return {
    set: async (values) => (await app.setFields(values), app.settled()),
    metrics: (side) => of(side).run.metrics,
    value: (side, key) => of(side).info.fields.find((field) => field.key === key).value,
  };
}

test('an assumed value holds for A too, so less torque is still worse after a calibration', async () => {
  const { set, metrics } = await open('unturned', 'Vehicles/Kestrel/Kestrel.dat');
  const before = metrics('a');
  await set({ 'engine.torqueCurve': '1, 1, 1' });
  expect(metrics('a')).toEqual(metrics('b'));
  expect(metrics('a').quarterMileTime).not.toBe(before.quarterMileTime);
  await set({ EngineMaxTorque: '3' });
  expect(metrics('b').quarterMileTime).toBeGreaterThan(metrics('a').quarterMileTime);
});

test('a switch is part of the tune, and is B’s alone', async () => {
  const { set, value } = await open('fivem', 'vehicle_config.lua');
  await set({ 'tcs.enabled': 'false', 'body.wheelbase': '3.1' });
  expect([value('a', 'tcs.enabled'), value('b', 'tcs.enabled')]).toEqual([true, false]);
  expect([value('a', 'body.wheelbase'), value('b', 'body.wheelbase')]).toEqual([3.1, 3.1]);
});
