import type { ReactNode } from 'react';
import type { Chart } from '../../core/charts/chart.ts';
import { smoothedAt } from '../../core/charts/comparison-charts.ts';
import type { Frame } from '../../core/charts/drawing/frame.ts';
import { sampleAt } from '../../core/charts/side-run.ts';
import { ChartCard } from '../charts/chart-card.tsx';
import { useCursor } from '../charts/cursor.ts';
import { useSideRuns } from '../charts/side-runs.ts';

const overlay = (frame: Frame): ReactNode => <Rings frame={frame} />;

export function GgPlot({ chart }: { chart: Chart }) {
  return (
    <div className="gg-room">
      <div className="gg-square">
        <ChartCard chart={chart} overlay={overlay} keepTogether />
      </div>
    </div>
  );
}

/** Circles of equal acceleration, and each side's point at the cursor. */
function Rings({ frame }: { frame: Frame }) {
  const sideRuns = useSideRuns();
  const { progress, cursor } = useCursor();
  const [cx, cy] = [frame.x(0), frame.y(0)];
  const rings = frame.ticks.y.filter(({ value }) => value > 0);
  return (
    <>
      {rings.map(({ value }) => (
        <ellipse
          key={value}
          className="gg-ring"
          cx={cx}
          cy={cy}
          rx={frame.x(value) - cx}
          ry={cy - frame.y(value)}
        />
      ))}
      {sideRuns.map(({ side, run }) => {
        const index = sampleAt(run, progress, cursor);
        return (
          <circle
            key={side}
            className={`moment operating-point side-${side}`}
            cx={frame.x(smoothedAt(run.channels.lateralG, index))}
            cy={frame.y(smoothedAt(run.channels.longitudinalG, index))}
            r={side === 'a' ? 5.5 : 3.5}
          />
        );
      })}
    </>
  );
}
