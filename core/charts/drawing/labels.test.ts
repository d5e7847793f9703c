import { expect, test } from 'vitest';
import { frameOf } from './frame.ts';
import { labelShapes } from './labels.ts';

const scale = { label: '', unit: '', factor: 1, min: 0, max: 1 };
const straight = (label, from, to, weight = 'main') => ({
  ...{ id: label, label, weight, side: 'b', shape: 'line', named: 'beside' },
  ...{ x: [0, 1], y: [from, to] },
});

/** For each name that is written, how far (px) its middle is from each line. */
function distances(...series) {
  const chart = { id: '', title: '', x: scale, y: scale, series };
  const frame = frameOf(chart, 340, 220);
  const gap = ({ x, y }, { y: [from, to] }) =>
    Math.abs(frame.y(from + (to - from) * frame.x.invert(x)) - y);
  return Object.fromEntries(
    labelShapes(chart, frame).map(({ text, attributes }) => [
      text,
      series.map((line) => gap(attributes, line)),
    ]),
  );
}

test('a name stands clear of a steep line', () => {
  // Its ends are 30 px from its middle, where the line is 18 px higher and lower.
  expect(distances(straight('Engine speed', 0, 1))['Engine speed'][0]).toBeGreaterThan(22);
});

test('of three close lines, each name is nearest to its own', () => {
  const lines = [
    straight('Warm', 0.54, 0.54),
    straight('Cold', 0.5, 0.5),
    straight('Hot', 0.45, 0.45),
  ];
  const gaps = distances(...lines);
  expect(lines.map(({ label }) => gaps[label].indexOf(Math.min(...gaps[label])))).toEqual([
    0, 1, 2,
  ]);
});

test('a thin line is named only where it can be seen', () => {
  const names = (to) =>
    Object.keys(distances(straight('Applied', 0, 0.5), straight('Written', 0, to, 'aside')));
  expect(names(0.5)).toEqual(['Applied']);
  expect(names(0.9)).toEqual(['Applied', 'Written']);
});
