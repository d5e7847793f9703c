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
