import type { SpeedUnit } from '../text/units.ts';
import { channelChart, channelsOf } from '../charts/channel-chart.ts';
import type { Chart } from '../charts/chart.ts';
import { ggChart, timeDeltaChart } from '../charts/comparison-charts.ts';
import { sidesAgree } from '../charts/echoes.ts';
import { gearboxCharts } from '../charts/gearbox-charts.ts';
import { frictionCharts, torqueCharts } from '../charts/plot-chart.ts';
import { titleOf } from '../charts/scale.ts';
import { shiftChart } from '../charts/shift-chart.ts';
import type { Subject } from '../charts/subject.ts';
import { markup, type Markup } from '../charts/drawing/markup.ts';
import { chartSvg } from '../charts/drawing/svg.ts';

const PAGE_WIDTH = 960;
const HALF_WIDTH = 468;

function figure(chart: Chart | undefined, width: number, height: number): Markup | undefined {
  if (!chart) return undefined;
  const title = chart.compact ? titleOf(chart.y) : chart.title;
  return markup`<figure><figcaption>${title} <small>${sidesAgree(chart) && 'the same for A and B'}</small></figcaption>${chartSvg(chart, width, chart.square ? width : height)}${chart.note && markup`<p class="note">${chart.note}</p>`}</figure>\n`;
}

/** The report's charts: the drive's traces, and the curves that follow from the files. */
export function chartSections(subjects: Subject[], speed: SpeedUnit): Markup {
  const view = { progress: 'time', speed } as const;
  const turns = subjects.some(({ run }) => run.channels.lateralG.some((g) => Math.abs(g) > 0.1));
  const wanted = [
    'speed',
    'longitudinalG',
    'tyreTemperature',
    ...(turns ? ['lateralG', 'roll'] : []),
  ];
  const traces = channelsOf(subjects)
    .filter(({ name }) => wanted.includes(name))
    .map((spec) => channelChart(subjects, spec, view));
  const plots = [
    ...frictionCharts(subjects, speed),
    ...torqueCharts(subjects, speed),
    ...gearboxCharts(subjects, speed),
    ...(turns ? [ggChart(subjects, view)] : []),
  ];
  return markup`<section><h2>The drive: ${subjects[1].run.title}</h2>
${figure(shiftChart(subjects, view), PAGE_WIDTH, 320)}
${[...traces, timeDeltaChart(subjects, view)].map((chart) => figure(chart, PAGE_WIDTH, 130))}</section>
<section><h2>Curves</h2><div class="halves">${plots.map((chart) => figure(chart, HALF_WIDTH, 280))}</div></section>`;
}
