import { VisuallyHidden } from '@mantine/core';
import { REASON_IN_FULL, WHY_ESTIMATED } from '../../core/drives/figures.ts';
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

interface FiguresTableProps {
  rows: readonly ResultRow[];
  label: string;
  /** See `estimateMark`. */
  mark?: string;
}

export function FiguresTable({ rows, label, mark }: FiguresTableProps) {
  return (
    <table className="figures" aria-label={label}>
      <thead>
        <tr>
          <td className="estimate-mark" title={mark && `${mark}: ${WHY_ESTIMATED}.`}>
            {mark}
          </td>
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

function Row(row: ResultRow) {
  const { spec, unit, from, difference, verdict, caveat, elsewhere, outdated } = row;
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
        {from && <span className="faint"> {from}</span>}
        <Unit unit={unit} />
        {caveat && (
          <abbr className="caveat" title={caveat}>
            *
          </abbr>
        )}
      </th>
      {(['a', 'b'] as const).map((side) => {
        const reason = row.withheld?.[side];
        return (
          <td
            key={side}
            data-side={side}
            aria-busy={outdated[side]}
            className={reason && 'withheld'}
            title={reason && REASON_IN_FULL[reason]}
          >
            {row[side]}
          </td>
        );
      })}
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
