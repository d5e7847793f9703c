import { Anchor, UnstyledButton } from '@mantine/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useMemo, useRef, useState, type ReactNode } from 'react';
import { verdictOn } from '../../core/analysis/compare.ts';
import { REASON_IN_FULL, WHY_ESTIMATED, type Figures } from '../../core/drives/figures.ts';
import { inUnit, type MetricSpec } from '../../core/drives/metrics.ts';
import { stopSpeedInWords } from '../../core/report/figure-rows.ts';
import { displayUnit, formatFigure, type SpeedUnit } from '../../core/text/units.ts';
import { tryAction, chooseFile } from '../store/index.ts';
import { changeIn, sortLines, type Line, type Order } from './lines.ts';

const ROW_HEIGHT = 25;

function Figure({ line, metric, speed }: { line: Line; metric: MetricSpec; speed: SpeedUnit }) {
  const { name, unit } = metric;
  const { factor } = displayUnit(unit, speed);
  const shown = ({ metrics, withheld }: Figures): string => {
    if (name in withheld) return withheld[name];
    const value = metrics[name] ?? null;
    return value === null ? '–' : formatFigure(value * factor);
  };
  const { before = line } = line;
  const [a, b, delta] = [before.metrics[name], line.metrics[name], changeIn(line, name)];
  const changed = shown(before) !== shown(line);
  const verdict = verdictOn(metric, { a, b, delta });
  return (
    <td className="figure">
      {line.outliers.includes(name) && (
        <span
          className="view-assumed"
          role="img"
          aria-label="outlier"
          title="Far from the rest of its class"
        >
          ◆{' '}
        </span>
      )}
      {changed && <span className="view-faint">{shown(before)} → </span>}
      <span
        data-changed={changed || undefined}
        data-verdict={changed ? verdict : undefined}
        title={name in line.withheld ? REASON_IN_FULL[line.withheld[name]] : verdict}
      >
        {shown(line)}
      </span>
    </td>
  );
}

interface FleetTableProps {
  lines: readonly Line[];
  metrics: readonly MetricSpec[];
  speed: SpeedUnit;
}

function Table({ lines, metrics, speed }: FleetTableProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const [chosen, setOrder] = useState<Order>({ by: 'topSpeed', descending: true });
  const order = useMemo(() => ({ ...chosen, by: inUnit(chosen.by, speed) }), [chosen, speed]);
  const sorted = useMemo(() => sortLines(lines, order), [lines, order]);
  const virtualizer = useVirtualizer({
    count: sorted.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const inSight = virtualizer.getVirtualItems();
  const below = virtualizer.getTotalSize() - (inSight.at(-1)?.end ?? 0);

  const head = (by: string, label: ReactNode, metric?: MetricSpec): ReactNode => {
    const from = lines.find(({ stopSpeeds }) => by in stopSpeeds)?.stopSpeeds[by];
    const direction = order.descending ? 'descending' : 'ascending';
    const descending = order.by === by ? !order.descending : metric?.better === 'higher';
    return (
      <th
        key={by}
        className={metric && 'figure'}
        aria-sort={order.by === by ? direction : undefined}
      >
        <UnstyledButton title={metric?.meaning} onClick={() => setOrder({ by, descending })}>
          {label}
          {metric && (
            <small>
              {[displayUnit(metric.unit, speed).unit, stopSpeedInWords(by, from, speed)]
                .join(' ')
                .trim()}
            </small>
          )}
        </UnstyledButton>
      </th>
    );
  };

  return (
    <div ref={scroller} className="view-body">
      <table
        className="view-table fleet-table"
        aria-label="Fleet"
        aria-rowcount={sorted.length + 1}
      >
        <thead>
          <tr aria-rowindex={1}>
            {head('name', 'Vehicle')}
            {head('class', 'Class')}
            {metrics.map((metric) => head(metric.name, metric.label, metric))}
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: inSight.at(0)?.start }} />
          {inSight.map(({ index }) => {
            const line = sorted[index];
            const { name, file, vehicle, problem, rejected } = line;
            return (
              <tr key={index} aria-rowindex={index + 2} style={{ height: ROW_HEIGHT }}>
                <th scope="row">
                  <Anchor
                    component="button"
                    inherit
                    truncate
                    title={file}
                    onClick={() => tryAction(() => chooseFile(file, vehicle))}
                  >
                    {name}
                  </Anchor>
                </th>
                <td className="view-faint">
                  {line.class}
                  {line.estimated && (
                    <span className="view-assumed" title={`Estimated: ${WHY_ESTIMATED}.`}>
                      {' '}
                      · estimated
                    </span>
                  )}
                  {rejected && (
                    <span className="fleet-problem" title={rejected}>
                      {' '}
                      · not loaded by the game
                    </span>
                  )}
                </td>
                {problem ? (
                  <td
                    className="fleet-problem view-cut"
                    colSpan={Math.max(1, metrics.length)}
                    title={problem.message}
                  >
                    {problem.message}
                  </td>
                ) : (
                  metrics.map((metric) => <Figure key={metric.name} {...{ line, metric, speed }} />)
                )}
              </tr>
            );
          })}
          <tr aria-hidden style={{ height: below }} />
        </tbody>
      </table>
    </div>
  );
}

export const FleetTable = memo(Table);
