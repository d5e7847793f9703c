import { chmodSync, readFileSync, truncateSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../core/text/limits.ts';
import { replaceFile } from './changes/index.ts';
import { decode, encode } from './encoding.ts';
import { fileError } from './file-errors.ts';
import { scratch } from './testing/scratch.ts';
import { readTextFile } from './text-file.ts';

const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex');

describe('encodings', () => {
  test.each([
    ['UTF-8', '61 d0b6 0d0a', '62 d0b6 0d0a'],
    ['UTF-8 with a mark', 'efbbbf 61 d0b6 0d0a', 'efbbbf 62 d0b6 0d0a'],
    ['UTF-16LE', 'fffe 6100 3604 0d00 0a00', 'fffe 6200 3604 0d00 0a00'],
    ['UTF-16BE', 'feff 0061 0436 000d 000a', 'feff 0062 0436 000d 000a'],
  ])('%s is read, and kept by an edit', async (_, before, after) => {
    const file = await readTextFile(scratch({ 'a.dat': hex(before) })('a.dat'));
    expect(file.text).toBe('aж\r\n');
    expect(encode('bж\r\n', hex(before))).toEqual(hex(after));
  });

  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.string({ unit: 'binary', maxLength: 2 }).map((text) => Buffer.from(text)),
    fc.constantFrom('eda080', 'edb280', 'c080', 'f4908080', 'efbfbd', 'f09f9280', 'e080').map(hex),
  );

  test('any bytes come back from their text', () => {
    const mark = fc.constantFrom('', 'efbbbf', 'fffe', 'feff').map(hex);
    fc.assert(
      fc.property(mark, fc.array(piece), (start, pieces) => {
        const bytes = Buffer.concat([start, ...pieces]);
        expect(encode(decode(bytes), bytes)).toEqual(bytes);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  test('valid text beside an ANSI letter is still read as text', () => {
    expect(decode(hex('d0b6 e9 20 f09f9280'))).toBe('ж\uDCE9 💀');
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
    await expect(replaceFile(at('a.dat', 'b.dat'), '')).rejects.toThrow(/Not saved.*is a file/);
  });

  test('a read-only file is left alone', async () => {
    const at = scratch({ 'a.dat': 'old' });
    chmodSync(at('a.dat'), 0o444);
    await expect(replaceFile(at('a.dat'), 'new')).rejects.toThrow(/read-only/);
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
  await replaceFile(path, 'Mass 2');
  expect((await readTextFile(path)).text).toBe('Mass 2');
});
