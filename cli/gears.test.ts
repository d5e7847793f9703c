import { expect, test } from 'vitest';
import { VAN, van, workshop } from './testing/skidpad.ts';

test('gears shows its edit, saves what it printed, and is undone', () => {
  const { run, json, read } = workshop();
  const call = ['gears', van, '--count', '3', '--top-speed', '70km/h'];
  expect(run(...call).stdout).toMatch(/It shifts up at \d+ rpm[^]*\+WheelConfigurations/);
  expect(read(van)).toBe(VAN);

  const { saved, gears, metrics } = json(...call, '--write');
  expect([saved, gears.length]).toEqual([true, 3]);
  expect(json('drive', van, '--drive', 'top-speed').metrics.topSpeed).toBe(metrics.topSpeed);
  run('undo');
  expect(read(van)).toBe(VAN);
});

test('tune --like saves values with which the van drives as the other does', () => {
  const ute = 'Bundles/Ute/Ute.dat';
  const { json, run } = workshop({
    [ute]: VAN.replace('0011', '2222').replace('Max 12', 'Max 14'),
  });
  const { reached, saved, targets } = json('tune', van, '--like', ute, '--write', '--threads', '1');
  expect([reached, saved]).toEqual([true, true]);
  const { topSpeed } = json('drive', van, '--drive', 'top-speed').metrics;
  expect(topSpeed / targets.topSpeed).toBeCloseTo(1, 1);
  expect(targets.topSpeed).toBeGreaterThan(1.25 * 13);
  expect(run('tune', van, '--like', ute, '--all').status).toBe(2);
});

test('tune --like gives its speeds in the chosen unit, and names what a typed target overrules', () => {
  const ute = 'Bundles/Ute/Ute.dat';
  const { json, run } = workshop({
    [ute]: VAN.replace('0011', '2222').replace('Max 12', 'Max 14'),
  });
  const call = ['tune', van, '--like', ute, '--threads', '1'];
  expect(run(...call).stdout).toMatch(/^Speed at \S+ s( +[\d.]+ km\/h){3}$/m);
  expect(run(...call, '--mph').stdout).toMatch(/^Speed at \S+ s( +[\d.]+ mph){3}$/m);

  const slower = [...call, '--target', 'topSpeed=-10%'];
  expect(run(...slower).stderr).toMatch(/Your topSpeed overrules .* Speed at \S+ s \(\S+ km\/h\)/);
  const { targets, dropped } = json(...slower);
  expect(dropped.length).toBeGreaterThan(0);
  for (const { metric } of dropped) expect(targets).not.toHaveProperty([metric]);
});
