import { attempt, unwrap } from '../core/analysis/outcome.ts';
import { planValues } from '../core/changes/values.ts';
import type { Setup } from '../core/vehicle/game.ts';
import type { OutputOptions } from './options.ts';
import { printBlocks, printJson } from './output.ts';
import { savePlan, scopeAround, type SharingOptions } from './planned.ts';
import { failWith, planInWords } from './tuning.ts';
import { problemLine } from './wording.ts';

export interface SavingOptions extends SharingOptions, OutputOptions {
  write?: boolean;
  force?: boolean;
}

/** Prints what a study found for one vehicle, with its edit, and saves that if it was asked to and may. */
export async function deliver(
  setup: Setup,
  found: Record<string, string>,
  title: string,
  options: SavingOptions,
  { json, words }: { json: { reached: boolean }; words: string[] },
): Promise<void> {
  // What `--set` gave is written too, so that the files give the figures that are printed.
  const values = { ...setup.set, ...found };
  const scope = await scopeAround(setup.files, options);
  const isWorthSaving = json.reached || !!options.force;
  const saved = !!options.write && isWorthSaving;
  const planned = attempt(() => planValues(setup, values, scope));
  if (saved) await savePlan({ ...unwrap(planned), title });
  else if (options.write) failWith('Nothing was saved. Add --force to save the nearest result.');

  const plan = planned.ok ? planned.value : undefined;
  if (options.json) return printJson({ ...json, saved, others: plan?.others ?? [] });
  const flags = isWorthSaving ? '--write' : '--write --force';
  const verdict = saved ? 'Saved.' : options.write ? '' : `Add ${flags} to save this.`;
  printBlocks(
    ...words,
    ...(planned.ok ? planInWords(planned.value, verdict) : [problemLine(planned.problem)]),
  );
}
