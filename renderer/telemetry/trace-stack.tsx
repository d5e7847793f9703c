import { useElementSize } from '@mantine/hooks';
import { useMemo, type ReactNode } from 'react';
import { SIDE_NAMES, type Chart, type Side } from '../../core/charts/chart.ts';
import { frameOf } from '../../core/charts/drawing/frame.ts';
import { ChartCard, useIsBeside } from '../charts/chart-card.tsx';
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

const RULER_HEIGHT = 18;

/** The x ticks of a stack of charts, of which `chart` is one. */
function Ruler({ chart, side }: { chart: Chart; side?: Side }) {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const frame = frameOf(chart, Math.floor(width), RULER_HEIGHT);
  return (
    <div ref={ref} className="ruler">
      <svg className="chart" width="100%" height={RULER_HEIGHT} aria-hidden>
        <text className="title" x={6} y={13}>
          {side && SIDE_NAMES[side]} [{chart.x.unit}]
        </text>
        {frame.ticks.x.map(({ value, text }) => (
          <text key={text} className="tick anchor-middle" x={frame.x(value)} y={13}>
            {text}
          </text>
        ))}
      </svg>
    </div>
  );
}
