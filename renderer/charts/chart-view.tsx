import { useElementSize, useMergedRef } from '@mantine/hooks';
import { createElement, memo, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Chart } from '../../core/charts/chart.ts';
import { frameOf, type Frame } from '../../core/charts/drawing/frame.ts';
import { axisShapes, decorations } from '../../core/charts/drawing/layers.ts';
import type { Shape } from '../../core/charts/drawing/shape.ts';
import { CursorLines, InUse } from './cursor-lines.tsx';
import { Handles } from './handles.tsx';
import { Hover } from './hover.tsx';
import { PlotLines } from './plot-lines.tsx';
import './charts.css';

export interface ChartViewProps {
  chart: Chart;
  /** Its x axis is the drive's time or distance, so it has the cursors. */
  isTrace?: boolean;
  /** Drawn over the lines, and under the handles. */
  overlay?: (frame: Frame) => ReactNode;
}

/**
 * A chart that fills its box. Recharts draws the lines; all that follows the pointer or the cursor
 * is on a sheet over them, so that moving either never renders the first again.
 */
export const ChartView = memo(function ChartView({
  chart: given,
  isTrace,
  overlay,
}: ChartViewProps) {
  const area = useRef<HTMLDivElement>(null);
  const size = useElementSize<HTMLDivElement>();
  const ref = useMergedRef(area, size.ref);
  const [width, height] = [Math.floor(size.width), Math.floor(size.height)];
  const [heldAxes, holdAxes] = useState<Pick<Chart, 'x' | 'y' | 'y2'>>();
  const chart = useMemo(() => (heldAxes ? { ...given, ...heldAxes } : given), [given, heldAxes]);
  const frame = useMemo(() => frameOf(chart, width, height), [chart, width, height]);
  const { x, y, y2 } = chart;

  return (
    <div ref={ref} className="chart chart-view">
      {width > 0 && height > 0 && (
        <>
          <Sheet chart={chart} frame={frame} draw={axisShapes} />
          <div aria-hidden>
            <PlotLines chart={chart} frame={frame} />
          </div>
          <Sheet chart={chart} frame={frame} draw={decorations} />
          <svg className="moving" width={width} height={height}>
            {overlay?.(frame)}
            <Hover chart={chart} frame={frame} area={area} />
            {isTrace && <CursorLines chart={chart} frame={frame} area={area} />}
            {chart.usage && <InUse chart={chart} frame={frame} />}
            <Handles
              chart={chart}
              frame={frame}
              onDrag={(isDragging) => holdAxes(isDragging ? { x, y, y2 } : undefined)}
            />
          </svg>
        </>
      )}
    </div>
  );
});

interface SheetProps {
  chart: Chart;
  frame: Frame;
  draw: (chart: Chart, frame: Frame) => Shape[];
}

/** A layer of a chart, drawn from the same shapes as in the report. */
const Sheet = memo(function Sheet({ chart, frame, draw }: SheetProps) {
  return (
    <svg width={frame.width} height={frame.height} aria-hidden>
      {draw(chart, frame).map(({ tag, look, attributes, text }, key) =>
        createElement(tag, { key, className: look, ...attributes }, text),
      )}
    </svg>
  );
});
