import { memo } from 'react';
import { compareFigures } from '../../core/analysis/compare-figures.ts';
import { estimateMark, figureRows, notesOn, reasonsIn } from '../../core/report/figure-rows.ts';
import { useSideRuns } from '../charts/side-runs.ts';
import { useStudio, type Side } from '../store/index.ts';
import { driveFigures } from './drive-figures.ts';
import { FiguresTable, type ResultRow } from './figures-table.tsx';
import { StaleMark } from './stale-mark.tsx';
import { Toolbar, useFiguresShown } from './toolbar.tsx';
import { useAssumedEffect } from './use-assumed-effect.ts';
import { useHeadlines } from './use-headlines.ts';
import { useLasting } from './use-lasting.ts';
import { useOneSpeed } from './use-one-speed.ts';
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
  const results = useStudio((state) => state.results);
  const headlines = { a: useHeadlines(results.a.setup), b: useHeadlines(results.b.setup) };
  const ofOthers = useOneSpeed(headlines.a, headlines.b);
  const ofDrive = useOneSpeed(
    { setup: results.a.setup, figures: results.a.evaluation?.run },
    { setup: results.b.setup, figures: results.b.evaluation?.run },
    results.b.drive,
  );
  const assumedEffect = useAssumedEffect(headlines.a);
  const isFirstDrive = { a: useIsFirstDrive('a'), b: useIsFirstDrive('b') };
  if (sideRuns.length === 0) return null;

  const [a, b] = ['a', 'b'].map((side) => sideRuns.find((sideRun) => sideRun.side === side));
  const runs = sideRuns.map(({ run }) => run);
  const [ofA, ofB] = ofDrive.figures.map((figures) => driveFigures(figures, runs));
  const own = compareFigures(ofA, ofB);
  const metrics = { ...own, ...compareFigures(...ofOthers.figures), ...own };
  const infos = sideRuns.map(({ info }) => info);
  const rows = figureRows(metrics, infos, speed).map((row): ResultRow => {
    const { name } = row.spec;
    const elsewhere = !(name in own);
    const isRetaken = (elsewhere ? ofOthers : ofDrive).pending && metrics[name].unlike === true;
    const shown = (side: Side): string => {
      const { pending, figures } = headlines[side];
      const isUntaken = elsewhere && pending && !(figures && name in figures.metrics);
      return isFirstDrive[side] || isUntaken || isRetaken ? AWAITED : row[side];
    };
    const outdated = {
      a: results.a.stale || (elsewhere && headlines.a.pending),
      b: results.b.stale || (elsewhere && headlines.b.pending),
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
  const notes = [
    ...new Set([
      ...problems,
      ...reasonsIn(rows),
      ...assumedEffect,
      ...notesOn(a?.info, b?.info),
      ...caveats,
    ]),
  ];

  return (
    <>
      <div
        className="result-tables"
        tabIndex={0}
        role="group"
        aria-label="Figures"
        aria-busy={[headlines.a, headlines.b, ofOthers, ofDrive].some(({ pending }) => pending)}
      >
        <FiguresTable
          rows={rows.slice(0, half)}
          label="A against B"
          mark={estimateMark(a?.info, b?.info)}
        />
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
