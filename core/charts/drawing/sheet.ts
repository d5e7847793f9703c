import { CHART_CSS } from '../../text/built-in.ts';
import { SIDE_NAMES, type Chart } from '../chart.ts';
import { titleOf } from '../scale.ts';
import type { SideRun } from '../side-run.ts';
import { markup, type Markup } from './markup.ts';
import { chartSvg, lineSample } from './svg.ts';

const WIDTH = 1000;
const MARGIN = 16;
const LINE = 20;
const HEIGHTS = { compact: 130, full: 300, square: 600 };

/** Charts one above another under a key to A and B, as an SVG file that needs nothing else. */
export function chartSheet(
  charts: readonly Chart[],
  sideRuns: readonly SideRun[],
  scheme: 'light' | 'dark',
): string {
  let top = MARGIN;
  const row = (height: number, content: Markup): Markup => {
    top += height;
    return markup`<g transform="translate(${MARGIN} ${top - height})">${content}</g>`;
  };
  const keys = sideRuns.map(({ side, info, run }) => {
    const text = `${SIDE_NAMES[side]}: ${info.name}, ${run.title}`;
    return row(LINE, markup`${lineSample(side)}<text class="caption" x="34" y="8">${text}</text>`);
  });
  const figures = charts.flatMap((chart) => {
    const height = chart.compact ? HEIGHTS.compact : chart.square ? HEIGHTS.square : HEIGHTS.full;
    const width = chart.square ? height : WIDTH - 2 * MARGIN;
    const title = chart.compact
      ? `${titleOf(chart.y)} against ${titleOf(chart.x).toLowerCase()}`
      : chart.title;
    return [
      row(LINE, markup`<text class="caption" y="15">${title}</text>`),
      row(height, chartSvg(chart, width, height)),
    ];
  });
  const own = `:root { color-scheme: ${scheme}; background: var(--chart-paper); font: 12px system-ui, sans-serif }
.caption { fill: var(--chart-ink); font-weight: 600 }`;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${top + MARGIN}"><style>${CHART_CSS}${own}</style>${keys}${figures}</svg>`
    .source;
}
