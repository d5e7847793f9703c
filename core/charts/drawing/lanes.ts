import type { Chart, Lane } from '../chart.ts';
import { LANE_HEIGHT, LETTER_WIDTH, type Frame } from './frame.ts';
import { laneRows } from './lane-rows.ts';
import { path, sideLook, tenths, words, type Shape } from './shape.ts';

/** Shades of a lane, as `chart.css` has them. */
const DEPTHS = 4;
const BAND_HEIGHT = LANE_HEIGHT - 2;

interface Band {
  top: number;
  height: number;
}

const block = ({ top, height }: Band, from: number, width: number): string =>
  `M${tenths(from)} ${top}h${tenths(width)}v${height}h${tenths(-width)}z`;

/** The strips under a plot, with their names. */
export function laneShapes(chart: Chart, frame: Frame): Shape[] {
  const { left, right, bottom } = frame;
  const room = Math.floor((left - 4) / LETTER_WIDTH);
  return laneRows(chart.lanes).flatMap(({ label, lanes, isShared }, row) => {
    const top = bottom + 5 + row * LANE_HEIGHT;
    const height = BAND_HEIGHT / lanes.length;
    const look = isShared ? 'side-both' : sideLook(lanes[0].side);
    return [
      path('lane', block({ top, height: BAND_HEIGHT }, left, right - left)),
      ...lanes.flatMap((lane, half) => {
        const band = { top: top + half * height, height };
        return spanShapes(lane, band, lane.labelled ? look : sideLook(lane.side), chart, frame);
      }),
      words(`lane-name ${look}`, shortened(label, room), left - 4, top + BAND_HEIGHT / 2, 'end'),
    ];
  });
}

/** It keeps a side's letter at the end. */
function shortened(label: string, room: number): string {
  const side = / [AB]$/.exec(label)?.[0] ?? '';
  return label.length > room ? `${label.slice(0, room - 1 - side.length)}…${side}` : label;
}

function spanShapes(lane: Lane, band: Band, look: string, chart: Chart, frame: Frame): Shape[] {
  const shades = new Array<string>(DEPTHS).fill('');
  const texts: Shape[] = [];
  /** How far each shade is drawn, so that a flicker of a thousand spans takes few blocks. */
  const reached = new Array<number>(DEPTHS).fill(-Infinity);
  for (const span of lane.spans) {
    const from = Math.max(frame.left, frame.x(span.from));
    const to = Math.min(frame.right, frame.x(span.to));
    const shade = Math.round(span.depth * (DEPTHS - 1));
    if (to < from || to <= reached[shade]) continue;
    const width = Math.max(1, to - from - (lane.labelled ? 1 : 0));
    shades[shade] += block(band, from, width);
    reached[shade] = from + width;
    if (lane.labelled && width > span.text.length * LETTER_WIDTH)
      texts.push(
        words('span-text', span.text, from + width / 2, band.top + band.height / 2, 'middle'),
      );
  }
  return [
    ...shades.flatMap((d, shade) => (d ? [path(`span depth-${shade} ${look}`, d)] : [])),
    ...texts,
  ];
}
