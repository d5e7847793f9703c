import { expect, test, vi } from 'vitest';
import { rememberByFile, rememberByFiles } from './remember.ts';

const folderOf = (count, name = 'car') =>
  Array.from({ length: count }, (_, i) => ({ path: `${name}${i}.dat`, text: `ID ${i}` }));

test('a copy of a file is not read again, nor is A while B is typed in', () => {
  const read = vi.fn(({ text }) => text.length);
  const lengthOf = rememberByFile(read);
  for (let i = 1; i <= 10; i++) {
    expect(lengthOf({ path: 'car.dat', text: '' })).toBe(0);
    expect(lengthOf({ path: 'car.dat', text: 'b'.repeat(i) })).toBe(i);
  }
  expect(read).toHaveBeenCalledTimes(11);
});

test('a file that is changed in place is read again', () => {
  const textOf = rememberByFile((file) => () => file.text);
  const file = { path: 'car.dat', text: 'before' };
  textOf(file);
  file.text = 'after';
  expect(textOf(file)()).toBe('after');
  expect(textOf({ ...file, text: 'before' })()).toBe('before');
});

test('a folder of 10,000 files stays remembered, even where nothing was found', () => {
  const read = vi.fn(() => undefined);
  const remembered = rememberByFile(read);
  for (const file of [...folderOf(10_000), ...folderOf(10_000)]) remembered(file);
  expect(read).toHaveBeenCalledTimes(10_000);
});

test('a folder’s index outlasts many short lists, and follows its content', () => {
  const indexOf = rememberByFiles((files) => ({ files }));
  const index = indexOf(folderOf(1000));
  for (let i = 0; i < 100; i++) indexOf(folderOf(3, `near${i}`));
  expect(indexOf(folderOf(1000))).toBe(index);
  expect(indexOf(folderOf(1000).with(500, { path: 'car500.dat', text: '' }))).not.toBe(index);
});
