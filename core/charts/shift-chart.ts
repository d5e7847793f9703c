import { CAUSE_IN_WORDS, type Shift } from '../analysis/shifts.ts';
import type { ChannelSpec } from '../drives/channels.ts';
import { formatFigure, formatQuantity, type SpeedUnit } from '../text/units.ts';
import { channelSeries } from './channel-chart.ts';
import type { Chart, Lane, Moment, Series, Span } from './chart.ts';
import { rpmAxis, SPEED_AXIS, thresholdRules } from './gearbox-charts.ts';
import { extentOf, roundScale } from './scale.ts';
import { progressScale, type SideRun, type TraceView } from './side-run.ts';

/** A channel within this of its resting value is at rest. */
const AT_REST = 1e-6;
const HEIGHT_AXIS = { label: 'Height', unit: 'm' };
/** The height axis reaches at least this (m), so that a boat's bobbing doesn't fill it. */
const LEAST_HEIGHT = 10;

const asMain = (line: Series): Series => ({ ...line, named: 'beside' });
const asSecond = (line: Series): Series => ({ ...asMain(line), weight: 'second', secondary: true });

export function gearName(gear: number): string {
  if (gear >= 0) return gear === 0 ? 'N' : String(gear);
  return gear === -1 ? 'R' : `R${-gear}`;
}

function describeShift({ from, to, time, rpm, speed, cause }: Shift, unit: SpeedUnit) {
  const when = [`${formatFigure(time)} s`, `${Math.round(rpm)} rpm`];
  const moment = [...when, formatQuantity(speed, 'm/s', unit)].join(', ');
  return `${gearName(from)} → ${gearName(to)} at ${moment}: ${CAUSE_IN_WORDS[cause]}`;
}

/** Engine and road speed through the drive, over strips of the gear, the mode and the aids. */
export function shiftChart(sideRuns: readonly SideRun[], view: TraceView): Chart {
  if (!sideRuns.some(({ info }) => info.gearing)) return flightChart(sideRuns, view);
  const { progress, speed } = view;
  const axis = rpmAxis(sideRuns);
  const rpm = channelSeries(sideRuns, { name: 'engineRpm', ...axis }, progress);
  const speeds = channelSeries(sideRuns, { name: 'speed', ...SPEED_AXIS }, progress);
  const rules = sideRuns.flatMap(thresholdRules);
  const heights = [[0], ...rpm.map(({ y }) => y), rules.map(({ value }) => value)];
  const lanes = sideRuns.flatMap((sideRun) => lanesOf(sideRun, sideRun.run.channels[progress]));
  // An aid that acts on one side has a lane on both: the empty one is half of the comparison.
  const used = new Set(lanes.filter(({ spans }) => spans.length > 0).map(({ label }) => label));
  return {
    id: 'shifts',
    title: 'Gear-shift trace',
    x: progressScale(sideRuns, view),
    y: roundScale(axis, extentOf(heights), speed),
    y2: roundScale(SPEED_AXIS, extentOf([[0], ...speeds.map(({ y }) => y)]), speed),
    series: [...speeds.map(asSecond), ...rpm.map(asMain)],
    rules,
    lanes: [...used].flatMap((label) => lanes.filter((lane) => lane.label === label)),
    moments: sideRuns.flatMap(({ side, run, shifts }) =>
      shifts.map((shift): Moment => ({
        side,
        at: [run.channels[progress][shift.index], shift.rpm],
        points: Math.abs(shift.to) > Math.abs(shift.from) ? 'up' : 'down',
        text: describeShift(shift, speed),
      })),
    ),
  };
}

/** What isn't driven through wheels has no revs or gears to trace. */
function flightChart(sideRuns: readonly SideRun[], view: TraceView): Chart {
  const speeds = channelSeries(sideRuns, { name: 'speed', ...SPEED_AXIS }, view.progress);
  const heights = channelSeries(sideRuns, { name: 'y', ...HEIGHT_AXIS }, view.progress);
  return {
    id: 'flight',
    title: 'Speed and height',
    x: progressScale(sideRuns, view),
    y: roundScale(SPEED_AXIS, extentOf([[0], ...speeds.map(({ y }) => y)]), view.speed),
    y2: roundScale(
      HEIGHT_AXIS,
      extentOf([[0, LEAST_HEIGHT], ...heights.map(({ y }) => y)]),
      view.speed,
    ),
    series: [...heights.map(asSecond), ...speeds.map(asMain)],
  };
}

/** Each stretch over which `classify` gives one value, reaching to where the next begins. */
function stretchesOf(
  x: Float64Array,
  column: Float64Array,
  classify: (value: number) => number = (value) => value,
): { from: number; to: number; value: number }[] {
  const stretches = [];
  for (let start = 0, end = 1; start < column.length; start = end++) {
    const value = classify(column[start]);
    while (end < column.length && classify(column[end]) === value) end++;
    stretches.push({ from: x[start], to: x[Math.min(end, x.length - 1)], value });
  }
  return stretches;
}

/** Odd and even values take turns at two shades, so that every change shows. */
const alternating = (value: number): number => (value % 2 === 0 ? 2 / 3 : 1 / 3);

function lanesOf({ side, run }: SideRun, x: Float64Array): Lane[] {
  const gears = stretchesOf(x, run.channels.gear).map(({ from, to, value }) => {
    return { from, to, text: gearName(value), depth: value === 0 ? 0 : alternating(value) };
  });
  const own = run.specs.flatMap((spec): Lane[] => {
    const y = run.channels[spec.name];
    if (!y || !spec.onShiftTrace) return [];
    const labelled = spec.onShiftTrace.as === 'band';
    return [{ side, label: spec.label, spans: spansOf(spec, x, y), labelled }];
  });
  return [{ side, label: 'Gear', spans: gears, labelled: true }, ...own];
}

function spansOf({ onShiftTrace, states }: ChannelSpec, x: Float64Array, y: Float64Array): Span[] {
  if (!onShiftTrace) return [];
  if (onShiftTrace.as === 'band') {
    return stretchesOf(x, y).map(({ from, to, value }) => {
      return { from, to, text: states?.[value] ?? String(value), depth: alternating(value + 1) };
    });
  }
  return stretchesOf(x, y, (value) => Number(Math.abs(value - onShiftTrace.rest) > AT_REST))
    .filter(({ value }) => value === 1)
    .map(({ from, to }) => ({ from, to, text: 'acting', depth: 1 }));
}
