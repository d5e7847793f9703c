import { memo, useMemo } from 'react';
import { Curve, Line, LineChart, XAxis, YAxis, type CurveProps } from 'recharts';
import type { Chart, Series } from '../../core/charts/chart.ts';
import type { Scale } from '../../core/charts/scale.ts';
import type { Frame } from '../../core/charts/drawing/frame.ts';
import { seriesLook } from '../../core/charts/drawing/svg.ts';
import { thin } from '../../core/charts/drawing/thin.ts';

interface PlotProps {
  chart: Chart;
  frame: Frame;
}

/** Hidden: the ticks are drawn as the report draws them, which is far quicker than as components. */
const axisOver = ({ min, max }: Scale) =>
  ({
    type: 'number',
    domain: [min, max] as [number, number],
    allowDataOverflow: true,
    hide: true,
  }) as const;

/** A chart's lines. */
export const PlotLines = memo(function PlotLines({ chart, frame }: PlotProps) {
  const { width, height, left, right, top, bottom } = frame;
  const margin = useSteady({ top, left, bottom: height - bottom, right: width - right });
  return (
    <LineChart width={width} height={height} margin={margin} accessibilityLayer={false}>
      <XAxis {...axisOver(chart.x)} dataKey="x" />
      <YAxis {...axisOver(chart.y)} />
      {chart.y2 && <YAxis {...axisOver(chart.y2)} yAxisId="second" />}
      {chart.series.map((series) => (
        <SeriesLine key={`${series.side} ${series.id}`} {...{ series, chart, frame }} />
      ))}
    </LineChart>
  );
});

/**
 * The same object for as long as its content is the same. Each run brings new objects, and Recharts
 * works through its whole store again for every prop that is new to it.
 */
function useSteady<Value>(value: Value): Value {
  const text = JSON.stringify(value);
  // Frozen, so that the store doesn't walk through it to freeze each part.
  return useMemo(() => Object.freeze(JSON.parse(text) as Value), [text]);
}

/** With no ref to the path, Recharts doesn't measure it for an animation that never runs. */
const unmeasured = ({ points, type, name, clipPath }: CurveProps) => (
  <Curve {...{ points, type, name, clipPath }} />
);

function SeriesLine({ series, chart, frame }: PlotProps & { series: Series }) {
  const data = useSteady(thin(series, chart, frame));
  return (
    <Line
      className={seriesLook(series, chart)}
      name={`${series.side} ${series.id}`}
      data={data}
      dataKey="y"
      yAxisId={series.secondary && chart.y2 ? 'second' : 0}
      type={series.shape === 'steps' ? 'stepAfter' : 'linear'}
      shape={unmeasured}
      zIndex={series.side === 'a' ? 300 : 400}
      dot={false}
      activeDot={false}
      isAnimationActive={false}
    />
  );
}
