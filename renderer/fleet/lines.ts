import type { FleetRow } from '../../core/analysis/studies/fleet-rows.ts';
import { metricHeading, toCsv, withheldColumn } from '../../core/analysis/csv.ts';
import type { Figures } from '../../core/drives/figures.ts';

/** One vehicle. In a comparison the row is B's, and `before` holds A's figures. */
export interface Line extends FleetRow {
  before?: Figures;
}

/** `by` is `name`, `class` or a metric. */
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

/** A vehicle that lacks the figure comes last in either direction. */
export function sortLines(lines: readonly Line[], { by, descending }: Order): Line[] {
  const sign = descending ? -1 : 1;
  if (by === 'name' || by === 'class')
    return lines.toSorted((p, q) => sign * compare(p[by] ?? '', q[by] ?? ''));
  return lines.toSorted((p, q) => {
    const [x, y] = [p.metrics[by] ?? null, q.metrics[by] ?? null];
    return x === null || y === null ? Number(x === null) - Number(y === null) : sign * (x - y);
  });
}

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
