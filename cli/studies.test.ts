import { existsSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { grip, profile, VAN, van, workshop } from './testing/skidpad.ts';

const topSpeedOf = ({ json }, ...args) =>
  json('drive', ...args, '--drive', 'top-speed').metrics.topSpeed;

describe('fleet', () => {
  const pack = {
    'Bundles/Ute/Ute.dat': VAN.replace('0011', '2222').replace('Max 12', 'Max 16'),
    'Bundles/Ute/English.dat': 'Name =cmd()',
    'Slow.dat': profile('Root_Drag_Multiplier 3', 'f'.repeat(32)),
  };

  test('drives each vehicle as `drive` does, and gives a bad file its own row', () => {
    const shop = workshop(pack);
    symlinkSync(shop.at('nowhere'), shop.at('Bundles/Dead.dat'), 'junction');
    const { vehicles } = shop.json('fleet', 'Bundles', '--sort', 'topSpeed');
    expect(vehicles).toMatchObject([
      { name: '=cmd()' },
      { name: 'Bread Van', file: van, metrics: { topSpeed: topSpeedOf(shop, van) } },
      { name: 'Dead', metrics: {}, problem: expect.stringContaining('no such file') },
    ]);
  });

  test('--with tries one profile on all, and a name stays text in the CSV', () => {
    const shop = workshop(pack);
    const { vehicles } = shop.json('fleet', 'Bundles', '--with', 'Slow.dat', '--csv', 'out.csv');
    expect(vehicles[1].metrics.topSpeed).toBe(topSpeedOf(shop, van, 'Slow.dat'));
    expect(shop.read('out.csv')).toContain(`"'=cmd()"`);
  });
});

describe('sweep', () => {
  test('drives the grid in order, with the same bits on any number of workers', () => {
    const { json } = workshop();
    const call = ['sweep', van, '--vary', 'Wheel_Mass=0:4:2', 'Root_Drag_Multiplier=1:5:3'];
    const { runs } = json(...call, '--threads', '1');
    expect(runs.map(({ values }) => Object.values(values).join()).join(' ')).toBe(
      '0,1 0,3 0,5 4,1 4,3 4,5',
    );
    expect(runs[0].metrics.topSpeed).toBeNull();
    expect(runs[0].problem).toContain('Wheel_Mass');
    expect(runs[3].metrics.topSpeed).toBeGreaterThan(runs[5].metrics.topSpeed);
    expect(json(...call, '--threads', '3').runs).toEqual(runs);
  });

  test('refuses a grid past the limit', () => {
    const grid = ['--vary', 'Wheel_Mass=1:2:1000', '--vary', 'Root_Drag_Multiplier=1:2:1000'];
    const { status, stderr } = workshop().run('sweep', van, ...grid);
    expect([status, stderr]).toEqual([1, expect.stringContaining('limit')]);
  });
});

describe('tune', () => {
  test('--write leaves files that give the figures that it printed', () => {
    const shop = workshop();
    const aim = ['--target', 'topSpeed=36km/h', '--vary', 'Speed_Max=5:20'];
    const { reached, values, metrics } = shop.json('tune', van, ...aim, '--write');
    expect(reached).toBe(true);
    expect(Math.abs(metrics.topSpeed - 10)).toBeLessThan(0.1);
    expect(shop.read(van)).toBe(VAN.replace('Max 12', `Max ${values.Speed_Max}`));
    expect(topSpeedOf(shop, van)).toBe(metrics.topSpeed);
  });

  test('an impossible target ends with a reason, and nothing is written unasked', () => {
    const { json, read } = workshop();
    const before = read(grip);
    const tuned = json('tune', van, '--target', 'topSpeed=500', '--vary', 'Root_Drag_Multiplier');
    expect(tuned).toMatchObject({ reached: false, reason: expect.stringContaining('topSpeed') });
    expect(read(grip)).toBe(before);
  });

  test('lists its side effects before anything is saved', () => {
    const { run, json } = workshop();
    const call = ['tune', van, '--target', 'topSpeed=10', '--vary', 'Speed_Max'];
    expect(json(...call).sideEffects).toContainEqual({
      metric: 'zeroTo50',
      before: expect.any(Number),
      after: null,
    });
    expect(run(...call).stdout).toMatch(/Side effects.*\n0–50 km\/h .* –\n[^]*Add --write/);
  });

  test.each([
    ['topSpeed=-50km/h', 'must be above 0'],
    ['zeroTo50=8km/h', 'isn’t a speed'],
  ])('refuses the target %s', (target, message) => {
    const { status, stderr } = workshop().run('tune', van, '--target', target);
    expect(status).not.toBe(0);
    expect(stderr).toContain(message);
  });

  test('--all tunes every vehicle of a folder', () => {
    const shop = workshop({ 'Bundles/Ute/Ute.dat': VAN.replace('0011', '2222') });
    const aim = ['--target', 'topSpeed=10', '--vary', 'Speed_Max'];
    expect(shop.json('tune', 'Bundles', '--all', ...aim, '--write').reached).toBe(true);
    for (const { metrics } of shop.json('fleet', 'Bundles').vehicles)
      expect(Math.abs(metrics.topSpeed - 10)).toBeLessThan(0.1);
  });
});

test('calibrate recovers a hidden assumed value, and keeps it in a settings file', () => {
  const shop = workshop();
  const time = (...args) => shop.json('drive', van, ...args, '--drive', 'launch').metrics.zeroTo50;
  const measured = time('--set', 'wheel.radius=0.8');
  expect(Math.abs(time() / measured - 1)).toBeGreaterThan(0.01);
  const aim = ['--measured', `zeroTo50=${measured}`, '--vary', 'wheel.radius'];
  const { leftovers } = shop.json('calibrate', van, ...aim, '--write', 'fit.yaml');
  expect(time('fit.yaml')).toBe(leftovers[0].after);
  expect(Math.abs(leftovers[0].after / measured - 1)).toBeLessThan(0.01);
  expect(shop.read(van)).toBe(VAN);
});

test('calibrate saves figures that can’t be fitted only by force', () => {
  const { run, at } = workshop();
  const call = [
    'calibrate',
    van,
    '--measured',
    'zeroTo50=0.1',
    '--vary',
    'wheel.radius',
    '--write',
    'fit.yaml',
  ];
  const { status, stdout } = run(...call);
  expect([status, existsSync(at('fit.yaml'))]).toEqual([1, false]);
  expect(stdout).toMatch(/can’t be fitted\. At best, zeroTo50 is .*wheel\.radius/);
  expect(stdout).not.toContain('Fitted');
  expect([
    run(...call, '--force', '--set', 'body.mass=2').status,
    existsSync(at('fit.yaml')),
  ]).toEqual([0, true]);
});

test('calibrate names the flag that settles a doubt about a trace', () => {
  const { run, json } = workshop({
    'plain.csv': 'time,speed km/h\n0,0\n1,28.5\n2,40\n',
    'ru.csv': 'Время, с;Скорость, км/ч\n0;0\n1;28,5\n2;40\n',
  });
  const call = ['calibrate', van, '--vary', 'body.drag', '--trace'];
  expect(run(...call, 'ru.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/ru\.csv:1.*km\/h, mph, m\/s \(--trace-unit\)/),
  });
  expect(json(...call, 'ru.csv', '--trace-unit', 'km/h')).toEqual(json(...call, 'plain.csv'));
});

test('calibrate takes a time to a speed with its unit, and gives ranges', () => {
  const { json } = workshop();
  const { zeroTo50 } = json('drive', van, '--drive', 'launch').metrics;
  const { leftovers, ranges } = json(
    'calibrate',
    van,
    '--measured',
    `timeTo:50km/h=${zeroTo50}`,
    '--ranges',
  );
  expect(leftovers[0].before).toBeCloseTo(zeroTo50, 1);
  expect(ranges.zeroTo50.low).toBeLessThan(zeroTo50);
  expect(ranges.zeroTo50.high).toBeGreaterThan(zeroTo50);
});
