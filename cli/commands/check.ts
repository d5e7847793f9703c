import { checkFile } from '../../core/games/files.ts';
import { identify, SETTINGS_KIND } from '../../core/games/index.ts';
import type { Diagnostic, Severity } from '../../core/text/diagnostic.ts';
import { locate } from '../../core/text/source.ts';
import type { ScanProblem } from '../../host/scan.ts';
import { folderAround } from '../inputs.ts';
import { list } from '../listing.ts';
import { asTyped } from '../names.ts';
import type { OutputOptions } from '../options.ts';
import { counted, print, printJson } from '../output.ts';
import { diagnosticLine } from '../wording.ts';

export interface CheckOptions extends OutputOptions {
  root?: string;
  strict?: boolean;
}

const unreadable = ({ file, message, binary }: ScanProblem): Diagnostic => ({
  ...locate({ path: file, text: '' }),
  ...(binary
    ? { severity: 'info', code: 'unknown-file' }
    : { severity: 'error', code: 'unreadable' }),
  message,
});

export async function check(paths: string[], options: CheckOptions): Promise<void> {
  const items = await list(paths);
  const files = items.flatMap((item) => ('file' in item ? [item.file] : []));
  const neighbours = await folderAround(files, options.root);
  const settings = files.find((file) => identify(file)?.kind === SETTINGS_KIND);

  // A folder holds much that is none of our business. A file named twice is checked once.
  const checked = new Map(
    items
      .filter((item) => item.named || 'problem' in item || identify(item.file))
      .map((item) => ['file' in item ? item.file.path : item.problem.file, item]),
  );
  const diagnostics = [...checked.values()].flatMap((item) =>
    'file' in item
      ? checkFile(item.file, neighbours, settings).toSorted(
          (a, b) => a.range.offset - b.range.offset,
        )
      : [unreadable(item.problem)],
  );

  const count = (severity: Severity): number =>
    diagnostics.filter((found) => found.severity === severity).length;
  if (count('error') > 0 || (options.strict && count('warning') > 0)) process.exitCode = 1;

  if (options.json) {
    const plain = diagnostics.map(({ file, line, column, severity, code, message }) => ({
      ...{ file: asTyped(file), line, column },
      ...{ severity, code, message },
    }));
    return printJson({ files: checked.size, diagnostics: plain });
  }
  for (const found of diagnostics) print(diagnosticLine(found));
  const totals = [counted(count('error'), 'error'), counted(count('warning'), 'warning')];
  print(`${counted(checked.size, 'file')}: ${totals.join(', ')}, ${count('info')} info`);
}
