import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scanFolder } from './scan.ts';
import { scratch } from './testing/scratch.ts';

const extensions = ['.dat'];
const pathsOf = ({ files }) => files.map(({ path }) => path);

test('reads the wanted extensions in any letter case, in order', async () => {
  const at = scratch({
    'b/B.DAT': '',
    'a/a.dat': '',
    'z.dat': '',
    'a b/c.dat': '',
    'a/a/d.dat': '',
    'a.png': '',
    '.git/x.dat': '',
    '.old/y.dat': '',
  });
  const scan = await scanFolder(at(), { extensions });
  expect(pathsOf(scan)).toEqual([
    at('z.dat'),
    at('.old/y.dat'),
    at('a/a.dat'),
    at('a/a/d.dat'),
    at('a b/c.dat'),
    at('b/B.DAT'),
  ]);
});

test('follows links, reading each folder once by its real path', async () => {
  const at = scratch({ 'mod/z/a.dat': '', 'elsewhere/b.dat': '' });
  symlinkSync(at('mod'), at('mod/z/loop'), 'junction');
  symlinkSync(at('mod/z'), at('mod/alias'), 'junction');
  symlinkSync(at('elsewhere'), at('mod/out'), 'junction');
  const scan = await scanFolder(at('mod'), { extensions });
  expect(pathsOf(scan)).toEqual([at('mod/z/a.dat'), at('mod/out/b.dat')]);
});

test('goes on past a binary file and a dead link', async () => {
  const at = scratch({ 'a.dat': Buffer.alloc(9), 'c.dat': 'Mass 1' });
  symlinkSync(at('gone'), at('b.dat'), 'junction');
  const scan = await scanFolder(at(), { extensions });
  expect(pathsOf(scan)).toEqual([at('c.dat')]);
  expect(scan.problems).toMatchObject([
    { file: at('a.dat'), binary: true },
    { file: at('b.dat'), binary: false },
  ]);
});

test('stops at its limit and says so', async () => {
  const at = scratch({ 'a/1.dat': '', 'a/2.dat': '', 'b/3.dat': '' });
  const scan = await scanFolder(at(), { extensions, limit: 4 });
  expect(scan.files).toHaveLength(2);
  expect(scan.problems[0].message).toMatch(/only part/);
});

test('fails for a missing root, and when cancelled', async () => {
  const at = scratch();
  await expect(scanFolder(at('none'), { extensions })).rejects.toThrow(/no such/);
  const signal = AbortSignal.abort(new Error('enough'));
  await expect(scanFolder(at(), { extensions, signal })).rejects.toThrow('enough');
});
