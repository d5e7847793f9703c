import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../testing/scratch.ts';
import { backUp, NEWEST_KEPT } from './backups.ts';
import { KEPT } from './entry-store.ts';
import { ChangedMeanwhile, Journal } from './index.ts';

const backupsIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.dat'))
    .sort()
    .map((name) => fs.readFileSync(join(folder, name), 'latin1'));

function mod(files = { 'a.dat': '1' }) {
  const [at, data] = [scratch(files), scratch()];
  const journal = new Journal(data());
  const changes = (...rows) => ({
    title: `To ${rows[0][2]}`,
    files: rows.map(([name, before, after]) => ({ path: at(name), before, after })),
  });
  const write = (...rows) => journal.write(changes(...rows));
  const read = (name = 'a.dat') => fs.readFileSync(at(name), 'latin1');
  return { at, data, journal, changes, write, read, names: () => fs.readdirSync(at()) };
}

describe('a change set', () => {
  test('keeps the encoding, and a backup of the old bytes', async () => {
    const { write, read, journal } = mod({ 'a.dat': Buffer.from('\uFEFF1', 'utf16le') });
    await write(['a.dat', '1', '2']);
    expect(read()).toBe('\xff\xfe2\0');
    expect(backupsIn(journal.backups)).toEqual(['\xff\xfe1\0']);
  });

  test.skipIf(process.platform === 'win32')('keeps permissions and links', async () => {
    const { at, write, read } = mod();
    fs.chmodSync(at('a.dat'), 0o666);
    fs.symlinkSync('a.dat', at('link.dat'));
    fs.symlinkSync('b.dat', at('loose.dat'));
    await write(['link.dat', '1', '2'], ['loose.dat', null, '3']);
    expect([read(), read('b.dat')]).toEqual(['2', '3']);
    expect(fs.statSync(at('a.dat')).mode & 0o777).toBe(0o666);
    await expect(write(['link.dat', '2', '4'], ['a.dat', '2', '5'])).rejects.toThrow(/one file/);
  });

  test.each([
    ['a.dat', '0', '1'],
    ['a.dat', null, '1'],
    ['gone.dat', '0', null],
  ])('is refused when %s isn’t %j', async (name, before, found) => {
    const { at, write, names } = mod();
    const error = await write(['New/b.dat', null, '2'], [name, before, '2']).catch((e) => e);
    expect(error).toBeInstanceOf(ChangedMeanwhile);
    expect(error).toMatchObject({ path: at(name), found });
    expect(names()).toEqual(['a.dat']);
  });

  test('is refused for a read-only file, or a name that Windows couldn’t have', async () => {
    const { at, write, read, names } = mod();
    await expect(write(['a.dat', '1', '2'], ['CON/b.dat', null, ''])).rejects.toThrow(/name CON/);
    fs.chmodSync(at('a.dat'), 0o444);
    await expect(write(['b.dat', null, ''], ['a.dat', '1', '2'])).rejects.toThrow(/read-only/);
    expect([read(), names()]).toEqual(['1', ['a.dat']]);
  });

  test('is refused when the data folder can’t be written', async () => {
    const { at, changes, read } = mod();
    const journal = new Journal(at('a.dat', 'below'));
    await expect(journal.write(changes(['a.dat', '1', '2']))).rejects.toThrow(/no backup could/);
    expect([read(), await journal.recover()]).toEqual(['1', []]);
  });

  test('lets one of several writers through', async () => {
    const { data, changes, read } = mod();
    const texts = ['2', '3', '4', '5'];
    const results = await Promise.allSettled(
      texts.map((text) => new Journal(data()).write(changes(['a.dat', '1', text]))),
    );
    expect(texts.filter((_, index) => results[index].status === 'fulfilled')).toEqual([read()]);
  });

  test('takes over the lock of a holder that was killed', async () => {
    const { data, write, read } = mod();
    fs.mkdirSync(data('journal.lock'));
    const lastRenewed = new Date(Date.now() - 4700);
    fs.utimesSync(data('journal.lock'), lastRenewed, lastRenewed);
    await write(['a.dat', '1', '2']);
    expect([read(), fs.existsSync(data('journal.lock'))]).toEqual(['2', false]);
  });
});

describe('undo', () => {
  test('goes back step by step, and removes what was made', async () => {
    const { at, journal, write, read, names } = mod();
    await write(['a.dat', '1', '2']);
    await write(['a.dat', '2', '3'], ['New/Deep/b.dat', null, 'b']);
    await write(['a.dat', '3', '3']);
    const made = at('New', 'Deep', 'b.dat');
    expect(await journal.last()).toMatchObject({ title: 'To 3', paths: [at('a.dat'), made] });
    const files = [{ path: at('a.dat'), text: '2' }, { path: made }];
    expect(await journal.undo()).toEqual({ title: 'To 3', files });
    expect([read(), names()]).toEqual(['2', ['a.dat']]);
    expect(backupsIn(journal.backups)).toEqual(['1', '2', '3', 'b']);
    await journal.undo();
    expect([read(), await journal.last()]).toEqual(['1', undefined]);
    await expect(journal.undo()).rejects.toThrow(/nothing to undo/);
  });

  test('changes nothing when a file has changed since', async () => {
    const { at, journal, write, read } = mod();
    await write(['a.dat', '1', '2'], ['b.dat', null, 'b']);
    fs.writeFileSync(at('b.dat'), 'mine');
    await expect(journal.undo()).rejects.toMatchObject({ path: at('b.dat'), found: 'mine' });
    expect([read(), read('b.dat')]).toEqual(['2', 'mine']);
  });

  test('sets a record of another version aside', async () => {
    const { data, journal, write, read } = mod();
    await write(['a.dat', '1', '2']);
    fs.writeFileSync(data('journal', '000000002.done.json'), '{"version":2}');
    await expect(journal.undo()).rejects.toThrow(/another version/);
    await journal.undo();
    expect(read()).toBe('1');
  });

  test('has a bounded journal', async () => {
    const { data, write } = mod();
    fs.mkdirSync(data('journal'));
    for (let number = 1; number <= KEPT.entries; number++)
      fs.writeFileSync(data('journal', `${String(number).padStart(9, '0')}.done.json`), '');
    await write(['a.dat', '1', '2']);
    expect(fs.readdirSync(data('journal'))).toHaveLength(KEPT.entries);
    fs.truncateSync(data('journal', '000000100.done.json'), KEPT.bytes);
    await write(['a.dat', '2', '3']);
    expect(fs.readdirSync(data('journal'))).toEqual(['000000101.done.json', '000000102.done.json']);
  });
});

test('an output backs up the file that it replaces', async () => {
  const { at, journal, read } = mod();
  await journal.writeOutput(at('a.dat'), 'report');
  expect([read(), backupsIn(journal.backups)]).toEqual(['report', ['1']]);
});

test('a file’s first backup and its newest ones are kept', async () => {
  const folder = scratch()();
  for (let count = 0; count < NEWEST_KEPT + 5; count++)
    await backUp(folder, 'a.dat', Buffer.from(String(count)), new Date(count * 1000));
  const newest = Array.from({ length: NEWEST_KEPT }, (_, index) => index + 5);
  expect(backupsIn(folder).map(Number)).toEqual([0, ...newest]);
});
