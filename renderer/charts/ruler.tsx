import { useElementSize } from '@mantine/hooks';
import { SIDE_NAMES, type Chart, type Side } from '../../core/charts/chart.ts';
import { frameOf, pixelX } from '../../core/charts/drawing/frame.ts';

const HEIGHT = 18;

/** The x ticks of a stack of charts, of which `chart` is one. */
export function Ruler({ chart, side }: { chart: Chart; side?: Side }) {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const frame = frameOf(chart, Math.floor(width), HEIGHT);
  return (
    <div ref={ref} className="ruler">
      <svg className="chart" width="100%" height={HEIGHT} aria-hidden>
        <text className="title" x={6} y={13}>
          {side && SIDE_NAMES[side]} [{chart.x.unit}]
        </text>
        {frame.ticks.x.map(({ value, text }) => (
          <text key={text} className="tick anchor-middle" x={pixelX(frame, chart.x, value)} y={13}>
            {text}
          </text>
        ))}
      </svg>
    </div>
  );
}
