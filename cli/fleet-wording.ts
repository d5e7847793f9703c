import { byFinding, keysIn, type FleetRow } from '../core/analysis/studies/fleet-rows.ts';
import { CLASSES_IN_WORDS, indexFormula } from '../core/analysis/studies/performance.ts';
import { WHY_ESTIMATED } from '../core/drives/figures.ts';
import type { SpeedUnit } from '../core/text/units.ts';
import { section, table } from './output.ts';
import { cellOf, findingLine, headingOf, problemLine, withheldIn } from './wording.ts';

/** Rows with the same results, which one line stands for. */
type Fold = readonly FleetRow[];

const nameOf = ([{ label }, ...others]: Fold): string =>
  others.length > 0 ? `${label} +${others.length}` : label;

const isRated = (row: FleetRow): boolean => typeof row.performanceIndex === 'number';

function fleetTable(folds: readonly Fold[], names: readonly string[], speed: SpeedUnit): string {
  const rows = folds.map(([first]) => first);
  const keys = keysIn(rows);
  const hasIndex = rows.some(isRated);
  const ratingOf = (row: FleetRow): string =>
    isRated(row) ? `${row.performanceIndex} ${row.performanceClass}` : '–';
  const heading = names.map((name) => `${headingOf(name, rows, speed)} `);
  return table('llr', [
    ['', 'Class', ...heading, ...(hasIndex ? ['Index'] : []), ...keys],
    ...rows.map((row, i) => [
      nameOf(folds[i]),
      [row.class, row.estimated && '≈'].filter(Boolean).join(' '),
      ...names.map((name) => cellOf(name, row, speed) + (row.outliers.includes(name) ? '*' : ' ')),
      ...(hasIndex ? [ratingOf(row)] : []),
      ...keys.map((key) => String(row.keys?.[key] ?? '–')),
    ]),
  ]);
}

/** With more vehicles than this, a kind of warning is given in full for the first few only. */
const MOST_LISTED = 5;

/** Each kind of warning, or the one kind that was asked for. */
function findingsInWords(folds: readonly Fold[], only: string | undefined): string[] {
  const foldOf = new Map(folds.flatMap((fold) => fold.map((row) => [row, fold] as const)));
  const groups = byFinding(folds.flat()).filter(({ code, severity }) =>
    only === undefined ? severity === 'warning' : code === only,
  );
  return groups.map(({ code, rows }) => {
    const firsts = rows.filter((row) => foldOf.get(row)?.[0] === row);
    const listed = only === undefined ? firsts.slice(0, MOST_LISTED) : firsts;
    const lines = listed.flatMap((row) =>
      row.findings
        .filter((finding) => finding.code === code)
        .map((one) => `${nameOf(foldOf.get(row) ?? [row])}, ${one.drive}: ${findingLine(one)}`),
    );
    const more = listed.length < firsts.length ? [`… For all of them, add --finding ${code}.`] : [];
    return section(`${code} (${rows.length})`, [...lines, ...more]);
  });
}

/** The table, and what is said under it. */
export function fleetInWords(
  folds: readonly Fold[],
  names: readonly string[],
  speed: SpeedUnit,
  finding?: string,
): string[] {
  const rows = folds.flat();
  const legend = [
    rows.length > folds.length && '+N: N more have the same results. --no-fold lists them.',
    rows.some(({ outliers }) => outliers.some((name) => names.includes(name))) &&
      '* Far from the rest of its class.',
    rows.some(({ estimated }) => estimated) && `≈ Estimated: ${WHY_ESTIMATED}.`,
    rows.some(isRated) && `Index = ${indexFormula(speed)}.\nIts classes: ${CLASSES_IN_WORDS}.`,
  ];
  return [
    fleetTable(folds, names, speed),
    legend.filter(Boolean).join('\n'),
    withheldIn(rows, names).join('\n'),
    ...findingsInWords(folds, finding),
    section(
      'Driven, but the game won’t load them',
      rows.flatMap(({ label, rejected }) => (rejected ? `${label}: ${rejected}` : [])),
    ),
    section(
      'Not driven',
      rows.flatMap(({ label, problem }) => (problem ? `${label}: ${problemLine(problem)}` : [])),
    ),
  ];
}
