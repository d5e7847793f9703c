import type { ReactNode } from 'react';
import type { Chart } from '../../core/charts/chart.ts';
import { smoothedAt } from '../../core/charts/comparison-charts.ts';
import { sampleAt } from '../../core/charts/subject.ts';
import { pixelX, pixelY, type Frame } from '../../core/charts/drawing/frame.ts';
import { ChartCard } from '../charts/chart-card.tsx';
import { useCursor } from '../charts/cursor.ts';
import { useSubjects } from '../charts/subjects.ts';

const overlay = (chart: Chart, frame: Frame): ReactNode => <Rings chart={chart} frame={frame} />;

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
function Rings({ chart, frame }: { chart: Chart; frame: Frame }) {
  const subjects = useSubjects();
  const { progress, cursor } = useCursor();
  const [cx, cy] = [pixelX(frame, chart.x, 0), pixelY(frame, chart.y, 0)];
  const rings = frame.ticks.y.filter(({ value }) => value > 0);
  return (
    <>
      {rings.map(({ value }) => (
        <ellipse
          key={value}
          className="gg-ring"
          cx={cx}
          cy={cy}
          rx={pixelX(frame, chart.x, value) - cx}
          ry={cy - pixelY(frame, chart.y, value)}
        />
      ))}
      {subjects.map(({ side, run }) => {
        const index = sampleAt(run, progress, cursor);
        return (
          <circle
            key={side}
            className={`moment operating-point side-${side}`}
            cx={pixelX(frame, chart.x, smoothedAt(run.channels.lateralG, index))}
            cy={pixelY(frame, chart.y, smoothedAt(run.channels.longitudinalG, index))}
            r={side === 'a' ? 5.5 : 3.5}
          />
        );
      })}
    </>
  );
}
