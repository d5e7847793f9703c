import { Anchor, Button } from '@mantine/core';
import { useState } from 'react';
import { unwrap } from '../../core/analysis/outcome.ts';
import { sameSetup } from '../../core/analysis/selection.ts';
import type { Finding } from '../../core/vehicle/vehicle.ts';
import { moveCursorTo } from '../charts/cursor.ts';
import { tryAction, inform, jobs, resolveB, setFields, studio, useStudio } from '../store/index.ts';
import { ProblemRow } from './problem-row.tsx';

/** A finding's own values are an estimate, so B gets those that cured it in a drive. */
async function tryCure({ code, key = 'that value' }: Finding): Promise<void> {
  const { setup, drive } = studio().results.b;
  if (!setup || !drive) return;
  const values = unwrap(await jobs('cure', { setup, drive, code }));
  const now = (await resolveB())?.setup;
  if (!now || !sameSetup(now, setup)) inform('B changed meanwhile, so it was left as it is.');
  else if (values) await setFields(values);
  else inform(`No change of ${key} cured it in this drive, so B was left as it is.`);
}

function FindingRow({ finding, stale }: { finding: Finding; stale: boolean }) {
  const { severity, message, code, location, time, key, cure } = finding;
  const [trying, setTrying] = useState(false);
  function start(): void {
    setTrying(true);
    tryAction(() => tryCure(finding).finally(() => setTrying(false)));
  }
  return (
    <ProblemRow severity={severity} message={message} code={code} place={location}>
      {time !== undefined && (
        <Anchor component="button" inherit onClick={() => moveCursorTo(time)}>
          at {time.toFixed(1)} s
        </Anchor>
      )}
      {cure && (
        <Button
          size="compact-xs"
          variant="default"
          disabled={stale}
          loading={trying}
          onClick={start}
        >
          {key && key in cure.set ? `Try as B: change ${key}` : cure.title}
        </Button>
      )}
    </ProblemRow>
  );
}

/** What B's drive shows, in plain words, or why there is no drive. */
export function Findings() {
  const { evaluation, stale, problem } = useStudio(({ results }) => results.b);
  const findings = evaluation?.findings ?? [];
  return (
    <section aria-label="Findings">
      <h2 className="view-heading">In B’s drive{stale && evaluation && ', as it last ran'}</h2>
      <ul>
        {problem && <ProblemRow severity="error" message={problem.message} place={problem.place} />}
        {findings.map((finding, index) => (
          <FindingRow key={`${finding.code} ${index}`} finding={finding} stale={stale} />
        ))}
      </ul>
      {!problem && findings.length === 0 && (
        <p className="problems-none">{evaluation ? 'Nothing to remark on.' : 'No drive yet.'}</p>
      )}
    </section>
  );
}
