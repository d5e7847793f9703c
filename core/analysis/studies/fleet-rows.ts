import type { FolderEntry } from '../../vehicle/game.ts';
import type { Audited } from '../audit.ts';
import { toCsv, withheldColumn } from '../csv.ts';
import type { KeyValues } from '../key-values.ts';
import type { Problem } from '../outcome.ts';
import { groupedBy } from './fleet-batches.ts';
import type { Rating } from './performance.ts';

// A fleet's rows, and the ways in which the terminal and the window both arrange them.

export type Identity = Pick<FolderEntry, 'name' | 'file' | 'vehicle'>;

/** A vehicle that can't be driven has a problem, and no metrics. */
export interface FleetRow
  extends Identity, Pick<FolderEntry, 'class' | 'type'>, Audited, Partial<Rating> {
  /** The name, with what tells it from others of that name. */
  label: string;
  problem?: Problem;
  /** Why the game won't load it, though it could be driven here. */
  rejected?: string;
  /** No findings were sought, so having none says nothing. */
  unaudited?: boolean;
  /** The metrics in which it lies far from the rest of its class. */
  outliers: string[];
  /** The keys that were asked for as columns. */
  keys?: KeyValues;
}

export const idOf = ({ file, vehicle }: Identity): string => JSON.stringify([file, vehicle]);

/** Each one's name, and where that is shared, as much of the end of its path as tells it apart. */
export function labelsOf(all: readonly Identity[]): string[] {
  const labels = new Map<Identity, string>();
  for (const namesakes of groupedBy(all, ({ name }) => name).filter(({ length }) => length > 1)) {
    const places = namesakes.map(({ name, file, vehicle = name }) => [
      ...file.split(/[\\/]/),
      ...(vehicle === name ? [] : [vehicle]),
    ]);
    const endsOf = (depth: number): string[] =>
      places.map((parts) => parts.slice(-depth).join('/'));
    const distinct = new Set(endsOf(Infinity)).size;
    let depth = 1;
    while (new Set(endsOf(depth)).size < distinct) depth++;
    endsOf(depth).forEach((end, i) => labels.set(namesakes[i], `${namesakes[i].name} (${end})`));
  }
  return all.map((one) => labels.get(one) ?? one.name);
}

export const warningsOf = ({ findings }: Pick<FleetRow, 'findings'>): string[] => [
  ...new Set(findings.filter(({ severity }) => severity === 'warning').map(({ code }) => code)),
];

/** Equal for rows that a table would show alike, but for their names. */
export const resultOf = (row: FleetRow): string =>
  JSON.stringify([
    [row.class, row.metrics, row.withheld, warningsOf(row), row.keys, !row.rejected, row.estimated],
    row.problem && idOf(row),
  ]);

export interface FindingGroup<Row> {
  code: string;
  severity: 'warning' | 'info';
  rows: Row[];
}

/** Who has each kind of finding: warnings first, then the commonest. Of a kind that warns, only those warned. */
export function byFinding<Row extends FleetRow>(rows: readonly Row[]): FindingGroup<Row>[] {
  const all = rows.flatMap((row) => row.findings.map((finding) => ({ row, ...finding })));
  const groups = groupedBy(all, ({ code }) => code).map((found) => {
    const { code, severity } = found.find((one) => one.severity === 'warning') ?? found[0];
    const own = found.filter((one) => one.severity === severity).map(({ row }) => row);
    return { code, severity, rows: [...new Set(own)] };
  });
  const rank = ({ severity }: FindingGroup<Row>): number => Number(severity === 'info');
  return groups.sort((a, b) => rank(a) - rank(b) || b.rows.length - a.rows.length);
}

export const metricsIn = (rows: readonly FleetRow[]): string[] => [
  ...new Set(rows.flatMap(({ metrics }) => Object.keys(metrics))),
];

export const keysIn = (rows: readonly FleetRow[]): string[] =>
  Object.keys(rows.find(({ keys }) => keys)?.keys ?? {});

/** In SI units. */
export function fleetToCsv(
  rows: readonly FleetRow[],
  names: readonly string[],
  heading = (name: string): string => name,
): string {
  const withheld = withheldColumn(rows, names);
  const keys = keysIn(rows);
  const rating = (['performanceIndex', 'performanceClass'] as const).filter((name) =>
    rows.some((row) => name in row),
  );
  return toCsv(
    [
      ...['name', 'file', 'class', ...names.map(heading), 'outliers', 'problem'],
      ...['findings', 'estimated', 'stopsFrom', ...rating, ...keys, ...withheld.heading],
    ],
    rows.map((row) => [
      row.name,
      row.file,
      row.class,
      ...names.map((name) => row.metrics[name]),
      row.outliers.filter((name) => names.includes(name)).join(' '),
      row.problem?.message ?? row.rejected,
      row.unaudited ? 'not sought' : warningsOf(row).join(' '),
      row.estimated ? 'yes' : '',
      row.stopSpeeds.brakingDistance,
      ...rating.map((name) => row[name]),
      ...keys
        .map((key) => row.keys?.[key])
        .map((value) => (typeof value === 'boolean' ? String(value) : value)),
      ...withheld.cellOf(row),
    ]),
  );
}
