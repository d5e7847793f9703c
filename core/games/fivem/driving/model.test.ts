import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { measure } from '../../../analysis/measure.ts';
import { expectNear } from '../../../testing/near.ts';
import { drive, KMH, sample, stock } from '../testing/garage.ts';

const CARS = ['pico16t', 'corsairs', 'marauderv8', 'stralegt'];
const metric = (setup, name) => measure(setup, { metrics: [name] })[name];
const highest = (column) => column.reduce((a, b) => Math.max(a, b));
const lowest = (column) => column.reduce((a, b) => Math.min(a, b));

/** Leaves a point mass with unlimited grip, whose figures can be integrated by hand. */
const IDEAL = { 'body.height': 0.05, 'body.spinningMass': 0.0005 };

describe('GTA’s own cars', () => {
  test.each([
    ['adder', 203.18],
    ['blista', 168.98],
  ])('the upgraded %s is within 2% of its measured %d km/h', (car, measured) => {
    const setup = stock(car, { 'upgrades.engine': true, 'upgrades.gearbox': true });
    expectNear(metric(setup, 'topSpeed') * KMH, measured, 0.02);
  });

  test.each([
    ['adder', 192.8, 4.64],
    ['blista', 162.1, 7.61],
  ])('the stock %s matches the point-mass model', (car, topSpeed, zeroTo100) => {
    const grip = { fTractionCurveMax: 20, fTractionCurveMin: 20, fLowSpeedTractionLossMult: 0 };
    expectNear(metric(stock(car), 'topSpeed') * KMH, topSpeed, 0.02);
    expectNear(metric(stock(car, { ...grip, ...IDEAL }), 'zeroTo100'), zeroTo100, 0.02);
  });

  test.each(['adder', 'blista'])('the %s slides before it tips', (car) => {
    const { metrics } = drive(stock(car), [
      { throttle: 1, until: { speed: 35 }, limit: 30 },
      { steer: 0.3, for: 2 },
      { steer: -0.5, for: 3 },
    ]).run;
    expect(metrics.maxLateralG).toBeGreaterThan(1.3);
    expect(metrics.maxRoll).toBeLessThan(3);
  });

  test('coasting loses fInitialDragCoeff × 0.0001 × v², whatever the mass', () => {
    for (const fMass of [900, 2700]) {
      const { speed } = drive(stock('adder', { fMass, ...IDEAL }), [
        { throttle: 1, until: { speed: 45 }, limit: 60 },
        { throttle: 0, for: 6 },
      ]).run.channels;
      expectNear((1 / speed.at(-1) - 1 / speed.at(-251)) / 5, 7.8e-4, 0.01);
    }
  });

  test('each wheel brakes at fBrakeForce g, and a locked one has fTractionCurveMin', () => {
    const brakingG = (set) =>
      metric(stock('adder', { fInitialDragCoeff: 0, ...IDEAL, ...set }), 'brakingG');
    expectNear(brakingG({ fBrakeForce: 0.2 }), 4 * 0.2, 0.02);
    const locked = { fBrakeForce: 5, fTractionCurveMin: 1.5, fTractionBiasFront: 0.5 };
    expectNear(brakingG(locked), 1.5, 0.02);
  });
});

describe('the example cars', () => {
  test.each([
    ['pico16t', 7.27, 194.8],
    ['corsairs', 3.41, 248],
    ['marauderv8', 3.19, 220.9],
    ['stralegt', 1.72, 321.8],
  ])('%s matches the point-mass model', (car, zeroTo100, topSpeed) => {
    const ideal = sample(car, { peakTractionG: 20, ...IDEAL });
    expectNear(metric(ideal, 'topSpeed') * KMH, topSpeed, 0.02);
    expectNear(metric(ideal, 'zeroTo100'), zeroTo100, 0.02);
  });

  test.each(CARS)('%s stays upright on slicks, and round the endurance course', (car) => {
    expect(drive(sample(car, {}, 'Slick'), 'drift').run.metrics.maxRoll).toBeLessThan(10);
    const { metrics, channels } = drive(sample(car), 'endurance').run;
    expect(metrics.courseTime).toBeGreaterThan(100);
    expect(metrics.tyreWear).toBeGreaterThan(0.01);
    expect(channels.tyreWear.every((wear, i, all) => i === 0 || wear >= all[i - 1])).toBe(true);
  });

  test('weight acts only through ptwRatio, and the tyres’ heat', () => {
    const time = (set) => metric(sample('pico16t', set, 'Stock'), 'quarterMileTime');
    expectNear(time({ 'chassis.curbWeight': 2400 }), time({}), 1e-6);
    expect(time({ 'engine.ptwRatio': 0.00009 })).toBeGreaterThan(1.2 * time({}));
  });

  test('a larger bodyRollAmmount leans less, and more grip corners harder', () => {
    const skidpad = (...given) => drive(sample('corsairs', ...given), 'skidpad').run.metrics;
    expect(skidpad({ 'chassis.bodyRollAmmount': 0.45 }).maxRoll).toBeLessThan(skidpad().maxRoll);
    const grips = ['Drift', 'Street', 'Sport', 'Race', 'Slick'].map(
      (tyres) => skidpad({}, tyres).maxLateralG,
    );
    expect(grips).toEqual(grips.toSorted());
  });

  test('with script.drivesGearbox, each of the config’s gears ends at maxSpeed × last ÷ ratio', () => {
    const { gearing } = drive(sample('corsairs', { 'script.drivesGearbox': true }), 'launch').info;
    expect(
      gearing.gears.map(({ rpmPerSpeed }) => (gearing.limiterRpm / rpmPerSpeed) * KMH),
    ).toEqual(
      [3.36, 2.09, 1.48, 1.15, 0.97, 0.82].map((ratio) => expect.closeTo((250 * 0.82) / ratio, 6)),
    );
  });

  test('reverses, stops, and stays stopped', () => {
    const { speed, gear } = drive(sample('corsairs'), [
      { throttle: -1, for: 3 },
      { throttle: 0, brake: 1, for: 4 },
    ]).run.channels;
    expect([lowest(gear), lowest(speed) < -10]).toEqual([-1, true]);
    expect(speed.at(-1)).toBeCloseTo(0, 2);
  });
});

describe('the assists', () => {
  test('TCS lowers the V8’s peak launch slip, and the final multiplier is the product', () => {
    const on = drive(sample('marauderv8'), 'launch');
    const off = drive(sample('marauderv8', { 'tcs.enabled': false }), 'launch');
    expect(on.run.metrics.peakSlip).toBeLessThan(off.run.metrics.peakSlip / 3);
    expect(lowest(off.run.channels.tcsFactor)).toBe(1);
    expect(on.findings.map(({ code }) => code)).toContain('tcs-cuts');
    const { finalMultiplier, physicsTorque, tcsFactor, escFactor } = on.run.channels;
    expect(lowest(tcsFactor)).toBeLessThan(0.5);
    expect(finalMultiplier).toEqual(physicsTorque.map((m, i) => m * tcsFactor[i] * escFactor[i]));
  });

  test.each(CARS)('ESC lowers the peak body slip of %s in the lane change', (car) => {
    const on = drive(sample(car), 'lane-change').run;
    const off = drive(sample(car, { 'esc.enabled': false }), 'lane-change').run;
    expect(on.metrics.peakBodySlip).toBeLessThan(0.95 * off.metrics.peakBodySlip);
    expect(lowest(on.channels.escFactor)).toBeLessThan(1);
    expect(lowest(off.channels.escFactor)).toBe(1);
  });

  test('a drive script’s switch beats the setting', () => {
    const least = (tcs, enabled) =>
      lowest(
        drive(sample('marauderv8', { 'tcs.enabled': enabled }), [{ tcs, throttle: 1, for: 1 }]).run
          .channels.tcsFactor,
      );
    expect(least('off', true)).toBe(1);
    expect(least('on', false)).toBeLessThan(1);
  });

  test('a car that the config doesn’t list has none, and a multiplier of 1', () => {
    const { channels } = drive(stock('blista'), 'snow').run;
    expect(lowest(channels.finalMultiplier)).toBeCloseTo(1, 12);
    expect(highest(channels.finalMultiplier)).toBeCloseTo(1, 12);
  });
});

describe('a drift', () => {
  test.each([
    ['corsairs', 'Sport', 90, 1.03],
    ['marauderv8', 'Sport', 90, 1.03],
    ['marauderv8', 'Drift', 120, 1],
  ])('overheats the rears of %s on %s, which lose grip and then cool', (car, tyres, hot, best) => {
    const { channels, drift } = drive(sample(car, {}, tyres), 'drift').run;
    // The circles come after the held slide, in which the driver scrubs the fronts too.
    for (const wheel of [0, 1])
      expect(
        highest(channels[`wheels.${wheel}.temperature`].subarray(drift.attempt.to)),
      ).toBeLessThan(hot);
    for (const wheel of [2, 3]) {
      const temperature = channels[`wheels.${wheel}.temperature`];
      const hottest = temperature.indexOf(highest(temperature));
      expect(temperature[hottest]).toBeGreaterThan(hot + 5);
      expect(channels[`wheels.${wheel}.grip`][hottest]).toBeLessThan(0.99 * best);
      expect(temperature.at(-1)).toBeLessThan(hot);
    }
    const each = [0, 1, 2, 3].map((wheel) => channels[`wheels.${wheel}.temperature`][1000]);
    expect(channels.tyreTemperature[1000]).toBeCloseTo(each.reduce((a, b) => a + b) / 4, 9);
  });

  test('is reported, at the compound’s line', () => {
    const { findings } = drive(sample('corsairs'), 'drift');
    expect(findings.find(({ code }) => code === 'tyres-overheat')).toMatchObject({
      message: expect.stringMatching(/rear .* 165 °C and loses 20%/),
      location: { file: 'mod/tire_config.lua', line: 43 },
    });
  });

  test('heats the road’s grip away: the same corner is slower on a tyre that is always hot', () => {
    const cooked = { 'compound.baseTemperature': 165 };
    const lateral = (set) => metric(sample('corsairs', set), 'maxLateralG');
    expect(lateral(cooked)).toBeLessThan(0.9 * lateral({}));
  });
});

test('the solver, the runner and the charts never name this game', () => {
  const root = join(import.meta.dirname, '../../../..');
  const sources = ['core/physics', 'core/drives', 'core/report', 'renderer/charts']
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)),
    )
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path));
  expect(sources.length).toBeGreaterThan(50);
  const naming = sources.filter((path) =>
    /['"/]fivem|physicsTorque|tcsFactor/.test(readFileSync(join(root, path), 'utf8')),
  );
  expect(naming).toEqual([]);
});
