import { metricSpec } from '../../drives/metrics.ts';
import { InputError } from '../../text/input-error.ts';
import { stemOf } from '../../text/paths.ts';
import { didYouMean } from '../../text/suggest.ts';
import type { Measurement } from '../measure.ts';
import { isSameSpeed } from '../one-speed.ts';
import { attempt } from '../outcome.ts';
import { groupedBy } from './fleet-batches.ts';
import { idOf, labelsOf, type FleetRow, type Identity } from './fleet-rows.ts';
import { classNamed } from './performance.ts';
import type { AskedTargets, Target } from './read-target.ts';
import type { Sheet, SheetRow } from './targets-sheet.ts';
import { refuseNonsense } from './targets.ts';
import { figuresAmong, type OwnAim } from './tune-fleet.ts';

// Which vehicles the rows of a sheet mean, and what they ask of each.

/** A vehicle, with what the fleet found of it if it was driven. */
type Candidate = Identity & Partial<Omit<FleetRow, 'problem'>>;

const folded = (text = ''): string => text.normalize().toLowerCase().replaceAll('\\', '/');

/** What a fleet must take before the sheet can be understood, if anything. */
export function metricsToCompare({ isReport, rows }: Sheet): Measurement['metrics'] {
  if (!isReport && !rows.some((row) => !row.vehicle && classNamed(row.class))) return undefined;
  const names = [...new Set(rows.flatMap(({ targets }) => Object.keys(targets)))];
  return isReport && names.some((name) => !metricSpec(name)?.headline) ? names : 'headline';
}

/** A spreadsheet keeps about ten digits of a figure that nobody touched. */
const UNTOUCHED_WITHIN = 1e-7;

/**
 * Targets that were typed over a fleet's figures. One that is as it was is no target. A stop was taken
 * from the fleet's common speed, and is tuned from the vehicle's own, so it changes by the same share.
 */
export function typedOver(now: Candidate, typed: AskedTargets): AskedTargets {
  const changed = Object.entries(typed).flatMap(([metric, target]): [string, Target][] => {
    const present = now.metrics?.[metric];
    if (typeof target !== 'number' || typeof present !== 'number') return [[metric, target]];
    if (Math.abs(target - present) <= UNTOUCHED_WITHIN * Math.abs(present)) return [];
    return [[metric, now.stopSpeeds?.[metric] ? { times: target / present } : target]];
  });
  return Object.fromEntries(changed);
}

function aimOf(row: SheetRow, now: Candidate, { isReport }: Sheet): OwnAim {
  // Beside a vehicle, a class that isn't its own says where it is to go.
  const isMove = row.vehicle && row.class && folded(row.class) !== folded(now.class);
  const moved = isMove ? classNamed(row.class) : undefined;
  if (isMove && !moved)
    throw new InputError(
      `"${row.class}" is neither the class of ${now.name} nor a performance class`,
    );
  const rating = [row.performanceIndex, row.performanceClass, moved].find(
    (one) =>
      one !== undefined &&
      !(isReport && [now.performanceIndex, now.performanceClass].includes(one)),
  );
  const stopsFrom = now.stopSpeeds?.brakingDistance;
  if (
    'brakingDistance' in row.targets &&
    row.stopsFrom &&
    stopsFrom &&
    !isSameSpeed(row.stopsFrom, stopsFrom)
  )
    throw new InputError(
      'The sheet’s stops were taken from another speed than this fleet’s. Delete its braking distances, or save the fleet’s CSV again',
    );
  const targets = isReport ? typedOver(now, row.targets) : row.targets;
  refuseNonsense(figuresAmong(targets));
  return { targets, rating };
}

/** Finds the vehicles of a row. Throws `InputError` for a name that is unknown, or that several have. */
function finderAmong(all: readonly Candidate[]): (row: SheetRow) => Candidate[] {
  const labels = labelsOf(all);
  const indexBy = (nameOf: (one: Candidate, i: number) => string | null | undefined) => {
    const named = all.map((one, i) => ({ one, name: folded(nameOf(one, i) ?? '') }));
    const groups = groupedBy(named, ({ name }) => name);
    return new Map(groups.map((group) => [group[0].name, group.map(({ one }) => one)]));
  };
  const byName = [
    indexBy((_, i) => labels[i]),
    indexBy(({ name }) => name),
    indexBy(({ vehicle, file }) => vehicle ?? stemOf(file)),
  ];
  const byClass = [indexBy((one) => one.class), indexBy((one) => one.performanceClass)];
  const unknown = (noun: string, name: string, known: string[]): InputError => {
    const near = didYouMean(name, known);
    return new InputError(`There is no ${noun} "${name}"${near ? `. Did you mean ${near}?` : ''}`);
  };

  return (row) => {
    if (!row.vehicle && !row.class) throw new InputError('The row names no vehicle and no class');
    const indices = row.vehicle ? byName : byClass;
    const found = indices.map((index) => index.get(folded(row.vehicle || row.class))).find(Boolean);
    if (!row.vehicle) {
      if (found || classNamed(row.class)) return found ?? [];
      throw unknown(
        'class',
        row.class,
        all.flatMap((one) => one.class ?? []),
      );
    }
    if (!found) throw unknown('vehicle', row.vehicle, labels);
    if (found.length === 1) return found;
    const end = `/${folded(row.file).replace(/^(\.*\/)+/, '')}`;
    const inFile = found.filter(({ file }) => `/${folded(file)}`.endsWith(end));
    if (inFile.length > 0) return inFile;
    const [first, second] = found.map((one) => labels[all.indexOf(one)]);
    throw new InputError(
      `${found.length} vehicles are named "${row.vehicle}". Say which, as in "${first}" or "${second}"`,
    );
  };
}

export const isEmptyAim = ({ targets, rating }: OwnAim): boolean =>
  rating === undefined && Object.keys(targets).length === 0;

/** By `idOf`. A vehicle's own row holds over that of its class. Throws `InputError` with the line. */
export function aimsOf(sheet: Sheet, vehicles: readonly Candidate[]): Map<string, OwnAim> {
  const find = finderAmong(vehicles);
  const aims = new Map<string, OwnAim>();
  const lines = new Map<string, number>();
  const enter = (row: SheetRow): void => {
    const isBlank = isEmptyAim({ ...row, rating: row.performanceIndex ?? row.performanceClass });
    // A report has a row, with no figures, for each file that couldn't be read.
    if (isBlank && sheet.isReport && !classNamed(row.class)) return;
    for (const one of find(row)) {
      const [id, aim] = [idOf(one), aimOf(row, one, sheet)];
      if (isEmptyAim(aim)) continue;
      const subject = `${row.vehicle ? '' : folded(row.class)} ${id}`;
      if (lines.has(subject))
        throw new InputError(
          `Line ${lines.get(subject)} has targets for ${row.vehicle || row.class} too`,
        );
      lines.set(subject, row.line);
      const { targets, rating } = aims.get(id) ?? {};
      aims.set(id, { targets: { ...targets, ...aim.targets }, rating: aim.rating ?? rating });
    }
  };
  for (const row of sheet.rows.toSorted((a, b) => Number(!!a.vehicle) - Number(!!b.vehicle))) {
    const outcome = attempt(() => enter(row));
    if (!outcome.ok)
      throw new InputError(outcome.problem.message, { file: sheet.path, line: row.line });
  }
  if (aims.size === 0)
    throw new InputError(
      sheet.isReport
        ? 'No figure differs from what the vehicles do now'
        : 'The sheet has no target',
      { file: sheet.path },
    );
  return aims;
}
