import type { Chart, Rule, Series } from '../chart.ts';
import { heightAt } from '../samples.ts';
import { isOn, LETTER_WIDTH, yOf, type Frame } from './frame.ts';
import { sideLook, words, type Shape } from './shape.ts';

const HALF_HEIGHT = 6;
const GAP = 3;
/** Kept clear at the ends of a rule, for the tab by which it is dragged. */
const TAB = 11;
/** Where along a line its name may stand, the most wanted first. */
const STATIONS = [0.92, 0.84, 0.76, 0.68, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.97];
/** What a spot costs for each fault. A name that costs `HIDDEN` or more is left to the hover. */
const COSTS = { crossesLine: 12, crossesRule: 2, onOwnLine: 5, nearOtherLine: 2, later: 0.07 };
const HIDDEN = 1000;
/** Where a line's height is taken along a name, from its left end to its right. */
const ALONG = [-1, -0.7, -0.35, 0, 0.35, 0.7, 1];

/** Where a name may be written: its middle, and half its width. */
interface Spot {
  x: number;
  y: number;
  half: number;
  /** It is written over its own line, where it can't be taken for a close neighbour's. */
  isOnLine?: boolean;
}

/** Writes the names of lines and rules beside them, where they cover the least. B's stand for both. */
export function labelShapes(chart: Chart, frame: Frame): Shape[] {
  const taken: Spot[] = (chart.handles ?? []).map(({ at, ...handle }) => ({
    x: frame.x(at[0]),
    y: yOf(frame, handle)(at[1]),
    half: 3,
  }));
  for (const { axis, value, key } of chart.rules ?? [])
    if (key && axis === 'x') taken.push({ x: frame.x(value), y: frame.top + 2, half: 4 });
  const put = (item: Rule | Series, spots: Spot[]): Shape[] => {
    let spot: Spot | undefined;
    let least = HIDDEN;
    for (let rank = 0; rank < spots.length && rank * COSTS.later < least; rank++) {
      const cost = costOf(spots[rank], item, taken, chart, frame, least) + rank * COSTS.later;
      if (cost < least) [spot, least] = [spots[rank], cost];
    }
    if (!spot) return [];
    taken.push(spot);
    return [words(`name ${sideLook(item.side)}`, item.label, spot.x, spot.y, 'middle')];
  };
  const named = chart.series.filter((series) => series.named && !isCovered(series, chart, frame));
  /** Where B's line is hemmed in, the name may stand by A's. */
  const besideEither = ({ label, named: where }: Series): Spot[] =>
    named
      .filter((series) => series.label === label)
      .toReversed()
      .slice(0, where === 'on' ? 1 : 2)
      .flatMap((series) => besideLine(series, chart, frame));
  return [
    ...oneOfEach(chart.rules ?? []).flatMap((rule) => put(rule, besideRule(rule, chart, frame))),
    ...oneOfEach(named).flatMap((series) => put(series, besideEither(series))),
  ];
}

const oneOfEach = <Item extends { label: string }>(items: readonly Item[]): Item[] => [
  ...new Map(items.filter(({ label }) => label).map((item) => [item.label, item])).values(),
];

/** A thin line that lies wholly under its side's main one can't be seen, so a name would mislead. */
function isCovered(series: Series, chart: Chart, frame: Frame): boolean {
  if (series.weight !== 'aside') return false;
  const middle = (frame.left + frame.right) / 2;
  const across = Array.from(
    { length: 21 },
    (_, i) => middle + (i / 10 - 1) * (middle - frame.left),
  );
  const own = heightsAt(across, series, frame);
  return chart.series.some((main) => {
    if (main.side !== series.side || main.weight !== 'main') return false;
    const heights = heightsAt(across, main, frame);
    return heights.length === own.length && heights.every((y, i) => Math.abs(y - own[i]) < 1);
  });
}

/** In pixels, leaving out where the line has ended. */
function heightsAt(xs: readonly number[], series: Series, frame: Frame): number[] {
  const heights: number[] = [];
  for (const x of xs) {
    const height = heightAt(series, frame.x.invert(x));
    if (height !== undefined) heights.push(yOf(frame, series)(height));
  }
  return heights;
}

const halfWidth = (label: string): number => (label.length * LETTER_WIDTH * 0.92) / 2;

function besideRule({ label, axis, value }: Rule, chart: Chart, frame: Frame): Spot[] {
  if (!isOn(chart[axis], value)) return [];
  const half = halfWidth(label);
  if (axis === 'y') {
    const y = frame.y(value);
    return [1, 0, 0.75, 0.25, 0.5].flatMap((share) => {
      const x = frame.left + half + TAB + share * (frame.right - frame.left - 2 * (half + TAB));
      return [-1, 1].map((way) => ({ x, y: y + way * (HALF_HEIGHT + 1), half }));
    });
  }
  const x = frame.x(value);
  return [0, 1, 2].flatMap((row) =>
    [frame.bottom - 9 - row * 13, frame.top + TAB + 4 + row * 13].flatMap((y) =>
      [-1, 1].map((way) => ({ x: x + way * (half + GAP), y, half })),
    ),
  );
}

function besideLine(series: Series, chart: Chart, frame: Frame): Spot[] {
  const half = halfWidth(series.label);
  const from = Math.max(chart.x.min, series.x[0]);
  const to = Math.min(chart.x.max, series.x[series.x.length - 1]);
  return STATIONS.flatMap((share) => {
    const station = frame.x(from + share * (to - from));
    const x = Math.max(frame.left + half + GAP, Math.min(frame.right - half - GAP, station));
    const onLine = heightsAt([x], series, frame).map((y) => ({
      x,
      y,
      half,
      isOnLine: true,
    }));
    if (series.named === 'on') return onLine;
    // Clear of the line along the name's whole width, however steep it is.
    const heights = heightsAt(
      ALONG.map((along) => x + along * half),
      series,
      frame,
    );
    if (heights.length === 0) return [];
    const room = HALF_HEIGHT + GAP / 2;
    const clear = [Math.min(...heights) - room, Math.max(...heights) + room];
    return [...clear.map((y) => ({ x, y, half })), ...onLine];
  });
}

function costOf(
  { x, y, half, isOnLine }: Spot,
  owner: Rule | Series,
  taken: readonly Spot[],
  chart: Chart,
  frame: Frame,
  toBeat: number,
): number {
  const isOutside =
    x - half < frame.left ||
    x + half > frame.right ||
    y < frame.top ||
    y + HALF_HEIGHT > frame.bottom;
  const overlaps = (other: Spot): boolean =>
    Math.abs(other.x - x) < other.half + half + GAP && Math.abs(other.y - y) < 2 * HALF_HEIGHT;
  if (isOutside || taken.some(overlaps)) return HIDDEN;

  const across = ALONG.map((along) => x + along * half);
  let cost = isOnLine ? COSTS.onOwnLine : 0;
  for (const series of chart.series) {
    if (cost >= toBeat) return cost;
    if (isOnLine && series.label === owner.label) continue;
    const gaps = heightsAt(across, series, frame).map((height) => height - y);
    const clearance = Math.max(Math.min(...gaps), -Math.max(...gaps));
    if (clearance < (isOnLine ? HALF_HEIGHT / 2 : HALF_HEIGHT)) cost += COSTS.crossesLine;
    else if (clearance < 2.5 * HALF_HEIGHT && series.label !== owner.label)
      cost += COSTS.nearOtherLine;
  }
  for (const { axis, value } of chart.rules ?? []) {
    const crosses =
      axis === 'x'
        ? Math.abs(frame.x(value) - x) < half
        : Math.abs(frame.y(value) - y) < HALF_HEIGHT;
    if (crosses) cost += COSTS.crossesRule;
  }
  return cost;
}
