import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasSharedData, sharedPath } from '../core/testing/shared-data.ts';
import { grip, profile, VAN, van, workshop } from './testing/skidpad.ts';

describe('a wrong call exits with 2, and prints nothing to stdout', () => {
  test.each(
    [
      [],
      ['fly'],
      ['drive', van, '--fast'],
      ['drive', van, '--set', 'Wheel_Mass'],
      ['drive', van, '--rules', 'mine'],
      ['compare', van],
      ['fleet', 'Bundles', '--sort', 'lapTime'],
      ['sweep', van, '--vary', 'Wheel_Mass=1:2'],
      ['tune', van, '--target', 'topSpeed=1,5'],
    ].map((args) => [args]),
  )('%j', (args) => {
    expect(workshop().run(...args)).toMatchObject({ status: 2, stdout: '' });
  });

  test('an input taken for the name of an output is left alone', () => {
    const { run, read } = workshop();
    expect(run('drive', grip, '--csv', van).status).toBe(2);
    expect(read(van)).toBe(VAN);
  });
});

test('show gives a line a file, in order, even for one that is missing', () => {
  const { run } = workshop({ 'odd.dat': 'Flag\nList\n[\n1\n]\nOpen\n{\nA "b' });
  const { status, stdout, stderr } = run('show', 'odd.dat', 'gone.dat', van, '--json');
  const lines = stdout.trimEnd().split('\n').map(JSON.parse);
  expect(lines).toMatchObject([
    { file: 'odd.dat', tree: { flag: null, list: ['1'] } },
    { file: 'gone.dat', tree: null },
    { file: van, tree: { speed_max: '12' } },
  ]);
  expect([status, stderr]).toEqual([1, 'gone.dat: There is no such file or folder\n']);
});

test('show reads a file of no known kind by its extension', () => {
  const { json } = workshop({ 'a.lua': 'Config = { debug = true }', 'a.txt': 'Brake 1' });
  expect(json('show', 'a.lua').tree).toEqual({ Config: { debug: true } });
  expect(json('show', 'a.txt').tree).toBeNull();
});

test('a file’s control characters don’t reach the terminal', () => {
  const { run } = workshop({ 'Bundles/Van/English.dat': 'Name \x1b[2JVan' });
  expect(run('resolve', van).stdout).toMatch(/^\uFFFD\[2JVan/);
});

describe('check', () => {
  test('points at the line of an error, and exits with 1', () => {
    const { run } = workshop({ [grip]: profile('Wheel_Mass 1,5'), 'Bundles/map.dat': '\0\0' });
    const { status, stdout } = run('check', 'Bundles', '--json');
    const { files, diagnostics } = JSON.parse(stdout);
    expect([status, files]).toEqual([1, 3]);
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([
      {
        file: grip,
        line: 8,
        column: 13,
        severity: 'error',
        code: expect.any(String),
        message: expect.stringContaining('15'),
      },
    ]);
  });

  test('passes a warning, unless it is strict', () => {
    const { run } = workshop({ [grip]: profile('Wheel_Mas 2') });
    const { status, stdout } = run('check', grip);
    expect(status).toBe(0);
    expect(stdout).toMatch(/Grip\.dat:8:2: warning: .*Wheel_Mass/);
    expect(run('check', grip, '--strict').status).toBe(1);
  });

  test('finds a lone vehicle’s profile in its mod folder, or in --root', () => {
    const { json } = workshop({ 'Loose/Loose.dat': VAN.replace('0011', '9999') });
    const warnings = (...args) =>
      json('check', ...args).diagnostics.filter(({ severity }) => severity !== 'info');
    expect(warnings(van)).toEqual([]);
    expect(warnings('Loose/Loose.dat')).toMatchObject([{ line: 3 }]);
    expect(warnings('Loose/Loose.dat', '--root', 'Bundles')).toEqual([]);
  });

  test.skipIf(!hasSharedData)('finds no error in the stock game', () => {
    const folders = ['Vehicles', 'VehiclePhysicsProfiles'].map((to) => sharedPath('unturned', to));
    expect(workshop().json('check', ...folders).files).toBeGreaterThan(68);
  });
});

describe('set', () => {
  test('changes only the value, in the file’s own encoding', () => {
    const text = profile('Wheel_Mass 4 \r\n\t// зачем\r\tRoot_Drag_Multiplier 0.5');
    const utf16 = (content) => Buffer.from(`\uFEFF${content}`, 'utf16le');
    const { run, at } = workshop({ [grip]: utf16(text) });
    expect(run('set', grip, 'Root_Drag_Multiplier=0.25', '--dry-run').stdout).toContain(
      'Root_Drag_Multiplier 0.25',
    );
    expect(readFileSync(at(grip))).toEqual(utf16(text));
    expect(run('set', grip, 'Root_Drag_Multiplier=0.25').status).toBe(0);
    expect(readFileSync(at(grip))).toEqual(utf16(text.replace('0.5', '0.25')));
  });
});

describe('export', () => {
  const target = join('Out', 'Fast', 'Fast.dat');
  const call = ['export', van, '--name', 'Fast', '--out', 'Out'];

  test('writes a profile that reads back, and keeps its GUID when repeated', () => {
    const { json, read } = workshop();
    expect(json(...call, '--set', 'Wheel_Mass=7').file).toBe(target);
    const { tree } = json('show', target);
    expect(tree.asset.wheel_mass).toBe('7');
    expect(json(...call).reload).toBe(`/reload ${tree.metadata.guid}`);
    expect(read(van)).toBe(VAN);
  });

  test('--link changes the vehicle’s link and the keys that were set, and nothing else', () => {
    const { json, read } = workshop();
    const { reload } = json(...call, '--link', '--set', 'Speed_Max=12.125');
    expect(read(van)).toBe(
      VAN.replace('Speed_Max 12', 'Speed_Max 12.125').replace(
        /(?<=Physics_Profile )\w+/,
        reload.split(' ')[1],
      ),
    );
  });

  test('replaces another file only when forced', () => {
    const { run, read } = workshop({ [target]: VAN });
    expect(run(...call).status).toBe(1);
    expect(read(target)).toBe(VAN);
    expect(run(...call, '--force').status).toBe(0);
    expect(read(target)).toContain('Wheel_Mass');
  });

  test.each(['CON', '../Up'])('refuses the name %s', (name) => {
    const { run, at } = workshop();
    expect(run('export', van, '--name', name, '--out', 'Out').status).toBe(1);
    expect(existsSync(at('Out'))).toBe(false);
  });
});
