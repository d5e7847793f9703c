import { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hasSharedData, sharedPath } from '../core/testing/shared-data.ts';
import { unityRaw } from '../core/unity/bundle/testing/write-bundle.ts';
import {
  BundleContent,
  car,
  drawn,
  fullCar,
  mesh,
  TETRAHEDRON,
} from '../core/unity/bundle/testing/write-prefab.ts';
import { Bundles } from '../host/bundles/bundles.ts';
import { StockBundle } from '../host/bundles/stock.ts';
import { scratch } from '../host/testing/scratch.ts';
import { ROOT, van, VAN, workshop } from './testing/skidpad.ts';

const MASTER = 'Asset_Bundle_Name Cars.masterbundle\r\nAsset_Prefix Assets/Mod\r\n';
const KEY = 'assets/mod/van/vehicle.prefab';
const STOCK_KEY = 'assets/coremasterbundle/vehicles/ural/vehicle.prefab';
const BORROWS = 'Master_Bundle_Override core.masterbundle\nBundle_Override_Path /Vehicles/Ural\n';

const bundleOf = (radius, key = KEY, options = {}) =>
  new BundleContent().prefab(key, car({ radius })).write(options);
const mod = (bundle, more = {}) =>
  workshop({ 'Bundles/MasterBundle.dat': MASTER, 'Bundles/cars.masterbundle': bundle, ...more });
const another = (keys) => `${VAN.replace('0011', '9911')}${keys}`;

function radiusOf({ json }, file = van) {
  const { values, notes } = json('resolve', file);
  const radius = values[Object.keys(values).find((key) => /radius/i.test(key))];
  return { value: radius.value, source: radius.source, notes: notes.join('\n') };
}

describe('a vehicle in a bundle', { timeout: 60_000 }, () => {
  it('has the bundle’s values, which can’t be set, and leaves the mod as it was', () => {
    const shop = mod(bundleOf(0.45, KEY, { compression: 'lzma' }), {
      'mine.yaml': 'skidpad: settings\nversion: 1\nunturned: { chassis: truck, wheel.radius: 1 }\n',
    });
    const before = readdirSync(shop.at(), { recursive: true });
    expect(radiusOf(shop)).toMatchObject({
      value: 0.45,
      source: expect.stringContaining('cars.masterbundle'),
    });
    expect(shop.run('drive', van, '--set', 'Rigidbody.m_Mass=2').stderr).toMatch(/bundle/);
    const { notes } = shop.json('resolve', van, 'mine.yaml');
    expect(notes.join()).toContain('no effect: chassis, wheel.radius');
    expect(readdirSync(shop.at(), { recursive: true })).toEqual(before);
  });

  it('is read anew after a change that keeps the bundle’s size and date, or to the cache', () => {
    const plain = { compression: 'none' };
    const shop = mod(bundleOf(0.45, KEY, plain));
    const path = shop.at('Bundles/cars.masterbundle');
    utimesSync(path, 1000, 1000);
    expect(radiusOf(shop).value).toBe(0.45);
    writeFileSync(path, bundleOf(0.55, KEY, plain));
    utimesSync(path, 1000, 1000);
    expect(radiusOf(shop).value).toBe(0.55);

    const cache = join(shop.env.SKIDPAD_DATA, 'bundles');
    const cached = readdirSync(cache, { recursive: true }).filter((name) => name.endsWith('.json'));
    expect(cached).toHaveLength(1);
    const { mtimeMs } = statSync(join(cache, cached[0]));
    radiusOf(shop);
    expect(statSync(join(cache, cached[0])).mtimeMs, 'not unpacked again').toBe(mtimeMs);
    writeFileSync(join(cache, cached[0]), '{"prefabs":[');
    expect(radiusOf(shop).value).toBe(0.55);
  });

  it('drives the same as a recolour that borrows its prefab', () => {
    const red = { 'Bundles/Red/Red.dat': another('Bundle_Override_Path /Van\n') };
    const { vehicles: rows } = mod(fullCar(KEY).write(), red).json(
      'fleet',
      'Bundles',
      '--threads',
      '1',
    );
    expect(rows).toHaveLength(2);
    expect(rows[0].metrics).toEqual(rows[1].metrics);
  });

  it('takes a bundle of its own when it has no master bundle that loads', () => {
    const own = unityRaw(new BundleContent().prefab('Vehicle', car({ radius: 0.7 })).entries());
    const shop = mod('', { 'Bundles/Van/van_linux.unity3d': own });
    expect(radiusOf(shop)).toMatchObject({
      value: 0.7,
      source: expect.stringContaining('van_linux.unity3d'),
    });
    writeFileSync(shop.at('Bundles/cars.masterbundle'), bundleOf(0.45, 'other/vehicle.prefab'));
    expect(radiusOf(shop).notes).toContain(`cars.masterbundle holds no ${KEY}`);
  });

  it.each([
    ['cut off', bundleOf(0.45).subarray(0, 300)],
    ['without type trees', bundleOf(0.45, KEY, { typeTrees: false })],
  ])('falls back on the guess, and says that its bundle is %s', (cause, bundle) => {
    const shop = mod(bundle);
    expect(radiusOf(shop)).toMatchObject({
      source: expect.stringMatching(/assumed/),
      notes: expect.stringMatching(`cars.masterbundle can’t be read: .*${cause}`),
    });
    expect(shop.json('check', 'Bundles').diagnostics).toContainEqual(
      expect.objectContaining({ code: 'bundle-unread', message: expect.stringContaining(cause) }),
    );
  });

  it('borrows from the game’s own bundle, once that is named', () => {
    const shop = workshop({
      'Bundles/Van/Van.dat': VAN + BORROWS,
      'Game/Bundles/core.masterbundle': bundleOf(0.8, STOCK_KEY),
      'other.masterbundle': bundleOf(0.3),
    });
    expect(radiusOf(shop).notes).toMatch(/core.masterbundle wasn’t found.*stock-bundle/);
    expect(shop.json('stock-bundle', 'Game').vehicles).toBe(1);
    expect(shop.run('stock-bundle', 'other.masterbundle').stderr).toMatch(/none of the game’s/);
    expect(radiusOf(shop).value).toBe(0.8);
    shop.run('compare', van, '--vs-set', 'Brake=20', '--html', 'report.html');
    expect(shop.read('report.html')).not.toMatch(/m_LocalPosition|classId/);
  });

  it.skipIf(!hasSharedData)('names Unity 4 as the cause', () => {
    const file = sharedPath('bundles', 'legacy', 'Off_Roader_Black', 'Off_Roader_Black.dat');
    expect(radiusOf(workshop(), file).notes).toContain('built by Unity 4');
  });
});

describe('the host’s bundles', { timeout: 60_000 }, () => {
  function host() {
    const at = scratch({ 'Game/Bundles/core.masterbundle': fullCar(STOCK_KEY).write() });
    const options = {
      workerFile: join(ROOT, 'dist', 'bundle-worker.js'),
      dataFolder: at('data'),
      stock: new StockBundle(at('data'), async () => at('Game')),
    };
    const files = [{ path: at('Mod', 'Van', 'Van.dat'), text: VAN + BORROWS }];
    return { at, options, files };
  }

  it('give a model, from the cache the second time', async () => {
    const { at, options, files } = host();
    const modelBy = async (bundles) =>
      bundles.appearanceOf({ files, neighbours: await bundles.join(files, files) });
    const model = await modelBy(new Bundles(options));
    expect(model.parts.map(({ path, wheel }) => [path, wheel])).toEqual([
      ['Model_0', undefined],
      ['Wheels/Wheel_2', 2],
    ]);
    expect(await modelBy(new Bundles({ ...options, workerFile: at('none.js') }))).toEqual(model);
  });

  it('leave a rotor’s blur out of a model', async () => {
    const { at, options, files } = host();
    const content = new BundleContent();
    const components = drawn(content.add(mesh(...TETRAHEDRON)));
    const children = ['Model_0', 'Model_1'].map((name) => ({ name, components }));
    const rotors = { name: 'Rotors', children: [{ name: 'Rotor_0', children }] };
    content.prefab(STOCK_KEY, car({ children: [rotors] }));
    writeFileSync(at('Game/Bundles/core.masterbundle'), content.write());
    const bundles = new Bundles(options);
    const { parts } = await bundles.appearanceOf({
      files,
      neighbours: await bundles.join(files, files),
    });
    expect(parts.map(({ path }) => path)).toEqual(['Rotors/Rotor_0/Model_0']);
  });

  it('keep one list while nothing changes, and notice a bundle that is gone', async () => {
    const { at, options, files } = host();
    const bundles = new Bundles(options);
    expect(await bundles.join(files, files)).toBe(await bundles.join(files, files));
    rmSync(at('Game/Bundles/core.masterbundle'));
    expect((await bundles.join(files, files))[1].text).toContain('no-bundle');
  });

  it('can be cancelled, and then tried again', async () => {
    const { options, files } = host();
    const bundles = new Bundles(options);
    const cancelling = setInterval(() => bundles.cancel(), 1);
    const [, cancelled] = await bundles.join(files, files);
    clearInterval(cancelling);
    expect(cancelled.text).toContain('you cancelled');
    bundles.retry();
    expect((await bundles.join(files, files))[1].text).toContain('m_Radius');
  });
});
