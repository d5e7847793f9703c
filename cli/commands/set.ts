import { choicesOf } from '../../core/games/choices.ts';
import { checkFile, editFile } from '../../core/games/files.ts';
import { prepare } from '../../core/games/setup.ts';
import { applyEdits } from '../../core/text/edits.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Choices } from '../../core/vehicle/choices.ts';
import { readNamed } from '../inputs.ts';
import { asTyped } from '../names.ts';
import type { OutputOptions } from '../options.ts';
import { note, print, printJson } from '../output.ts';
import { diagnosticLine } from '../wording.ts';
import { diffOf, saveChanges } from '../write.ts';

export interface SetOptions extends OutputOptions, Choices {
  dryRun?: boolean;
}

/** With a car or a compound chosen, a key is read as `--set` reads it: from inside that entry. */
function keyInFile(file: SourceFile, key: string, choices: Choices): string {
  if (Object.keys(choices).length === 0) return key;
  const { game, setup } = prepare({ files: [file], ...choices });
  const destination = game.route(setup, key);
  return destination.file.path === file.path ? destination.key : key;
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
  const original = await readNamed(path);
  let file: SourceFile = original;
  for (const [key, value] of Object.entries(values)) {
    const edits = editFile(file, keyInFile(file, key, choicesOf(options)), value);
    file = { path: file.path, text: applyEdits(file.text, edits) };
  }

  const changed = file.text !== original.text;
  if (changed && !options.dryRun)
    await saveChanges({
      title: `Set ${Object.keys(values).join(', ')}`,
      files: [{ path: file.path, before: original.text, after: file.text }],
    });
  if (changed) reportNewProblems(original, file);
  if (options.json) printJson({ file: asTyped(file.path), changed });
  else print(changed ? diffOf(original, file.text) : `${asTyped(file.path)} already says that`);
}
