import { expect, test } from 'vitest';
import { compareMetrics } from '../analysis/compare.ts';
import { figureRows, notesOn } from './figure-rows.ts';

test.each([
  ['zeroTo100', 9.2, 8.04, ['9.20', '8.04', '−1.16', 'better']],
  ['lapTime', 61.234, 62, ['61.23', '62.00', '+0.77', 'worse']],
  ['topSpeed', 30.01, 40.01, ['108.0', '144.0', '+36.0', 'better']],
  ['topSpeed', 30.01, 4.01, ['108.0', '14.44', '−93.60', 'worse']],
  ['shiftCount', 3, 4, ['3', '4', '+1', undefined]],
  ['zeroTo100', null, 8, ['–', '8.00', '–', undefined]],
  // Too small to show in the figures: it is given, with no verdict.
  ['brakingDistance', 38.41, 38.43, ['38.4', '38.4', '+0.020', undefined]],
  ['brakingDistance', 38.41, 38.411, ['38.4', '38.4', '0', undefined]],
])('%s from %s to %s', (name, from, to, expected) => {
  const [{ a, b, difference, verdict }] = figureRows(
    compareMetrics({ [name]: from }, { [name]: to }),
    [],
    'km/h',
  );
  expect([a, b, difference, verdict]).toEqual(expected);
});

test('a note of one side alone says which', () => {
  const notes = notesOn(
    { id: 'van', notes: ['Both.', 'Old.'] },
    { id: 'bus', notes: ['Both.', 'New.'] },
  );
  expect(notes).toEqual(['Both.', 'B: New.', 'A: Old.']);
});
