import type { Chart, Usage } from '../chart.ts';
import { isEchoRule, isEchoUsage } from '../echoes.ts';
import { titleOf } from '../scale.ts';
import { isOn, LETTER_WIDTH, type Frame } from './frame.ts';
import { labelShapes } from './labels.ts';
import { laneShapes } from './lanes.ts';
import { line, path, sideLook, tenths, words, type Shape } from './shape.ts';
import { thin } from './thin.ts';

// What is drawn under a chart's lines (`axisShapes`) and over them (`decorations`).

/** The share of the plot's height that the most used slip reaches. */
const USAGE_HEIGHT = 0.28;

/** All of a chart but its grid, ticks and lines. */
export function decorations(chart: Chart, frame: Frame): Shape[] {
  return [
    ...limitShapes(chart, frame),
    ...(chart.usage ?? [])
      .filter((usage) => !isEchoUsage(usage, chart))
      .map((usage) => usageShape(usage, frame)),
    ...ruleShapes(chart, frame),
    ...laneShapes(chart, frame),
    ...momentShapes(chart, frame),
    ...labelShapes(chart, frame),
    ...(chart.compact ? [] : titleShapes(chart, frame)),
  ];
}

function titleShapes({ x, y, y2, usage }: Chart, frame: Frame): Shape[] {
  const title = usage?.length ? `${titleOf(x)} · shaded: used in the drive` : titleOf(x);
  const fits = title.length * LETTER_WIDTH * 0.9 < frame.width - 20;
  const middle = Math.min((frame.left + frame.right) / 2, frame.width / 2 + 10);
  return [
    words('title', fits ? title : titleOf(x), middle, frame.height - 7, 'middle'),
    words('title', titleOf(y), 6, 8, 'start'),
    ...(y2 ? [words('title', titleOf(y2), frame.width - 6, 8, 'end')] : []),
  ];
}

/** By the square root of the time, so that a brief slide still shows beside a long cruise. */
function usageShape({ side, shares }: Usage, { left, right, top, bottom }: Frame): Shape {
  const tallest = (bottom - top) * USAGE_HEIGHT;
  const used = shares.slice(0, shares.findLastIndex((share) => share > 0) + 1);
  const steps = used.map((share, bin) => {
    const height = share > 0 ? Math.max(2, Math.sqrt(share) * tallest) : 0;
    const edge = left + ((bin + 1) / shares.length) * (right - left);
    return `V${tenths(bottom - height)}H${tenths(edge)}`;
  });
  return path(`usage ${sideLook(side)}`, `M${left} ${bottom}${steps.join('')}V${bottom}`);
}

/** The last side's limits stand for both, since shade upon shade would say nothing. */
function limitShapes(chart: Chart, frame: Frame): Shape[] {
  const { left, right, top, bottom } = frame;
  const lead = chart.series.at(-1)?.side;
  return chart.series.flatMap((series) => {
    if (!series.shaded || series.side !== lead) return [];
    const edge = thin(series, chart, frame).map(({ x, y }) => [
      tenths(Math.max(left, Math.min(right, frame.x(x)))),
      tenths(Math.max(top, Math.min(bottom, frame.y(y)))),
    ]);
    const beyond = series.shaded === 'above' ? top : bottom;
    return edge.length > 0 ? [path('limit', `M${edge.join('L')}V${beyond}H${edge[0][0]}z`)] : [];
  });
}

function ruleShapes(chart: Chart, frame: Frame): Shape[] {
  const shown = (chart.rules ?? []).filter(
    (rule) => isOn(chart[rule.axis], rule.value) && !isEchoRule(rule, chart),
  );
  return shown.map(({ side, axis, value }) => {
    const look = `rule ${sideLook(side)}`;
    const [x, y] = [frame.x(value), frame.y(value)];
    return axis === 'x'
      ? line(look, x, frame.top, x, frame.bottom)
      : line(look, frame.left, y, frame.right, y);
  });
}

/** A's triangles are hollow and B's are filled. */
function momentShapes(chart: Chart, frame: Frame): Shape[] {
  const shown = (chart.moments ?? []).filter(({ at }) => isOn(chart.x, at[0]));
  return (['a', 'b'] as const).flatMap((side) => {
    const triangles = shown
      .filter((moment) => moment.side === side)
      .map(({ at, points }) => {
        const way = points === 'up' ? -1 : 1;
        const [x, y] = [frame.x(at[0]), frame.y(at[1])];
        return `M${tenths(x)} ${tenths(y + 4 * way)}l4 ${-7 * way}h-8z`;
      });
    return triangles.length > 0 ? [path(`moment ${sideLook(side)}`, triangles.join(''))] : [];
  });
}

/** The grid and the ticks, which lie under the lines. */
export function axisShapes({ stacked }: Chart, frame: Frame): Shape[] {
  const { left, right, top, bottom, floor, ticks } = frame;
  const columns = ticks.x.map(({ value, text }) => ({ text, at: frame.x(value) }));
  const rows = ticks.y.map(({ value, text }) => ({ text, at: frame.y(value) }));
  const grid = [
    ...columns.map(({ at }) => `M${tenths(at)} ${top}V${bottom}`),
    ...rows.map(({ at }) => `M${left} ${tenths(at)}H${right}`),
  ];
  return [
    path('grid', grid.join('')),
    line('axis', left, bottom, right, bottom),
    ...rows.map(({ at, text }) => words('tick', text, left - 5, at, 'end')),
    ...ticks.y2.map(({ value, text }) => words('tick', text, right + 5, frame.y2(value), 'start')),
    ...(stacked ? [] : columns).map(({ at, text }) => words('tick', text, at, floor + 9, 'middle')),
  ];
}
