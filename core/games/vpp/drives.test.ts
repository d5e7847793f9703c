import { describe, expect, test } from 'vitest';
import { shiftsOf } from '../../analysis/shifts.ts';
import { METRICS } from '../../drives/metrics.ts';
import { expectNear } from '../../testing/near.ts';
import { checkFile } from '../files.ts';
import { GAMES } from '../index.ts';
import { resolveSetup } from '../setup.ts';
import { MODE } from './gearbox/bus.ts';
import { ROWS } from './keys/index.ts';
import { car, drive, example } from './testing/cars.ts';

/** A channel's values in order, each once for as long as it lasts. */
const sequence = (run, channel) =>
  [...run.channels[channel]].filter((value, i, all) => value !== all[i - 1]);
const codes = (run) => run.vehicle.findings(run).map(({ code }) => code);

describe.each(['hatchback', 'saloon', 'truck'])('the %s', (name) => {
  const file = example(name);

  test('has nothing to report, and takes every drive that it offers', () => {
    expect(checkFile(file)).toEqual([]);
    for (const script of resolveSetup({ files: [file] }).describe().drives) {
      const run = drive(file, script);
      expect(
        Object.values(run.channels).every((column) => column.every(Number.isFinite)),
        script,
      ).toBe(true);
      expect([script, run.metrics.rolloverTime ?? null, codes(run)]).toEqual([script, null, []]);
    }
  });

  test('reverses, then stands in park on the slope', () => {
    const run = drive(file, 'reverse-and-park');
    expect(run.metrics.maxReverseSpeed).toBeGreaterThan(3);
    expect([run.last('gearboxMode'), run.last('gear'), run.last('brakePedal')]).toEqual([
      MODE.P,
      0,
      0,
    ]);
    expect(run.last('speed')).toBeCloseTo(0, 2);
  });

  test('shifts both ways in the city, and has a kick-down time', () => {
    const causes = new Set(shiftsOf(drive(file, 'city')).map(({ cause }) => cause));
    expect([...causes]).toEqual(expect.arrayContaining(['up-threshold', 'down-threshold']));
    expect(drive(file, 'kick-down').metrics.kickDownTime).toBeGreaterThan(2);
  });
});

test('the truck starts in third, and works through its three reverse gears', () => {
  expect(sequence(drive(example('truck'), 'launch'), 'gear')).toEqual([
    0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
  ]);
  expect(sequence(drive(example('truck'), [{ throttle: -1, for: 15 }]), 'gear')).toEqual([
    0, -1, -2, -3,
  ]);
});

test('a manual passes through neutral between gears, and an automatic never does', () => {
  const [manual, automatic] = [0, 1].map((type) =>
    drive(car(), 'launch', { 'gearbox.type': type }),
  );
  expect(sequence(manual, 'gear')).toEqual([0, 1, 0, 2, 0, 3, 0, 4, 0, 5]);
  expect(sequence(automatic, 'gear')).toEqual([0, 1, 2, 3, 4, 5]);
  expect(sequence(automatic, 'gearboxMode')).toEqual([MODE.N, MODE.D]);
  for (const run of [manual, automatic])
    expect(sequence(run, 'gearboxShifting').filter(Boolean)).toHaveLength(5);
});

describe('a script commands the bus', () => {
  const automatic = car({ gearbox: { type: 1 } });
  const gearAfter = (file, step) => drive(file, [{ throttle: 1, for: 12, ...step }]).last('gear');

  test('mode, the override and the selector', () => {
    expect(['D', 'D2', 'R', 'N'].map((mode) => gearAfter(automatic, { mode }))).toEqual([
      4, 2, -1, 0,
    ]);
    expect(gearAfter(automatic, { mode: 'M', autoShiftOverride: 1 })).toBe(4);
    expect(gearAfter(automatic, { mode: 'N', selector: 'automatic' })).toBe(4);
    expect(gearAfter(car(), { gear: 1, autoShiftOverride: 2 })).toBe(1);
    expect(gearAfter(car(), { gear: 1, selector: 'manual' })).toBe(1);
  });

  test('gear and shift act once', () => {
    const run = drive(automatic, [
      { mode: 'M', gear: 1, throttle: 0.5, for: 3 },
      { shift: 2, for: 3 },
      { shift: -1, for: 3 },
    ]);
    expect(shiftsOf(run).map(({ to, cause }) => [to, cause])).toEqual([
      [3, 'driver'],
      [2, 'driver'],
    ]);
  });

  test('without one that does, the driver works a manual whose Auto Shift is off', () => {
    const shifts = shiftsOf(drive(car({ gearbox: { autoShift: 0 } }), 'launch'));
    expect(shifts.map(({ to, cause }) => `${to} ${cause}`)).toEqual([
      '2 driver',
      '3 driver',
      '4 driver',
      '5 driver',
    ]);
  });

  test('a refused mode, and a gear that nothing selects, are named', () => {
    expect(codes(drive(automatic, [{ mode: 'P', for: 2 }]))).toEqual(['mode-refused']);
    expect(codes(drive(automatic, [{ mode: 'M', throttle: 1, for: 2 }]))).toEqual([
      'left-in-neutral',
    ]);
  });

  test('G38: a vehicle with no gearbox ignores the selector', () => {
    const { files } = GAMES.flatMap((game) => game.examples).find(
      ({ id }) => id === 'unturned-ungeared',
    );
    const [plain, selected] = [{}, { selector: 'manual' }].map((step) =>
      drive(files[0], [{ throttle: 1, for: 2, ...step }]),
    );
    expect(selected.channels.speed).toEqual(plain.channels.speed);
    expect(plain.last('speed')).toBeGreaterThan(1);
  });
});

test('every row of the bus view has a channel or a value', () => {
  const run = drive(example('saloon'), [{ for: 0.1 }]);
  const rows = run.vehicle
    .describe()
    .panels.flatMap(({ sections }) => sections.flatMap((section) => section.rows));
  expect(rows).toHaveLength(19);
  expect(
    rows.filter(({ channel, value }) => !run.channels[channel] && value === undefined),
  ).toEqual([]);
});

test('each setting that isn’t simulated is listed when on, and marks figures that exist', () => {
  const names = METRICS.map(({ name }) => name);
  for (const spec of ROWS.filter(({ unsimulated }) => unsimulated)) {
    const key = spec.name.replace('.N.', '.0.');
    const set = {
      'gearbox.type': key.includes('automatic') ? '1' : '0',
      'inertia.mode': '1',
      [key]: '1',
    };
    const { notes, caveats, ignored } = resolveSetup({ files: [car()], set }).describe();
    expect([notes.length, ignored[0].key]).toEqual([1, key]);
    expect(Object.keys(caveats)).not.toEqual([]);
    expect(names).toEqual(expect.arrayContaining(Object.keys(caveats)));
  }
});

test('the design charts’ force meets their resistance at the top speed that the solver reaches', () => {
  const run = drive(car(), 'top-speed');
  const { gears, gripLimit, resistances } = run.vehicle.describe().gearing;
  const resistance = (v) =>
    resistances.reduce(
      (sum, part) => sum + part.constant + part.linear * v + part.quadratic * v * v,
      0,
    );
  const [speed] = gears[4].force.find(([v, force]) => force < resistance(v));
  expectNear(speed, run.metrics.topSpeed, 0.01);
  // μ m g × share ÷ (1 − μ × height ÷ wheelbase)
  expect(gripLimit[0][1]).toBeCloseTo((1.1 * 1200 * 9.81 * 0.5) / (1 - 1.1 * 0.2), 0);
});

test('a dyno curve taken from one engine is fitted back', () => {
  const game = GAMES.find(({ id }) => id === 'vpp');
  const torques = (files, set) =>
    resolveSetup({ files, set }).describe().torquePlot.curves[0].points;
  const dyno = torques([
    car({ engine: { peakRpm: 5200, peakRpmTorque: 260, maxRpm: 7600, idleRpmCurveBias: 0.5 } }),
  ]);
  const { set } = game.fitTorqueCurve({ files: [car()] }, dyno);
  for (const [i, [, torque]] of torques([car()], set).entries())
    expect(Math.abs(torque - dyno[i][1])).toBeLessThan(3);
});
