import { describe, expect, test } from 'vitest';
import { builtInDrive } from '../../drives/built-in.ts';
import { resolveSetup } from '../../games/setup.ts';
import { evaluate } from '../evaluate.ts';
import { measure } from '../measure.ts';
import { example, offBy, workers, written } from '../testing/examples.ts';
import { designGears } from './gear-design.ts';
import { layoutOf } from './gear-layout.ts';
import { rootOf } from './root.ts';

const PACE = { metrics: ['topSpeed', 'zeroTo50'] };

/** The design, and the top-speed drive of the texts that it writes. */
async function designed(setup, order) {
  const design = await designGears(workers, { setup, ...order });
  const after = written(setup, design.values);
  const { shifts, findings, run } = evaluate(after, builtInDrive('top-speed'));
  const gears = shifts.filter(({ from }) => from > 0).map(({ to }) => to);
  return { design, after, gears, topSpeed: run.metrics.topSpeed, findings };
}

const stepsOf = (ratios) => ratios.slice(1).map((ratio, i) => ratios[i] / ratio);

describe('a first gearbox', () => {
  const mule = example('unturned-ungeared');

  test('the Mule shifts through three gears, and keeps its top speed and its launch', async () => {
    const { design, after, gears, findings } = await designed(mule, { count: 3 });
    const [was, now] = [measure(mule, PACE), measure(after, PACE)];
    expect(gears).toEqual([2, 3]);
    expect(offBy(now.topSpeed, was.topSpeed)).toBeLessThan(0.02);
    expect(offBy(now.zeroTo50, was.zeroTo50)).toBeLessThan(0.05);
    expect(design).toMatchObject({ reached: true, metrics: now, diagnostics: [], findings: [] });
    expect(findings.map(({ code }) => code)).not.toContain('best-shift-rpm');
    const roles = (setup) =>
      resolveSetup(setup)
        .describe()
        .wheels.map(({ label, driven, steered }) => [label, driven, steered]);
    expect(roles(after)).toEqual(roles(mule));
  });

  test('it takes another top speed and launch, and a server accepts the speed', async () => {
    const { design, after } = await designed(mule, { count: 4, topSpeed: 22, launch: 1.8 });
    const now = measure(after, PACE);
    expect(offBy(now.topSpeed, 22)).toBeLessThan(0.02);
    expect(offBy(now.zeroTo50, 1.8)).toBeLessThan(0.05);
    expect(design).toMatchObject({ findings: [], values: { Speed_Max: '17.6' } });
  });

  test('the wheels are listed in the file’s own style', () => {
    const text = '"Type" "Vehicle"\r\n"Speed_Max" "9"\r\n';
    const values = {
      'WheelConfigurations.0.WheelColliderPath': 'Tires/Tire_0',
      'WheelConfigurations.0.IsColliderPowered': true,
      'WheelConfigurations.1.WheelColliderPath': 'Tires/Tire_1',
    };
    const [file] = written({ files: [{ path: 'Van.dat', text }] }, values).files;
    expect(file.text.slice(text.length).split('\r\n')).toEqual([
      '"WheelConfigurations"',
      '[',
      '\t{',
      '\t\t"WheelColliderPath" "Tires/Tire_0"',
      '\t\t"IsColliderPowered" "true"',
      '\t}',
      '\t{',
      '\t\t"WheelColliderPath" "Tires/Tire_1"',
      '\t}',
      ']',
      '',
    ]);
  });
});

test.each([
  ['unturned', { count: 6 }, {}],
  ['vpp-saloon', { count: 4, topSpeed: 45, spacing: 'progressive' }, {}],
  ['fivem-garage', { count: 4 }, {}],
  ['fivem-garage', { count: 6, topSpeed: 50 }, { set: { 'script.drivesGearbox': 'true' } }],
])('%s takes %o', async (id, order, options) => {
  const setup = example(id, options);
  const { design, gears, topSpeed } = await designed(setup, order);
  expect(gears).toEqual([2, 3, 4, 5, 6].slice(0, order.count - 1));
  expect(offBy(topSpeed, order.topSpeed ?? measure(setup, PACE).topSpeed)).toBeLessThan(0.02);
  expect(design).toMatchObject({ reached: true, diagnostics: [], findings: [] });
});

test('a speed that the engine can’t give is a miss, with the nearest', async () => {
  const { design } = await designed(example('vpp-hatchback'), { count: 5, topSpeed: 70 });
  expect(design.reached).toBe(false);
  expect(design.reason).toMatch(/^At best, topSpeed is 20\d.* km\/h, not 252 km\/h\.$/);
});

test.each([
  ['unturned-boat', { count: 3 }, 'Only a car with a powered wheel'],
  ['unturned', { count: 1 }, 'from 2 to 18'],
  ['unturned', { count: 3, topSpeed: -1 }, 'must be above 0'],
  ['fivem-garage', { count: 9 }, 'at most 8'],
  ['fivem-garage', { count: 5, spacing: 'geometric' }, 'takes no spacing'],
])('%s refuses %o', async (id, order, why) => {
  await expect(designGears(workers, { setup: example(id), ...order })).rejects.toThrow(why);
});

describe('a layout', () => {
  // Torque falls in a straight line to 0 at 8000 rpm.
  const force = [0, 80].map((speed) => [speed, 80 - speed]);
  const gearing = {
    gears: [{ ratio: 1, rpmPerSpeed: 100, force }],
    idleRpm: 800,
    limiterRpm: 8000,
  };

  test('shifts up where the two gears pull alike, and down below where that lands', () => {
    const { shape, upRpm, downRpm } = layoutOf(gearing, 3, 'geometric', 4);
    expect(shape).toEqual([4, 2, 1]);
    // 2 (1 − x) = 1 − x ÷ 2
    expect(offBy(upRpm, (8000 * 2) / 3)).toBeLessThan(0.01);
    expect(downRpm).toBeLessThan(0.85 * (upRpm / 2));
  });

  test('a progressive one closes up, and one too wide to shift down is narrowed', () => {
    const { shape } = layoutOf(gearing, 5, 'progressive', 4);
    expect(shape[0]).toBeCloseTo(4);
    expect(stepsOf(shape)).toEqual(stepsOf(shape).toSorted((a, b) => b - a));
    expect(stepsOf(shape)[0]).toBeGreaterThan(1.2 * stepsOf(shape)[3]);
    expect(layoutOf(gearing, 2, 'geometric', 50).downRpm).toBeGreaterThan(800);
  });
});

test('a root is found on either side of the start', async () => {
  for (const start of [0.3, 40]) {
    const found = await rootOf(async (x) => ({ x, miss: (x * x) / 9 - 1 }), start, 0.05);
    expect(offBy(found.x, 3)).toBeLessThan(0.03);
  }
});
