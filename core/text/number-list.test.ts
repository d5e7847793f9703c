import { expect, test } from 'vitest';
import { readNumberList } from './number-list.ts';

test.each([
  '22,16,9.5',
  '22, 16, 9.5',
  '22 16 9.5',
  '[22; 16; 9.5]',
  '( 22 , 16 , 9.5, )',
  '22, 16,9.5',
])('reads %s', (text) => {
  expect(readNumberList(text)).toEqual({ words: ['22', '16', '9.5'] });
});

test.each(['22,5, 16,5, 12, 9,5', '3,5 2,1', '3,5;2', '[4, 2,5]', '0,5, 1', '3,05,2', '0,-0,5'])(
  'refuses %s',
  (text) => expect(readNumberList(text).fault).toMatch(/decimal comma/),
);

test.each(['1,,2', '1, , 2'])('refuses the gap in %s', (text) => {
  expect(readNumberList(text).fault).toMatch(/missing/);
});
