import type { Diagnostic } from '../../core/text/diagnostic.ts';
import { applyEdits } from '../../core/text/edits.ts';
import { loadDocument } from '../store/documents.ts';
import { inform, setText, settingsFile, studio, task, tryAction } from '../store/index.ts';

/**
 * The diagnostic may be a keystroke older than the text, and its edits would then land on the wrong
 * characters. So the file is checked again, and the fix taken from what that finds.
 */
export function applyFix({ file: path, code, line }: Diagnostic, title: string): void {
  tryAction(async () => {
    const { text } = await loadDocument(path);
    const checked = await task('check', { paths: [path], settings: settingsFile() });
    const fix = checked[path].diagnostics
      .filter((found) => found.code === code && found.line === line)
      .flatMap(({ fixes = [] }) => fixes)
      .find((found) => found.title === title);
    if (fix && studio().documents[path].text === text) setText(path, applyEdits(text, fix.edits));
    else inform('The text has changed, and that fix no longer applies.');
  });
}
