import { memoize } from 'es-toolkit';
import { matcherOf } from '../../../formats/manifest/glob.ts';
import type { DataFile } from '../../../formats/manifest/read.ts';
import { Reporter, type Diagnostic, type QuickFix } from '../../../text/diagnostic.ts';
import type { TextEdit } from '../../../text/edits.ts';
import { baseName } from '../../../text/paths.ts';
import { endOf, lineEndOf, rangeBetween, type SourceFile } from '../../../text/source.ts';
import { didYouMean } from '../../../text/suggest.ts';
import { dataFilesBelow, dataTypeOf, pathInResource, resourceOf } from '../pack/resources.ts';
import { DIAGNOSTICS, type Report } from './catalogue.ts';
import { removal } from './fixes.ts';

const quoted = (path: string): string => `'${path.replace(/['\\]/g, '\\$&')}'`;

/** A `file` line above a `data_file`’s. */
const sending = ({ text }: SourceFile, { offset }: DataFile, path: string): TextEdit => ({
  offset,
  length: 0,
  text: `file ${quoted(path)}${lineEndOf(text)}`,
});

/** Puts the right path wherever the wrong one stands. */
function redirection(manifest: SourceFile, line: DataFile, meant: string): QuickFix {
  const { files, wanted, sends } = resourceOf(manifest);
  const isOwn = wanted.every((other) => other === line || other.pattern !== line.pattern);
  const listed = files.filter(({ pattern }) => isOwn && pattern === line.pattern);
  const edits = [...listed, line].map(({ range }) => ({ ...range, text: quoted(meant) }));
  const isSent = listed.length > 0 || sends(meant);
  return {
    title: `Write ${meant}`,
    edits: isSent ? edits : [sending(manifest, line, meant), ...edits],
  };
}

/** `paths` are those of the resource’s files of this line’s type. */
function checkLine(report: Report, line: DataFile, paths: readonly string[]): void {
  const { file } = report;
  const { names, sends } = resourceOf(file);
  const { pattern, range, type, offset } = line;
  const found = paths.filter(matcherOf([pattern]));
  const unsent = found.find((path) => !sends(path));
  if (unsent !== undefined) {
    const message = `${unsent} isn’t listed under files, so players never get it.`;
    const fix = { title: 'List it', edits: [sending(file, line, pattern)] };
    report.report('manifest-not-sent', range, message, fix);
  }
  if (found.length > 0) return;

  const left = paths.filter((path) => !names.get(type)?.(path));
  const namesakes = left.filter(
    (path) => baseName(path).toLowerCase() === baseName(pattern).toLowerCase(),
  );
  const meant =
    left.length === 1
      ? left[0]
      : (didYouMean(pattern, left) ?? (namesakes.length === 1 ? namesakes[0] : undefined));
  const written = file.text.slice(offset, endOf(range));
  const isPlain = /^data_file\s*(['"])\w+\1\s*['"][^'"]*['"]$/.test(written);
  const fixes = meant
    ? [redirection(file, line, meant)]
    : isPlain
      ? [removal(file, rangeBetween(offset, endOf(range)), 'Remove the line')]
      : [];
  const message = `The resource has no ${type} at ${pattern}.${meant ? ` Did you mean ${meant}?` : ''}`;
  report.report('manifest-wrong-path', range, message, ...fixes);
}

export function checkManifest(file: SourceFile, folder: readonly SourceFile[]): Diagnostic[] {
  const report = new Reporter(DIAGNOSTICS, file);
  const { fault, code, wanted } = resourceOf(file);
  if (fault) {
    report.report('manifest-syntax', fault.range, `${fault.message}. The resource doesn’t start.`);
  } else if (code) {
    const message =
      'The studio can’t tell which files this lists, so it counts all those of the resource.';
    report.report('manifest-code', code, message);
  } else {
    const below = dataFilesBelow(file, folder);
    const pathsOf = memoize((type: string) =>
      below.filter((own) => dataTypeOf(own) === type).map((own) => pathInResource(file, own)),
    );
    for (const line of wanted) checkLine(report, line, pathsOf(line.type));
  }
  return report.diagnostics;
}
