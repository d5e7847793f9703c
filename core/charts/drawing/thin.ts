import type { Chart, Series } from '../chart.ts';
import { indicesOver } from '../samples.ts';
import { yOf, type Frame } from './frame.ts';

export interface Vertex {
  x: number;
  y: number;
}

/** Samples within this many pixels of x give way to their lowest and their highest. */
const COLUMN_WIDTH = 2;
/** A vertex that bends the line by less than this many pixels is left out. */
const LEAST_BEND = 0.15;

/** The few points, in SI, that draw the same picture as all of a series: no peak is lost. */
export function thin(series: Series, chart: Chart, frame: Frame): Vertex[] {
  const across = (i: number): number => frame.x(series.x[i]);
  const down = (i: number): number => yOf(frame, series)(series.y[i]);
  const column = frame.x.invert(COLUMN_WIDTH) - frame.x.invert(0);
  const kept =
    series.shape === 'path'
      ? pixelApart(series.x.length, across, down)
      : peaks(series, indicesOver(series.x, [chart.x.min, chart.x.max]), column);
  const finite = kept.filter((i) => Number.isFinite(series.x[i] + series.y[i]));
  const indices = series.shape === 'line' ? bends(finite, across, down) : finite;
  return indices.map((i) => ({ x: series.x[i], y: series.y[i] }));
}

type Pixel = (index: number) => number;

/** Keeps the lowest and the highest sample of each `column` of x. */
function peaks({ x, y, shape }: Series, [start, end]: [number, number], column: number): number[] {
  const kept: number[] = [];
  const keep = (index: number): void => {
    if (index !== kept.at(-1)) kept.push(index);
  };
  for (let first = start, next: number; first < end; first = next) {
    const edge = x[first] + column;
    let [low, high] = [first, first];
    for (next = first + 1; next < end && x[next] < edge; next++) {
      if (y[next] < y[low]) low = next;
      if (y[next] > y[high]) high = next;
    }
    const isOuter = first === start || next === end;
    if (shape === 'steps' && !isOuter && y[low] === y[high] && y[low] === y[first - 1]) continue;
    if (first === start) keep(first);
    keep(Math.min(low, high));
    keep(Math.max(low, high));
    // Steps hold their last value, so it must be the true one.
    if (next === end || shape === 'steps') keep(next - 1);
  }
  return kept;
}

/** Leaves out the vertices of each stretch that one straight line passes within `LEAST_BEND` of. */
function bends(indices: number[], across: Pixel, down: Pixel): number[] {
  const kept = indices.slice(0, 1);
  let [least, most] = [-Infinity, Infinity];
  for (let i = 1; i < indices.length; i++) {
    const from = kept[kept.length - 1];
    const run = across(indices[i]) - across(from);
    const rise = down(indices[i]) - down(from);
    if (run > 0 && rise >= least * run && rise <= most * run) {
      least = Math.max(least, (rise - LEAST_BEND) / run);
      most = Math.min(most, (rise + LEAST_BEND) / run);
      if (i === indices.length - 1) kept.push(indices[i]);
      continue;
    }
    // The stretch ended at the vertex before: look at this one again, from there.
    kept.push(from === indices[i - 1] ? indices[i] : indices[--i]);
    [least, most] = [-Infinity, Infinity];
  }
  return kept;
}

function pixelApart(count: number, across: Pixel, down: Pixel): number[] {
  const kept: number[] = [];
  for (let i = 0; i < count; i++) {
    const last = kept.at(-1);
    const isNear =
      last !== undefined && Math.abs(across(i) - across(last)) + Math.abs(down(i) - down(last)) < 1;
    if (!isNear || i === count - 1) kept.push(i);
  }
  return kept;
}
