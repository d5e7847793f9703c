import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasSharedData, sharedPath } from '../core/testing/shared-data.ts';
import { ROOT, VAN, workshop } from './testing/skidpad.ts';

const EXAMPLES = join(ROOT, 'resources', 'examples');

test('every car of a FiveM config gets the figure that `drive` gives it', () => {
  const { json } = workshop();
  const { vehicles } = json('fleet', join(EXAMPLES, 'fivem'));
  expect(vehicles.length).toBeGreaterThan(1);
  const { file, vehicle, metrics } = vehicles.at(-1);
  const alone = json('drive', file, '--vehicle', vehicle, '--drive', 'top-speed');
  expect(metrics.topSpeed).toBe(alone.metrics.topSpeed);
});

test.each(['unturned', 'fivem', 'vpp'])(
  '--no-findings gives %s’s same figures, and says that none were sought',
  (game) => {
    const { json, run } = workshop();
    const folder = join(EXAMPLES, game);
    const unaudited = (row) => ({ ...row, findings: [], unaudited: true });
    expect(json('fleet', folder, '--no-findings').vehicles).toEqual(
      json('fleet', folder).vehicles.map(unaudited),
    );
    expect(run('fleet', folder, '--no-findings', '--metric', 'zeroTo50', '--csv').stdout).toContain(
      'not sought',
    );
    expect(run('fleet', folder, '--no-findings', '--finding', 'rollover').stderr).toContain(
      'need the findings',
    );
  },
);

test('--class keeps one class, and --metric takes only what it names', () => {
  const args = ['--class', 'boat', '--metric', 'topSpeed'];
  const { vehicles } = workshop().json('fleet', join(EXAMPLES, 'unturned'), ...args);
  expect(vehicles.map(({ class: group, metrics }) => [group, metrics])).toEqual([
    ['Boat', { topSpeed: expect.any(Number) }],
  ]);
});

test('--class takes a performance class too, for a fleet and for a tune of all', () => {
  const { json, run } = workshop();
  const config = join(EXAMPLES, 'fivem', 'vehicle_config.lua');
  const namesOf = (vehicles) => vehicles.map(({ name }) => name);
  const { vehicles } = json('fleet', config);
  const [{ performanceClass: wanted }] = vehicles;
  const members = namesOf(vehicles.filter((one) => one.performanceClass === wanted));
  expect(members.length).toBeLessThan(vehicles.length);

  const only = [config, '--class', wanted.toLowerCase()];
  expect(namesOf(json('fleet', ...only, '--metric', 'topSpeed').vehicles)).toEqual(members);
  const tuned = json('tune', ...only, '--all', '--target', 'topSpeed=0%');
  expect(namesOf(tuned.vehicles)).toEqual(members);
  expect(run('fleet', config, '--class', 'F').stderr).toContain('no vehicle of class F');
});

test('the table tells two vehicles of one name apart', () => {
  const { run } = workshop({
    'Bundles/Ute/Ute.dat': VAN.replace('0011', '2222'),
    'Bundles/Ute/English.dat': 'Name Bread Van',
  });
  expect(run('fleet', 'Bundles', '--no-fold').stdout).toMatch(
    /Van \(Ute\.dat\).*\n.*Van \(Van\.dat\)/,
  );
});

test('an asset that is cut off or isn’t text gets a row, and other binary files don’t', () => {
  const { json } = workshop({
    'Bundles/Cut/Cut.dat': VAN.replace('0011', '3333').slice(0, 40),
    'Bundles/Wide/Wide.dat': Buffer.from(VAN, 'utf16le'),
    'Bundles/Wide/Heights.dat': '\0\0',
  });
  expect(json('fleet', 'Bundles').vehicles).toMatchObject([
    { name: 'Bread Van' },
    { name: 'Wide', problem: expect.stringContaining('UTF-16') },
    { name: 'Cut', problem: expect.stringContaining('Type') },
  ]);
});

test('a folder with no vehicle exits with 1', () => {
  const { status, stderr } = workshop().run('fleet', 'Bundles/Grip', '--json');
  expect([status, stderr]).toEqual([1, 'There is no vehicle in Bundles/Grip\n']);
});

test.skipIf(!hasSharedData).each([
  ['Vehicles', 63],
  ['RetiredVehicles', 147],
])('the game’s %s are %i, without redirectors, and each has a top speed', (folder, count) => {
  const { vehicles } = workshop().json('fleet', sharedPath('unturned', folder));
  expect(vehicles).toHaveLength(count);
  expect(vehicles.filter(({ metrics }) => !(metrics.topSpeed > 0))).toEqual([]);
});
