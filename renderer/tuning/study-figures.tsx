import { figureNamed } from '../../core/analysis/studies/figures.ts';
import type { Metrics } from '../../core/drives/metrics.ts';
import { formatQuantity } from '../../core/text/units.ts';
import { useStudio } from '../store/index.ts';

interface StudyFiguresProps {
  label: string;
  columns: readonly string[];
  /** A metric, and its figure in SI units for each column. */
  rows: readonly (readonly [metric: string, ...figures: (number | null)[]])[];
}

export function StudyFigures({ label, columns, rows }: StudyFiguresProps) {
  const speed = useStudio((state) => state.speedUnit);
  return (
    <table className="view-table" aria-label={label}>
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col" className="figure">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([metric, ...figures]) => {
          const { label, unit } = figureNamed(metric, speed);
          return (
            <tr key={metric} data-metric={metric}>
              <th scope="row">{label}</th>
              {figures.map((figure, column) => (
                <td key={column} className="figure">
                  {formatQuantity(figure, unit, speed)}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface TargetFiguresProps {
  label: string;
  targets: Readonly<Record<string, number>>;
  before: Metrics;
  metrics: Metrics;
}

export const TargetFigures = ({ label, targets, before, metrics }: TargetFiguresProps) => (
  <StudyFigures
    label={label}
    columns={['Before', 'Target', 'After']}
    rows={Object.entries(targets).map(([name, aim]) => [name, before[name], aim, metrics[name]])}
  />
);
