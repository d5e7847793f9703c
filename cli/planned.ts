import { planEdits, type PlannedEdit } from '../core/games/plan-edits.ts';
import { isBuiltIn } from '../core/text/built-in.ts';
import { InputError } from '../core/text/input-error.ts';
import { baseName } from '../core/text/paths.ts';
import type { Setup } from '../core/vehicle/game.ts';
import { readTextFile } from '../host/text-file.ts';
import { saveEdited } from './write.ts';

/** What was given with `--set` is written too, so that the files give the figures that were printed. */
export function editsFor(setup: Setup, values: Record<string, number>): PlannedEdit[] {
  const texts = Object.entries(values).map(([key, value]) => [key, String(value)] as const);
  return planEdits(setup, { ...setup.set, ...Object.fromEntries(texts) });
}

/** Saves nothing unless every file is on disk, and still as it was read. */
export async function savePlanned(edits: readonly PlannedEdit[]): Promise<void> {
  const saves = [];
  for (const { file, text } of edits) {
    if (isBuiltIn(file.path))
      throw new InputError(
        `Nothing was saved: some values belong in ${baseName(file.path)}, which is built in. Give a file of your own in its place, or pass the values to \`export\` with --set`,
      );
    const onDisk = await readTextFile(file.path);
    if (onDisk.text !== file.text)
      throw new InputError('Nothing was saved: it changed meanwhile', { file: file.path });
    if (!onDisk.lossless)
      throw new InputError('Nothing was saved: it has bytes that aren’t valid text', {
        file: file.path,
      });
    saves.push({ onDisk, text });
  }
  for (const { onDisk, text } of saves) await saveEdited(onDisk, text);
}
