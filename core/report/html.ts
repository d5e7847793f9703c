import type { Compared } from '../analysis/compare-figures.ts';
import type { Evaluation } from '../analysis/evaluate.ts';
import { SIDE_NAMES } from '../charts/chart.ts';
import { Markup, markup } from '../charts/drawing/markup.ts';
import { lineSample } from '../charts/drawing/svg.ts';
import type { SideRun } from '../charts/side-run.ts';
import { CHART_CSS, REPORT_CSS } from '../text/built-in.ts';
import { baseName } from '../text/paths.ts';
import type { SpeedUnit } from '../text/units.ts';
import { WHY_ESTIMATED } from '../drives/figures.ts';
import type { Setup } from '../vehicle/game.ts';
import { chartSections } from './chart-sections.ts';
import { estimateMark, figureRows, notesOn } from './figure-rows.ts';
import { assumedTable, changesTable, resultsTables } from './tables.ts';
import { filesDriven, textChanges, type TextChange } from './text-changes.ts';

export interface ReportSide {
  evaluation: Evaluation;
  setup: Setup;
}

export interface Report {
  a: ReportSide;
  b: ReportSide;
  metrics: Readonly<Record<string, Compared>>;
  speed?: SpeedUnit;
}

/** A against B as one page that needs no other file, no script and no network. */
export function reportHtml({ a, b, metrics, speed = 'km/h' }: Report): string {
  const sideRuns = [
    { ...a.evaluation, side: 'a' as const },
    { ...b.evaluation, side: 'b' as const },
  ];
  const infos = sideRuns.map(({ info }) => info);
  const mark = estimateMark(infos[0], infos[1]);
  const files = [a, b].map(({ setup }) => filesDriven(setup));
  const title = `${[...new Set(infos.map(({ name }) => name))].join(' and ')}: A against B`;
  const sides = sideRuns.map(
    ({ side, info }, i) =>
      markup`<li>${lineSample(side)} <b class="side-${side}">${SIDE_NAMES[side]}</b> ${info.name} <small>${files[i].map(({ path }) => baseName(path)).join(', ')}</small></li>`,
  );
  const diffs = textChanges(files[0], files[1]).map(diffOf);
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${new Markup(CHART_CSS + REPORT_CSS)}</style>
</head>
<body>
<header><h1>${title}</h1><ul class="sides">${sides}</ul>
${notesOn(infos[0], infos[1]).map((note) => markup`<p class="note">${note}</p>`)}</header>
<section><h2>What changed</h2><div class="halves"><div>${diffs.length > 0 ? diffs : markup`<p class="note">A and B are the same text.</p>`}</div>${changesTable(sideRuns)}</div></section>
<section><h2>Results</h2>${mark && markup`<p class="note"><b>${mark}:</b> ${WHY_ESTIMATED}.</p>`}${resultsTables(figureRows(metrics, infos, speed))}</section>
${chartSections(sideRuns, speed)}
<section><h2>Findings</h2><div class="halves">${sideRuns.map(findingsOf)}</div></section>
<section><h2>Assumed values</h2>${assumedTable(sideRuns)}</section>
<footer>Simulated by Skidpad, not measured in the game.</footer>
</body>
</html>
`.source;
}

function diffOf({ a = 'none', b = 'none', hunks }: TextChange): Markup {
  const lineOf = (line: string): Markup => {
    const tag = line.startsWith('+') ? 'ins' : line.startsWith('-') ? 'del' : 'span';
    return markup`<${tag}>${line}\n</${tag}>`;
  };
  const parts = hunks?.map(
    ({ line, lines }) => markup`<small>line ${line}\n</small>${lines.map(lineOf)}`,
  );
  return markup`<h3>${a === b ? a : `${a} → ${b}`}</h3>${parts ? markup`<pre class="long">${parts}</pre>` : markup`<p class="note">These files differ throughout.</p>`}`;
}

function findingsOf({ side, findings }: SideRun & Evaluation): Markup {
  const items = findings.map(({ message }) => markup`<li>${message}</li>`);
  return markup`<div><h3 class="side-${side}">${SIDE_NAMES[side]}</h3>${items.length > 0 ? markup`<ul>${items}</ul>` : markup`<p class="note">None in this drive.</p>`}</div>`;
}
