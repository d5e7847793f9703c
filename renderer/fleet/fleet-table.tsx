import { UnstyledButton } from '@mantine/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useMemo, useRef, useState, type ReactNode } from 'react';
import { byFinding, idOf, keysIn } from '../../core/analysis/studies/fleet-rows.ts';
import { inUnit, type MetricSpec } from '../../core/drives/metrics.ts';
import { stopSpeedInWords } from '../../core/report/figure-rows.ts';
import { displayUnit, type SpeedUnit } from '../../core/text/units.ts';
import { DRAGGED_VEHICLES } from './balance-bar.tsx';
import { ClassCell, FigureCell, FindingsCell, NameCell } from './cells.tsx';
import { RatingCell, RatingInput, TargetInput } from './cells.tsx';
import { useFleet } from './fleet-state.ts';
import { foldLines, keyColumn, sortLines, type Line, type Order } from './lines.ts';

const ROW_HEIGHT = 25;

interface FleetTableProps {
  lines: readonly Line[];
  metrics: readonly MetricSpec[];
  speed: SpeedUnit;
  /** Its figures are typed over, and its rows dragged. */
  takesTargets: boolean;
}

function Table({ lines, metrics, speed, takesTargets }: FleetTableProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const aims = useFleet((state) => state.aims);
  const [chosen, setOrder] = useState<Order>({ by: 'topSpeed', descending: true });
  const [unfolded, setUnfolded] = useState<ReadonlySet<string>>(new Set());
  const order = useMemo(() => ({ ...chosen, by: inUnit(chosen.by, speed) }), [chosen, speed]);
  const rows = useMemo(() => {
    // Of a proposal, the vehicles that it changes come first.
    const sorted = sortLines(lines, order).sort((p, q) => Number(!p.before) - Number(!q.before));
    return foldLines(sorted, aims).flatMap((fold) =>
      unfolded.has(idOf(fold[0])) ? fold.map((line) => [line]) : [fold],
    );
  }, [lines, order, aims, unfolded]);
  const isAudit = useFleet(({ job }) => job === 'audit');
  const finding = useFleet((state) => state.finding);
  // A row has room for one warning: the one that is being looked at, or else its rarest.
  const codes = useMemo(
    () => [
      finding ?? '',
      ...byFinding(lines)
        .map(({ code }) => code)
        .reverse(),
    ],
    [lines, finding],
  );
  const keys = keysIn(lines);
  const [Rating, Figure] = takesTargets ? [RatingInput, TargetInput] : [RatingCell, FigureCell];
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
  });
  const inSight = virtualizer.getVirtualItems();
  const below = virtualizer.getTotalSize() - (inSight.at(-1)?.end ?? 0);

  const head = (by: string, label: ReactNode, metric?: MetricSpec): ReactNode => {
    const from = lines.find(({ stopSpeeds }) => by in stopSpeeds)?.stopSpeeds[by];
    const direction = order.descending ? 'descending' : 'ascending';
    const descending =
      order.by === by
        ? !order.descending
        : metric?.better === 'higher' || by === 'performanceIndex';
    return (
      <th
        key={by}
        className={metric || by === 'performanceIndex' ? 'figure' : undefined}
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
      <table className="view-table fleet-table" aria-label="Fleet" aria-rowcount={rows.length + 1}>
        <thead>
          <tr aria-rowindex={1}>
            {head('label', 'Vehicle')}
            {head('class', 'Class')}
            {isAudit && head('findings', 'Warnings')}
            {head('performanceIndex', 'Index')}
            {keys.map((key) => head(keyColumn(key), key))}
            {metrics.map((metric) => head(metric.name, metric.label, metric))}
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: inSight.at(0)?.start }} />
          {inSight.map(({ index }) => {
            const alike = rows[index];
            const [line] = alike;
            const ids = alike.map(idOf);
            return (
              <tr
                key={ids[0]}
                aria-rowindex={index + 2}
                style={{ height: ROW_HEIGHT }}
                draggable={takesTargets && !!line.performanceClass}
                onDragStart={({ dataTransfer }) =>
                  dataTransfer.setData(DRAGGED_VEHICLES, ids.join('\n'))
                }
              >
                <NameCell
                  lines={alike}
                  onUnfold={() => setUnfolded(new Set([...unfolded, ...ids]))}
                />
                <ClassCell lines={alike} />
                {line.problem ? (
                  <td
                    className="fleet-problem view-cut"
                    colSpan={metrics.length + keys.length + (isAudit ? 2 : 1)}
                    title={line.problem.message}
                  >
                    {line.problem.message}
                  </td>
                ) : (
                  <>
                    {isAudit && <FindingsCell lines={alike} order={codes} />}
                    <Rating lines={alike} />
                    {keys.map((key) => (
                      <td key={key}>{String(line.keys?.[key] ?? '–')}</td>
                    ))}
                    {metrics.map((metric) => (
                      <Figure key={metric.name} lines={alike} {...{ metric, speed }} />
                    ))}
                  </>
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
