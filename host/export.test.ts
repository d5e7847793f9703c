import { describe, expect, test } from 'vitest';
import { applied } from '../core/changes/plan.ts';
import { planSharedProfile } from '../core/changes/shared-profile.ts';
import { bitsOf, car, FRESH, profile, setupIn, SHARED } from '../core/changes/testing/folders.ts';
import { planValues } from '../core/changes/values.ts';
import { checkFile } from '../core/games/files.ts';
import { GAMES } from '../core/games/index.ts';
import { planExport } from './export.ts';
import { scratch } from './testing/scratch.ts';

const ID = 'e'.repeat(32);

function mod(texts) {
  const at = scratch(texts);
  const saved = Object.entries(texts).map(([path, text]) => ({ path: at(path), text }));
  const plan = (setup, choice = {}, folder = saved, home = undefined) =>
    planExport(setup, { link: true, freshId: ID, ...choice }, { folder, saved, home });
  return { at, saved, plan };
}
const tuned = (folder, name, values) =>
  applied(folder, planValues(setupIn(folder, name), values, { folder, freshId: FRESH }));

describe('a tune that isn’t saved', () => {
  const values = { Speed_Max: '20', 'Wheel_Friction_Forward.Stiffness': '3' };

  test('is written where it is, with the vehicle’s keys and no dead ones', async () => {
    const { at, saved, plan } = mod({ 'Bundles/Van/Van.dat': car(1) });
    const folder = tuned(saved, 'Van.dat', values);
    const b = setupIn(folder, 'Van.dat');
    const made = await plan(b, {}, folder);
    expect(made).toMatchObject({
      file: at('Bundles/Van/Van_Profile/Van_Profile.dat'),
      superseded: [],
      unwritten: [],
    });
    expect(made.files.map(({ before }) => before)).toEqual([null, car(1)]);
    const disk = applied(saved, made);
    expect(bitsOf(setupIn(disk, 'Van.dat'))).toBe(bitsOf(b));
    expect(
      disk.flatMap((file) => checkFile(file, disk)).filter(({ severity }) => severity !== 'info'),
    ).toEqual([]);
    expect(await plan(b, { name: made.name, out: made.out }, folder)).toEqual(made);
  });

  test('is superseded by an export of another name', async () => {
    const { at, saved, plan } = mod({ 'Bundles/Van/Van.dat': car(1) });
    const folder = tuned(saved, 'Van.dat', values);
    const made = await plan(setupIn(folder, 'Van.dat'), { name: 'Fast' }, folder);
    expect(made.superseded).toEqual([at('Bundles/Van/Van_Profile/Van_Profile.dat')]);
  });

  test('in a new shared profile goes into that profile, whose other users are named', async () => {
    const { saved, plan } = mod({ 'Bundles/A/A.dat': car(1), 'Bundles/B/B.dat': car(2) });
    const setups = ['A.dat', 'B.dat'].map((name) => setupIn(saved, name));
    const shared = planSharedProfile(setups, {}, { folder: saved, freshId: FRESH });
    const folder = applied(saved, shared);
    expect(await plan(setupIn(folder, 'A.dat'), {}, folder)).toMatchObject({
      file: shared.file,
      others: ['B'],
      replaces: undefined,
    });
  });
});

test('default names keep any script, and two vehicles of one name, apart', async () => {
  const { at, saved } = mod({
    'm/Такси/Такси.dat': car(1),
    'm/Буран/Буран.dat': car(2),
    'm/a/Van/Van.dat': car(3),
    'm/b/Van/Van.dat': car(4),
  });
  let disk = saved;
  const names = [];
  for (const file of saved) {
    const made = await planExport(
      { files: [file] },
      { link: false, freshId: ID, out: at('out') },
      { folder: disk, saved: disk },
    );
    disk = applied(disk, made);
    names.push(made.name);
  }
  expect(names).toEqual(['Такси_Profile', 'Буран_Profile', 'Van_Profile', 'Van_Profile_2']);
});

test('a shared profile that --set changes is not the place to go on', async () => {
  const { saved, plan } = mod({
    'Bundles/A/A.dat': car(1, SHARED),
    'Bundles/B/B.dat': car(2, SHARED),
    'Bundles/P/P.dat': profile(SHARED),
  });
  const b = { ...setupIn(saved, 'A.dat'), set: { Wheel_Mass: '5', 'body.mass': '2' } };
  const made = await plan(b);
  expect([made.name, made.others, made.unwritten]).toEqual([
    'A_Profile',
    [],
    [expect.stringContaining('body.mass')],
  ]);
  expect((await plan(b, { name: 'P', out: saved[0].path + '/../..' })).replaces.message).toContain(
    'profile of B',
  );
});

describe('in the game’s folder', () => {
  const GAME = { 'Game/Unturned.exe': '', 'Game/Bundles/Van/Van.dat': car(1) };
  const { files } = GAMES.flatMap((game) => game.examples).find(({ id }) => id === 'unturned');

  test('an example goes to the Sandbox, and nowhere while there is no folder', async () => {
    const { at, plan } = mod(GAME);
    expect((await plan({ files }, {}, files, at('Game'))).out).toBe(at('Game/Sandbox'));
    expect(await plan({ files }, {}, files)).toMatchObject({ files: [], name: 'Kestrel_Profile' });
  });

  test('an example’s changed keys go into a file beside it, with which it drives the same', async () => {
    const { at, plan } = mod(GAME);
    const b = { files, set: { EngineMaxTorque: '6', Root_Drag_Multiplier: '0.4' } };
    const made = await plan(b, {}, files, at('Game'));
    expect(made.unwritten).toEqual([expect.stringContaining('EngineMaxTorque')]);
    const written = applied([], made);
    expect(bitsOf({ files: written.slice(1), neighbours: written })).toBe(bitsOf(b));
  });

  test.each(['Game', 'Game/Maps/PEI', 'Game/Servers/One', 'Game/Mods', 'w/304930'])(
    '%s is refused',
    async (out) => {
      const { at, saved, plan } = mod(GAME);
      await expect(plan(setupIn(saved, 'Van.dat'), { name: 'X', out: at(out) })).rejects.toThrow(
        /never loads.*searches/,
      );
    },
  );

  test.each([
    'Game/Sandbox',
    'Game/Maps/PEI/Bundles',
    'Game/Servers/One/Bundles',
    'w/304930/12',
    'elsewhere',
  ])('%s will do', async (out) => {
    const { at, saved, plan } = mod(GAME);
    expect((await plan(setupIn(saved, 'Van.dat'), { name: 'X', out: at(out) })).file).toBe(
      at(out, 'X/X.dat'),
    );
  });

  test('the folder of a vehicle is never taken', async () => {
    const { at, saved, plan } = mod(GAME);
    await expect(
      plan(setupIn(saved, 'Van.dat'), { name: 'Van', out: at('Game/Bundles') }),
    ).rejects.toThrow(/another name/);
  });
});
