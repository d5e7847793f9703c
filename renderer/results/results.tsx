import { memo } from 'react';
import { compareMetrics } from '../../core/analysis/compare.ts';
import { figureRows, notesOn } from '../../core/report/figure-rows.ts';
import { useSideRuns } from '../charts/side-runs.ts';
import { useStudio, type Side } from '../store/index.ts';
import { driveMetrics } from './drive-metrics.ts';
import { FiguresTable, type ResultRow } from './figures-table.tsx';
import { StaleMark } from './stale-mark.tsx';
import { Toolbar, useFiguresShown } from './toolbar.tsx';
import { useHeadlines } from './use-headlines.ts';
import { useLasting } from './use-lasting.ts';
import './results.css';

/** A drive that takes longer than this is shown to be under way. */
const SLOW_MS = 400;
/** Stands for a figure whose drive hasn't ended yet. A dash would say that it wasn't reached. */
const AWAITED = '…';

const useIsFirstDrive = (side: Side): boolean =>
  useStudio(({ running, results }) => running[side] && !results[side].evaluation);

/** The drive picker, and the table A | B | difference. */
export function Results() {
  const [areShown] = useFiguresShown();
  const isRunning = useStudio(({ running }) => running.a || running.b);
  const isSlow = useLasting(isRunning, SLOW_MS);
  return (
    <section
      className="results"
      aria-label="Results"
      aria-busy={isRunning}
      data-slow={isSlow || undefined}
    >
      <Toolbar />
      <StaleMark side="a" hasRun={false} />
      <StaleMark side="b" hasRun={false} />
      {areShown && <Figures />}
    </section>
  );
}

const Figures = memo(function Figures() {
  const sideRuns = useSideRuns();
  const speed = useStudio((state) => state.speedUnit);
  const staleA = useStudio(({ results }) => results.a.stale);
  const staleB = useStudio(({ results }) => results.b.stale);
  const headlines = { a: useHeadlines('a'), b: useHeadlines('b') };
  const isFirstDrive = { a: useIsFirstDrive('a'), b: useIsFirstDrive('b') };
  if (sideRuns.length === 0) return null;

  const [a, b] = ['a', 'b'].map((side) => sideRuns.find((sideRun) => sideRun.side === side));
  const runs = sideRuns.map(({ run }) => run);
  const own = compareMetrics(driveMetrics(a?.run, runs), driveMetrics(b?.run, runs));
  const metrics = { ...own, ...compareMetrics(headlines.a.metrics, headlines.b.metrics), ...own };
  const infos = sideRuns.map(({ info }) => info);
  const rows = figureRows(metrics, infos, speed).map((row): ResultRow => {
    const { name } = row.spec;
    const elsewhere = !(name in own);
    const shown = (side: Side): string => {
      const { pending, metrics: taken } = headlines[side];
      return isFirstDrive[side] || (elsewhere && pending && !(name in taken)) ? AWAITED : row[side];
    };
    const outdated = {
      a: staleA || (elsewhere && headlines.a.pending),
      b: staleB || (elsewhere && headlines.b.pending),
    };
    const [shownA, shownB] = [shown('a'), shown('b')];
    const difference = [shownA, shownB].includes(AWAITED) ? AWAITED : row.difference;
    return { ...row, a: shownA, b: shownB, difference, elsewhere, outdated };
  });
  const half = Math.ceil(rows.length / 2);
  const problems = [headlines.a.problem, headlines.b.problem].flatMap((problem) =>
    problem ? `The other drives give no figures: ${problem}` : [],
  );
  const caveats = rows.flatMap(({ caveat }) => (caveat ? `* ${caveat}` : []));
  const notes = [...new Set([...problems, ...notesOn(a?.info, b?.info), ...caveats])];

  return (
    <>
      <div
        className="result-tables"
        tabIndex={0}
        role="group"
        aria-label="Figures"
        aria-busy={headlines.a.pending || headlines.b.pending}
      >
        <FiguresTable rows={rows.slice(0, half)} label="A against B" />
        {rows.length > 1 && <FiguresTable rows={rows.slice(half)} label="A against B, continued" />}
      </div>
      {notes.length > 0 && (
        <details className="result-notes faint">
          <summary>
            {notes.length > 1 && `${notes.length} notes: `}
            {notes[0]}
          </summary>
          {notes.slice(1).map((note) => (
            <p key={note}>{note}</p>
          ))}
        </details>
      )}
    </>
  );
});
