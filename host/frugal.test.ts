import { expect, test } from 'vitest';
import { frugalUnlessEditing } from './frugal.ts';

test('memory is favoured until an edit, and again in a batch', () => {
  const flags = [];
  const tell = frugalUnlessEditing((flag) => flags.push(flag));
  tell('survey');
  expect(flags).toEqual(['--optimize-for-size']);

  for (let edit = 0; edit < 20; edit++) ['evaluate', 'check', 'measure'].forEach(tell);
  expect(flags.slice(1)).toEqual(['--no-optimize-for-size']);

  for (let job = 0; job < 50; job++) tell('measureMany');
  expect(flags.slice(2)).toEqual(['--optimize-for-size']);
});
