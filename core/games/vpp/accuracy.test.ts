import { describe, expect, test } from 'vitest';
import { shiftsOf } from '../../analysis/shifts.ts';
import { expectNear } from '../../testing/near.ts';
import { ENGINE_KEYS } from './keys/powertrain.ts';
import { EngineCurve } from './driving/engine-curve.ts';
import { defaultsOf } from './testing/bench.ts';
import { BMW_320D, car, drive, GT86, PRINTED_ENGINES } from './testing/cars.ts';

test.each(PRINTED_ENGINES)('the $kW kW engine gives the figures that VPP prints', (printed) => {
  const curve = new EngineCurve({ ...defaultsOf(ENGINE_KEYS), ...printed.keys });
  const rpms = Array.from({ length: 12_000 }, (_, rpm) => rpm);
  const kW = (rpm) => (curve.net(rpm) * rpm * Math.PI) / 30_000;
  const peakOf = (value) =>
    rpms.reduce((best, rpm) => (value(rpm) > value(best) + 1e-9 ? rpm : best));
  const [powerRpm, torqueRpm] = [peakOf(kW), peakOf((rpm) => curve.net(rpm))];
  const endRpm = rpms.find((rpm) => curve.combustion(rpm) === 0);

  expect(Math.abs(kW(powerRpm) - printed.kW)).toBeLessThanOrEqual(0.1);
  expect(Math.abs(curve.net(torqueRpm) - printed.torque)).toBeLessThanOrEqual(0.1);
  expect(Math.abs(powerRpm - printed.powerRpm)).toBeLessThanOrEqual(5);
  expect(Math.abs(torqueRpm - printed.torqueRpm)).toBeLessThanOrEqual(5);
  expect(Math.abs(endRpm - printed.endRpm)).toBeLessThanOrEqual(5);
});

// The expected figures are from a separate straight-line model of the same equations.
describe('the regression car', () => {
  test.each([1, 4, 8, 20])('as a manual, in %i substeps', (substeps) => {
    const run = drive(car(), 'top-speed', { substeps });
    const speeds = shiftsOf(run).map(({ speed }) => 3.6 * speed);
    expect(speeds).toHaveLength(4);
    for (const [i, kmh] of [36, 59, 90, 125].entries()) expectNear(speeds[i], kmh, 0.03);
    expectNear(run.metrics.zeroTo100, 10.6, 0.03);
    expectNear(3.6 * run.metrics.topSpeed, 204, 0.03);
  });

  test('as an automatic', () => {
    const { metrics } = drive(car({ gearbox: { type: 1 } }), 'top-speed');
    expectNear(metrics.zeroTo100, 8.5, 0.03);
    expectNear(3.6 * metrics.topSpeed, 204, 0.03);
  });

  test('creeps in D, and idles against the brake', () => {
    const run = drive(car({ gearbox: { type: 1 } }), [
      { mode: 'D', for: 60 },
      { brake: 1, for: 10 },
    ]);
    expectNear(3.6 * run.at('speed', 60), 6.5, 0.03);
    expectNear(run.last('engineRpm'), 992, 0.003);
  });
});

test.each([
  { name: 'Toyota GT86', file: GT86, seconds: 7.6, kmh: 226, over: 0.15 },
  { name: 'BMW 320d', file: BMW_320D, seconds: 6.8, kmh: 240, over: 0.1 },
])('the $name is near its published figures', ({ file, seconds, kmh, over }) => {
  const { metrics } = drive(file, 'top-speed');
  expectNear(metrics.zeroTo100, seconds, 0.12);
  expect(3.6 * metrics.topSpeed).toBeGreaterThan(0.95 * kmh);
  expect(3.6 * metrics.topSpeed).toBeLessThan((1 + over) * kmh);
});

test('a sprint that begins in wheelspin converges as the substeps shorten', () => {
  const [usual, fine, finest] = [4, 8, 20].map(
    (substeps) => drive(BMW_320D, 'launch', { substeps }).metrics.zeroTo100,
  );
  expectNear(fine, finest, 0.005);
  expectNear(usual, finest, 0.01);
});
