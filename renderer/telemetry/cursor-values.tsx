import { bisectCenter } from 'd3-array';
import { SIDE_NAMES, type Chart } from '../../core/charts/chart.ts';
import { summarise } from '../../core/charts/samples.ts';
import { figureOn } from '../../core/charts/scale.ts';
import { changeOn } from '../../core/text/units.ts';
import { useCursor } from '../charts/cursor.ts';
import { Unit } from '../charts/labels.tsx';

/** A trace's values at the cursor. A run that ended before it has none. */
export function CursorValues({ chart }: { chart: Chart }) {
  const cursor = useCursor((state) => state.cursor);
  const values = chart.series.map(({ side, x, y }) => ({
    side,
    value: cursor <= x[x.length - 1] ? y[bisectCenter(x, cursor)] : undefined,
  }));
  const [first, second] = values.map(({ value }) => value);
  const hasDifference = first !== undefined && second !== undefined && !chart.y.states;
  return (
    <span className="cursor-values">
      {values.map(({ side, value }) => (
        <span key={side} data-side={side}>
          <span className={`side-ink side-${side}`}>{SIDE_NAMES[side]}</span>
          {value === undefined ? '–' : figureOn(chart.y, value)}
        </span>
      ))}
      <span className="faint difference" title="B − A">
        {hasDifference && changeOn(chart.y, first, second)}
      </span>
    </span>
  );
}

/** What each trace did from the second cursor to the first. */
export function BetweenCursors({ charts }: { charts: readonly Chart[] }) {
  const mark = useCursor((state) => state.mark);
  const cursor = useCursor((state) => (state.mark === undefined ? 0 : state.cursor));
  if (mark === undefined || charts.length === 0) return null;
  const rows = charts
    .filter(({ y }) => !y.states)
    .flatMap(({ id, title, y: scale, series }) =>
      series.map(({ side, x, y }, index) => {
        const [from, to] = [bisectCenter(x, mark), bisectCenter(x, cursor)];
        const { min, mean, max } = summarise(y, from, to);
        return (
          <tr key={`${id} ${side}`} data-channel={id} data-side={side}>
            <th scope="row">
              {index === 0 && title}
              {index === 0 && <Unit unit={scale.unit} />}
            </th>
            <td className={`side-ink side-${side}`}>{SIDE_NAMES[side]}</td>
            <td>{changeOn(scale, y[from], y[to])}</td>
            {[min, mean, max].map((value, column) => (
              <td key={column}>{figureOn(scale, value)}</td>
            ))}
          </tr>
        );
      }),
    );
  return (
    <div className="between" tabIndex={0} role="group" aria-label="Between the cursors">
      <table className="figures">
        <thead>
          <tr>
            <th colSpan={2}>Between the cursors</th>
            {['Change', 'Least', 'Mean', 'Most'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}
