import { expect, test } from 'vitest';
import { laneRows } from './lane-rows.ts';

const pair = (label, labelled, ...texts) =>
  ['a', 'b'].map((side, i) => ({
    side,
    label,
    labelled,
    spans: [{ from: 0, to: 9 + i, text: texts[i] }],
  }));
const rowsOf = (...pairs) =>
  laneRows(pairs.flat()).map(({ label, lanes }) => `${label}: ${lanes.length}`);
const GEARS = pair('Gear', true, '1', '1');

test('the gears have a strip each, while an aid and a mode that is the same share one', () => {
  const rows = rowsOf(GEARS, pair('Mode', true, 'D', 'D'), pair('TCS', false, 'acting', 'acting'));
  expect(rows).toEqual(['Gear A: 1', 'Gear B: 1', 'Mode: 1', 'TCS: 2']);
});

test('modes that differ have a strip each', () => {
  expect(rowsOf(GEARS, pair('Mode', true, 'M', 'D')).slice(2)).toEqual(['Mode A: 1', 'Mode B: 1']);
});
