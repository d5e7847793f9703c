import { builtInDrive } from '../drives/built-in.ts';
import { checkFile } from '../games/files.ts';
import { prepare, settingsFileOf } from '../games/setup.ts';
import type { Diagnostic } from '../text/diagnostic.ts';
import type { SpeedUnit } from '../text/units.ts';
import type { Setup } from '../vehicle/game.ts';
import type { Finding } from '../vehicle/vehicle.ts';
import { evaluate } from './evaluate.ts';
import { withVariant } from './measure.ts';

/** What a change brings that wasn't there before. */
export interface NewWarnings {
  /** Of the files, as `check` would give them. */
  diagnostics: Diagnostic[];
  /** Of the drives. */
  findings: Finding[];
}

function diagnosticsOf(setup: Setup): Diagnostic[] {
  const { files, neighbours } = prepare(setup).setup;
  const others = neighbours.filter(({ path }) => !files.some((file) => file.path === path));
  return files.flatMap((file) => checkFile(file, [...files, ...others], settingsFileOf(setup)));
}

/** Those of `after` that have no counterpart in `before`. */
function added<Item>(
  before: readonly Item[],
  after: readonly Item[],
  idOf: (item: Item) => string,
): Item[] {
  const known = before.map(idOf);
  return after.filter((item) => {
    const at = known.indexOf(idOf(item));
    if (at >= 0) known.splice(at, 1);
    return at < 0;
  });
}

/**
 * A message holds figures, so a changed one may still be an old fault. But equal ones are paired
 * first, or of a file's many cars the wrong one would be named.
 */
function addedDiagnostics(before: Diagnostic[], after: Diagnostic[]): Diagnostic[] {
  const kindOf = ({ file, code }: Diagnostic): string => `${file} ${code}`;
  const wordsOf = (one: Diagnostic): string => `${kindOf(one)} ${one.message}`;
  return added(added(after, before, wordsOf), added(before, after, wordsOf), kindOf);
}

/** The diagnostics, and the warnings of these built-in drives, that setting `values` would add. */
export function newWarnings(
  setup: Setup,
  values: Record<string, string>,
  drives: readonly string[],
  speedUnit?: SpeedUnit,
): NewWarnings {
  const changed = withVariant(setup, { set: values });
  const codeOf = ({ code }: Finding): string => code;
  const warningsOf = (side: Setup, drive: string): Finding[] =>
    evaluate(side, builtInDrive(drive), speedUnit).findings.filter(
      ({ severity }) => severity === 'warning',
    );
  const findings = drives.flatMap((drive) => {
    const now = warningsOf(changed, drive);
    return now.length > 0 ? added(warningsOf(setup, drive), now, codeOf) : [];
  });
  return {
    diagnostics: addedDiagnostics(diagnosticsOf(setup), diagnosticsOf(changed)),
    findings: findings.filter(({ code }, i) => findings.map(codeOf).indexOf(code) === i),
  };
}
