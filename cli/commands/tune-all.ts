import { tuneFleet } from '../../core/analysis/studies/tune-fleet.ts';
import { readFleet } from '../fleet-inputs.ts';
import { asTyped } from '../names.ts';
import { WrongCall } from '../options.ts';
import { printBlocks, printJson } from '../output.ts';
import { freshId, savePlan } from '../planned.ts';
import { aimOf, failWith, planInWords, resultInWords, type TuneOptions } from '../tuning.ts';
import { problemLine } from '../wording.ts';
import { onWorkers } from '../workers.ts';

export async function tuneAll(paths: string[], options: TuneOptions): Promise<void> {
  const { write, shared, force: keepsMisses } = options;
  if (!options.target) throw new WrongCall('Say what to reach, with --target');
  const { request } = await readFleet(paths, options);
  const { vehicles, changes: plan } = await onWorkers(options.threads, (workers) =>
    tuneFleet(workers, {
      ...request,
      ...aimOf(options),
      targets: options.target,
      freshId: freshId(),
      shared,
      keepsMisses,
    }),
  );
  // In a shared edit, a later vehicle can undo what an earlier one reached.
  const isSpoilt = !keepsMisses && vehicles.some((one) => one.isPlanned && !one.tuned?.reached);
  const saved = !!write && !isSpoilt;
  if (saved) await savePlan(plan);
  const left = vehicles.filter(({ isPlanned }) => !isPlanned).map(({ name }) => name);
  if (write && isSpoilt) failWith('Nothing was saved: no shared values reach every target.');
  else if (write && left.length > 0) failWith(`Not reached, and not saved: ${left.join(', ')}.`);
  if (options.json)
    return printJson({
      reached: vehicles.every(({ tuned }) => tuned?.reached),
      vehicles: vehicles.map(({ name, file, vehicle, tuned, problem, isPlanned }) => ({
        ...{ name, file: asTyped(file), vehicle, saved: saved && !!isPlanned },
        ...(tuned ?? { reached: false, problem: problem && problemLine(problem) }),
      })),
      others: plan.others,
    });
  const results = vehicles.map(({ name, tuned, targets = {}, problem }) =>
    [name, tuned && resultInWords(tuned, targets, options), problem && problemLine(problem)]
      .filter(Boolean)
      .join('\n'),
  );
  const verdict = saved ? 'Saved.' : write ? '' : 'Add --write to save this.';
  printBlocks(...results, ...planInWords(plan, verdict));
}
