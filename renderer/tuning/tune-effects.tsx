import { figureNamed } from '../../core/analysis/studies/figures.ts';
import type { Tuned } from '../../core/analysis/studies/tune.ts';
import { baseName } from '../../core/text/paths.ts';
import { formatQuantity } from '../../core/text/units.ts';
import { useStudio } from '../store/index.ts';

/** What a tune does that it wasn't asked to: the other figures that move, and the warnings that are new. */
export function TuneEffects({
  sideEffects,
  diagnostics,
  findings,
}: Pick<Tuned, 'sideEffects' | 'diagnostics' | 'findings'>) {
  const speed = useStudio((state) => state.speedUnit);
  const moves = sideEffects.map(({ metric, before, after }) => {
    const { label, unit } = figureNamed(metric, speed);
    return `${label} ${formatQuantity(before, unit, speed)} → ${formatQuantity(after, unit, speed)}`;
  });
  const warnings = [
    ...diagnostics.map(({ file, line, message }) => `${baseName(file)}:${line}: ${message}`),
    ...findings.map(({ message }) => message),
  ];
  return (
    <ul className="study-effects" aria-label="Side effects">
      <li>
        {moves.length > 0 ? `Side effects: ${moves.join('; ')}.` : 'The other figures hold still.'}
      </li>
      {warnings.map((warning, index) => (
        <li key={index} className="study-warning">
          New: {warning}
        </li>
      ))}
    </ul>
  );
}
