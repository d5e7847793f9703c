import { planKeys, planValues } from '../../core/changes/values.ts';
import type { Plan } from '../../core/changes/plan.ts';
import { choicesOf } from '../../core/games/choices.ts';
import { checkFile } from '../../core/games/files.ts';
import { prepare } from '../../core/games/setup.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Choices } from '../../core/vehicle/choices.ts';
import { readNamed, withNeighbours } from '../inputs.ts';
import { asTyped } from '../names.ts';
import type { OutputOptions } from '../options.ts';
import { note, printBlocks, printJson } from '../output.ts';
import { diffsOf, reachInWords, savePlan, scopeAround, type SharingOptions } from '../planned.ts';
import { allUsed } from '../unused.ts';
import { diagnosticLine } from '../wording.ts';

export interface SetOptions extends OutputOptions, Choices, SharingOptions {
  dryRun?: boolean;
}

/** With a car or a compound chosen, a key is read as `--set` reads it: from inside that entry. */
async function planOf(
  file: SourceFile,
  values: Record<string, string>,
  options: SetOptions,
): Promise<Plan> {
  const scope = await scopeAround([file], options);
  const choices = choicesOf(options);
  if (Object.keys(choices).length === 0) return planKeys(file, values, scope);
  const given = await allUsed(
    await withNeighbours({ files: [file], ...choices }, options.root),
    options.root,
  );
  const { game, setup } = prepare(given);
  const routed = Object.entries(values).map(([key, value]) => {
    const destination = game.route(setup, key);
    const isHere = destination.file.path === file.path;
    return { key: isHere ? destination.key : key, value, isHere };
  });
  if (choices.vehicle !== undefined && routed.every(({ isHere }) => isHere))
    return planValues(given, values, scope);
  return planKeys(file, Object.fromEntries(routed.map(({ key, value }) => [key, value])), scope);
}

/** Such as a misspelt key, which the file takes and the game ignores. */
function reportNewProblems(before: SourceFile, after: SourceFile): void {
  const known = new Set(checkFile(before).map(({ message }) => message));
  for (const found of checkFile(after))
    if (found.severity !== 'info' && !known.has(found.message)) note(diagnosticLine(found));
}

export async function set(
  path: string,
  values: Record<string, string>,
  options: SetOptions,
): Promise<void> {
  const file = await readNamed(path);
  const plan = await planOf(file, values, options);
  const changed = plan.files.length > 0;
  if (!options.dryRun) await savePlan(plan);
  const own = plan.files.find((change) => change.path === file.path);
  if (own) reportNewProblems(file, { path: file.path, text: own.after });
  const { others, spared } = plan;
  if (options.json) printJson({ file: asTyped(file.path), changed, others, spared });
  else if (changed) printBlocks(...diffsOf(plan), reachInWords(plan));
  else printBlocks(`${asTyped(file.path)} already says that`);
}
