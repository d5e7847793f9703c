import { scaleOf, SIDE_NAMES, type Chart, type Side } from '../../core/charts/chart.ts';
import { heightAt } from '../../core/charts/samples.ts';
import { quantityOn } from '../../core/charts/scale.ts';
import { pixelX, pixelY, valueX, type Frame } from '../../core/charts/drawing/frame.ts';

/** A moment this near to the pointer, across, is the one that is meant (px). */
const REACH = 9;
const MOST_ROWS = 10;

export interface Reading {
  heading: string;
  rows: ({ label: string } & Partial<Record<Side, string>>)[];
  /** The words of the nearest marked moment on each side. */
  moments: string[];
}

/** What a chart shows under the pointer. */
export function readingAt(chart: Chart, frame: Frame, x: number, y: number): Reading {
  const at = valueX(frame, chart.x, x);
  const rows = new Map<string, Reading['rows'][number]>();
  const put = (label: string, side: Side, text: string): void => {
    rows.set(label, { label, ...rows.get(label), [side]: text });
  };
  const heights = chart.series.flatMap((series) => {
    const height = heightAt(series, at);
    if (height === undefined) return [];
    const scale = scaleOf(chart, series);
    return [{ series, scale, height, gap: Math.abs(pixelY(frame, scale, height) - y) }];
  });
  const byGap = heights.toSorted((one, other) => one.gap - other.gap);
  const nearest = [...new Set(byGap.map(({ series }) => series.label))].slice(0, MOST_ROWS);
  for (const { series, scale, height } of heights)
    if (nearest.includes(series.label)) put(series.label, series.side, quantityOn(scale, height));
  for (const { label, side, spans } of chart.lanes ?? [])
    put(label, side, spans.find(({ from, to }) => from <= at && at <= to)?.text ?? '–');

  const moments = (['a', 'b'] as const).flatMap((side) =>
    (chart.moments ?? [])
      .filter((moment) => moment.side === side)
      .map((moment) => ({ moment, gap: Math.abs(pixelX(frame, chart.x, moment.at[0]) - x) }))
      .filter(({ gap }) => gap <= REACH)
      .sort((one, other) => one.gap - other.gap)
      .slice(0, 1)
      .map(({ moment }) => `${SIDE_NAMES[side]}: ${moment.text}`),
  );
  const heading = `${chart.x.label} ${quantityOn(chart.x, at)}`;
  return { heading, rows: [...rows.values()], moments };
}
