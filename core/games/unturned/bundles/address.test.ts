import { describe, expect, it } from 'vitest';
import { noPrefabText } from '../../../vehicle/bundled.ts';
import { addressOf } from './address.ts';
import { findPrefab, requestFor } from './find-prefab.ts';
import { BundleIndex } from './master-bundles.ts';

const master = (folder, name, prefix, more = '') => ({
  path: `${folder}/MasterBundle.dat`,
  text: `Asset_Bundle_Name ${name}\nAsset_Prefix ${prefix}\n${more}`,
});
const MASTERS = [
  master('/w/1', 'one.masterbundle', 'Assets\\My Mod'),
  master('/w/1/Inner', 'inner.masterbundle', 'Assets/Inner/'),
  master('/w/2', 'two.masterbundle', 'Assets/Two'),
];
const address = (path, keys = '', files = MASTERS) =>
  addressOf({ path, text: `Type Vehicle\n${keys}` }, new BundleIndex(files));

describe('where the game looks for a vehicle’s prefab', () => {
  const VAN = '/w/1/Cars/Van/Van.dat';

  it.each([
    [VAN, '', '/w/1/one.masterbundle#assets/my mod/cars/van/vehicle.prefab'],
    ['/w/1/Asset.dat', '', '/w/1/one.masterbundle#assets/my mod/vehicle.prefab'],
    ['/w/1/Inner/Bus/Bus.dat', '', '/w/1/Inner/inner.masterbundle#assets/inner/bus/vehicle.prefab'],
    [VAN, 'Bundle_Override_Path /Bus', '/w/1/one.masterbundle#assets/my mod/bus/vehicle.prefab'],
    [VAN, 'bundle_override_path A\\B', '/w/1/one.masterbundle#assets/my mod/a/b/vehicle.prefab'],
    [
      '/w/1/Cars/Red.asset',
      'Bundle_Path_Include_Filename true',
      '/w/1/one.masterbundle#assets/my mod/cars/red/vehicle.prefab',
    ],
    [
      VAN,
      'Exclude_From_Master_Bundle\nMaster_Bundle_Override TWO.masterbundle\nBundle_Override_Path /Bus',
      '/w/2/two.masterbundle#assets/two/bus/vehicle.prefab',
    ],
    [
      VAN,
      'Master_Bundle_Override core.masterbundle\nBundle_Override_Path /Vehicles/Ural',
      'core.masterbundle#assets/coremasterbundle/vehicles/ural/vehicle.prefab',
    ],
    [
      'C:\\Unturned\\Bundles\\Vehicles\\Ural\\Ural.dat',
      '',
      'C:\\Unturned\\Bundles\\core.masterbundle#assets/coremasterbundle/vehicles/ural/vehicle.prefab',
    ],
    [VAN, 'Master_Bundle_Override two', '/w/1/Cars/Van/Van.unity3d#vehicle.prefab'],
    [VAN, 'Exclude_From_Master_Bundle false', '/w/1/Cars/Van/Van.unity3d#vehicle.prefab'],
    ['/old/Van/Asset.dat', '', '/old/Van/Van.unity3d#vehicle.prefab'],
    ['/old/Van/Van.dat', 'Bundle_Override_Path /../Bus', undefined],
    [VAN, 'Master_Bundle_Override two.masterbundle', undefined],
  ])('%s with "%s"', (path, keys, expected) => {
    expect(address(path, keys).request?.path).toBe(expected);
  });

  it('takes a text prefab from the folder that an override names, unless it has its own', () => {
    const red = { path: '/w/1/Red/Red.dat', text: 'Type Vehicle\nBundle_Override_Path /cars/van' };
    const [lent, own] = ['Cars/Van', 'Red'].map((at) => ({
      path: `/w/1/${at}/Vehicle.prefab`,
      text: '',
    }));
    expect(findPrefab(red, [...MASTERS, lent]).file).toEqual(lent);
    expect(findPrefab(red, [...MASTERS, lent, own]).file).toEqual(own);
    expect(requestFor(red, [...MASTERS, lent])).toBeUndefined();
  });

  it('ignores a space after the bundle’s name, and points out one after the prefix', () => {
    const files = [master('/w/1', 'one.masterbundle ', 'Assets ')];
    const { path } = address(VAN, '', files).request;
    expect(path).toBe('/w/1/one.masterbundle#assets /cars/van/vehicle.prefab');
    const answer = { path, text: noPrefabText({ lacking: 'no-key', bundle: 'one.masterbundle' }) };
    const { lack } = findPrefab({ path: VAN, text: 'Type Vehicle' }, [...files, answer]);
    expect(lack.reason).toContain('keeps a space');
  });

  it('accepts any system’s copy of a bundle', () => {
    const { request } = address(VAN);
    expect([request, request.otherwise].map(({ places }) => places[0].names)).toEqual([
      ['one.masterbundle', 'one_linux.masterbundle', 'one_mac.masterbundle'],
      ['Van.unity3d', 'Van_Linux.unity3d', 'Van_Mac.unity3d'],
    ]);
  });

  it.each([
    ['has no Asset_Prefix', master('/w/1', 'one.masterbundle', '')],
    ['isn’t beside it', master('/w/1', '../one.masterbundle', 'Assets')],
    ['other than 2 to 6', master('/w/1', 'one.masterbundle', 'Assets', 'Master_Bundle_Version 7')],
  ])('takes no master bundle that %s', (fault, file) => {
    expect(address(VAN, '', [file])).toMatchObject({
      fault: expect.stringContaining(fault),
      request: { inAnyFolder: true },
    });
  });
});
