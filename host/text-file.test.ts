import { chmodSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../core/text/limits.ts';
import { fileError } from './file-errors.ts';
import { scratch } from './testing/scratch.ts';
import { decode, encode, readTextFile, saveTextFile, writeTextFile } from './text-file.ts';

const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex');

describe('encodings', () => {
  test.each([
    ['utf-8', '61 d0b6 0d0a', '62 d0b6 0d0a'],
    ['utf-8-bom', 'efbbbf 61 d0b6 0d0a', 'efbbbf 62 d0b6 0d0a'],
    ['utf-16le', 'fffe 6100 3604 0d00 0a00', 'fffe 6200 3604 0d00 0a00'],
    ['utf-16be', 'feff 0061 0436 000d 000a', 'feff 0062 0436 000d 000a'],
  ])('%s is read, and kept by a save', async (encoding, before, after) => {
    const at = scratch({ 'a.dat': hex(before) });
    const file = await readTextFile(at('a.dat'));
    expect(file).toMatchObject({ text: 'aж\r\n', encoding, lossless: true });
    await saveTextFile(file, 'bж\r\n');
    expect(readFileSync(at('a.dat'))).toEqual(hex(after));
    expect(readdirSync(at())).toEqual(['a.dat']);
  });

  test('any text comes back from any encoding', () => {
    const encodings = fc.constantFrom('utf-8-bom', 'utf-16le', 'utf-16be');
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), encodings, (text, encoding) => {
        const file = decode('a', encode(text, encoding));
        expect(file).toEqual({ path: 'a', text, encoding, lossless: true });
      }),
      { seed: 1 },
    );
  });

  test('an ANSI comment is not saved over unasked', async () => {
    const bytes = Buffer.from('Mass 1\r\n// caf\xe9\r\n', 'latin1');
    const at = scratch({ 'a.dat': bytes });
    const file = await readTextFile(at('a.dat'));
    await expect(saveTextFile(file, 'Mass 2')).rejects.toMatchObject({ place: { line: 2 } });
    expect(readFileSync(at('a.dat'))).toEqual(bytes);
    await saveTextFile(file, 'Mass 2', true);
    expect(readFileSync(at('a.dat'), 'utf8')).toBe('Mass 2');
  });

  test('a long file is read whole', async () => {
    const text = 'Speed_Max ж\n'.repeat(5000);
    expect((await readTextFile(scratch({ 'a.dat': text })('a.dat'))).text).toBe(text);
  });
});

describe('refusals', () => {
  test('name the cause', async () => {
    const at = scratch({ 'a.dat': hex('0001'), 'b.prefab': hex('00'), 'c.dat': 'x'.repeat(5000) });
    truncateSync(at('c.dat'), LIMITS.fileBytes + 1);
    await expect(readTextFile(at('none.dat'))).rejects.toThrow(/no such file/);
    await expect(readTextFile(at())).rejects.toThrow(/a folder/);
    await expect(readTextFile(at('a.dat'))).rejects.toThrow(/binary/);
    await expect(readTextFile(at('b.prefab'))).rejects.toThrow(/Force Text/);
    await expect(readTextFile(at('c.dat'))).rejects.toThrow(/limit of 64 MB/);
    await expect(writeTextFile(at('a.dat', 'b.dat'), '')).rejects.toThrow(/Not saved.*is a file/);
  });

  test('a read-only file is left alone', async () => {
    const at = scratch({ 'a.dat': 'old' });
    chmodSync(at('a.dat'), 0o444);
    await expect(writeTextFile(at('a.dat'), 'new')).rejects.toThrow(/read-only/);
    expect(readFileSync(at('a.dat'), 'utf8')).toBe('old');
  });

  test.each(['EBUSY', 'EPERM'])('on Windows, %s suggests that the game holds the file', (code) => {
    const error = fileError({ code }, 'C:\\Mods\\a.dat', 'save', 'win32');
    expect(error.message).toMatch(/^Not saved.*the game, holds it open/);
    expect(error.place).toEqual({ file: 'C:\\Mods\\a.dat' });
  });
});

test('a path longer than 260 characters is written and read', async () => {
  const path = scratch()(...Array(6).fill('Ф'.repeat(50)), 'a.dat');
  await writeTextFile(path, 'Mass 2');
  expect((await readTextFile(path)).text).toBe('Mass 2');
});
