import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { builtInDrive } from '../drives/built-in.ts';
import { plain } from '../games/fivem/testing/plain.ts';
import { GAMES } from '../games/index.ts';
import { surveyFolder } from '../games/files.ts';
import { setupOf } from '../games/unturned/vehicle/testing/vehicles.ts';
import { figureRows } from '../report/figure-rows.ts';
import { hasSharedData, sharedFile, sharedPath } from '../testing/shared-data.ts';
import { compareFigures } from './compare-figures.ts';
import { runToLabelledCsv } from './csv.ts';
import { metricsToShow } from './drive-table.ts';
import { evaluateAll } from './evaluate-all.ts';
import { evaluate } from './evaluate.ts';
import { measure, measureFigures } from './measure.ts';
import { fleet } from './studies/fleet.ts';
import { measurePair } from './studies/pair.ts';
import { sweep } from './studies/sweep.ts';
import { example, offBy, workers } from './testing/examples.ts';
import { timeDelta } from './time-delta.ts';

const kestrel = (set = {}) => example('unturned', { set });
const drive = (setup, name) => evaluate(setup, builtInDrive(name));
const script = (content) => ({ path: 'own.yaml', text: JSON.stringify(content) });
const codesOf = ({ findings }) => findings.map(({ code }) => code);
const SHAKY = { Wheel_Suspension_Force: '2000' };
const WEAK = { EngineMaxTorque: '2' };

describe('a figure is earned or withheld', () => {
  test('a car that shakes itself along gets no sprint, and a finding whose cure gives it one', () => {
    const { run, findings } = drive(kestrel(SHAKY), 'launch');
    expect(run.metrics).toMatchObject({ zeroTo50: null, zeroTo100: null, quarterMileTime: null });
    expect(run.withheld.zeroTo100).toBe('body shook');
    const { cure } = findings.find(({ code }) => code === 'shaking');
    expect(drive(kestrel(cure.set), 'launch').run.withheld).toEqual({});
  });

  test('the reason stands in place of the figure, and nothing is called better', async () => {
    const pair = await measurePair(workers, [kestrel(), kestrel(SHAKY)], {
      metrics: ['zeroTo100'],
    });
    const [row] = figureRows(compareFigures(...pair), [], 'km/h');
    expect(row).toMatchObject({ b: 'body shook', difference: '–', verdict: undefined });
    expect(Number(row.a)).toBeCloseTo(pair[0].metrics.zeroTo100, 1);
  });

  test.each(['700', '1000', '2000'])(
    'a drive that ends once its sprint is known judges it as the whole drive does: spring %s',
    (spring) => {
      const setup = kestrel({ Wheel_Suspension_Force: spring });
      const { metrics, withheld } = drive(setup, 'launch').run;
      const alone = measureFigures(setup, { metrics: ['zeroTo50'] });
      expect([alone.metrics.zeroTo50, alone.withheld.zeroTo50]).toEqual([
        metrics.zeroTo50,
        withheld.zeroTo50,
      ]);
    },
  );

  test('calibration’s probes are withheld like the metrics', () => {
    const metrics = ['speedAt:6', 'timeTo:25'];
    expect(Object.values(measure(kestrel(SHAKY), { metrics }))).toEqual([null, null]);
    expect(Object.values(measure(kestrel(), { metrics }))).not.toContain(null);
  });

  test('a car that throws itself off a hill has no speed uphill', () => {
    const keys = 'Speed_Max 35\nWheel_Collider_Mass_Override 5';
    const { metrics, withheld } = measureFigures(setupOf({ keys, chassis: 'car' }), {
      metrics: ['hillSpeed', 'topSpeed'],
    });
    expect(metrics).toEqual({ hillSpeed: null, topSpeed: null });
    expect(Object.keys(withheld)).toEqual(['hillSpeed', 'topSpeed']);
  });

  test('a rollover spoils what comes after it, and leaves what came before and what tells of it', () => {
    const steps = [
      { throttle: 1, for: 12 },
      { steer: 1, for: 10 },
    ];
    const tall = example('vpp-saloon', { set: { 'tireFriction.frictionMultiplier': '4' } });
    const { metrics, withheld } = measureFigures(tall, { drive: script({ steps }) });
    expect(metrics.rolloverTime).toBeGreaterThan(12);
    expect(metrics.zeroTo50).toBeGreaterThan(0);
    expect(metrics.maxLateralG).toBeGreaterThan(0.5);
    expect([metrics.finalSpeed, withheld.finalSpeed]).toEqual([null, 'rolled over']);
  });

  test('a course that can’t be followed has no time, and says why', () => {
    const course = [{ straight: 100 }, { arc: 180, radius: 8 }];
    const steps = [{ speed: 25, follow: true, until: { finished: true }, limit: 15 }];
    const slalom = { ...script({ course, steps }), path: 'slalom.yaml' };
    const { withheld } = measureFigures(example('vpp-saloon'), { drive: slalom });
    expect(withheld).toEqual({ courseTime: 'left the course' });
  });

  test('a speed that is still rising after two minutes is no top speed', () => {
    const set = {
      m_Mass: '60000',
      'aero.0.dragCoefficient': '0',
      'rollingFriction.constantCoefficient': '0',
    };
    const { metrics, withheld } = measureFigures(example('vpp-saloon', { set }), {
      metrics: ['topSpeed'],
    });
    expect([metrics.topSpeed, withheld.topSpeed]).toEqual([null, 'never settled']);
  });

  test('a car that drags its tail with its front wheels in the air has no stop and no top speed', () => {
    const tailHeavy = plain({
      'vecCentreOfMassOffset.y': -1.5,
      'vecCentreOfMassOffset.z': 0.2,
      fInitialDriveForce: 0.19,
    });
    const { metrics, withheld } = measureFigures(tailHeavy, { metrics: 'headline' });
    expect([metrics.brakingDistance, metrics.topSpeed]).toEqual([null, null]);
    expect([withheld.brakingDistance, withheld.topSpeed]).toEqual(['stood on end', 'stood on end']);
  });

  test('a chassis that can’t float has no turn radius afloat, and is named as the cause', () => {
    const { run, findings } = drive(setupOf({ chassis: 'six-wheeler' }), 'swim');
    expect([run.metrics.turnRadius, run.withheld.turnRadius]).toEqual([null, 'sank']);
    expect(findings.find(({ code }) => code === 'sinks').message).toMatch(
      /six-wheeler, can’t float/,
    );
  });

  test.skipIf(!hasSharedData)(
    'no stock vehicle loses a headline figure',
    { timeout: 120_000 },
    async () => {
      const folder = readdirSync(sharedPath('unturned', 'Vehicles'), { recursive: true })
        .filter((path) => path.endsWith('.dat'))
        .map((path) => sharedFile('unturned', 'Vehicles', path));
      const rows = await fleet(workers, { folder, entries: surveyFolder(folder) });
      expect(rows).toHaveLength(63);
      const lost = rows.filter(({ withheld }) => Object.keys(withheld).length > 0);
      expect(lost.map(({ name, withheld }) => [name, withheld])).toEqual([]);
    },
  );

  test.each(GAMES.flatMap(({ examples }) => examples.map(({ id }) => id)))(
    'the example %s loses no headline figure',
    (id) => expect(measureFigures(example(id), { metrics: 'headline' }).withheld).toEqual({}),
  );
});

describe('stops are compared from one speed', () => {
  const metrics = ['brakingDistance', 'brakingFrom', 'snowBrakingDistance'];

  test('a weaker engine brakes no better', async () => {
    const [a, b] = await measurePair(workers, [kestrel(), kestrel(WEAK)], { metrics });
    expect(measure(kestrel(), { metrics }).brakingDistance).toBeGreaterThan(
      3 * b.metrics.brakingDistance,
    );
    expect(a.metrics.brakingFrom).toBeCloseTo(b.metrics.brakingFrom, 9);
    expect(offBy(a.metrics.brakingDistance, b.metrics.brakingDistance)).toBeLessThan(0.05);
    expect(offBy(a.metrics.snowBrakingDistance, b.metrics.snowBrakingDistance)).toBeLessThan(0.05);
  });

  test('weaker brakes still show, on the slower car too', async () => {
    const worse = kestrel({ ...WEAK, Brake_Torque_Multiplier: '0.1' });
    const [a, b] = await measurePair(workers, [kestrel(), worse], { metrics });
    expect(b.metrics.brakingDistance).toBeGreaterThan(1.5 * a.metrics.brakingDistance);
  });

  test('stops from different speeds are given no difference', () => {
    const [a, b] = [kestrel(), kestrel(WEAK)].map((setup) => measureFigures(setup, { metrics }));
    expect(compareFigures(a, b).brakingDistance).toMatchObject({ delta: null, unlike: true });
  });

  test('a sweep of the torque leaves the distance level, and leaves out a car that only crawls', async () => {
    const axes = [{ key: 'EngineMaxTorque', from: 0.4, to: 5.8, count: 4 }];
    const [crawling, ...rest] = await sweep(workers, { setup: kestrel(), axes, metrics });
    expect(crawling.withheld.brakingDistance).toBe('not the same speed');
    const distances = rest.map((point) => point.metrics.brakingDistance);
    expect(Math.max(...distances) / Math.min(...distances)).toBeLessThan(1.05);
  });

  test('a fleet ranks brakes, not top speeds', async () => {
    const van = (name, digit, keys) => ({
      path: `Bundles/${name}/${name}.dat`,
      text: `GUID ${digit.repeat(32)}\nType Vehicle\n${keys}\n`,
    });
    const folder = [
      van('Slow', 'a', 'Speed_Max 8\nBrake 8'),
      van('Fast', 'b', 'Speed_Max 18\nBrake 12'),
    ];
    const rows = await fleet(workers, {
      folder,
      entries: surveyFolder(folder),
      metrics: ['brakingDistance'],
    });
    const [slow, fast] = ['Slow', 'Fast'].map((name) => rows.find((row) => row.name === name));
    expect(fast.stopSpeeds).toEqual(slow.stopSpeeds);
    expect(fast.metrics.brakingDistance).toBeLessThan(slow.metrics.brakingDistance);
  });
});

test('time gained over a lap ends at the difference of the lap times', () => {
  const grippy = { 'tireFriction.frictionMultiplier': '1.15' };
  const [a, b] = [{}, grippy].map((set) => drive(example('vpp-hatchback', { set }), 'lap').run);
  expect(b.metrics.lapTime - a.metrics.lapTime).toBeLessThan(-0.5);
  expect(timeDelta(a, b).at(-1)).toBeCloseTo(b.metrics.lapTime - a.metrics.lapTime, 2);
});

test('a drive’s table holds the figures that suit it', () => {
  const names = metricsToShow([drive(example('fivem-garage'), 'drift').run]).map(
    ({ name }) => name,
  );
  expect(names).toEqual(expect.arrayContaining(['peakBodySlip', 'peakTyreTemperature']));
  expect(names).not.toContain('maxHeight');
});

test('a vehicle with a stamina boost has its boosted speed too', () => {
  const keys = 'Engine Boat\nSpeed_Max 6\nStamina_Powered\nStamina_Boost 0.2';
  const { topSpeed, boostedSpeed } = measure(setupOf({ keys }), { metrics: 'headline' });
  const plain = measure(setupOf({ keys: 'Engine Boat\nSpeed_Max 6' }), { metrics: 'headline' });
  expect(boostedSpeed).toBeGreaterThan(2 * topSpeed);
  expect(boostedSpeed).toBeCloseTo(plain.topSpeed, 6);
  expect(plain).not.toHaveProperty('boostedSpeed');
});

test('all of a vehicle’s drives give the metrics of `measure`, and the findings of each', () => {
  const setup = example('unturned-ungeared');
  const first = drive(setup, 'launch');
  const { figures, findings } = evaluateAll(setup, first);
  expect(figures).toEqual(measureFigures(setup));
  const ofOthers = ['skidpad', 'brake', 'bump'].flatMap((name) => codesOf(drive(setup, name)));
  expect(ofOthers.some((code) => !codesOf(first).includes(code))).toBe(true);
  expect(codesOf({ findings })).toEqual(expect.arrayContaining(ofOthers));
});

describe('mph', () => {
  const { run } = drive(kestrel(), 'launch');

  test('a sprint in mph is the time at which the trace passes that speed', () => {
    const { time, speed } = run.channels;
    const passed = (mph) => time[speed.findIndex((now) => now >= mph * 0.44704)];
    expect(Math.abs(run.metrics.zeroTo30Mph - passed(30))).toBeLessThan(0.021);
    expect(Math.abs(run.metrics.zeroTo60Mph - passed(60))).toBeLessThan(0.021);
  });

  test('a table has the sprints of its unit alone', () => {
    const labels = (unit) =>
      figureRows(compareFigures(run, run), [], unit)
        .map(({ spec }) => spec.label)
        .join();
    expect(labels('mph')).toMatch(/0–30 mph,0–60 mph/);
    expect(labels('mph')).not.toMatch(/km\/h/);
    expect(labels('km/h')).not.toMatch(/mph/);
  });

  test('the window’s CSV has units in its headings', () => {
    expect(runToLabelledCsv(run)).toMatch(/^time \[s\],distance \[m\],speed \[m\/s\],gear,/);
  });
});
