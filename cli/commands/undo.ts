import { journal } from '../journal.ts';
import { asTyped } from '../names.ts';
import type { OutputOptions } from '../options.ts';
import { print, printJson, section } from '../output.ts';

export async function undo({ json }: OutputOptions): Promise<void> {
  const undone = await journal.undo();
  const files = undone.files.map(({ path, text }) => ({
    file: asTyped(path),
    action: text === undefined ? 'removed' : 'restored',
  }));
  const lines = files.map(({ file, action }) => `${action} ${file}`);
  if (json) printJson({ title: undone.title, files });
  else print(section(`Took back “${undone.title}”`, lines));
}
