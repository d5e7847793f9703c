import { formatQuantity, type SpeedUnit } from '../text/units.ts';
import type { Axis, HandleKey, Point } from '../vehicle/plot.ts';
import { resistanceAt } from '../vehicle/resistance.ts';
import type { Gearing, VehicleInfo } from '../vehicle/vehicle.ts';
import { columnsOf, type Chart, type Rule, type Series, type Side } from './chart.ts';
import { extentOf, roundScale, type Scale } from './scale.ts';
import type { SideRun } from './side-run.ts';

export const SPEED_AXIS = { label: 'Speed', unit: 'm/s' };
const RESISTANCE_POINTS = 40;
/** A grip limit beyond this many times the strongest gear would flatten the gears, and is left off. */
const FARTHEST_GRIP = 2;
/** The speed axis ends this far beyond a speed at which the game cuts the drive. */
const BEYOND_CAP = 1.25;

interface Geared {
  side: Side;
  info: VehicleInfo;
  gearing: Gearing;
}

function ordinal(gear: number): string {
  const isTeen = Math.floor(gear / 10) % 10 === 1;
  return `${gear}${(!isTeen && ['th', 'st', 'nd', 'rd'][gear % 10]) || 'th'}`;
}

/** A vehicle with no gearbox reports its driven wheels' speed in place of the engine's. */
export function rpmAxis(sideRuns: readonly Pick<SideRun, 'info'>[]): Axis {
  const axis = sideRuns.at(-1)?.info.torquePlot.x;
  return axis?.unit === 'rpm' ? axis : { label: 'Engine speed', unit: 'rpm' };
}

/** The shift thresholds, as lines across an rpm axis. */
export function thresholdRules({ side, info }: Pick<SideRun, 'side' | 'info'>): Rule[] {
  const thresholds = [
    { label: 'Upshift', rpm: info.gearing?.upRpm, field: info.levers.upshift },
    { label: 'Downshift', rpm: info.gearing?.downRpm, field: info.levers.downshift },
  ];
  return thresholds.flatMap(({ label, rpm, field }): Rule[] =>
    rpm === undefined ? [] : [{ side, label, axis: 'y', value: rpm, key: tie(info, field, rpm) }],
  );
}

/** A file may give a threshold in other terms than rpm, such as a share of the redline. */
function tie(info: VehicleInfo, key: string | undefined, rpm: number): HandleKey | undefined {
  const marked = info.torquePlot.markers?.find((marker) => key && marker.key?.key === key)?.key;
  const field = info.fields.find((candidate) => candidate.key === key);
  const scale = rpm / Number(field?.value);
  return marked ?? (field && scale > 0 && scale < Infinity ? { key: field.key, scale } : undefined);
}

/** Full throttle through the gears as (speed, rpm): up to each shift, then down into the next gear. */
export function sawtooth({ gears, idleRpm, limiterRpm, upRpm = limiterRpm }: Gearing): Point[] {
  const usable = gears.filter(({ rpmPerSpeed }) => rpmPerSpeed > 0);
  let speed = usable.length > 0 ? idleRpm / usable[0].rpmPerSpeed : 0;
  return usable.flatMap(({ rpmPerSpeed }, index): Point[] => {
    const start = speed;
    const lastRpm = index === usable.length - 1 ? limiterRpm : Math.min(upRpm, limiterRpm);
    speed = Math.max(start, lastRpm / rpmPerSpeed);
    return [start, speed].map((at) => [at, at * rpmPerSpeed]);
  });
}

/** The sawtooth and the wheel force, on one speed axis. None for what isn't driven through wheels. */
export function gearboxCharts(sideRuns: readonly SideRun[], speed: SpeedUnit): Chart[] {
  const geared = sideRuns.flatMap(({ side, info }) =>
    info.gearing ? [{ side, info, gearing: info.gearing }] : [],
  );
  if (geared.length === 0) return [];
  const ends = geared.flatMap(({ gearing }) => {
    const { target } = gearing;
    const teeth = sawtooth(gearing).map(([at]) => at);
    const last = teeth.at(-1) ?? 0;
    const cap = Math.max(teeth.at(-2) ?? 0, target?.enforced ? target.speed : Infinity);
    return [Math.min(last, cap * BEYOND_CAP), target?.enforced ? target.speed : 0];
  });
  const x = roundScale(SPEED_AXIS, extentOf([[0], ends]), speed);
  return [sawtoothChart(geared, x, speed), forceChart(geared, x, speed)];
}

const targetRules = ({ side, gearing: { target } }: Geared): Rule[] =>
  target
    ? [{ side, label: target.enforced ? 'Speed cap' : 'Set speed', axis: 'x', value: target.speed }]
    : [];

const curve = (side: Side, label: string, points: Point[], weight: Series['weight']): Series => ({
  id: label,
  side,
  label,
  ...columnsOf(points),
  weight,
  shape: 'line',
  named: 'beside',
});

function sawtoothChart(geared: readonly Geared[], x: Scale, speed: SpeedUnit): Chart {
  const series = geared.flatMap(({ side, gearing }) => [
    ...gearing.gears.flatMap(({ rpmPerSpeed }, index) => {
      const end: Point = [gearing.limiterRpm / rpmPerSpeed, gearing.limiterRpm];
      const ray = curve(side, ordinal(index + 1), [[0, 0], end], 'aside');
      return rpmPerSpeed > 0 ? [{ ...ray, named: 'on' as const }] : [];
    }),
    { ...curve(side, 'Full throttle', sawtooth(gearing), 'main'), named: undefined },
  ]);
  const limiters = geared.flatMap(({ side, gearing }): Rule[] =>
    gearing.revLimited ? [{ side, label: 'Limiter', axis: 'y', value: gearing.limiterRpm }] : [],
  );
  const rpmRules = [...geared.flatMap(thresholdRules), ...limiters];
  const heights = [[0], ...series.map(({ y }) => y), rpmRules.map(({ value }) => value)];
  return {
    id: 'sawtooth',
    title: 'Speed against RPM',
    x,
    y: roundScale(rpmAxis(geared), extentOf(heights), speed),
    series,
    rules: [...rpmRules, ...geared.flatMap(targetRules)],
  };
}

function forceChart(geared: readonly Geared[], x: Scale, speed: SpeedUnit): Chart {
  const gears = geared.flatMap(({ side, gearing }) =>
    gearing.gears.map(({ force }, index): Series => {
      return { ...curve(side, ordinal(index + 1), force, 'main'), named: 'on' };
    }),
  );
  const limits = geared.flatMap(({ side, gearing }): Series[] => {
    const resistance = Array.from({ length: RESISTANCE_POINTS + 1 }, (_, i): Point => {
      const at = (x.max * i) / RESISTANCE_POINTS;
      return [at, resistanceAt(gearing.resistances, at)];
    });
    return [
      { ...curve(side, 'Grip limit', gearing.gripLimit, 'second'), shaded: 'above' },
      { ...curve(side, 'Resistance', resistance, 'second'), shaded: 'below' },
    ];
  });
  const strongest = extentOf([[0], ...gears.map(({ y }) => y)])[1];
  const grips = geared.flatMap(({ gearing }) => gearing.gripLimit.slice(0, 1).map(([, y]) => y));
  const near = grips.filter((grip) => grip <= strongest * FARTHEST_GRIP);
  const far = grips.findLast((grip) => !near.includes(grip));
  return {
    id: 'wheel-force',
    title: 'Wheel force in each gear',
    note: far ? `The grip limit, ${formatQuantity(far, 'N')}, is above the chart.` : undefined,
    x,
    y: roundScale({ label: 'Force', unit: 'N' }, extentOf([[0, strongest], near]), speed),
    series: [...limits, ...gears],
    rules: geared.flatMap(targetRules),
  };
}
