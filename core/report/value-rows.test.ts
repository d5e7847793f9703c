import { expect, test } from 'vitest';
import { foldIndices } from './value-rows.ts';

test('folds only the rows that are equal', () => {
  const masses = [2, 2, 2, 9, 2].map((mass, index) => [`wheels.${index}.mass`, mass]);
  expect(foldIndices([['body.mass', 2], ...masses])).toEqual([
    ['body.mass', 2],
    ['wheels.0–2,4.mass', 2],
    ['wheels.3.mass', 9],
  ]);
});
