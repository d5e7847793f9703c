import { expect, test } from 'vitest';
import { comparisonToCsv, pairUp, sortLines } from './lines.ts';

const row = (name, topSpeed) => ({
  name,
  file: `${name}.dat`,
  metrics: { topSpeed },
  withheld: {},
  outliers: [],
});

test('a vehicle with no figure sorts last both ways', () => {
  const rows = [row('none', null), row('fast', 30), row('slow', 10)];
  const names = (descending) => sortLines(rows, { by: 'topSpeed', descending }).map((r) => r.name);
  expect(names(false)).toEqual(['slow', 'fast', 'none']);
  expect(names(true)).toEqual(['fast', 'slow', 'none']);
});

test('a comparison’s CSV has A, B and their difference', () => {
  const lines = pairUp([row('van', 20), row('bus', null)], [row('van', 25), row('bus', 9)]);
  expect(comparisonToCsv(lines, ['topSpeed']).split('\r\n')).toEqual([
    'name,file,class,topSpeed A [m/s],topSpeed B [m/s],topSpeed difference [m/s],problem',
    'van,van.dat,,20,25,5,',
    'bus,bus.dat,,,9,,',
    '',
  ]);
});
