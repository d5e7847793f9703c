import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, win32 } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { BundleContent, car } from '../../core/unity/bundle/testing/write-prefab.ts';
import { ROOT } from '../../scripts/lib/run.ts';
import { KESTREL, textOf } from '../support/index.ts';
import { makeInstaller } from './installer.ts';
import { tuneInTerminal, withBundle } from './main-job.ts';
import { Windows, windowsNode } from './wine.ts';

// The command line and the host's file tests as real Windows processes: drive letters, backslashes,
// names that ignore case, and files that another program holds.

const FILE_TESTS = ['scan', 'text-file', 'export', 'changes/journal'];
/** Wine can't make links. */
const RUNNER = ['--test-reporter=tap', '--test-skip-pattern=/^follows links|a dead link$/'];

const node = process.platform === 'linux' ? windowsNode() : undefined;
test.skip(
  !node,
  'Windows’s Node comes from conda-forge, through micromamba, and runs under Wine on Linux',
);

let windows;
test.beforeAll(() => {
  windows = new Windows(mkdtempSync(join(tmpdir(), 'skidpad-wine-')));
});
test.afterAll(() => {
  windows.shutDown();
  rmSync(windows.folder, { recursive: true, force: true, maxRetries: 10 });
});

const cli = () => windows.named(join(ROOT, 'dist', 'cli.js'));

function skidpad(...args) {
  const { status, stdout, stderr } = windows.run(node, cli(), ...args);
  expect(status, stderr).toBe(0);
  return stdout;
}

function put(path, content) {
  mkdirSync(dirname(windows.at(path)), { recursive: true });
  writeFileSync(windows.at(path), content);
}

/** A copy of the example mod, and a function that joins Windows's paths below it. */
function modNamed(name) {
  const mod = (...parts) => win32.join('C:\\Program Files (x86)', name, 'Bundles', ...parts);
  cpSync(join(ROOT, 'resources', 'examples', 'unturned'), windows.at(mod()), { recursive: true });
  return mod;
}

test('on Windows, the host’s file tests pass', async () => {
  const outDir = mkdtempSync(join(ROOT, '.cache', 'wine-tests-'));
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { vitest: join(import.meta.dirname, 'vitest-on-node.ts') } },
    build: {
      ssr: true,
      outDir,
      rolldownOptions: { input: FILE_TESTS.map((name) => join(ROOT, 'host', `${name}.test.ts`)) },
    },
  });
  const tests = readdirSync(outDir).filter((name) => name.endsWith('.test.js'));
  expect(tests).toHaveLength(FILE_TESTS.length);
  for (const name of tests) {
    const { status, stdout, stderr } = windows.run(
      node,
      ...RUNNER,
      windows.named(join(outDir, name)),
    );
    expect.soft(status, `${name}\n${stdout}\n${stderr}`).toBe(0);
    expect.soft(stdout).toMatch(/^# pass [1-9]/m);
  }
  rmSync(outDir, { recursive: true });
});

test('on Windows, the main job is done on a mod with a bundle', () => {
  const mod = modNamed('Мой мод');
  withBundle((...parts) => windows.at(mod(...parts)));
  tuneInTerminal(skidpad, mod);
});

test('on Windows, a path in another case and with other slashes is the same vehicle', () => {
  const path = modNamed('軽トラ')(KESTREL);
  const typed = path.toLowerCase().replaceAll('\\', '/');
  expect(skidpad('drive', typed, '--drive', 'launch')).toBe(
    skidpad('drive', path, '--drive', 'launch').replaceAll(path, typed),
  );
  expect(skidpad('fleet', typed, '--json')).toMatch(
    /^[ -~]*"name":"Kestrel GT"[ -~]*\\u8efd[ -~]*\n$/,
  );
});

test('on Windows, a file that another program holds stops a whole change set, and undo takes one back', () => {
  const mod = modNamed('Held');
  const [vehicle, profile] = [mod(KESTREL), mod('Fast', 'Fast.dat')];
  const original = textOf(windows.at(vehicle));
  const exporting = [
    'export',
    vehicle,
    '--set',
    'Speed_Max=20',
    '--name',
    'Fast',
    '--out',
    mod(),
    '--link',
  ];
  // A program that has a file open keeps it from being replaced.
  put('C:\\hold.cjs', `require('fs').openSync(${JSON.stringify(vehicle)}, 'r');`);

  const held = windows.run(node, '--require', 'C:\\hold.cjs', cli(), ...exporting);
  expect([held.status, held.stderr]).toEqual([
    1,
    expect.stringMatching(/Not saved.*holds it open/),
  ]);
  expect([textOf(windows.at(vehicle)), existsSync(windows.at(mod('Fast')))]).toEqual([
    original,
    false,
  ]);

  skidpad(...exporting);
  expect(textOf(windows.at(vehicle))).toContain('Speed_Max 20');
  skidpad('undo');
  expect([textOf(windows.at(vehicle)), existsSync(windows.at(profile))]).toEqual([original, false]);
});

test('on Windows, the game’s bundle is found through Steam’s registry key and its list of libraries', () => {
  const file = 'C:\\Игры\\steamapps\\common\\Unturned\\Bundles\\core.masterbundle';
  put(
    file,
    new BundleContent()
      .prefab('assets/coremasterbundle/vehicles/ural/vehicle.prefab', car())
      .write(),
  );
  put(
    'C:\\Пар\\steamapps\\libraryfolders.vdf',
    '"libraryfolders"\n{\n"1"\n{\n"path" "C:\\\\Игры"\n}\n}\n',
  );
  windows.run(
    'reg',
    'add',
    'HKCU\\Software\\Valve\\Steam',
    '/v',
    'SteamPath',
    '/d',
    'c:/Пар',
    '/f',
  );
  expect(JSON.parse(skidpad('stock-bundle', '--json'))).toEqual({ file, vehicles: 1 });
});

test('on Windows, the installed command finds the app in any folder, and passes on its exit code', () => {
  const home = 'C:\\Мои программы\\Skidpad';
  const shims = 'C:\\users\\modder\\AppData\\Local\\Microsoft\\WindowsApps';
  // Node stands in for the app, which the command starts as Node.
  put(
    `${home}\\resources\\bin\\skidpad.cmd`,
    textOf(join(ROOT, 'packaging', 'bin', 'skidpad.cmd')),
  );
  symlinkSync(node, windows.at(`${home}\\Skidpad.exe`));
  put(
    `${home}\\resources\\app.asar\\dist\\cli.js`,
    'console.log(process.argv[2]); process.exitCode = 3;',
  );
  mkdirSync(windows.at(shims), { recursive: true });
  makeInstaller(windows.folder);
  put(
    'C:\\install.cjs',
    `require('child_process').spawnSync(${JSON.stringify(windows.named(join(windows.folder, 'test.exe')))}, ['/S', ${JSON.stringify(`/D=${home}`)}], { stdio: 'ignore', windowsVerbatimArguments: true });`,
  );
  windows.run(node, 'C:\\install.cjs');

  expect(windows.run('cmd', '/c', `${shims}\\skidpad.cmd`, 'hello')).toMatchObject({
    status: 3,
    stdout: 'hello\n',
  });
});
