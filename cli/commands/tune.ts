import { attempt, unwrap } from '../../core/analysis/outcome.ts';
import { absoluteTargets } from '../../core/analysis/studies/read-target.ts';
import { textsOf } from '../../core/analysis/studies/study.ts';
import { tune } from '../../core/analysis/studies/tune.ts';
import { planValues } from '../../core/changes/values.ts';
import { baseName } from '../../core/text/paths.ts';
import { readDrive, readSetup } from '../inputs.ts';
import { WrongCall } from '../options.ts';
import { printBlocks, printJson } from '../output.ts';
import { savePlan, scopeAround } from '../planned.ts';
import { aimOf, failWith, planInWords, resultInWords, type TuneOptions } from '../tuning.ts';
import { allUsed, noteMissingControls } from '../unused.ts';
import { problemLine } from '../wording.ts';
import { onWorkers } from '../workers.ts';
import { tuneAll } from './tune-all.ts';

export async function tuneToTargets(paths: string[], options: TuneOptions): Promise<void> {
  if (options.all) return tuneAll(paths, options);
  if (options.targets !== undefined) throw new WrongCall('--targets needs --all');
  if (options.class !== undefined) throw new WrongCall('--class needs --all');
  const asked = options.target;
  if (!asked) throw new WrongCall('Say what to reach, with --target');
  const setup = await allUsed(await readSetup(paths, options), options.root);
  noteMissingControls([setup], await readDrive(options.drive));
  const drive = await readDrive(options.drive);
  const { targets, tuned } = await onWorkers(options.threads, async (workers) => {
    const targets = await absoluteTargets(workers, setup, asked, drive);
    return { targets, tuned: await tune(workers, { setup, drive, targets, ...aimOf(options) }) };
  });
  // What `--set` gave is written too, so that the files give the figures that are printed.
  const values = { ...setup.set, ...textsOf(tuned.values) };
  const scope = await scopeAround(setup.files, options);
  const isWorthSaving = tuned.reached || !!options.force;
  const saved = !!options.write && isWorthSaving;
  const planned = attempt(() => planValues(setup, values, scope));
  if (saved) await savePlan({ ...unwrap(planned), title: `Tune ${baseName(paths[0])}` });
  else if (options.write) failWith('Nothing was saved. Add --force to save the nearest result.');

  const plan = planned.ok ? planned.value : undefined;
  if (options.json) return printJson({ ...tuned, targets, saved, others: plan?.others ?? [] });
  const flags = isWorthSaving ? '--write' : '--write --force';
  const verdict = saved ? 'Saved.' : options.write ? '' : `Add ${flags} to save this.`;
  printBlocks(
    resultInWords(tuned, targets, options),
    ...(planned.ok ? planInWords(planned.value, verdict) : [problemLine(planned.problem)]),
  );
}
