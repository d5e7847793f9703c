import type { Metrics } from '../../drives/metrics.ts';
import { InputError } from '../../text/input-error.ts';
import type { SourceFile } from '../../text/source.ts';
import { formatQuantity, type SpeedUnit } from '../../text/units.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { VehicleInfo } from '../../vehicle/vehicle.ts';
import { unwrap } from '../outcome.ts';
import { figureNamed } from './figures.ts';
import { fit, type Fit } from './fit.ts';
import { LIMIT_GOALS, targetGoal, type Goal, type TuningLimit } from './goals.ts';
import type { Workers } from './study.ts';
import { fileFields, variablesOf, type Movable, type Variable } from './variables.ts';

export interface Aim {
  /** By metric, in SI units. */
  targets: Readonly<Record<string, number>>;
  limits?: readonly TuningLimit[];
  /** If none is named, the keys that the game marks as tunable. */
  keys?: readonly Movable[];
  /** If not given, each metric is taken in the built-in drive that owns it. */
  drive?: SourceFile;
  seed?: number;
  /** For the words of `reason`. */
  speedUnit?: SpeedUnit;
  /** `reason` calls metrics by their labels, not their names. */
  labelled?: boolean;
}

export interface TuneRequest extends Aim {
  setup: Setup;
}

export interface Tuned extends Fit {
  reached: boolean;
  /** When it isn't reached: what was missed, and what stands in the way. */
  reason?: string;
}

/** A target counts as reached within this share of it. */
export const REACHED_WITHIN = 0.01;

export const tunableKeys = (info: VehicleInfo, file?: string): string[] =>
  fileFields(info)
    .filter((field) => field.tunable && (file === undefined || field.file === file))
    .map(({ key }) => key);

export function goalsOf({ targets, limits = [] }: Aim): Goal[] {
  const goals = Object.entries(targets).map(([metric, target]) => targetGoal(metric, target));
  if (goals.length === 0) throw new InputError('Tuning needs a target');
  return [...goals, ...limits.map((limit) => LIMIT_GOALS[limit])];
}

/** The smallest change that meets the targets, or the nearest result that can be had. */
export async function tune(workers: Workers, request: TuneRequest): Promise<Tuned> {
  const { setup, keys = [] } = request;
  const goals = goalsOf(request);
  const info = unwrap(await workers.run('describe', { setup }, workers.signal));
  const variables = variablesOf(info, keys.length > 0 ? keys : tunableKeys(info));
  if (variables.length === 0) throw new InputError(`Name the keys of ${info.name} that may move`);

  const found = await fit(workers, { ...request, info, variables, goals });
  const misses = missesIn(found.metrics, request);
  if (!misses) return { reached: true, ...found };
  const obstacle = obstacleTo(found, variables, goals);
  return { reached: false, ...found, reason: `At best, ${misses}. ${obstacle}` };
}

/** In words, what these figures miss of the targets and limits. Empty when they meet them all. */
export function missesIn(metrics: Metrics, aim: Aim): string {
  const misses = goalsOf(aim).flatMap((goal) => {
    const { metric, target, broken = metric } = goal;
    if (target === undefined) return goal.miss(metrics) === 0 ? [] : broken;
    const { label, unit } = figureNamed(metric, aim.speedUnit);
    const [name, value] = [aim.labelled ? label : metric, metrics[metric]];
    if (value === null) return `the drive never reaches ${name}`;
    if (Math.abs(value - target) <= REACHED_WITHIN * (Math.abs(target) || 1)) return [];
    const [got, wanted] = [value, target].map((one) => formatQuantity(one, unit, aim.speedUnit));
    return `${name} is ${got}, not ${wanted}`;
  });
  return misses.join('; ');
}

function obstacleTo(
  { values }: Fit,
  variables: readonly Variable[],
  goals: readonly Goal[],
): string {
  const obstacles = variables.flatMap(({ key, field, start, min, max }) => {
    if (field.inert) return `${key} changes nothing (${field.inert.replace(/\.$/, '')})`;
    const value = values[key] ?? start;
    if (value === start || (value > min && value < max)) return [];
    return `${key} is at its ${value === max ? 'upper' : 'lower'} bound, ${value}`;
  });
  if (goals.some(({ broken }) => broken)) obstacles.push('the limits rule some values out');
  if (goals.filter(({ broken }) => !broken).length > 1)
    obstacles.push('the targets may pull against each other');
  return obstacles.length > 0
    ? `In the way: ${obstacles.join('; ')}.`
    : `No value of ${variables.map(({ key }) => key).join(', ')} gets nearer: let other keys move.`;
}
