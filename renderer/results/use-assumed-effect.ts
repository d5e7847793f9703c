import { compareFigures } from '../../core/analysis/compare-figures.ts';
import { sameSetup } from '../../core/analysis/selection.ts';
import { figureRows } from '../../core/report/figure-rows.ts';
import { withUnit } from '../../core/text/units.ts';
import { useStudio } from '../store/index.ts';
import { useHeadlines, type Headlines } from './use-headlines.ts';

/**
 * An assumed value holds for A and B alike, so the table shows no difference for it. This says what
 * the assumed values that were changed since A was taken have done to A's figures.
 */
export function useAssumedEffect(now: Headlines): string[] {
  const speed = useStudio((state) => state.speedUnit);
  const asTaken = useStudio(({ baseline, results: { a } }) =>
    baseline && a.setup && !sameSetup(baseline.setup, a.setup) ? baseline.setup : undefined,
  );
  const before = useHeadlines(asTaken);
  if (!before.figures || !now.figures || before.pending || now.pending) return [];
  const moved = figureRows(compareFigures(before.figures, now.figures), [], speed)
    .filter(({ a, b, verdict }) => verdict !== undefined || /\d/.test(a) !== /\d/.test(b))
    .map(({ spec, unit, a, b }) => `${spec.label} ${a} → ${/\d/.test(b) ? withUnit(b, unit) : b}`);
  if (moved.length === 0) return [];
  return [`The assumed values that you changed hold for A too, and moved its ${moved.join(', ')}.`];
}
