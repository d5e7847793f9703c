import type { Chart } from '../chart.ts';
import { pixelX, pixelY, type Frame } from './frame.ts';
import { line, path, tenths, words, type Shape } from './shape.ts';

/** The grid and the ticks, which lie under the lines. */
export function axisShapes({ x, y, y2 = y, stacked }: Chart, frame: Frame): Shape[] {
  const { left, right, top, bottom, floor, ticks } = frame;
  const columns = ticks.x.map(({ value, text }) => ({ text, at: pixelX(frame, x, value) }));
  const rows = ticks.y.map(({ value, text }) => ({ text, at: pixelY(frame, y, value) }));
  const grid = [
    ...columns.map(({ at }) => `M${tenths(at)} ${top}V${bottom}`),
    ...rows.map(({ at }) => `M${left} ${tenths(at)}H${right}`),
  ];
  return [
    path('grid', grid.join('')),
    line('axis', left, bottom, right, bottom),
    ...rows.map(({ at, text }) => words('tick', text, left - 5, at, 'end')),
    ...ticks.y2.map(({ value, text }) =>
      words('tick', text, right + 5, pixelY(frame, y2, value), 'start'),
    ),
    ...(stacked ? [] : columns).map(({ at, text }) => words('tick', text, at, floor + 9, 'middle')),
  ];
}
