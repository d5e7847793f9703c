import { expect, test } from 'vitest';
import { matcherOf } from './glob.ts';
import { readManifest } from './read.ts';

test.each([
  `file 'a.meta'\ndata_file 'HANDLING_FILE' 'a.meta'`,
  `files({ "a.meta"; })\r\ndata_file("HANDLING_FILE")("a.meta") -- data_file 'X' 'b'`,
  `local name = 'a' .. '.meta'\nfiles { name }\ndata_file 'HANDLING_FILE' (name)\nmy_data 'x' { y = 1 }`,
  `--[[ file 'b' ]] file [[a.meta]] data_file 'HANDLING_FILE' { 'a.meta' } if false then file 'c' end`,
])('a manifest is read as data (%#)', (text) => {
  expect(readManifest(text)).toMatchObject({
    files: [{ pattern: 'a.meta' }],
    dataFiles: [{ type: 'HANDLING_FILE', pattern: 'a.meta' }],
    code: undefined,
    fault: undefined,
  });
});

test.each([
  `for i = 1, 3 do file(i .. '.meta') end`,
  `local function add(name) file(name) end add 'a'`,
  `files { GetPath() }`,
])('code is pointed out (%#)', (text) => {
  expect(readManifest(text)).toMatchObject({ files: [], code: { offset: expect.any(Number) } });
});

test('every cut of a manifest is read without throwing', () => {
  const text = `files { 'a', "b" }\ndata_file 'HANDLING_FILE' 'a'\ndata_file('T')('b')`;
  for (let end = 0; end <= text.length; end++)
    expect(readManifest(text.slice(0, end)).dataFiles.length).toBeLessThanOrEqual(2);
});

test.each([
  ['./Data\\Handling.meta', 'data/handling.meta', true],
  ['*.meta', 'handling.meta', true],
  ['*.meta', 'data/handling.meta', false],
  ['**/handling.meta', 'handling.meta', true],
  ['data/**/handling.meta', 'data/[a]/b (2)/handling.meta', true],
  ['**.meta', 'a/b/handling.meta', true],
  ['[cars]/*.meta', '[cars]/handling.meta', true],
  ['[cars]/*.meta', 'c/handling.meta', false],
  ['!(a)/*.meta', 'b/handling.meta', false],
  ['машины/*.meta', 'Машины/handling.meta', true],
  ['', 'handling.meta', false],
])('%s matches %s: %s', (pattern, path, matches) => {
  expect(matcherOf([pattern])(path)).toBe(matches);
});
