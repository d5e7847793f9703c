import { idOf, labelsOf } from '../../core/analysis/studies/fleet-rows.ts';
import { fleet, type FleetRequest } from '../../core/analysis/studies/fleet.ts';
import { aimsOf, metricsToCompare } from '../../core/analysis/studies/sheet-aims.ts';
import type { Workers } from '../../core/analysis/studies/study.ts';
import { readSheet, type Sheet } from '../../core/analysis/studies/targets-sheet.ts';
import { tuneFleet, type FleetTuneRequest } from '../../core/analysis/studies/tune-fleet.ts';
import { freshId } from '../../host/fresh-id.ts';
import { readFleet } from '../fleet-inputs.ts';
import { readNamed } from '../inputs.ts';
import { asTyped } from '../names.ts';
import { WrongCall } from '../options.ts';
import { printBlocks, printJson } from '../output.ts';
import { savePlan } from '../planned.ts';
import { aimOf, failWith, planInWords, resultInWords, type TuneOptions } from '../tuning.ts';
import { problemLine } from '../wording.ts';
import { onWorkers } from '../workers.ts';

/** The vehicles, each with what the sheet asks of it. */
async function withAims(
  workers: Workers,
  request: FleetRequest,
  sheet: Sheet,
): Promise<FleetTuneRequest['entries']> {
  const metrics = metricsToCompare(sheet);
  const vehicles = metrics
    ? await fleet(workers, { ...request, metrics, figuresOnly: true })
    : request.entries;
  const aims = aimsOf(sheet, vehicles);
  return request.entries.map((entry) => ({ ...entry, aim: aims.get(idOf(entry)) }));
}

export async function tuneAll(paths: string[], options: TuneOptions): Promise<void> {
  const { write, shared, force: keepsMisses } = options;
  const { target: targets } = options;
  const sheet =
    options.targets === undefined ? undefined : readSheet(await readNamed(options.targets));
  if (!targets && !sheet) throw new WrongCall('Say what to reach, with --target or --targets');
  const { request } = await readFleet(paths, options);
  const { vehicles, changes: plan } = await onWorkers(options.threads, async (workers) => {
    const all: FleetTuneRequest['entries'] = sheet
      ? await withAims(workers, request, sheet)
      : request.entries;
    const entries = all.filter(({ aim }) => aim ?? targets);
    const scope = { freshId: freshId(), shared, keepsMisses };
    return tuneFleet(workers, { ...request, ...aimOf(options), ...scope, entries, targets });
  });
  // In a shared edit, a later vehicle can undo what an earlier one reached.
  const isSpoilt = !keepsMisses && vehicles.some((one) => one.isPlanned && !one.tuned?.reached);
  const saved = !!write && !isSpoilt;
  if (saved) await savePlan(plan);
  const labels = labelsOf(vehicles);
  const left = labels.filter((_, i) => !vehicles[i].isPlanned);
  if (write && isSpoilt) failWith('Nothing was saved: no shared values reach every target.');
  else if (write && left.length > 0) failWith(`Not reached, and not saved: ${left.join(', ')}.`);
  if (options.json)
    return printJson({
      reached: vehicles.every(({ tuned }) => tuned?.reached),
      vehicles: vehicles.map(
        ({ name, file, vehicle, targets, rating, tuned, problem, isPlanned }) => ({
          ...{
            name,
            file: asTyped(file),
            vehicle,
            targets,
            ...rating,
            saved: saved && !!isPlanned,
          },
          ...(tuned ?? { reached: false, problem: problem && problemLine(problem) }),
        }),
      ),
      others: plan.others,
    });
  const results = vehicles.map(({ tuned, targets = {}, rating, problem }, i) =>
    [
      labels[i],
      tuned && resultInWords(tuned, targets, options),
      rating?.performanceIndex &&
        `Index ${rating.performanceIndex}, class ${rating.performanceClass}.`,
      problem && problemLine(problem),
    ]
      .filter(Boolean)
      .join('\n'),
  );
  const verdict = saved ? 'Saved.' : write ? '' : 'Add --write to save this.';
  printBlocks(...results, ...planInWords(plan, verdict));
}
