import { markup, type Markup } from '../charts/drawing/markup.ts';
import type { SideRun } from '../charts/side-run.ts';
import type { Scalar } from '../vehicle/keys.ts';
import { NOT_REACHED, reasonsIn, type FigureRow } from './figure-rows.ts';
import { changeRows, valueInWords } from './value-rows.ts';

const SIDE_HEADS = markup`<th class="side-a">A</th><th class="side-b">B</th>`;

const unitOf = (unit?: string) => unit && markup` <small>[${unit}]</small>`;

/** In two halves, to stand side by side. A figure that neither side reached has no row. */
export function resultsTables(all: readonly FigureRow[]): Markup {
  const rows = all.filter(({ a, b }) => a !== NOT_REACHED || b !== NOT_REACHED);
  const caveats = [...new Set(rows.flatMap(({ caveat }) => caveat ?? []))];
  const body = rows.map(
    ({ spec, unit, from, a, b, difference, verdict, caveat }) =>
      markup`<tr><th title="${spec.meaning}">${spec.label}${from && ` ${from}`}${unitOf(unit)}${caveat && markup`<sup>${caveats.indexOf(caveat) + 1}</sup>`}</th><td>${a}</td><td>${b}</td><td class="${verdict}">${difference}</td><td class="verdict ${verdict}">${verdict}</td></tr>\n`,
  );
  const half = Math.ceil(body.length / 2);
  const tables = [body.slice(0, half), body.slice(half)]
    .filter((part) => part.length > 0)
    .map(
      (part) =>
        markup`<table><thead><tr><th>Figure</th>${SIDE_HEADS}<th>Difference</th><td></td></tr></thead><tbody>\n${part}</tbody></table>`,
    );
  const hasDash = rows.some(({ a, b }) => a === NOT_REACHED || b === NOT_REACHED);
  return markup`<div class="halves">${tables}</div>
${hasDash && markup`<p class="note">A dash is a figure that the drive didn’t reach.</p>`}
${reasonsIn(rows).map((reason) => markup`<p class="note">${reason}</p>`)}
${caveats.map((caveat, i) => markup`<p class="note"><sup>${i + 1}</sup> ${caveat}</p>`)}`;
}

interface ValueRow {
  path: string;
  unit?: string;
  a?: Scalar | null;
  b?: Scalar | null;
}

function valuesTable(rows: readonly ValueRow[], whenEmpty: string): Markup {
  if (rows.length === 0) return markup`<p class="note">${whenEmpty}</p>`;
  const body = rows.map(
    ({ path, unit, a, b }) =>
      markup`<tr><th><code>${path}</code>${unitOf(unit)}</th><td>${valueInWords(a)}</td><td>${valueInWords(b)}</td></tr>\n`,
  );
  return markup`<div class="long"><table><thead><tr><th>Value</th>${SIDE_HEADS}</tr></thead><tbody>\n${body}</tbody></table></div>`;
}

export const changesTable = ([a, b]: SideRun[]): Markup =>
  valuesTable(changeRows(a.info, b.info), 'The game uses the same values for A and B.');

export function assumedTable(sideRuns: SideRun[]): Markup {
  const rows = new Map<string, ValueRow>();
  for (const { side, info } of sideRuns)
    for (const { key, spec, value, source } of info.fields)
      if (source.kind === 'assumed')
        rows.set(key, { path: key, unit: spec.unit, ...rows.get(key), [side]: value });
  return valuesTable([...rows.values()], 'Nothing is assumed.');
}
