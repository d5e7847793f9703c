import { VisuallyHidden } from '@mantine/core';
import type { FigureRow } from '../../core/report/figure-rows.ts';
import { SideKey, Unit } from '../charts/labels.tsx';
import { setDrive } from '../store/index.ts';
import { driveTitle } from './drive-picker.tsx';

export interface ResultRow extends FigureRow {
  /** It comes from another drive than the chosen one. */
  elsewhere: boolean;
  /** Its figure is of an earlier text. */
  outdated: { a: boolean; b: boolean };
}

export function FiguresTable({ rows, label }: { rows: readonly ResultRow[]; label: string }) {
  return (
    <table className="figures" aria-label={label}>
      <thead>
        <tr>
          <td />
          <th scope="col">
            <SideKey side="a" />
          </th>
          <th scope="col">
            <SideKey side="b" />
          </th>
          <th scope="col" title="B − A">
            Difference
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row key={row.spec.name} {...row} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ spec, unit, a, b, difference, verdict, caveat, elsewhere, outdated }: ResultRow) {
  const origin = elsewhere ? `\nFrom the drive “${driveTitle(spec.drive)}”: click to see it.` : '';
  const look = difference === '0' ? 'faint' : verdict;
  return (
    <tr data-metric={spec.name}>
      <th scope="row" title={spec.meaning + origin}>
        {elsewhere ? (
          <button type="button" className="other-drive" onClick={() => setDrive(spec.drive)}>
            {spec.label}
          </button>
        ) : (
          spec.label
        )}
        <Unit unit={unit} />
        {caveat && (
          <abbr className="caveat" title={caveat}>
            *
          </abbr>
        )}
      </th>
      <td data-side="a" aria-busy={outdated.a}>
        {a}
      </td>
      <td data-side="b" aria-busy={outdated.b}>
        {b}
      </td>
      <td
        className={look}
        aria-busy={outdated.a || outdated.b}
        title={verdict && `B is ${verdict}`}
      >
        {difference}
        {verdict && <VisuallyHidden>, {verdict}</VisuallyHidden>}
      </td>
    </tr>
  );
}
