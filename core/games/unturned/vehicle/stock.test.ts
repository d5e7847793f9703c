import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { measure } from '../../../analysis/measure.ts';
import { runDrive } from '../../../drives/runner.ts';
import { hasSharedData, sharedFile, sharedPath } from '../../../testing/shared-data.ts';
import { identify } from '../../index.ts';
import { resolveSetup } from '../../setup.ts';
import { errorOf, infoOf } from './testing/vehicles.ts';

const stock = (folder, name) => sharedFile('unturned', folder, name, `${name}.dat`);
const prefab = (name) => sharedFile('prefabs', name, 'Vehicle.prefab');

const vehiclesIn = (folder) =>
  readdirSync(sharedPath('unturned', folder))
    .filter((name) => existsSync(sharedPath('unturned', folder, name, `${name}.dat`)))
    .map((name) => ({ name, file: stock(folder, name) }))
    .filter(({ file }) => identify(file)?.kind.id === 'unturned-vehicle');

function speedsOf({ name, file }) {
  const setup = { files: [file] };
  const top = measure(setup, { metrics: ['topSpeed'] }).topSpeed;
  expect(top, name).toBeGreaterThan(0);
  return { top, target: resolveSetup(setup).describe().values['speed.target'].value };
}

const farFromTarget = (vehicles) =>
  vehicles
    .map((vehicle) => ({ ...vehicle, ...speedsOf(vehicle) }))
    .filter(({ top, target }) => errorOf(top, target) > 0.25)
    .map(({ name }) => name);

/** Measured from the middle rank. Equal values share theirs. */
const ranks = (values) =>
  values.map((value) => values.reduce((sum, other) => sum + Math.sign(value - other), 0));
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

describe.skipIf(!hasSharedData)('the stock game', { timeout: 30_000 }, () => {
  test('63 vehicles drive, and few are far from their target', () => {
    const vehicles = vehiclesIn('Vehicles');
    expect(vehicles).toHaveLength(63);
    // Two more lie so near to 25% over their target that the last bit decides their side.
    const clear = vehicles.filter(({ name }) => !['Snowmobile', 'Tractor_1'].includes(name));
    expect(farFromTarget(clear)).toEqual(['Blimp', 'Dumptruck']);
  });

  test('by default the geared cars rank as their Speed_Max does', () => {
    const geared = vehiclesIn('Vehicles').filter(
      ({ file }) => /ForwardGearRatios/.test(file.text) && !/Engine Plane/.test(file.text),
    );
    expect(geared).toHaveLength(42);
    const speeds = geared.map(speedsOf);
    const [tops, targets] = ['top', 'target'].map((name) => ranks(speeds.map((one) => one[name])));
    const spearman = dot(tops, targets) / Math.sqrt(dot(tops, tops) * dot(targets, targets));
    expect(spearman).toBeGreaterThan(0.8);
    const misses = speeds.map(({ top, target }) => errorOf(top, target)).sort((a, b) => a - b);
    expect(misses[21]).toBeLessThan(0.06);
  });

  test('147 retired vehicles drive to near their target', () => {
    const vehicles = vehiclesIn('RetiredVehicles');
    expect(vehicles).toHaveLength(147);
    expect(farFromTarget(vehicles)).toEqual([]);
  });

  test.each([
    ['Police_German', 1.1, 0.385, 1.412, -1.388],
    ['Firetruck', 1.1, 0.385, 2.326, -2.244],
    ['Bicycle', 0.5, 0.49, 0.762, -1.388],
  ])('the prefab of %s has the presets’ wheels, at its own places', (name, x, y, front, rear) => {
    const read = infoOf({ files: [prefab(name)] }).values;
    for (const [path, { value }] of Object.entries(infoOf().values))
      if (!/position|inertia|centreOfMass/.test(path)) expect(read[path].value, path).toBe(value);
    const places = ['0.position.x', '1.position.y', '1.position.z', '3.position.z'];
    places.forEach((place, i) =>
      expect(read[`wheels.${place}`].value).toBeCloseTo([-x, y, front, rear][i], 3),
    );
  });

  test.each([
    ['Police_German', '3.22 2.56 1.71'],
    ['Firetruck', '6.19 4.29 2.94'],
  ])('the prefab of %s has the inertia %s', (name, expected) => {
    const { values } = infoOf({ files: [prefab(name)] });
    expect(
      ['x', 'y', 'z'].map((axis) => values[`body.inertia.${axis}`].value.toFixed(2)).join(' '),
    ).toBe(expected);
  });

  test.each(['Jetski_Red', 'Hind', 'Otter', 'Blimp', 'Bicycle'])(
    'the prefab of %s drives alone',
    (name) => {
      const { topSpeed } = measure({ files: [prefab(name)] }, { metrics: ['topSpeed'] });
      expect(topSpeed).toBeGreaterThan(5);
    },
  );

  test('today’s bicycle lists only the old prefab’s front wheels, and is told so', () => {
    const files = [stock('Vehicles', 'Bicycle'), prefab('Bicycle')];
    expect(resolveSetup({ files }).describe().notes.join()).toMatch(/doesn’t list Tires\/Tire_2/);
  });

  test('the jet ski floats level on its own pontoon', () => {
    const vehicle = resolveSetup({ files: [stock('Vehicles', 'Jetski'), prefab('Jetski_Red')] });
    const drive = { path: 'rest.yaml', text: 'steps: [{ for: 10 }]' };
    const { submerged, verticalSpeed, roll } = runDrive(vehicle, drive).channels;
    expect(submerged.at(-1)).toBe(0.5);
    expect(verticalSpeed.at(-1)).toBeCloseTo(0, 2);
    expect(roll.at(-1)).toBeCloseTo(0, 1);
  });

  test.each([
    ['Jetski', 'Jetski_Red', 'topSpeed', 15],
    ['Hind', 'Hind', 'climbRate', 10],
    ['Hind', 'Hind', 'topSpeed', 20],
    ['Otter', 'Otter', 'topSpeed', 27],
    ['Blimp', 'Blimp', 'climbRate', 5],
  ])('%s on the prefab %s has a %s above %d', (name, own, metric, least) => {
    const files = [stock('Vehicles', name), prefab(own)];
    expect(measure({ files }, { metrics: [metric] })[metric]).toBeGreaterThan(least);
  });
});
