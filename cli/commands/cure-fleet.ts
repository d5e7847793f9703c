import { cureFleet } from '../../core/analysis/studies/cure-fleet.ts';
import { idOf, type FleetRow } from '../../core/analysis/studies/fleet-rows.ts';
import type { FleetRequest } from '../../core/analysis/studies/fleet.ts';
import { freshId } from '../../host/fresh-id.ts';
import { asTyped } from '../names.ts';
import type { StudyOptions } from '../options.ts';
import { printBlocks, printJson, section } from '../output.ts';
import { savePlan } from '../planned.ts';
import { failWith, planInWords } from '../tuning.ts';
import { findingLine, problemLine } from '../wording.ts';
import { onWorkers } from '../workers.ts';

export interface CureOptions extends StudyOptions {
  write?: boolean;
}

/** `rows` are the vehicles that have the finding. */
export async function cureAll(
  request: FleetRequest,
  rows: readonly FleetRow[],
  code: string,
  options: CureOptions,
): Promise<void> {
  const labels = new Map(rows.map((row) => [idOf(row), row.label]));
  const entries = request.entries.filter((entry) => labels.has(idOf(entry)));
  const { vehicles, changes } = await onWorkers(options.threads, (workers) =>
    cureFleet(workers, { ...request, entries, code, freshId: freshId() }),
  );
  const saved = !!options.write;
  if (saved) await savePlan(changes);
  const named = vehicles.map((one) => ({ ...one, label: labels.get(idOf(one)) ?? one.name }));
  const left = named.filter(({ cure }) => !cure).map(({ label }) => label);
  if (saved && left.length > 0) failWith(`Not cured: ${left.join(', ')}.`);
  if (options.json)
    return printJson({
      cured: left.length === 0,
      vehicles: named.map(({ file, cure, problem, ...identity }) => ({
        ...{ ...identity, file: asTyped(file), cured: !!cure, saved: saved && !!cure },
        ...{ ...cure, problem: problem && problemLine(problem) },
      })),
      others: changes.others,
    });

  const cures = named.flatMap(({ label, cure }) => (cure ? { label, ...cure } : []));
  const inWords = (values: Record<string, string>): string =>
    Object.entries(values)
      .map((pair) => pair.join(' '))
      .join(', ');
  printBlocks(
    section(
      'Cured, and driven again as proof',
      cures.map(({ label, values }) => `${label}: ${inWords(values)}`),
    ),
    section(
      'New warnings',
      cures.flatMap(({ label, findings }) =>
        findings.map((one) => `${label}: ${findingLine(one)}`),
      ),
    ),
    section(
      'Not cured',
      named.flatMap(({ label, problem }) => (problem ? `${label}: ${problemLine(problem)}` : [])),
    ),
    ...planInWords(changes, saved ? 'Saved.' : 'Add --write to save this.'),
  );
}
