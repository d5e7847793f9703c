import { Anchor, Button } from '@mantine/core';
import { useMemo, useState } from 'react';
import type { Diagnostic, Severity } from '../../core/text/diagnostic.ts';
import { applyFix } from '../editor/quick-fix.ts';
import { useStudio } from '../store/index.ts';
import { PlaceLink } from '../values/names.tsx';
import { counted } from '../values/wording.ts';
import { ProblemRow } from './problem-row.tsx';

const PAGE = 50;
const NOUNS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note' };
const RANKS: Record<Severity, number> = { error: 0, warning: 1, info: 2 };

function DiagnosticList({ diagnostics }: { diagnostics: readonly Diagnostic[] }) {
  const [shown, setShown] = useState(PAGE);
  const sorted = useMemo(
    () => diagnostics.toSorted((a, b) => RANKS[a.severity] - RANKS[b.severity]),
    [diagnostics],
  );
  return (
    <>
      <ul>
        {sorted.slice(0, shown).map((diagnostic, index) => {
          const { severity, message, code, fixes = [], elsewhere = [] } = diagnostic;
          return (
            <ProblemRow key={index} {...{ severity, message, code }} place={diagnostic}>
              {elsewhere.map((place, i) => (
                <PlaceLink key={i} place={place} besides={diagnostic.file} />
              ))}
              {fixes.map(({ title }) => (
                <Button
                  key={title}
                  size="compact-xs"
                  variant="default"
                  onClick={() => applyFix(diagnostic, title)}
                >
                  {title}
                </Button>
              ))}
            </ProblemRow>
          );
        })}
      </ul>
      {sorted.length > shown && (
        <Anchor component="button" inherit m={8} onClick={() => setShown(shown * 2)}>
          Show more of the {sorted.length.toLocaleString('en')}
        </Anchor>
      )}
    </>
  );
}

/** Such as "2 errors, 5 notes". */
const tally = (diagnostics: readonly Diagnostic[]): string =>
  Object.entries(NOUNS)
    .flatMap(([severity, noun]) => {
      const { length } = diagnostics.filter((one) => one.severity === severity);
      return length > 0 ? counted(length, noun) : [];
    })
    .join(', ');

/** The open files' problems, and folded away, those of the rest of the mod folder. */
export function Diagnostics() {
  const diagnostics = useStudio((state) => state.diagnostics);
  const tabs = useStudio((state) => state.tabs);
  const [unfolded, setUnfolded] = useState(false);
  const [open, others] = useMemo(
    () => [
      tabs.flatMap((path) => diagnostics[path] ?? []),
      Object.entries(diagnostics).flatMap(([path, own]) => (tabs.includes(path) ? [] : own)),
    ],
    [diagnostics, tabs],
  );

  return (
    <section aria-label="Problems in files">
      <h2 className="view-heading">{open.length > 0 ? 'In' : 'No problems in'} the open files</h2>
      <DiagnosticList diagnostics={open} />
      {others.length > 0 && (
        <details onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
          <summary className="view-heading">{tally(others)} in other files</summary>
          {unfolded && <DiagnosticList diagnostics={others} />}
        </details>
      )}
    </section>
  );
}
