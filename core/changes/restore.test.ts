import { expect, test } from 'vitest';
import { EMPTY_SETTINGS } from '../vehicle/settings-file.ts';
import { applied } from './plan.ts';
import { planRestore } from './restore.ts';
import {
  bitsOf,
  fileIn,
  filesOf,
  FRESH,
  GARAGE,
  PACK,
  setupIn,
  shipped,
} from './testing/folders.ts';

const restore = (earlier, folder, shared) =>
  planRestore(earlier, { folder, freshId: FRESH, shared });
const typed = (folder, name, ...pairs) =>
  folder.map((file) =>
    file === fileIn(folder, name)
      ? { ...file, text: pairs.reduce((text, [from, to]) => text.replace(from, to), file.text) }
      : file,
  );
const byPath = (folder) => Object.fromEntries(folder.map(({ path, text }) => [path, text]));

test('a lone vehicle gets its exact texts back, and a file that is gone', () => {
  const now = typed(PACK, 'Solo.dat', ['14', '{ "']).filter(({ path }) => !path.includes('Own'));
  const plan = restore(setupIn(PACK, 'Solo.dat'), now);
  expect(byPath(applied(now, plan))).toEqual(byPath(PACK));
  expect(plan.paths).toEqual(['/mod/Solo/Solo.dat']);
});

test('a shared profile is copied, unless it is the one being edited', () => {
  const now = typed(PACK, 'Town.dat', ['Mass 3', 'Mass 9']);
  const earlier = setupIn(PACK, ['Bus.dat', 'Town.dat']);
  const copied = restore(earlier, now);
  expect(copied).toMatchObject({ others: [], spared: ['Racer'], paths: ['/mod/Bus/Bus.dat'] });
  expect(bitsOf(copied.setup)).toBe(bitsOf(earlier));
  const inPlace = restore(earlier, now, true);
  expect([applied(now, inPlace), inPlace.others]).toEqual([PACK, ['Racer']]);
});

const LUA = 'vehicle_config.lua';
const CARS = filesOf({ [`/r/${LUA}`]: shipped(LUA) });
const OTHER = ['1420.0', '1500.0 --[[ saved since ]]'];

test.each([
  ['a value', 'pico16t', ['1180.0', '1111.0']],
  ['a local', 'stralegt', ['1480.0', '1111.0']],
  ['a broken entry', 'pico16t', ['1180.0,', '{{']],
  ['a deleted entry', 'stralegt', [/\nvehicleConfig\["stralegt[^]*/, '']],
])('%s of one Lua car comes back, and another car keeps its change', (what, vehicle, change) => {
  const earlier = setupIn(CARS, LUA, { vehicle });
  const now = typed(CARS, LUA, change, OTHER);
  const plan = restore(earlier, now);
  expect(plan.others).toEqual([]);
  expect(bitsOf(plan.setup)).toBe(bitsOf(earlier));
  if (what === 'a deleted entry') expect(plan.files[0].after).toContain(OTHER[1]);
  else expect(applied(now, plan)).toEqual(typed(CARS, LUA, OTHER));
});

test('another car is named when its broken text has to go', () => {
  const now = typed(GARAGE, LUA, ['1200.0', '{']);
  expect(restore(setupIn(GARAGE, LUA, { vehicle: 'police' }), now).others).toEqual(['coupe']);
});

test('only one entry of a handling.meta comes back', () => {
  const folder = filesOf({ '/r/handling.meta': shipped('handling.meta') });
  const [first, second] = folder[0].text.match(/<fMass value="[\d.]+"/g);
  const other = [second, '<fMass value="2222"'];
  const now = typed(folder, 'handling.meta', [first, '<fMass value="1'], other);
  const plan = restore(setupIn(folder, 'handling.meta'), now);
  expect(applied(now, plan)).toEqual(typed(folder, 'handling.meta', other));
});

test('only the vehicle’s section of the settings comes back', () => {
  const settings = (bus, racer) => ({
    path: '/mod/s.yaml',
    text: `${EMPTY_SETTINGS}unturned:\n  vehicles:\n    Bus @ ${'1'.repeat(32)}:\n${bus}    Racer:\n      body.mass: ${racer}\n`,
  });
  const earlier = setupIn([...PACK, settings('      body.mass: 2\n', 2)], ['Bus.dat', 's.yaml']);
  const now = [...PACK, settings('      body.mass: 3\n      wheel.radius: 0.5\n', 4)];
  expect(restore(earlier, now).files.map(({ after }) => after)).toEqual([
    settings('      body.mass: 2\n', 4).text,
  ]);
});

test('a snapshot that can’t be read comes back whole, and names whom that changes', () => {
  const broken = typed(CARS, LUA, ['1180.0,', '{{']);
  const plan = restore(setupIn(broken, LUA, { vehicle: 'pico16t' }), typed(CARS, LUA, OTHER));
  expect(plan.files.map(({ after }) => after)).toEqual([broken[0].text]);
  expect(plan.others).toEqual(['corsairs', 'marauderv8', 'stralegt']);
});
