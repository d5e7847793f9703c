import { NativeSelect } from '@mantine/core';
import { memo, useState } from 'react';
import {
  CartesianGrid,
  ReferenceLine,
  Scatter,
  ScatterChart,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import type { Metrics, MetricSpec } from '../../core/drives/metrics.ts';
import { extentOf, roundScale, ticksOf, titleOf } from '../../core/charts/scale.ts';
import { displayUnit, formatFigure, type SpeedUnit } from '../../core/text/units.ts';
import { tryAction, chooseFile, SIDES } from '../store/index.ts';
import { uncovered, withNames, type Dot } from './dots.ts';
import type { Line } from './lines.ts';

/** A is hollow and B filled, and an outlier is a diamond, so that colour is never needed. */
function Mark({ cx = 0, cy = 0, payload }: { cx?: number; cy?: number; payload?: Dot }) {
  if (!payload) return null;
  const { line, mark } = payload;
  const open = (): void => tryAction(() => chooseFile(line.file, line.vehicle));
  return (
    <g transform={`translate(${cx} ${cy})`} data-mark={mark} cursor="pointer" onClick={open}>
      {mark === 'a' && <circle r={4.5} fill="transparent" stroke={SIDES.a.colour} />}
      {mark === 'b' && <circle r={3.5} fill={SIDES.b.colour} fillOpacity={0.8} />}
      {mark === 'outlier' && <path d="M0-6L6 0 0 6-6 0z" fill="var(--view-warning)" />}
      {payload.named && (
        <text className="fleet-name" y={-9} textAnchor="middle">
          {line.name}
        </text>
      )}
    </g>
  );
}

function DotName({ payload }: { payload?: readonly { payload?: Dot }[] }) {
  const dot = payload?.at(0)?.payload;
  return (
    dot && (
      <div className="fleet-tip">
        <b>{dot.line.label}</b> {dot.mark === 'a' && '○ '}
        {formatFigure(dot.x)}, {formatFigure(dot.y)}
      </div>
    )
  );
}

/** A line joins a vehicle's A to its B, unless there are more than this. */
const MOST_JOINED = 60;

const LETTERING = { fill: 'var(--view-faint)', fontSize: 11 };

/** An axis with round ticks, over values that are already in the unit shown. */
function axisOver(values: readonly number[]) {
  const scale = roundScale({ label: '', unit: '' }, extentOf([values]), 'km/h');
  const ticks = new Map(ticksOf(scale, 8).map(({ value, text }) => [value, text]));
  return {
    type: 'number' as const,
    domain: [scale.min, scale.max] as [number, number],
    ticks: [...ticks.keys()],
    tickFormatter: (value: number) => ticks.get(value) ?? '',
    tickLine: false,
    stroke: 'var(--mantine-color-default-border)',
    tick: LETTERING,
  };
}

interface FleetScatterProps {
  lines: readonly Line[];
  /** At least two. */
  metrics: readonly MetricSpec[];
  speed: SpeedUnit;
  /** What the hollow dots and the filled ones are called. */
  sides: readonly [string, string];
}

function Plot({ lines, metrics, speed, sides }: FleetScatterProps) {
  const [names, setNames] = useState({ x: '', y: '' });
  const lacking = ({ name }: MetricSpec): number =>
    lines.filter((line) => typeof line.metrics[name] !== 'number').length;
  const commonest = metrics.toSorted((p, q) => lacking(p) - lacking(q));
  const x = metrics.find(({ name }) => name === names.x) ?? commonest[0];
  const y = metrics.find(({ name }) => name === names.y) ?? commonest[1];

  const dotOf = (line: Line, figures: Metrics | undefined, mark: Dot['mark']): Dot[] => {
    const [across, up] = [x, y].map(
      ({ name, unit }) => (figures?.[name] ?? NaN) * displayUnit(unit, speed).factor,
    );
    return Number.isNaN(across + up) ? [] : [{ x: across, y: up, line, mark }];
  };
  const isOutlier = ({ outliers }: Line): boolean => [x, y].some((m) => outliers.includes(m.name));
  const ofA = lines.flatMap((line) => dotOf(line, line.before?.metrics, 'a'));
  const ofB = lines.flatMap((line) => dotOf(line, line.metrics, isOutlier(line) ? 'outlier' : 'b'));
  const dots = [...ofA, ...ofB];
  const title = ({ label, unit }: MetricSpec): string =>
    titleOf({ label, ...displayUnit(unit, speed) });
  const missing = lines.length - ofB.length;
  const legend = [
    ofA.length > 0 && `○ ${sides[0]}  ● ${sides[1]}`,
    ofB.some(({ mark }) => mark === 'outlier') && '◆ outlier',
    missing > 0 && `${missing} with no figure`,
  ];

  const picker = (axis: 'x' | 'y', label: string, { name }: MetricSpec) => (
    <NativeSelect
      size="xs"
      aria-label={label}
      data={metrics.map((metric) => ({
        value: metric.name,
        label: [metric.label, displayUnit(metric.unit, speed).unit].filter(Boolean).join(', '),
      }))}
      value={name}
      onChange={({ currentTarget }) => setNames({ ...names, [axis]: currentTarget.value })}
    />
  );

  return (
    <div className="view fleet-scatter">
      <div className="view-bar">
        {picker('y', 'Vertical axis', y)}
        <span className="view-faint">against</span>
        {picker('x', 'Horizontal axis', x)}
        <span className="view-faint view-cut fleet-legend">
          {legend.filter(Boolean).join('   ')}
        </span>
      </div>
      <div className="fleet-plot" role="img" aria-label={`${y.label} against ${x.label}`}>
        <span className="fleet-axis">{title(y)}</span>
        <ScatterChart
          responsive
          width="100%"
          height="100%"
          accessibilityLayer={false}
          margin={{ top: 20, right: 18, bottom: 2, left: 0 }}
        >
          <CartesianGrid stroke="var(--mantine-color-default-border)" strokeOpacity={0.45} />
          <XAxis
            dataKey="x"
            height={36}
            padding={{ left: 36, right: 24 }}
            label={{ value: title(x), position: 'insideBottom', offset: 3, ...LETTERING }}
            {...axisOver(dots.map((dot) => dot.x))}
          />
          <YAxis
            dataKey="y"
            width={44}
            padding={{ top: 12 }}
            {...axisOver(dots.map((dot) => dot.y))}
          />
          {ofA.length <= MOST_JOINED &&
            ofA.map((from, index) => {
              const to = ofB.find(({ line }) => line === from.line);
              return (
                to && (
                  <ReferenceLine
                    key={index}
                    segment={[from, to]}
                    stroke="var(--view-faint)"
                    strokeOpacity={0.4}
                  />
                )
              );
            })}
          <Tooltip content={<DotName />} cursor={false} isAnimationActive={false} />
          <Scatter data={withNames(uncovered(dots))} shape={<Mark />} isAnimationActive={false} />
        </ScatterChart>
      </div>
    </div>
  );
}

export const FleetScatter = memo(Plot);
