import { GAMES } from '../core/games/index.ts';
import { STUDIO_DIAGNOSTICS } from '../core/games/studio-files.ts';
import type { Diagnostic, Severity } from '../core/text/diagnostic.ts';
import { didYouMean } from '../core/text/suggest.ts';
import { asTyped } from './names.ts';
import { WrongCall } from './options.ts';
import { counted } from './output.ts';
import { diagnosticLine } from './wording.ts';

// A server's folder has thousands of things to say. These cut them down to what can be read.

export interface CheckFilter {
  path?: string[];
  skipPath?: string[];
  code?: string[];
  skipCode?: string[];
  /** The least that is listed. */
  severity?: Severity;
  /** False lists every repeat. */
  fold?: boolean;
}

/** A part of a path is plain text, since FiveM's folders have names such as `[cars]`. */
const holds = (path: string, part: string): boolean => {
  const plain = (text: string): string => text.replaceAll('\\', '/').toLowerCase();
  return plain(asTyped(path)).includes(plain(part));
};

/** Throws `WrongCall` for a `--path` that none of `all` has. */
export function pathsWanted(
  all: readonly string[],
  { path, skipPath = [] }: CheckFilter,
): string[] {
  for (const part of path ?? [])
    if (!all.some((one) => holds(one, part)))
      throw new WrongCall(
        `No file’s path holds "${part}". Give a part of a path, with no wildcards`,
      );
  return all.filter(
    (one) =>
      (path?.some((part) => holds(one, part)) ?? true) &&
      !skipPath.some((part) => holds(one, part)),
  );
}

/** Throws `WrongCall` for a code that no check has. */
export function codeTest({ code, skipCode = [] }: CheckFilter): (found: Diagnostic) => boolean {
  const catalogues = [STUDIO_DIAGNOSTICS, ...GAMES.map(({ diagnostics }) => diagnostics)];
  const known = ['unreadable', 'unknown-file', ...catalogues.flatMap((one) => Object.keys(one))];
  for (const given of [...(code ?? []), ...skipCode]) {
    if (known.includes(given)) continue;
    const near = didYouMean(given, known);
    const hint = near ? `Did you mean ${near}?` : 'Each line of a check ends with its code.';
    throw new WrongCall(`No check has the code "${given}". ${hint}`);
  }
  return (found) => (code?.includes(found.code) ?? true) && !skipCode.includes(found.code);
}

const RANK: Record<Severity, number> = { info: 0, warning: 1, error: 2 };

export const isAtLeast = (least: Severity, { severity }: Diagnostic): boolean =>
  RANK[severity] >= RANK[least];

/** Of each code, this many are listed before the rest are counted. An error is worth more room. */
const LISTED: Record<Severity, number> = { info: 3, warning: 5, error: 20 };

/** The first few of each code, in order, and then a line for the rest of each. */
export function foldedLines(diagnostics: readonly Diagnostic[]): string[] {
  const lines: string[] = [];
  const groups = new Map<string, Diagnostic[]>();
  for (const found of diagnostics) {
    const id = `${found.severity} ${found.code}`;
    const group = groups.get(id) ?? [];
    groups.set(id, group);
    if (group.push(found) <= LISTED[found.severity]) lines.push(diagnosticLine(found));
  }
  for (const group of groups.values()) {
    const [{ severity, code }] = group;
    const rest = group.slice(LISTED[severity]);
    const files = counted(new Set(rest.map(({ file }) => file)).size, 'file');
    if (rest.length > 0)
      lines.push(`… and ${rest.length} more of [${code}], in ${files}: --code ${code} lists them`);
  }
  return lines;
}
