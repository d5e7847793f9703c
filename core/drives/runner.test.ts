import { describe, expect, test } from 'vitest';
import { GRAVITY } from '../physics/constants.ts';
import { expectNear } from '../testing/near.ts';
import { plainDrivable, SALOON } from '../testing/plain-car.ts';
import { BUILT_IN_DRIVES, builtInDrive } from './built-in.ts';
import { Diverged } from './drive.ts';
import { records, wheelColumns } from './run.ts';
import { measureDrive, runDrive } from './runner.ts';

const saloon = plainDrivable(SALOON);
const drive = (name, vehicle = saloon) => runDrive(vehicle, builtInDrive(name));
const script = (text, vehicle = saloon) => runDrive(vehicle, { path: 'mine.yaml', text });
const firstTime = ({ channels }, name, value) =>
  channels.time[channels[name].findIndex((sample) => sample >= value)];

describe('every built-in drive', () => {
  test.each(BUILT_IN_DRIVES)(
    '$path gives finite columns of one length, and the same figures unrecorded',
    (file) => {
      const run = runDrive(saloon, file);
      for (const column of Object.values(run.channels)) {
        expect(column.length).toBe(run.channels.time.length);
        expect(column.every(Number.isFinite)).toBe(true);
      }
      expect(measureDrive(saloon, file)).toEqual(run.metrics);
    },
  );
});

test('a run tells which channels it holds, so that a finding can do without one', () => {
  const run = drive('bump');
  expect(records(run, 'speed', 'wheels.3.load')).toBe(true);
  expect(records(run, 'speed', 'tcsFactor')).toBe(false);
  expect(records(run, 'constructor')).toBe(false);
  expect(wheelColumns(run, 'load')).toHaveLength(4);
  expect(wheelColumns(run, 'load')[3]).toBe(run.channels['wheels.3.load']);
  expect(wheelColumns(run, 'temperature')).toEqual([]);
});

describe('metrics', () => {
  test('sprint times agree with the trace', () => {
    const run = drive('launch');
    expect(run.metrics.zeroTo50).toBeCloseTo(firstTime(run, 'speed', 50 / 3.6) - 0.01, 1);
    expect(run.metrics.zeroTo100).toBeCloseTo(firstTime(run, 'speed', 100 / 3.6) - 0.01, 1);
    expect(run.metrics.quarterMileTime).toBeCloseTo(firstTime(run, 'distance', 402.336) - 0.01, 1);
  });

  test('a drive that stops once its answer is known gives the same answer', () => {
    const { zeroTo50 } = measureDrive(saloon, builtInDrive('launch'), ['zeroTo50']);
    expect(zeroTo50).toBe(drive('launch').metrics.zeroTo50);
  });

  test('what a drive doesn’t reach is null', () => {
    const { metrics } = drive('launch', plainDrivable({ ...SALOON, torque: 100 }));
    expect(metrics).toMatchObject({ zeroTo50: null, zeroTo100: null, brakingDistance: null });
  });

  test('top speed is where drive meets resistance', () => {
    const { metrics } = drive('top-speed', plainDrivable({ ...SALOON, drag: 0.3, torque: 600 }));
    expectNear(metrics.topSpeed, 1200 / 0.33 / (1400 * 0.3 + 4 / 0.33 ** 2), 0.01);
  });

  test('braking begins at 100 km/h', () => {
    expectNear(drive('brake').metrics.brakingFrom, 100 / 3.6, 0.005);
  });

  test('a stop on brakes too weak to lock is as long as Newton says', () => {
    const car = { ...SALOON, drag: 0, dampingRate: 0, brake: 600 };
    const { metrics } = drive('brake', plainDrivable(car));
    // Four brakes slow the body and four spinning discs, each of which counts half its mass.
    const slowing = (4 * car.brake) / car.radius / (car.mass + (4 * car.wheelMass) / 2);
    const from = metrics.brakingFrom;
    expectNear(metrics.brakingG, slowing / GRAVITY, 0.02);
    expectNear(metrics.brakingTime, from / slowing, 0.02);
    expectNear(metrics.brakingDistance, from ** 2 / (2 * slowing), 0.02);
  });

  test('on the skidpad the lateral acceleration is v²/r, and more grip gives more', () => {
    const { channels, metrics } = drive('skidpad');
    const at = channels.speed.findIndex((speed) => speed > 10);
    expectNear(channels.lateralG[at], channels.speed[at] ** 2 / 20 / GRAVITY, 0.05);
    const slippery = drive('skidpad', plainDrivable({ ...SALOON, sideStiffness: 0.5 }));
    expectNear(slippery.metrics.maxLateralG, metrics.maxLateralG / 2, 0.1);
  });

  test('a tall car with much grip rolls over, and that is noticed', () => {
    const tall = plainDrivable({ ...SALOON, mountY: -0.6, sideStiffness: 3 });
    expect(drive('turn', tall).metrics.rolloverTime).toBeGreaterThan(15);
    expect(drive('turn').metrics.rolloverTime).toBeNull();
  });

  test('the driver finds each tune’s own limit on the lap', () => {
    const [normal, slippery] = [1, 0.5].map(
      (sideStiffness) => drive('lap', plainDrivable({ ...SALOON, sideStiffness })).metrics,
    );
    expect(slippery.lapTime).toBeGreaterThan(normal.lapTime * 1.1);
    expect(slippery.maxPathError).toBeLessThan(4.5);
  });
});

describe('scripts', () => {
  const steps = `name: Pull away, then stop
steps:
  - { throttle: 1, mode: D3, until: { speed: 15 }, limit: 30 }
  - { throttle: 0, steer: 0.1, for: 2 }
  - { brake: 1, until: { speed: 0 } }
`;

  test('an input holds until a later step changes it', () => {
    const { channels, title } = script(steps);
    expect(title).toBe('Pull away, then stop');
    expect(Math.max(...channels.speed)).toBeCloseTo(15, 0);
    expect(channels.steer.at(-1)).toBe(0.1);
    expect(Math.abs(channels.speed.at(-1))).toBeLessThan(0.1);
  });

  test('CRLF and a value in other letter case give the same run', () => {
    const odd = steps.replaceAll('\n', '\r\n').replace('D3', 'd3');
    expect(script(odd).channels).toEqual(script(steps).channels);
  });

  test.each([
    ['steps:\n  - { for: 1 }\n  - { throtle: 1, for: 1 }', 3, /throttle/],
    ['steps:\n  - { Throttle: 1, for: 1 }', 2, /Did you mean throttle/],
    ['steps:\n  - { throttle: 7, for: 1 }', 2, /-1 to 1/],
    ['steps:\n  - { throttle: 1, for: 1e9 }', 2, /3600/],
    ['steps:\n  - { throttle: "1", for: 1 }', 2, /without quotes/],
    ['version: 2\nsteps: [{ for: 1 }]', 1, /newer/],
  ])('a bad script names its line: %j', (text, line, message) => {
    expect(() => script(text)).toThrow(message);
    expect(() => script(text)).toThrow(
      expect.objectContaining({ place: expect.objectContaining({ file: 'mine.yaml', line }) }),
    );
  });

  test('a run that blows up is an error, never NaN', () => {
    expect(() => drive('launch', plainDrivable({ ...SALOON, torque: 1e15 }))).toThrow(Diverged);
  });
});

test.each(['launch', 'bump'])('each metric of the %s is the same when asked for alone', (name) => {
  const file = builtInDrive(name);
  const all = Object.entries(measureDrive(saloon, file)).filter(([, value]) => value !== null);
  expect(all.length).toBeGreaterThan(10);
  for (const [metric, value] of all)
    expect(measureDrive(saloon, file, [metric])[metric], metric).toBe(value);
});
