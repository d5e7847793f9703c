import { SIDE_NAMES } from '../../core/charts/chart.ts';
import { baseName } from '../../core/text/paths.ts';
import { tryAction, reveal, useStudio, type Side } from '../store/index.ts';

/** Says why a side's figures and lines are those of an earlier text, or why it has none. */
export function StaleMark({ side, hasRun }: { side: Side; hasRun: boolean }) {
  const problem = useStudio(({ results }) =>
    (results[side].evaluation !== undefined) === hasRun ? results[side].problem : undefined,
  );
  if (!problem) return null;
  const { message, place } = problem;
  return (
    <p className="stale-mark" role="status" title={message}>
      <b>
        {SIDE_NAMES[side]} {hasRun ? 'is stale' : 'can’t be driven'}.
      </b>{' '}
      {place && (
        <button type="button" onClick={() => tryAction(() => reveal(place))}>
          {baseName(place.file)}
          {place.line && `:${place.line}`}
        </button>
      )}{' '}
      {message}
    </p>
  );
}
