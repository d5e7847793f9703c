import { metricHeading, toCsv, withheldColumn } from '../../core/analysis/csv.ts';
import { groupedBy } from '../../core/analysis/studies/fleet-batches.ts';
import {
  idOf,
  resultOf,
  warningsOf,
  type FleetRow,
} from '../../core/analysis/studies/fleet-rows.ts';
import type { OwnAim } from '../../core/analysis/studies/tune-fleet.ts';
import type { Scalar } from '../../core/vehicle/keys.ts';

/** One vehicle. In a comparison the row is B's, and `before` is A's. */
export interface Line extends FleetRow {
  before?: FleetRow;
}

/** `by` is `label`, `class`, `findings`, `performanceIndex`, a key's column or a metric. */
export interface Order {
  by: string;
  descending: boolean;
}

/** Both fleets come from the same entries, so their rows are in the same order. */
export const pairUp = (ofA: readonly FleetRow[], ofB: readonly FleetRow[]): Line[] =>
  ofB.map((row, index) => ({
    ...row,
    before: ofA[index],
    problem: row.problem ?? ofA[index].problem,
  }));

export function changeIn({ metrics, before }: Line, metric: string): number | null {
  const [a, b] = [before?.metrics[metric] ?? null, metrics[metric] ?? null];
  return a === null || b === null ? null : b - a;
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** `by` of a column that shows a key of the files. */
export const keyColumn = (key: string): string => `key ${key}`;

function sortValueOf(line: Line, by: string): Scalar | null | undefined {
  if (by === 'label' || by === 'class' || by === 'performanceIndex') return line[by];
  if (by === 'findings') return warningsOf(line).join() || null;
  const key = Object.entries(line.keys ?? {}).find(([name]) => keyColumn(name) === by);
  return key ? key[1] : line.metrics[by];
}

/** A vehicle that lacks the value comes last in either direction. */
export function sortLines(lines: readonly Line[], { by, descending }: Order): Line[] {
  const sign = descending ? -1 : 1;
  return lines
    .map((line) => ({ line, value: sortValueOf(line, by) ?? null }))
    .sort(({ value: x }, { value: y }) => {
      if (x === null || y === null) return Number(x === null) - Number(y === null);
      const areNumbers = typeof x === 'number' && typeof y === 'number';
      return sign * (areNumbers ? x - y : compare(String(x), String(y)));
    })
    .map(({ line }) => line);
}

/** The vehicles that one row of the table would stand for: those that it would show alike. */
export const foldLines = (lines: readonly Line[], aims: ReadonlyMap<string, OwnAim>): Line[][] =>
  groupedBy(lines, (line) =>
    [
      resultOf(line),
      line.before && resultOf(line.before),
      JSON.stringify(aims.get(idOf(line))),
    ].join(),
  );

export const stopSpeedOf = (rows: readonly FleetRow[]): number | undefined =>
  rows.find(({ stopSpeeds }) => 'brakingDistance' in stopSpeeds)?.stopSpeeds.brakingDistance;

export const codeInWords = (code: string): string =>
  code[0].toUpperCase() + code.slice(1).replaceAll('-', ' ');

/** In SI units. */
export function comparisonToCsv(lines: readonly Line[], metrics: readonly string[]): string {
  const heads = metrics.flatMap((name) =>
    ['A', 'B', 'difference'].map((side) => metricHeading(name, side)),
  );
  const withheld = withheldColumn(lines, metrics);
  return toCsv(
    ['name', 'file', 'class', ...heads, 'problem', ...withheld.heading],
    lines.map((line) => [
      line.name,
      line.file,
      line.class,
      ...metrics.flatMap((name) => [
        line.before?.metrics[name],
        line.metrics[name],
        changeIn(line, name),
      ]),
      line.problem?.message,
      ...withheld.cellOf(line),
    ]),
  );
}
