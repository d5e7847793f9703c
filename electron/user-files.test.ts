import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { backUp, NEWEST_KEPT } from './backups.ts';
import { scratch } from '../host/testing/scratch.ts';
import { saveUserFile } from './user-files.ts';

function fileWith(bytes) {
  const [path, backups] = [scratch()('Tune.dat'), scratch()()];
  writeFileSync(path, bytes);
  const backedUp = () =>
    readdirSync(backups, { recursive: true })
      .filter((name) => name.endsWith('.dat'))
      .sort()
      .map((name) => readFileSync(join(backups, name)));
  return { path, backups, backedUp };
}

describe('saveUserFile', () => {
  it('keeps the encoding, and a backup of the old bytes', async () => {
    const old = Buffer.from('\uFEFFMass 1\r\n', 'utf16le');
    const { path, backups, backedUp } = fileWith(old);
    await saveUserFile({ path, text: 'Mass 2\r\n', expected: 'Mass 1\r\n' }, backups);
    expect(readFileSync(path)).toEqual(Buffer.from('\uFEFFMass 2\r\n', 'utf16le'));
    expect(backedUp()).toEqual([old]);
  });

  it.each(['Mass 1', null])('leaves a file alone that isn’t the expected %j', async (expected) => {
    const { path, backups } = fileWith('Mass 9');
    const saved = await saveUserFile({ path, text: 'Mass 2', expected }, backups);
    expect(saved).toEqual({ status: 'differs', found: 'Mass 9' });
    expect(readFileSync(path, 'utf8')).toBe('Mass 9');
  });

  it('changes undecodable bytes only when told to', async () => {
    const old = Buffer.from('Mass 1\n// caf\xe9\n', 'latin1');
    const { path, backups, backedUp } = fileWith(old);
    const save = { path, text: 'Mass 2\n// caf\uFFFD\n', expected: 'Mass 1\n// caf\uFFFD\n' };
    expect(await saveUserFile(save, backups)).toEqual({ status: 'lossy', line: 2 });
    expect(readFileSync(path)).toEqual(old);

    await saveUserFile({ ...save, lossy: true }, backups);
    expect(readFileSync(path, 'utf8')).toBe(save.text);
    expect(backedUp()).toEqual([old]);
  });

  it('refuses a new folder that Windows couldn’t have', async () => {
    const folder = scratch()();
    const save = { path: join(folder, 'CON', 'Tune.dat'), text: '', expected: null };
    await expect(saveUserFile(save, scratch()())).rejects.toThrow(/keeps the name CON/);
    expect(readdirSync(folder)).toEqual([]);
  });

  it('doesn’t save when it can’t make the backup', async () => {
    const { path } = fileWith('Mass 1');
    const save = saveUserFile({ path, text: 'Mass 2', expected: 'Mass 1' }, join(path, 'below'));
    await expect(save).rejects.toThrow(/no backup could be made/);
    expect(readFileSync(path, 'utf8')).toBe('Mass 1');
  });
});

it('keeps a file’s first backup and its newest ones', async () => {
  const { path, backups, backedUp } = fileWith('');
  for (let count = 0; count < NEWEST_KEPT + 5; count++) {
    writeFileSync(path, String(count));
    await backUp(backups, path, new Date(count * 1000));
  }
  const newest = Array.from({ length: NEWEST_KEPT }, (_, index) => index + 5);
  expect(backedUp().map(Number)).toEqual([0, ...newest]);
});
