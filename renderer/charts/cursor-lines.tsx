import { clamp } from 'es-toolkit';
import type { ReactNode, RefObject } from 'react';
import type { Chart } from '../../core/charts/chart.ts';
import { isOn, yOf, type Frame } from '../../core/charts/drawing/frame.ts';
import { heightAt } from '../../core/charts/samples.ts';
import { quantityOn } from '../../core/charts/scale.ts';
import { channelOf, sampleAt } from '../../core/charts/side-run.ts';
import { useCursor } from './cursor.ts';
import { useSideRuns } from './side-runs.ts';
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
  const across = (at: number): number => clamp(frame.x(at), left, right);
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
            cy={yOf(frame, series)(value)}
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

/** How far up the plot the marks reach. */
const HEIGHT = 0.3;

/** The cursor on a curve's chart: the rpm, or each wheel's slip, at that moment of the drive. */
export function InUse({ chart, frame }: { chart: Chart; frame: Frame }) {
  const sideRuns = useSideRuns();
  const { progress, cursor } = useCursor();
  if (cursor === 0) return null;
  return sideRuns.map(({ side, run }) => {
    const index = sampleAt(run, progress, cursor);
    const channels = chart.usage?.find((usage) => usage.side === side)?.channels ?? [];
    const marks = channels
      .map((name) => Math.abs(channelOf(run, name)?.[index] ?? NaN))
      .filter((value) => isOn(chart.x, value))
      .map((value) => `M${frame.x(value)} ${frame.bottom}v${(frame.top - frame.bottom) * HEIGHT}`);
    return <path key={side} className={`in-use side-${side}`} d={marks.join('')} />;
  });
}
