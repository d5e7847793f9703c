import { checkFile, isOfInterest } from '../../core/games/files.ts';
import { identify, SETTINGS_KIND } from '../../core/games/index.ts';
import type { Diagnostic, Severity } from '../../core/text/diagnostic.ts';
import { locate } from '../../core/text/source.ts';
import type { ScanProblem } from '../../host/scan.ts';
import {
  codeTest,
  foldedLines,
  isAtLeast,
  pathsWanted,
  type CheckFilter,
} from '../check-filter.ts';
import { folderAround } from '../inputs.ts';
import { list } from '../listing.ts';
import { asTyped } from '../names.ts';
import type { OutputOptions } from '../options.ts';
import { counted, print, printJson } from '../output.ts';
import { diagnosticLine } from '../wording.ts';

export interface CheckOptions extends OutputOptions, CheckFilter {
  root?: string;
  strict?: boolean;
}

const unreadable = ({ file, message }: ScanProblem): Diagnostic => ({
  ...locate({ path: file, text: '' }),
  severity: 'error',
  code: 'unreadable',
  message,
});

export async function check(paths: string[], options: CheckOptions): Promise<void> {
  const isWanted = codeTest(options);
  const items = await list(paths);
  const files = items.flatMap((item) => ('file' in item ? [item.file] : []));
  const neighbours = await folderAround(files, options.root);
  const settings = files.find((file) => identify(file)?.kind === SETTINGS_KIND);

  // A folder holds much that is none of our business. A file named twice is checked once.
  const ours = new Map(
    items
      .filter((item) => item.named || 'problem' in item || identify(item.file))
      .map((item) => ['file' in item ? item.file.path : item.problem.file, item]),
  );
  const checked = pathsWanted([...ours.keys()], options).flatMap((path) => ours.get(path) ?? []);
  const diagnostics = checked
    .filter((item) => item.named || 'problem' in item || isOfInterest(item.file))
    .flatMap((item) =>
      'file' in item
        ? checkFile(item.file, neighbours, settings).toSorted(
            (a, b) => a.range.offset - b.range.offset,
          )
        : [unreadable(item.problem)],
    )
    .filter(isWanted);

  const count = (severity: Severity): number =>
    diagnostics.filter((found) => found.severity === severity).length;
  if (count('error') > 0 || (options.strict && count('warning') > 0)) process.exitCode = 1;

  if (options.json) {
    const listed = diagnostics.filter((found) => isAtLeast(options.severity ?? 'info', found));
    const plain = listed.map(({ file, line, column, severity, code, message }) => ({
      ...{ file: asTyped(file), line, column },
      ...{ severity, code, message },
    }));
    return printJson({ files: checked.length, diagnostics: plain });
  }

  // To name a code is to ask for all of it, and to name a file is to ask whether it was understood.
  const least = options.severity ?? (options.code ? 'info' : 'warning');
  const isOfNamed = ({ code, file }: Diagnostic) =>
    code === 'unknown-file' && ours.get(file)?.named;
  const listed = diagnostics.filter((found) => isAtLeast(least, found) || isOfNamed(found));
  const isFolded = options.fold && !options.code;
  for (const line of isFolded ? foldedLines(listed) : listed.map(diagnosticLine)) print(line);
  const hint = listed.length < diagnostics.length ? ' (--severity info lists them all)' : '';
  const totals = [counted(count('error'), 'error'), counted(count('warning'), 'warning')];
  print(`${counted(checked.length, 'file')}: ${totals.join(', ')}, ${count('info')} info${hint}`);
}
