import { describe, expect, test } from 'vitest';
import { surveyFolder } from '../../games/files.ts';
import { resolveSetup } from '../../games/setup.ts';
import { EXAMPLE_FOLDER } from '../../games/unturned/files/examples.ts';
import { measure } from '../measure.ts';
import { workers, example, offBy, written } from '../testing/examples.ts';
import { dampedStep } from './least-squares.ts';
import { tuneFleet } from './tune-fleet.ts';
import { tune } from './tune.ts';

const kestrel = example('unturned');
const van = example('unturned-ungeared');

test('with more keys than targets, a step is the shortest that meets them', () => {
  // 3x + 4y = 25 is nearest the origin at (3, 4).
  const [x, y] = dampedStep([[3], [4]], [-25], 1e-9);
  expect([x, y]).toEqual([expect.closeTo(3, 5), expect.closeTo(4, 5)]);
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
    expect(tuned.trials).toBeLessThan(700);
  });

  test('a figure that is never reached is told as that', async () => {
    const tuned = await tune(workers, { setup: van, keys: ['Brake'], targets: { zeroTo100: 5 } });
    expect(tuned).toMatchObject({ reached: false, metrics: { zeroTo100: null } });
    expect(tuned.reason).toContain('never reaches zeroTo100');
  });

  test('no-snap-back holds a car below what the server accepts', async () => {
    const aim = { setup: kestrel, keys: ['EngineMaxTorque'], targets: { topSpeed: 50 } };
    expect((await tune(workers, aim)).reached).toBe(true);
    const held = await tune(workers, { ...aim, limits: ['no-snap-back'] });
    expect(held.reached).toBe(false);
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
      targets: { topSpeed: 12, zeroTo50: 1 },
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
    [{ keys: ['Speed_Mx'] }, 'Did you mean Speed_Max?'],
    [{ keys: ['Wheel_Drive_Model'] }, 'can’t be varied'],
  ])('refuses %o', async (aim, message) => {
    await expect(tune(workers, { setup: van, targets: { topSpeed: 9 }, ...aim })).rejects.toThrow(
      message,
    );
  });
});

describe('on a fleet', () => {
  const fleetOf = (folder, names) => ({
    folder,
    entries: surveyFolder(folder).filter(({ name }) => names.test(name)),
  });

  test('every car of one config gets its own values, in one edit', async () => {
    const { files } = example('fivem-garage');
    const fleet = fleetOf(files, /pico16t|corsairs/);
    const { vehicles, edits } = await tuneFleet(workers, { ...fleet, targets: { topSpeed: 61 } });
    expect(vehicles.map(({ tuned }) => tuned.reached)).toEqual([true, true]);
    expect(edits).toHaveLength(1);
    const edited = files.map((file) =>
      file.path === edits[0].file.path ? { ...file, text: edits[0].text } : file,
    );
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
    const aim = { targets: { topSpeed: 35 }, keys: ['Wheel_Damping_Rate'] };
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
