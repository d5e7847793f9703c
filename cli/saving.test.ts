import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { grip, profile, ROOT, van, VAN, workshop } from './testing/skidpad.ts';

const BIN = join(ROOT, 'bin', 'skidpad.js');
const ansi = (text) => Buffer.from(text, 'latin1');

test('undo takes back one save after another, and refuses a file that has changed', () => {
  const { at, run, json, read } = workshop();
  json('set', van, 'Brake=31');
  json('set', van, 'Brake=32');
  expect(json('undo').files).toEqual([{ file: van, action: 'restored' }]);
  expect(read(van)).toBe(VAN.replace('30', '31'));
  writeFileSync(at(van), 'mine');
  expect(run('undo')).toMatchObject({ status: 1, stderr: expect.stringMatching(/changed since/) });
  expect(read(van)).toBe('mine');
});

test('of several `set` calls at once, each is saved or refused', async () => {
  const { at, env, read } = workshop();
  const values = ['Brake=31', 'Speed_Max=13', 'Speed_Min=-6'];
  const results = await Promise.allSettled(
    values.map((value) =>
      promisify(execFile)(process.execPath, [BIN, 'set', van, value], { cwd: at(), env }),
    ),
  );
  const saved = values.map((value) => read(van).includes(value.replace('=', ' ')));
  expect(saved).toEqual(results.map(({ status }) => status === 'fulfilled'));
  expect(saved).toContain(true);
});

test('the next command puts back what a killed one left half-written', async () => {
  const killer = `const fs = require('node:fs/promises');
    const { rename } = fs;
    let renamed = 0;
    fs.rename = (from, to) =>
      to.includes('Bundles') && ++renamed === 2 ? process.kill(process.pid, 'SIGKILL') : rename(from, to);
    require('node:module').syncBuiltinESMExports();`;
  const { at, env, run, read } = workshop({ 'killer.cjs': killer });
  const call = ['export', van, '--name', 'Fast', '--out', 'Bundles', '--link'];
  const args = ['-r', at('killer.cjs'), BIN, ...call];
  await expect(promisify(execFile)(process.execPath, args, { cwd: at(), env })).rejects.toThrow();
  expect([existsSync(at('Bundles/Fast/Fast.dat')), read(van) !== VAN].sort()).toEqual([
    false,
    true,
  ]);
  expect(run('show', van).stderr).toMatch(/was interrupted/);
  expect([existsSync(at('Bundles/Fast')), read(van)]).toEqual([false, VAN]);
});

test('an ANSI comment survives `set`, and an export into a new file', () => {
  const comment = '// \xcb\xe0\xe4\xe0 caf\xe9';
  const text = profile(`${comment}\n\tWheel_Mass 4`);
  const { at, run, json } = workshop({ 'Bundles/Grip/Grip.dat': ansi(text) });
  expect(run('set', grip, 'Wheel_Mass=5').stdout).toContain('caf\\xE9');
  json('set', grip, 'Wheel_Mass=6', '--force');
  expect(readFileSync(at(grip))).toEqual(ansi(text.replace('Mass 4', 'Mass 6')));
  json('export', van, '--name', 'Fast', '--out', 'Bundles');
  expect(readFileSync(at('Bundles/Fast/Fast.dat'), 'latin1')).toContain(comment);
});

test('`show` reads ANSI bytes as Unturned does', () => {
  const { json } = workshop({ 'a.dat': ansi('Name caf\xe9 \xe2\x82') });
  expect(json('show', 'a.dat').tree).toEqual({ name: 'caf\uFFFD \uFFFD' });
});

test('cars whose ANSI names differ stay apart, and can be named as they are printed', () => {
  const keys = ["'\xcb\xe0'", "'\xcd\xe8'", '"\\208\\182"', '"\\208"'];
  const car = '{ chassis = { curbWeight = 1200.0 }, engine = { power = 0.25 } }';
  const cars = keys.map((key) => `[${key}] = ${car},\n`).join('');
  const text = `VehicleConfig = {\n${cars}}\n`;
  const { at, run, json } = workshop({ 'vehicle_config.lua': ansi(text) });
  const names = ['\\xCB\\xE0', '\\xCD\\xE8', 'ж', '\\xD0'];
  expect(Object.keys(json('show', 'vehicle_config.lua').tree.VehicleConfig)).toEqual(names);
  const { stdout } = run('fleet', 'vehicle_config.lua', '--csv', '--metric', 'zeroTo50');
  for (const name of names) expect(stdout).toContain(name);
  json('set', 'vehicle_config.lua', '--vehicle', names[1], 'engine.power=0.35');
  const edited = text.replace(/(\xe8.*)0\.25/, (_, start) => `${start}0.35`);
  expect(readFileSync(at('vehicle_config.lua'))).toEqual(ansi(edited));
});

test('a diff’s heading shows a Cyrillic path as it is', () => {
  const { run } = workshop({ 'Такси.dat': VAN });
  expect(run('set', 'Такси.dat', 'Brake=31').stdout).toMatch(
    /^--- Такси.dat\n\+\+\+ Такси.dat\n@@/,
  );
});

test.each([
  ['unturned/Vehicles/Kestrel/Kestrel.dat', 'ForwardGearRatios=22,5, 16,5, 12, 9,5'],
  ['unturned/Vehicles/Kestrel/Kestrel.dat', 'Center_Of_Mass=0,5, 1'],
  ['fivem/vehicle_config.lua', 'pico16t.transmission.gearRatios=3,5, 2,1, 1'],
  ['fivem/vehicle_config.lua', 'pico16t.engine.torqueCurve=1000:140,5,2000:230,5'],
  ['vpp/saloon.yaml', 'gearbox.forwardGearRatios=3,5 2,1 1'],
])('`set` refuses decimal commas in %s: %s', (example, value) => {
  const text = readFileSync(join(ROOT, 'resources', 'examples', example), 'utf8');
  const { run, read } = workshop({ [example]: text });
  expect(run('set', example, value)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/with a point/),
  });
  expect(read(example)).toBe(text);
});
