import { useMemo, type ReactNode } from 'react';
import type { Chart } from '../../core/charts/chart.ts';
import { ChartCard, useIsBeside } from '../charts/chart-card.tsx';
import { Ruler } from '../charts/ruler.tsx';
import { CursorValues } from './cursor-values.tsx';

interface TraceStackProps {
  charts: readonly Chart[];
  /** Two to a row, as wheels are, which leaves no room for A beside B. */
  paired?: boolean;
  /** At the right of a trace's heading. */
  tools?: (chart: Chart) => ReactNode;
}

/** Traces one above another, over one ruler that stays in view. */
export function TraceStack({ charts, paired, tools }: TraceStackProps) {
  const isBeside = useIsBeside() && !paired;
  const stacked = useMemo(() => charts.map((chart) => ({ ...chart, stacked: true })), [charts]);
  return (
    <div className="trace-stack">
      <div className={paired ? 'traces paired' : 'traces'}>
        {stacked.map((chart) => (
          <ChartCard key={chart.id} chart={chart} isTrace keepTogether={paired}>
            <CursorValues chart={chart} />
            {tools?.(chart)}
          </ChartCard>
        ))}
      </div>
      <div className="rulers">
        <Ruler chart={charts[0]} side={isBeside ? 'a' : undefined} />
        {isBeside && <Ruler chart={charts[0]} side="b" />}
        {paired && <Ruler chart={charts[0]} />}
      </div>
    </div>
  );
}
