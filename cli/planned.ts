import { planEdits, type PlannedEdit } from '../core/games/plan-edits.ts';
import { isBuiltIn } from '../core/text/built-in.ts';
import { InputError } from '../core/text/input-error.ts';
import { baseName } from '../core/text/paths.ts';
import type { Setup } from '../core/vehicle/game.ts';
import { saveChanges } from './write.ts';

/** What was given with `--set` is written too, so that the files give the figures that were printed. */
export function editsFor(setup: Setup, values: Record<string, number>): PlannedEdit[] {
  const texts = Object.entries(values).map(([key, value]) => [key, String(value)] as const);
  return planEdits(setup, { ...setup.set, ...Object.fromEntries(texts) });
}

/** Saves nothing unless every file is on disk, and still as it was read. */
export async function savePlanned(edits: readonly PlannedEdit[]): Promise<void> {
  for (const { file } of edits) {
    if (isBuiltIn(file.path))
      throw new InputError(
        `Nothing was saved: some values belong in ${baseName(file.path)}, which is built in. Give a file of your own in its place, or pass the values to \`export\` with --set`,
      );
  }
  const files = edits.map(({ file, text }) => ({
    path: file.path,
    before: file.text,
    after: text,
  }));
  await saveChanges({ title: 'Save the values found', files });
}
