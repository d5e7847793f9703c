import { channelChart, channelsOf } from '../charts/channel-chart.ts';
import type { Chart } from '../charts/chart.ts';
import { ggChart, timeDeltaChart } from '../charts/comparison-charts.ts';
import { markup, type Markup } from '../charts/drawing/markup.ts';
import { chartSvg } from '../charts/drawing/svg.ts';
import { sidesAgree } from '../charts/echoes.ts';
import { gearboxCharts } from '../charts/gearbox-charts.ts';
import { frictionCharts, torqueCharts } from '../charts/plot-chart.ts';
import { titleOf } from '../charts/scale.ts';
import { shiftChart } from '../charts/shift-chart.ts';
import type { SideRun } from '../charts/side-run.ts';
import type { SpeedUnit } from '../text/units.ts';

const PAGE_WIDTH = 960;
const HALF_WIDTH = 468;

function figure(chart: Chart | undefined, width: number, height: number): Markup | undefined {
  if (!chart) return undefined;
  const title = chart.compact ? titleOf(chart.y) : chart.title;
  return markup`<figure><figcaption>${title} <small>${sidesAgree(chart) && 'the same for A and B'}</small></figcaption>${chartSvg(chart, width, chart.square ? width : height)}${chart.note && markup`<p class="note">${chart.note}</p>`}</figure>\n`;
}

/** The report's charts: the drive's traces, and the curves that follow from the files. */
export function chartSections(sideRuns: SideRun[], speed: SpeedUnit): Markup {
  const view = { progress: 'time', speed } as const;
  const turns = sideRuns.some(({ run }) => run.channels.lateralG.some((g) => Math.abs(g) > 0.1));
  const wanted = [
    'speed',
    'longitudinalG',
    'tyreTemperature',
    ...(turns ? ['lateralG', 'roll'] : []),
  ];
  const traces = channelsOf(sideRuns)
    .filter(({ name }) => wanted.includes(name))
    .map((spec) => channelChart(sideRuns, spec, view));
  const plots = [
    ...frictionCharts(sideRuns, speed),
    ...torqueCharts(sideRuns, speed),
    ...gearboxCharts(sideRuns, speed),
    ...(turns ? [ggChart(sideRuns, view)] : []),
  ];
  return markup`<section><h2>The drive: ${sideRuns[1].run.title}</h2>
${figure(shiftChart(sideRuns, view), PAGE_WIDTH, 320)}
${[...traces, timeDeltaChart(sideRuns, view)].map((chart) => figure(chart, PAGE_WIDTH, 130))}</section>
<section><h2>Curves</h2><div class="halves">${plots.map((chart) => figure(chart, HALF_WIDTH, 280))}</div></section>`;
}
