import type { Chart, Series, Side } from '../chart.ts';
import { isEchoLine } from '../echoes.ts';
import { frameOf, yOf, type Frame } from './frame.ts';
import { axisShapes, decorations } from './layers.ts';
import { markup, type Markup } from './markup.ts';
import { line, path, sideLook, tenths, type Shape } from './shape.ts';
import { thin } from './thin.ts';

export const seriesLook = (series: Series, chart: Chart): string =>
  `series ${sideLook(series.side)} weight-${isEchoLine(series, chart) ? 'none' : series.weight}`;

/** A whole chart as an SVG element, which takes its look from `chart.css`. */
export function chartSvg(chart: Chart, width: number, height: number): Markup {
  const frame = frameOf(chart, width, height);
  const lines = chart.series.map((series) => seriesShape(series, chart, frame));
  const box = [frame.left, frame.top, frame.right - frame.left, frame.bottom - frame.top];
  // An inner svg element clips what is in it, and needs no id that is unique in the page.
  return markup`<svg class="chart" role="img" aria-label="${chart.title}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
${axisShapes(chart, frame).map(element)}
<svg x="${box[0]}" y="${box[1]}" width="${box[2]}" height="${box[3]}" viewBox="${box.join(' ')}">${lines.map(element)}</svg>
${decorations(chart, frame).map(element)}
</svg>`;
}

/** A short piece of a side's line, for a key. */
export const lineSample = (side: Side): Markup =>
  markup`<svg class="chart" width="26" height="8" aria-hidden="true">${element(line(`series ${sideLook(side)} weight-main`, 0, 4, 26, 4))}</svg>`;

function element({ tag, look, attributes, text }: Shape): Markup {
  const written = Object.entries(attributes).map(([name, value]) => markup` ${name}="${value}"`);
  return markup`<${tag} class="${look}"${written}>${text}</${tag}>`;
}

function seriesShape(series: Series, chart: Chart, frame: Frame): Shape {
  const moves = thin(series, chart, frame).map((vertex, index) => {
    const x = tenths(frame.x(vertex.x));
    const y = tenths(yOf(frame, series)(vertex.y));
    if (index === 0) return `M${x} ${y}`;
    return series.shape === 'steps' ? `H${x}V${y}` : `L${x} ${y}`;
  });
  return path(seriesLook(series, chart), moves.join(''));
}
