import { describe, expect, test } from 'vitest';
import { surveyFolder } from '../../games/files.ts';
import { resolveSetup } from '../../games/setup.ts';
import { EXAMPLE_FOLDER } from '../../games/unturned/files/examples.ts';
import { measure } from '../measure.ts';
import { workers, example, offBy, written } from '../testing/examples.ts';
import { plannedStep } from './step.ts';
import { targetGoal } from './goals.ts';
import { tuneFleet } from './tune-fleet.ts';
import { tune } from './tune.ts';

const kestrel = example('unturned');
const van = example('unturned-ungeared');

const hatchback = example('vpp-hatchback');
// prettier-ignore
const ROCKET = {
  fMass: 1400, fInitialDragCoeff: 12, fDriveBiasFront: 0.4, nInitialDriveGears: 6, fInitialDriveForce: 0.37,
  fInitialDriveMaxFlatVel: 280, fBrakeForce: 0.7, fTractionCurveMax: 2.7, fTractionCurveMin: 2.6,
};
const rocketKeys = Object.entries(ROCKET).map(([key, value]) => `<${key} value="${value}" />`);
const rocket = {
  files: [
    {
      path: '/pack/handling.meta',
      text: `<CHandlingDataMgr><HandlingData><Item type="CHandlingData">
      <handlingName>ROCKET</handlingName>${rocketKeys.join('')}</Item></HandlingData></CHandlingDataMgr>`,
    },
  ],
};
const kmh = (speed) => speed / 3.6;
const moved = ({ sideEffects }) => sideEffects.map(({ metric }) => metric);

test('a step moves the key that does most, and another only when that one is at its bound', () => {
  // The figure goes as x × √y, and must be doubled.
  const stepWith = (max) => {
    const variables = [max, 100].map((top) => ({ start: 1, min: 0.1, max: top, scale: 1 }));
    const task = { variables, goals: [targetGoal('topSpeed', 2)], gaps: () => [] };
    return plannedStep(task, { values: [1, 1], misses: [-Math.LN2] }, [[1], [0.5]], 2);
  };
  expect(stepWith(100)).toEqual([2, 1]);
  expect(stepWith(1.25)).toEqual([1.25, 2.56]);
});

describe('with no keys named', () => {
  test.each([
    ['unturned', 8, /^Brake|Friction_Forward/],
    ['vpp-hatchback', 35, /^brakes|^tireFriction/],
    ['vpp-hatchback', 50, /^brakes/],
    ['unturned-ungeared', 3, /^Brake|Friction_Forward/],
  ])(
    '%s stops in %i m by its brakes or its grip, from the same speed',
    async (id, distance, keys) => {
      const tuned = await tune(workers, {
        setup: example(id),
        targets: { brakingDistance: distance },
      });
      expect(tuned.reached).toBe(true);
      for (const key of Object.keys(tuned.values)) expect(key).toMatch(keys);
      expect(moved(tuned)).not.toContain('topSpeed');
      expect(moved(tuned)).not.toContain('brakingFrom');
    },
  );

  test('a higher top speed with a slower launch takes less drag and less force, in few trials', async () => {
    const targets = { topSpeed: kmh(230), zeroTo100: 5.5 };
    const tuned = await tune(workers, { setup: rocket, targets });
    expect(tuned.reached).toBe(true);
    expect(tuned.values.fInitialDragCoeff).toBeLessThan(12);
    expect(tuned.values.fInitialDriveForce).toBeLessThan(0.37);
    expect(tuned.trials).toBeLessThan(40);
  });

  test('grip isn’t spent on speed, and a diagnostic that the change brings is listed', async () => {
    const targets = { topSpeed: kmh(230), zeroTo100: 5.5 };
    const tuned = await tune(workers, { setup: example('fivem-garage'), targets });
    expect(tuned.reached).toBe(true);
    expect(Object.keys(tuned.values).sort()).toEqual(['chassis.topSpeed', 'engine.power']);
    expect(moved(tuned)).toEqual(['zeroTo50', 'quarterMileTime']);
    expect(tuned.diagnostics).toMatchObject([{ code: 'stale-ptw-ratio' }]);
  });

  test('a slower launch leaves the top speed, and a lower top speed the launch', async () => {
    const slower = await tune(workers, { setup: hatchback, targets: { zeroTo100: 12 } });
    expect(slower.reached).toBe(true);
    expect(moved(slower)).not.toContain('topSpeed');
    const lower = await tune(workers, { setup: hatchback, targets: { topSpeed: kmh(180) } });
    expect(lower).toMatchObject({ reached: true, sideEffects: [] });
  });

  test('GTA’s seventh gear, which is shorter than its sixth, is no fault of a tune', async () => {
    const setup = example('fivem-garage', { vehicle: 'stralegt' });
    const tuned = await tune(workers, { setup, targets: { topSpeed: kmh(220) } });
    expect(tuned.reached).toBe(true);
    expect(Object.keys(tuned.values)).toContain('chassis.topSpeed');
  });

  test('a figure that the usual keys don’t bear on is met by the key that does', async () => {
    const tuned = await tune(workers, { setup: hatchback, targets: { turningCircle: 13 } });
    expect(tuned.reached).toBe(true);
    expect(Object.keys(tuned.values)).toEqual(['steering.maxSteerAngle']);
  });
});

describe('tune', () => {
  test.each(['unturned', 'unturned-ungeared', 'fivem-garage', 'vpp-hatchback'])(
    'makes %s do 180 km/h with tidy numbers, by its usual keys',
    async (id) => {
      const setup = example(id);
      const { reached, values, metrics } = await tune(workers, {
        setup,
        targets: { topSpeed: 50 },
      });
      expect(reached).toBe(true);
      expect(offBy(metrics.topSpeed, 50)).toBeLessThan(0.01);
      expect(measure(written(setup, values), { metrics: ['topSpeed'] })).toEqual(metrics);
      for (const value of Object.values(values)) expect(value).toBe(Number(value.toPrecision(5)));
    },
  );

  test('moves no key that the target doesn’t need, and none when it is met already', async () => {
    const { brakingDistance } = measure(kestrel, { metrics: ['brakingDistance'] });
    const keys = ['Brake_Torque_Multiplier', 'Carjack_Force_Multiplier', 'Speed_Min'];
    const toward = (distance) =>
      tune(workers, { setup: kestrel, keys, targets: { brakingDistance: distance } });
    expect(Object.keys((await toward(30)).values)).toEqual(['Brake_Torque_Multiplier']);
    expect(await toward(brakingDistance)).toMatchObject({ reached: true });
    expect((await toward(brakingDistance)).values).toEqual({});
  });

  test('a list’s name frees each gear ratio, and they stay in order', async () => {
    const keys = ['forwardgearratios', 'GearShift_UpThresholdRPM'];
    const tuned = await tune(workers, {
      setup: kestrel,
      keys,
      targets: { topSpeed: 43, zeroTo50: 2 },
    });
    expect(tuned.reached).toBe(true);
    const { gears } = resolveSetup(written(kestrel, tuned.values)).describe().gearing;
    const ratios = gears.map(({ ratio }) => ratio);
    expect(ratios).not.toEqual([22, 16, 12, 9.5]);
    expect(ratios).toEqual(ratios.toSorted((a, b) => b - a));
  });

  test('an impossible target ends after a bounded number of drives, and says what is in the way', async () => {
    const keys = [{ key: 'EngineMaxTorque', min: 1, max: 6 }, 'Motor_Torque_Multiplier'];
    const tuned = await tune(workers, { setup: kestrel, keys, targets: { topSpeed: 300 } });
    expect(tuned).toMatchObject({ reached: false, values: { EngineMaxTorque: 6 } });
    expect(tuned.reason).toMatch(/not 1080 km\/h.*upper bound, 6.*Multiplier changes nothing/);
    expect(tuned.trials).toBeLessThan(100);
  });

  test('a key that wasn’t free and would help is named', async () => {
    const aim = { keys: ['brakes.maxBrakeTorque'], targets: { brakingDistance: 30 } };
    const { reason } = await tune(workers, { setup: hatchback, ...aim });
    expect(reason).toMatch(/would help.*tireFriction/);
  });

  test('a warning that the drives didn’t give before is listed', async () => {
    const aim = { setup: kestrel, keys: ['EngineMaxTorque'], targets: { topSpeed: 50 } };
    expect((await tune(workers, aim)).findings.map(({ code }) => code)).toContain('snap-back');
  });

  test.each([
    ['gearbox.forwardGearRatios'],
    ['gearbox.forwardGearRatios.4', 'gearbox.forwardGearRatios.5'],
  ])('geared to a lower top speed by %s, no gear is faster', async (...keys) => {
    const setup = example('vpp-saloon');
    const { reached, values } = await tune(workers, { setup, keys, targets: { topSpeed: 60 } });
    expect(reached).toBe(true);
    // With the taller gears taken away, the top-speed drive has to stay in each in turn.
    const tuned = written(setup, values);
    const ratios = resolveSetup(tuned)
      .describe()
      .gearing.gears.map(({ ratio }) => ratio);
    for (const count of [4, 5, 6]) {
      const set = { 'gearbox.forwardGearRatios': ratios.slice(0, count).join(', ') };
      expect(measure({ ...tuned, set }, { metrics: ['topSpeed'] }).topSpeed).toBeLessThan(
        60 * 1.02,
      );
    }
  });

  test('a figure that is never reached is told as that', async () => {
    const tuned = await tune(workers, { setup: van, keys: ['Brake'], targets: { zeroTo100: 5 } });
    expect(tuned).toMatchObject({ reached: false, metrics: { zeroTo100: null } });
    expect(tuned.reason).toContain('gives no zeroTo100');
  });

  test('no-snap-back holds a car below what the server accepts', async () => {
    const aim = { setup: kestrel, keys: ['EngineMaxTorque'], targets: { topSpeed: 50 } };
    expect((await tune(workers, aim)).reached).toBe(true);
    const held = await tune(workers, { ...aim, limits: ['no-snap-back'] });
    expect(held.reached).toBe(false);
    expect(held.reason).toContain('snap it back');
    // Speed_Max 29 × 1.25 × 1.25
    expect(held.metrics.topSpeed).toBeLessThanOrEqual(45.3125);
    expect(held.metrics.topSpeed).toBeGreaterThan(43);
  });

  test('no-rollover takes grip from a car that rolls', async () => {
    const set = {
      'wheel.forcePoint': '0',
      'Wheel_Friction_Sideways.Stiffness': '1.1',
      Override_Center_Of_Mass: 'true',
      Center_Of_Mass: '0, 0.1, 0.5',
    };
    const setup = { ...kestrel, set };
    const { rolloverTime, ...targets } = measure(setup, { metrics: ['zeroTo50', 'rolloverTime'] });
    expect(rolloverTime).not.toBeNull();
    const keys = ['Wheel_Friction_Sideways.Stiffness'];
    const tuned = await tune(workers, { setup, keys, targets, limits: ['no-rollover'] });
    expect(tuned).toMatchObject({ reached: true, metrics: { rolloverTime: null } });
    expect(tuned.values[keys[0]]).toBeLessThan(1.1);
  });

  test('a seed gives one result, on any number of lanes', async () => {
    const aim = {
      setup: van,
      keys: ['Speed_Max'],
      targets: { topSpeed: 15, zeroTo50: 1 },
      seed: 7,
    };
    expect(await tune({ ...workers, lanes: 1 }, aim)).toEqual(
      await tune({ ...workers, lanes: 5 }, aim),
    );
  });

  test('progress rises to the whole, and a cancelled search rejects', async () => {
    const aim = { setup: van, targets: { topSpeed: 20 } };
    const shares = [];
    await tune({ ...workers, onProgress: ({ done, total }) => shares.push(done / total) }, aim);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);

    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error('stop'));
    await expect(tune({ ...workers, signal: controller.signal, onProgress }, aim)).rejects.toThrow(
      'stop',
    );
  });

  test.each([
    [{ targets: {} }, 'needs a target'],
    [{ targets: { topSped: 1 } }, 'Did you mean topSpeed?'],
    [{ targets: { topSpeed: NaN } }, 'isn’t a number'],
    [{ targets: { topSpeed: kmh(-50) } }, 'topSpeed must be above 0'],
    [{ targets: { zeroTo50: 0 } }, 'zeroTo50 must be above 0'],
    [{ targets: { topSpeed: kmh(90), zeroTo100: 9 } }, 'has no zeroTo100'],
    [{ targets: { zeroTo50: 5, zeroTo100: 4 } }, 'must take longer'],
    [{ targets: { takeOffRun: 100 } }, 'doesn’t suit it'],
    [{ keys: ['Speed_Mx'] }, 'Did you mean Speed_Max?'],
    [{ keys: ['Wheel_Drive_Model'] }, 'can’t be varied'],
  ])('refuses %o before any drive', async (aim, message) => {
    const run = (name, input) =>
      name === 'describe' ? workers.run(name, input) : expect.fail(name);
    await expect(tune({ run }, { setup: van, targets: { topSpeed: 9 }, ...aim })).rejects.toThrow(
      message,
    );
  });
});

describe('on a fleet', () => {
  const fleetOf = (folder, names) => ({
    folder,
    freshId: 'f'.repeat(32),
    entries: surveyFolder(folder).filter(({ name }) => names.test(name)),
  });

  test('every car of one config gets its own values, in one edit', async () => {
    const { files } = example('fivem-garage');
    const fleet = fleetOf(files, /pico16t|corsairs/);
    const { vehicles, changes } = await tuneFleet(workers, { ...fleet, targets: { topSpeed: 61 } });
    expect(vehicles.map(({ tuned }) => tuned.reached)).toEqual([true, true]);
    expect(changes.files).toHaveLength(1);
    const [{ path, after }] = changes.files;
    const edited = files.map((file) => (file.path === path ? { path, text: after } : file));
    for (const { vehicle, tuned } of vehicles)
      expect(measure({ files: edited, vehicle }, { metrics: ['topSpeed'] })).toEqual(tuned.metrics);
  });

  test('a vehicle whose shared key a later one moved is no longer counted as reached', async () => {
    const [car] = kestrel.files;
    const weaker = {
      path: car.path.replaceAll('Kestrel', 'Wren'),
      text: car.text
        .replace(/^GUID ../, 'GUID ff')
        .replace('EngineMaxTorque 5', 'EngineMaxTorque 4'),
    };
    const fleet = fleetOf([...EXAMPLE_FOLDER, weaker], /Kestrel|Wren/);
    const aim = { targets: { topSpeed: 35 }, keys: ['Wheel_Damping_Rate'], shared: true };
    const { vehicles } = await tuneFleet(workers, { ...fleet, ...aim });
    expect(vehicles.map(({ tuned }) => tuned.reached)).toEqual([false, true]);
    expect(vehicles[0].tuned.reason).toContain('a later vehicle moved a key');
  });

  test('one that lacks the key has a problem, and the others go on', async () => {
    const fleet = fleetOf(EXAMPLE_FOLDER, /Kestrel|Mule/);
    const aim = { targets: { topSpeed: 35 }, keys: ['ForwardGearRatios.3'] };
    const { vehicles } = await tuneFleet(workers, { ...fleet, ...aim });
    expect(vehicles).toMatchObject([
      { tuned: { reached: true } },
      { problem: { message: expect.stringContaining('has no key') } },
    ]);
  });
});
