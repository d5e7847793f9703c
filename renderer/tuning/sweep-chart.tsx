import { memo, useMemo, useState, type KeyboardEvent, type MouseEvent } from 'react';
import { figureNamed } from '../../core/analysis/studies/figures.ts';
import type { SweepPoint } from '../../core/analysis/studies/sweep.ts';
import type { Chart } from '../../core/charts/chart.ts';
import { isOn, type Frame } from '../../core/charts/drawing/frame.ts';
import { extentOf } from '../../core/charts/scale.ts';
import { formatQuantity, tidy } from '../../core/text/units.ts';
import { ChartView } from '../charts/chart-view.tsx';
import { useStudio } from '../store/index.ts';
import type { PaneProps } from './inputs.tsx';
import {
  figuresOf,
  HEAT_COLOURS,
  heatCells,
  nearestOn,
  sweepChart,
  type Swept,
} from './sweep-picture.ts';

const MOVES: Partial<Record<string, [across: number, up: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

interface Drawn {
  swept: Swept;
  chart: Chart;
  frame: Frame;
}

const HeatMap = memo(function HeatMap({ swept, chart, frame }: Drawn) {
  return heatCells(swept, chart, frame).map(([colour, path]) => (
    <path key={colour} className="heat-cells" d={path} style={{ fill: colour }} />
  ));
});

/** A ring at these values of the keys: on the line, or on the heat map. */
function Ring(props: Drawn & { values: Record<string, number>; label?: string }) {
  const { swept, chart, frame, values, label } = props;
  const [across, up] = [swept.axes[0], swept.axes.at(1)];
  const x = values[across.key];
  const y = up ? values[up.key] : swept.points[nearestOn(across, x)].metrics[swept.metric];
  if (y === null || !isOn(chart.x, x) || !isOn(chart.y, y)) return null;
  const place = `translate(${frame.x(x)} ${frame.y(y)})`;
  // Between two of a line's points B's figure isn't known, so only its value is marked.
  if (label && !up)
    return (
      <g className="sweep-mark" transform={`translate(${frame.x(x)} 0)`}>
        <line y1={frame.top} y2={frame.bottom} />
        <text className="name" x={5} y={frame.top + 14}>
          {label}
        </text>
      </g>
    );
  return (
    <g className="sweep-mark" transform={place}>
      <circle r={label ? 8 : 4} />
      <text className="anchor-middle" y={3.5}>
        {label}
      </text>
    </g>
  );
}

interface SweepChartProps extends PaneProps {
  swept: Swept;
  onPick: (values: Record<string, number>) => void;
}

/** A click, or the arrow keys and Enter, makes a point B. */
export function SweepChart({ info, swept, onPick }: SweepChartProps) {
  const speed = useStudio((state) => state.speedUnit);
  const chart = useMemo(() => sweepChart(swept, speed), [swept, speed]);
  const [low, high] = useMemo(() => extentOf([figuresOf(swept)]), [swept]);
  const [last, setPointed] = useState<SweepPoint>();
  const pointed = swept.points.find((point) => point === last);
  const [across, up] = [swept.axes[0], swept.axes.at(1)];
  const { label, unit } = figureNamed(swept.metric, speed);
  const ofB = Object.fromEntries(info.fields.map(({ key, value }) => [key, Number(value)]));

  const pointAt = (x: number, y: number): SweepPoint =>
    swept.points[nearestOn(across, x) * (up?.values.length ?? 1) + (up ? nearestOn(up, y) : 0)];
  const pointUnder = (event: MouseEvent<SVGRectElement>, frame: Frame): SweepPoint => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const [x, y] = [event.clientX - left + frame.left, event.clientY - top + frame.top];
    return pointAt(frame.x.invert(x), frame.y.invert(y));
  };
  const pick = (point: SweepPoint | undefined): void => point && onPick(point.values);
  function press(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (event.key === 'Enter') pick(pointed);
    if (!move) return;
    event.preventDefault();
    const [x, y] = swept.axes.map(({ key, values }, axis) => {
      const step = Math.abs((values.at(1) ?? 0) - values[0]);
      return (pointed?.values ?? ofB)[key] + move[axis] * step;
    });
    setPointed(pointAt(x, y));
  }

  const overlay = (frame: Frame) => (
    <>
      {up && <HeatMap {...{ swept, chart, frame }} />}
      {pointed && <Ring {...{ swept, chart, frame }} values={pointed.values} />}
      <Ring {...{ swept, chart, frame }} values={ofB} label="B" />
      <rect
        className="trace-surface"
        x={frame.left}
        y={frame.top}
        width={frame.right - frame.left}
        height={frame.bottom - frame.top}
        role="application"
        aria-label="Sweep: the arrow keys choose a point, and Enter makes it B"
        tabIndex={0}
        onPointerMove={(event) => setPointed(pointUnder(event, frame))}
        onPointerLeave={() => setPointed(undefined)}
        onClick={(event) => pick(pointUnder(event, frame))}
        onKeyDown={press}
      />
    </>
  );
  const shown = (value: number | null): string => formatQuantity(value, unit, speed);
  const reading = (point: SweepPoint): string => {
    const values = Object.entries(point.values).map(([key, value]) => `${key} ${tidy(value, 6)}`);
    const { metric } = swept;
    const figure = metric in point.withheld ? point.withheld[metric] : shown(point.metrics[metric]);
    return `${values.join(', ')}: ${point.problem?.message ?? figure}`;
  };

  return (
    <figure className="study-chart" aria-label={`Sweep of ${label}`}>
      <figcaption className="study-row">
        <span className="view-cut study-reading" role="status">
          {pointed && reading(pointed)}
          {!pointed && (low > high ? `No point reaches ${label}.` : 'Click a point to make it B.')}
        </span>
        {up && low <= high && (
          <span className="heat-key">
            <b>{label}</b> {shown(low)}
            <i style={{ background: `linear-gradient(90deg, ${HEAT_COLOURS.join()})` }} />
            {shown(high)}
          </span>
        )}
      </figcaption>
      <ChartView chart={chart} overlay={overlay} />
    </figure>
  );
}
