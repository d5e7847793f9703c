import { win32 } from 'node:path';
import { describe, expect, test } from 'vitest';
import { modFolderOf } from './mod-folder.ts';
import { isSamePath, isWithin, nameFault } from './paths.ts';
import { findUnturned } from './steam.ts';

const STEAM = 'C:\\Program Files (x86)\\Steam';

describe('a lone file’s mod folder', () => {
  const list = async (folder) => {
    if (folder === 'D:\\') throw new Error('no permission');
    if (folder === 'D:\\Game') return ['Assets', 'ProjectSettings'];
    if (folder.endsWith('ute')) return ['FxManifest.lua'];
    return folder.endsWith('Пак') ? ['masterbundle.DAT'] : [];
  };
  test.each([
    ['E:\\srv\\resources\\[cars]\\ute\\data\\handling.meta', 'E:\\srv\\resources'],
    ['E:\\srv\\resources\\[cars]\\any', 'E:\\srv\\resources'],
    ['E:\\new\\[all]\\[cars]\\ute\\vehicles.meta', 'E:\\new\\[all]'],
    ['E:\\new\\ute\\data\\handling.meta', 'E:\\new\\ute'],
    ['E:\\resources\\loose\\handling.meta', 'E:\\resources\\loose'],
    [`${STEAM}\\Unturned\\BUNDLES\\Vehicles\\Van\\Van.dat`, `${STEAM}\\Unturned\\BUNDLES`],
    ['D:/Bundles/Пак/Van/Van.dat', 'D:\\Bundles\\Пак'],
    ['D:/Пак/Bundles/Van/Van.dat', 'D:\\Пак'],
    ['D:\\Mods\\Van\\Van.dat', 'D:\\Mods\\Van'],
    ['\\\\server\\share\\Van\\Van.dat', '\\\\server\\share\\Van'],
    ['D:\\Game\\Assets\\Kit\\Assets\\Bundles\\Van.prefab', 'D:\\Game\\Assets'],
    ['D:\\Game\\Assets\\Van\\Van.dat', 'D:\\Game\\Assets'],
    ['D:\\Copy\\Assets\\Tracks\\Oval.unity', 'D:\\Copy\\Assets'],
    ['D:\\Copy\\Assets\\Van\\Van.dat', 'D:\\Copy\\Assets\\Van'],
  ])('%s', async (file, folder) => {
    expect(await modFolderOf(file, win32, list)).toBe(folder);
  });
});

test.each([
  ['c:/mods/ПАК/Van.dat', true],
  ['C:\\Mods\\Пак', true],
  ['C:\\Mods\\Пак\\..dat', true],
  ['C:\\Mods\\Пак 2\\Van.dat', false],
  ['C:\\Mods\\Пак\\..\\Van.dat', false],
  ['D:\\Mods\\Пак\\Van.dat', false],
])('%s is within C:\\Mods\\Пак: %s', (path, within) => {
  expect(isWithin('C:\\Mods\\Пак', path, win32)).toBe(within);
});

test('a path is the same in another case and with other slashes', () => {
  expect(isSamePath('C:\\Mods\\Van.dat', 'c:/mods/VAN.DAT', win32)).toBe(true);
  expect(isSamePath('C:\\Mods\\Van.dat', 'D:\\Mods\\Van.dat', win32)).toBe(false);
});

test.each(['CON', 'nul.dat', 'Com1', 'a:b', '../up', 'a\\b', 'end.', 'end ', '', 'a\nb'])(
  '%j can’t be a name',
  (name) => expect(nameFault(name)).toBeTypeOf('string'),
);

test.each(['Console', 'COM10', 'Грузовик 6x6', '軽トラ', 'v1.2'])('%j can be a name', (name) =>
  expect(nameFault(name)).toBeUndefined(),
);

describe('the Steam library', () => {
  const vdf =
    '"libraryfolders"\n{\n\t"1"\n\t{\n\t\t"path"\t\t"E:\\\\Игры\\\\Steam Library"\n\t}\n}';
  const machine = (installed) => ({
    platform: 'win32',
    env: { 'ProgramFiles(x86)': 'C:\\Program Files (x86)' },
    home: 'C:\\Users\\modder',
    read: async (file) =>
      file === `${STEAM}\\steamapps\\libraryfolders.vdf` ? vdf : Promise.reject(new Error()),
    isFolder: async (path) => path === installed,
  });
  test.each([
    `${STEAM}\\steamapps\\common\\Unturned`,
    'E:\\Игры\\Steam Library\\steamapps\\common\\Unturned',
    undefined,
  ])('has Unturned at %s', async (installed) => {
    expect(await findUnturned(machine(installed))).toBe(installed);
  });

  test('is found by its registry key, wherever it is', async () => {
    const installed = 'f:\\Игры\\steam\\steamapps\\common\\Unturned';
    const exportKey = async () => '[Steam]\r\n"SteamExe"="x"\r\n"SteamPath"="f:/Игры/steam"\r\n';
    expect(await findUnturned({ ...machine(installed), exportKey })).toBe(installed);
  });
});
