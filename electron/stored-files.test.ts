import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { scratch } from '../host/testing/scratch.ts';
import { StoredFiles } from './stored-files.ts';

const FORMAT = { version: 3, schema: z.object({ count: z.number() }) };

it('writes the version, and the last write stays', async () => {
  const folder = scratch()();
  const stored = new StoredFiles(folder);
  await Promise.all([1, 2, 3, 4].map((count) => stored.write('note', FORMAT, { count })));
  expect(readFileSync(join(folder, 'note.json'), 'utf8')).toBe('{"version":3,"count":4}');
  expect(await stored.read('note', FORMAT)).toEqual({ count: 4 });
});

it.each([
  ['{"version":4,"count":1}', /another version/],
  ['{"version":3,"count":"x"}', /damaged/],
  ['{"vers', /damaged/],
  ['null', /damaged/],
])('sets %s aside, and says so', async (text, warning) => {
  const folder = scratch()();
  writeFileSync(join(folder, 'note.json'), text);
  const stored = new StoredFiles(folder);
  expect(await stored.read('note', FORMAT)).toBeUndefined();
  expect(stored.warnings).toEqual([expect.stringMatching(warning)]);

  await stored.write('note', FORMAT, { count: 0 });
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toContain(
    text,
  );
});
