import { createElement, memo } from 'react';
import type { Chart } from '../../core/charts/chart.ts';
import type { Frame } from '../../core/charts/drawing/frame.ts';
import type { Shape } from '../../core/charts/drawing/shape.ts';

interface SheetProps {
  chart: Chart;
  frame: Frame;
  draw: (chart: Chart, frame: Frame) => Shape[];
}

/** A layer of a chart, drawn from the same shapes as in the report. */
export const Sheet = memo(function Sheet({ chart, frame, draw }: SheetProps) {
  return (
    <svg width={frame.width} height={frame.height} aria-hidden>
      {draw(chart, frame).map(({ tag, look, place, text }, key) =>
        createElement(tag, { key, className: look, ...place }, text),
      )}
    </svg>
  );
});
