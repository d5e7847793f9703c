import { metricsFor, metricSpec, type Metrics } from '../../drives/metrics.ts';
import { InputError } from '../../text/input-error.ts';
import type { SourceFile } from '../../text/source.ts';
import { formatQuantity, type SpeedUnit } from '../../text/units.ts';
import type { VehicleInfo } from '../../vehicle/vehicle.ts';
import { metricNamed } from '../measure.ts';
import { isProbe } from '../probes.ts';
import { contradictionsIn } from './contradictions.ts';
import { figureNamed, sprintSpeedOf, whyImpossible } from './figures.ts';
import {
  holdGoal,
  isMet,
  LIMIT_GOALS,
  NO_FASTER_GEAR,
  REACHED_WITHIN,
  sameStartGoal,
  targetGoal,
  type Goal,
  type TuningLimit,
} from './goals.ts';

/** How figures are put in a message. */
export interface Wording {
  speedUnit?: SpeedUnit;
  /** Metrics are called by their labels, not their names. */
  labelled?: boolean;
}

/** What is asked of a vehicle. */
export interface Targets extends Wording {
  /** By metric, in SI units. */
  targets: Readonly<Record<string, number>>;
  limits?: readonly TuningLimit[];
  /** If not given, each metric is taken in the built-in drive that owns it. */
  drive?: SourceFile;
}

export const nameOf = (metric: string, { labelled, speedUnit }: Wording): string =>
  labelled || isProbe(metric) ? figureNamed(metric, speedUnit).label : metric;

export const quantityOf = (metric: string, value: number, { speedUnit }: Wording): string =>
  formatQuantity(value, figureNamed(metric).unit, speedUnit);

/** Throws `InputError` for figures that no vehicle could have, alone or together. It drives nothing. */
export function refuseNonsense(
  figures: Readonly<Record<string, number>>,
  wording: Wording = {},
): void {
  const entries = Object.entries(figures);
  const said = (metric: string): string =>
    `${nameOf(metric, wording)} of ${quantityOf(metric, figures[metric], wording)}`;
  for (const [metric, value] of entries) {
    if (!isProbe(metric)) metricNamed(metric);
    const why = whyImpossible(metric, value);
    if (why) throw new InputError(`${nameOf(metric, wording)} ${why}`);
  }
  const faults = contradictionsIn(figures).map(({ kind, metrics: [first, second] }) => {
    if (kind === 'sooner') return `${said(first)} must take longer than ${said(second)}`;
    const lacked = kind === 'at-odds' ? said(second) : nameOf(second, wording);
    return `A vehicle with a ${said(first)} has no ${lacked}`;
  });
  if (faults.length > 0) throw new InputError(faults.join('. '));
}

/** Throws `InputError` for a figure of a drive that this kind of vehicle doesn't take. */
export function refuseUnsuited(
  info: VehicleInfo,
  metrics: readonly string[],
  wording: Wording = {},
): void {
  for (const metric of metrics) {
    const spec = metricSpec(metric);
    if (spec && !info.drives.includes(spec.drive))
      throw new InputError(
        `${info.name} has no ${nameOf(metric, wording)}: the ${spec.drive} drive doesn’t suit it`,
      );
  }
}

/** Beside a top speed, a point of a speed trace is met within this share of it: shifts never fall alike. */
const TRACE_WITHIN = 0.04;

const sizeOf = (metric: string, targets: Targets['targets']): number | undefined =>
  metric.startsWith('speedAt:') && 'topSpeed' in targets
    ? (targets.topSpeed * TRACE_WITHIN) / REACHED_WITHIN
    : undefined;

/** The targets and the limits that were asked for. Throws `InputError` when they make no sense. */
export function goalsOf(aim: Targets): Goal[] {
  const { targets, limits = [], drive } = aim;
  if (Object.keys(targets).length === 0) throw new InputError('Tuning needs a target');
  refuseNonsense(targets, aim);
  return [
    ...Object.entries(targets).map(([metric, target]) =>
      targetGoal(metric, target, sizeOf(metric, targets)),
    ),
    ...limits.map((limit) => LIMIT_GOALS[limit]),
  ].map((goal) => ({ ...goal, drive }));
}

/** For each figure of a stop, the speed that the stop begins at. */
export const STOPS_FROM: Readonly<Partial<Record<string, string>>> = {
  brakingDistance: 'brakingFrom',
  brakingTime: 'brakingFrom',
  brakingG: 'brakingFrom',
  snowBrakingDistance: 'snowSpeed',
};

/** The speeds that the stops among these figures begin at. */
export const stopStarts = (figures: Targets['targets']): string[] =>
  [...new Set(Object.keys(figures).flatMap((metric) => STOPS_FROM[metric] ?? []))].filter(
    (metric) => !(metric in figures),
  );

/** Limits that keep each of those speeds as it was. */
export function sameStartGoals(figures: Targets['targets'], before: Metrics): Goal[] {
  // A slow vehicle stops from its top speed, so a figure that needs another one moves the stop too.
  const setsPace = (metric: string): boolean =>
    metric === 'topSpeed' || metric.startsWith('speedAt:') || before[metric] === null;
  if (Object.keys(figures).some(setsPace)) return [];
  return stopStarts(figures).flatMap((metric) => {
    const was = before[metric];
    return was === null ? [] : sameStartGoal(metric, was);
  });
}

export const headlineOf = ({ drives }: VehicleInfo, { speedUnit }: Wording): string[] =>
  metricsFor(speedUnit)
    .filter(({ headline, drive }) => headline && drives.includes(drive))
    .map(({ name }) => name);

/** The figures, beside the targets, that must be known of the vehicle as it was. */
export function watchedFigures(
  info: VehicleInfo,
  { targets, drive, speedUnit }: Targets,
): Pick<Goal, 'metric' | 'drive'>[] {
  const starts = stopStarts(targets);
  const others = [
    ...headlineOf(info, { speedUnit }),
    ...(info.drives.includes('brake') ? ['brakingFrom', 'brakingG'] : []),
  ];
  return [
    ...starts.map((metric) => ({ metric, drive })),
    ...others
      .filter((metric) => !(metric in targets) && !starts.includes(metric))
      .map((metric) => ({ metric })),
  ];
}

/** A vehicle crawls up to its top speed, so a sprint to near that speed can't be held. */
const SPRINT_HEADROOM = 1.1;

/** What goes without saying: that the targets are met honestly, and that the rest stays as it was. */
export function impliedGoals(
  info: VehicleInfo,
  { targets, drive, speedUnit }: Targets,
  before: Metrics,
): Goal[] {
  const asked = Object.keys(targets);
  const goals: Goal[] = [];
  if ('topSpeed' in targets && !drive && info.gearing?.revLimited) goals.push(NO_FASTER_GEAR);
  goals.push(...sameStartGoals(targets, before).map((goal) => ({ ...goal, drive })));

  // The figures of one drive go together: a quicker 0–100 is meant to bring a quicker 0–50.
  const drives = asked.map(driveOf);
  for (const name of headlineOf(info, { speedUnit })) {
    // The mean deceleration compares stops from different speeds, as the distance doesn't.
    const metric = name === 'brakingDistance' ? 'brakingG' : name;
    const was = before[metric];
    const isLost =
      metric === 'topSpeed'
        ? asked.some((one) => (sprintSpeedOf(one) ?? 0) > (was ?? 0))
        : targets.topSpeed < SPRINT_HEADROOM * (sprintSpeedOf(metric) ?? 0);
    if (!drives.includes(driveOf(metric)) && was && !isLost) goals.push(holdGoal(metric, was));
  }
  return goals;
}

/** A probe is a sprint, like the launch. */
export const driveOf = (metric: string): string => metricSpec(metric)?.drive ?? 'launch';

/** In words, what these figures miss of the targets and limits. Empty when they meet them all. */
export function missesIn(
  metrics: Metrics,
  aim: Targets,
  goals: readonly Goal[] = goalsOf(aim),
): string {
  const misses = goals.flatMap((goal) => {
    const { kind, metric, target = 0, broken = metric } = goal;
    if (kind === 'hold' || isMet(goal, metrics)) return [];
    if (kind === 'limit') return broken;
    const [name, value] = [nameOf(metric, aim), metrics[metric]];
    if (value === null) return `the drive gives no ${name}`;
    return `${name} is ${quantityOf(metric, value, aim)}, not ${quantityOf(metric, target, aim)}`;
  });
  return misses.join('; ');
}
