import { win32 } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TASKS } from '../../core/analysis/tasks.ts';
import { checkFile, relatedFiles } from '../../core/games/files.ts';
import { resolveSetup } from '../../core/games/setup.ts';
import { layoutOf } from '../../core/games/unturned/files/roots.ts';
import { guid, profile, vehicle } from '../../core/games/unturned/files/testing/assets.ts';
import { scratch } from '../testing/scratch.ts';
import { Workspace } from './workspace.ts';

const GAME = 'steamapps/common/Unturned';
const ITEMS = 'steamapps/workshop/content/304930';
const DEFAULT = '6b91a94f01b6472eaca31d9420ec2367';

const car = (keys = `Physics_Profile ${guid(2)}`, id = 1) => vehicle(keys, 'Car', id).text;
const tune = (mass, id = guid(2)) => profile(`Wheel_Mass ${mass}`).text.replace(guid(2), id);

function installed(files) {
  const at = scratch({ [`${GAME}/Unturned.exe`]: '', ...files });
  const read = [];
  const workspace = new Workspace({ onIndexed: (root) => read.push(root) });
  const wheelMass = async (path) => {
    const setup = await workspace.withNeighbours({ files: [await workspace.read(at(path))] });
    return resolveSetup(setup).describe().values['wheels.0.mass'].value;
  };
  const codes = async (path) => {
    const file = await workspace.read(at(path));
    const neighbours = relatedFiles([file], await workspace.folderAround([file]));
    return checkFile(file, neighbours).map(({ code }) => code);
  };
  return { at, workspace, read, wheelMass, codes };
}

describe('a lone vehicle finds its profile', () => {
  const server = `${GAME}/Servers/One`;
  test.each([
    [`${GAME}/Sandbox/Mine`, `${GAME}/Sandbox/Mine/.hidden`],
    [`${GAME}/Sandbox/Mine`, `${GAME}/Sandbox/Other`],
    [`${GAME}/Sandbox/Mine`, `${ITEMS}/7`],
    [`${ITEMS}/8/Cars`, `${ITEMS}/8/Profiles`],
    [`${ITEMS}/8`, `${GAME}/Maps/PEI/Bundles`],
    [`${server}/Workshop/Steam/content/304930/8`, `${GAME}/Bundles`],
    ['copy/Workshop/Steam/content/304930/8', 'copy/Workshop/Steam/content/304930/9'],
    [`${GAME}/Drafts/Bundles`, `${GAME}/Drafts/Bundles`],
  ])('from %s in %s', async (from, to) => {
    const game = installed({ [`${from}/Car/Car.dat`]: car(), [`${to}/Tune/Tune.dat`]: tune(4) });
    expect(await game.wheelMass(`${from}/Car/Car.dat`)).toBe(4);
  });

  test.each([GAME, `${GAME}/Sandbox`, `${GAME}/Maps/PEI`])('but not loose in %s', async (to) => {
    const [from, stray] = [`${GAME}/Bundles/Car/Car.dat`, `${to}/Tune.asset`];
    const game = installed({ [from]: car(), [stray]: tune(4) });
    await game.workspace.open(game.at(GAME));
    expect(await game.wheelMass(from)).toBe(1);
    expect(await game.codes(stray)).toContain('file-not-loaded');
  });

  test('of its own server, where another has the same mod', async () => {
    const item = (name) => `${GAME}/Servers/${name}/Workshop/Steam/content/304930/8`;
    const mod = (name, mass) => ({
      [`${item(name)}/Car/Car.dat`]: car(),
      [`${item(name)}/Tune/Tune.dat`]: tune(mass),
    });
    const game = installed({ ...mod('A', 3), ...mod('B', 4) });
    await game.workspace.open(game.at(GAME));
    expect(await game.wheelMass(`${item('B')}/Car/Car.dat`)).toBe(4);
    expect(await game.codes(`${item('B')}/Car/Car.dat`)).toEqual([]);
  });
});

describe('an asset in Sandbox', () => {
  const [own, copy] = [`${ITEMS}/8/Car/Car.dat`, `${GAME}/Sandbox/Mine/Tune/Tune.dat`];

  test('replaces the default profile, for a Workshop car too', async () => {
    const game = installed({ [own]: car(''), [copy]: tune(4, DEFAULT) });
    expect(await game.wheelMass(own)).toBe(4);
    expect(await game.codes(copy)).toEqual(['asset-replaced']);
  });

  test('replaces a mod’s profile, which a copy in another mod does not', async () => {
    const files = { [own]: car(), [`${ITEMS}/8/Tune/Tune.dat`]: tune(3) };
    expect(await installed({ ...files, [copy]: tune(4) }).wheelMass(own)).toBe(4);
    const rival = installed({ ...files, [`${ITEMS}/9/Tune/Tune.dat`]: tune(5) });
    expect(await rival.wheelMass(own)).toBe(3);
    expect(await rival.codes(`${ITEMS}/9/Tune/Tune.dat`)).toContain('guid-clash');
  });

  test('takes over the ID of the vehicle that it replaces', async () => {
    const mine = `${GAME}/Sandbox/Car/Car.dat`;
    const game = installed({ [own]: car('ID 7'), [mine]: car('ID 7') });
    expect(await game.codes(mine)).toEqual(['asset-replaced']);
    expect(await game.codes(own)).toEqual(['asset-replaced']);
  });

  test('is the only one that can replace a stock profile', async () => {
    const named = `${ITEMS}/8/DefaultProfile_Car.asset`;
    const game = installed({ [own]: car(`Physics_Profile ${DEFAULT}`), [named]: tune(4, DEFAULT) });
    expect(await game.wheelMass(own)).toBe(2);
    expect(await game.codes(named)).toContain('guid-of-stock-profile');
  });
});

test('a large game is read only once a link leads out of the mod', async () => {
  const mine = `${GAME}/Sandbox/Mine`;
  const game = installed({
    ...Object.fromEntries(Array.from({ length: 3001 }, (_, i) => [`${ITEMS}/7/${i}.png`, ''])),
    [`${ITEMS}/7/Tune/Tune.dat`]: tune(4),
    [`${mine}/Van/Van.dat`]: car('', 5),
    [`${mine}/Car/Car.dat`]: car(),
  });
  expect(await game.wheelMass(`${mine}/Van/Van.dat`)).toBe(2);
  expect(game.read).toEqual([game.at(mine)]);
  expect(await game.wheelMass(`${mine}/Car/Car.dat`)).toBe(4);
});

test('the window lists a mod’s own assets, with their links into other mods', async () => {
  const { at, workspace } = installed({
    [`${ITEMS}/8/MasterBundle.dat`]: 'Asset_Bundle_Name a.masterbundle\nAsset_Prefix Assets\\Vans',
    [`${ITEMS}/8/Car/Car.dat`]: car(),
    [`${ITEMS}/8/Car/English.dat`]: 'Name Runabout',
    [`${ITEMS}/8/Car/notes.dat`]: 'Speed_Max 20',
    [`${ITEMS}/8/Hat/Hat.dat`]: 'Type Hat\nID 3',
    [`${ITEMS}/9/Tune/Tune.dat`]: tune(4),
  });
  const { root } = await workspace.open(at(`${ITEMS}/8/Car`));
  expect(await TASKS.survey.run({ home: root }, { view: workspace.viewWith([]) })).toMatchObject([
    { name: 'Runabout', uses: [at(`${ITEMS}/9/Tune/Tune.dat`)] },
  ]);
});

test('a Workshop item on Windows has the game in its Steam library', () => {
  const item = 'D:\\Steam\\steamapps\\workshop\\content\\304930\\8';
  const way = [];
  for (let path = `${item}\\Car`; path !== way[0]?.path; path = win32.dirname(path))
    way.unshift({ path, names: [] });
  expect(layoutOf(way)).toMatchObject({
    root: item,
    overriding: [{ folder: 'D:\\Steam\\steamapps\\common\\Unturned' }],
  });
});
