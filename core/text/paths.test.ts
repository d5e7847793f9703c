import { expect, test } from 'vitest';
import { tailsOf } from './paths.ts';

test('files of one name are told apart by as few folders as it takes', () => {
  const paths = ['/p/ute/data/handling.meta', '/p/van/data/handling.meta', '/p/van/a.lua'];
  expect([...tailsOf(paths).values()]).toEqual([
    'ute/data/handling.meta',
    'van/data/handling.meta',
    'a.lua',
  ]);
});
