import type { ReactNode, RefObject } from 'react';
import { scaleOf, type Chart } from '../../core/charts/chart.ts';
import { heightAt } from '../../core/charts/samples.ts';
import { quantityOn } from '../../core/charts/scale.ts';
import { isOn, pixelX, pixelY, type Frame } from '../../core/charts/drawing/frame.ts';
import { useCursor } from './cursor.ts';
import { useTraceInput } from './trace-input.ts';

interface CursorLinesProps {
  chart: Chart;
  frame: Frame;
  area: RefObject<HTMLElement | null>;
}

/** Both cursors on a chart against time or distance, and the surface that moves them. */
export function CursorLines({ chart, frame, area }: CursorLinesProps) {
  const cursor = useCursor((state) => state.cursor);
  const mark = useCursor((state) => state.mark);
  const input = useTraceInput(area, chart.x, frame);
  const { top, floor, left, right, width, height } = frame;
  const across = (at: number): number =>
    Math.max(left, Math.min(right, pixelX(frame, chart.x, at)));
  const upright = (look: string, at: number): ReactNode =>
    isOn(chart.x, at) && <path className={look} d={`M${across(at)} ${top}V${floor}`} />;

  return (
    <>
      {mark !== undefined && (
        <>
          <path
            className="between-cursors"
            d={`M${across(mark)} ${top}H${across(cursor)}V${floor}H${across(mark)}z`}
          />
          {upright('mark-line', mark)}
        </>
      )}
      {cursor > 0 && upright('cursor-line', cursor)}
      {chart.series.map((series) => {
        const value = cursor > 0 && isOn(chart.x, cursor) ? heightAt(series, cursor) : undefined;
        return value === undefined ? null : (
          <circle
            key={`${series.side} ${series.id}`}
            className={`moment side-${series.side}`}
            cx={across(cursor)}
            cy={pixelY(frame, scaleOf(chart, series), value)}
            r={2.5}
          />
        );
      })}
      <rect
        className="trace-surface"
        width={width}
        height={height}
        tabIndex={0}
        role="slider"
        aria-label={`Cursor on ${chart.title}`}
        aria-valuemin={chart.x.min}
        aria-valuemax={chart.x.max}
        aria-valuenow={cursor}
        aria-valuetext={quantityOn(chart.x, cursor)}
        {...input}
      />
    </>
  );
}
