import { expect, test } from 'vitest';
import { readDynoPoints, unitNamedIn } from './dyno-points.ts';

test.each([
  'RPM\tNm\tkW\r\n1000\t200.5\t21\r\n2000\t300\t63\r\n',
  '1000,200.5\n2000,300',
  '2000; 300\n\n1000; 200,5',
  '1,000 rpm: 200.5 Nm\n2,000 rpm: 300 Nm',
  '1 000\t200,5\n2\u00A0000\t300',
  '1.000;200,500\n2.000,0;300',
  '1’000 200.5\n2’000 300',
  '1e3,2.005E+02\n2e3,3e2',
  '[1000, 200.5],\n[2000, 300]',
])('reads %j', (text) => {
  expect(readDynoPoints(text, 'N·m').points).toEqual([
    [1000, 200.5],
    [2000, 300],
  ]);
});

test('converts pound-feet', () => {
  expect(readDynoPoints('1000 100\n2000 200', 'lb·ft').points[0][1]).toBeCloseTo(135.58, 2);
});

test.each([
  ['1000 200\n2000', /Line 2: it needs two/],
  ['1000 200\n1000 210', /Line 2: 1000 rpm is given twice/],
  ['1000 -5\n2000 3', /Line 1: .*negative/],
  ['2 500 260\n3 000 280', /Line 1: 2 rpm is too slow/],
  ['1000;900\n2000;1.200', /Line 2: .*thousands/],
  ['torque,rpm\n200,1000\n300,2000', /Line 1: rpm must be the first/],
  ['1000,#DIV/0!\n2000,300', /Line 1: it needs two/],
  ['1000;;21\n2000;300;63', /Line 1: it needs two/],
  ['rpm torque\n1000 200', /at least two/],
])('refuses %j', (text, message) => {
  expect(readDynoPoints(text, 'N·m').fault).toMatch(message);
});

test('takes the unit from a heading', () => {
  expect(['rpm lb-ft', 'rpm, N·m', 'rpm', 'Nm ft·lbs'].map(unitNamedIn)).toEqual([
    'lb·ft',
    'N·m',
    undefined,
    undefined,
  ]);
});
