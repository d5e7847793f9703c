import type { Metrics } from '../../drives/metrics.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { Field } from '../../vehicle/keys.ts';
import type { Lever, VehicleInfo } from '../../vehicle/vehicle.ts';
import { measureFor } from './fit.ts';
import type { Goal } from './goals.ts';
import { variantOf, type Workers } from './study.ts';
import { driveOf } from './targets.ts';
import type { Candidate } from './tuning.ts';
import { fileFields, movedBy, variableOf, type Variable } from './variables.ts';

const PACE: readonly Lever[] = ['power', 'drag', 'wheelDamping', 'speedCap'];

/**
 * What may be spent on a figure, by its name or its drive's. Grip isn't spent on speed, nor drag on stopping, and
 * never the shift points: an early shift meets almost any slower target, and leaves a vehicle that lugs.
 */
const LEVERS_FOR: Readonly<Partial<Record<string, readonly Lever[]>>> = {
  'top-speed': PACE,
  launch: PACE,
  hill: PACE,
  'kick-down': PACE,
  brake: ['brake', 'forwardGrip'],
  drift: ['power', 'sideGrip', 'steeringLock', 'frontDrive'],
  // Or a jolt would be softened by getting to the bump more slowly.
  bump: ['spring', 'damper'],
  maxLateralG: ['sideGrip'],
  courseTime: ['sideGrip', 'power'],
  lapTime: [...PACE, 'brake', 'forwardGrip', 'sideGrip'],
};

const leversFor = (metric: string): readonly Lever[] =>
  LEVERS_FOR[metric] ?? LEVERS_FOR[driveOf(metric)] ?? [];

/** Whether a figure is taken flat out in a straight line. */
export const isPace = (metric: string): boolean => leversFor(metric) === PACE;

/** For any other figure, the keys are found by trying them all. */
export const hasUsualKeys = (metric: string): boolean => leversFor(metric).length > 0;

const editable = (info: VehicleInfo, file?: string): Field[] =>
  fileFields(info).filter((field) => file === undefined || field.file === file);

/** Any figure may need these, as a turning circle needs the lock, so the search doesn't keep them back. */
const FOR_ANY_FIGURE: readonly string[] = ['steeringLock', 'frontDrive'] satisfies Lever[];

const isLever = ({ levers }: VehicleInfo, key: string): boolean =>
  Object.entries(levers).some(([lever, its]) => its === key && !FOR_ANY_FIGURE.includes(lever));

/** The keys from which the search picks when none is named. With `file`, only its keys. */
export function usualKeys(
  info: VehicleInfo,
  metrics: readonly string[],
  file?: string,
): Variable[] {
  const has = (levers: readonly Lever[], key: string): boolean =>
    levers.some((lever) => info.levers[lever] === key);
  return editable(info, file).flatMap(({ key, tunable }): Variable | [] => {
    if (has(metrics.flatMap(leversFor), key)) return variableOf(info, key);
    // Less drag makes a longer stop, which the brakes can make up for.
    if (has(['brake'], key)) return { ...variableOf(info, key), onlyFor: 'holds' };
    const isFree = tunable && !isLever(info, key) && metrics.some(isPace);
    return isFree ? { ...variableOf(info, key), onlyFor: 'targets' } : [];
  });
}

/** Whether any of these keys is meant for a figure. One that the user named, and is no lever, may be for any. */
export const canMend = (
  info: VehicleInfo,
  metric: string,
  variables: readonly Variable[],
): boolean =>
  variables.some(({ field: { key }, onlyFor }) =>
    isLever(info, key)
      ? leversFor(metric).some((lever) => info.levers[lever] === key)
      : !onlyFor || isPace(metric),
  );

/**
 * The keys that anyone would try first, alone: the brakes for a stop, and the speed cap for a speed.
 * Others may move the figure as much, but they move more besides. Empty unless each target has one.
 */
export function obviousKeys(
  info: VehicleInfo,
  targets: readonly Goal[],
  now: Metrics,
  among: readonly Variable[],
): Variable[] {
  const keys = targets.map(({ metric }) => {
    if (driveOf(metric) === 'brake') return info.levers.brake;
    const isSpeed = metric === 'topSpeed' || (isPace(metric) && now[metric] === null);
    return isSpeed ? info.levers.speedCap : undefined;
  });
  return keys.includes(undefined) ? [] : among.filter(({ field }) => keys.includes(field.key));
}

/**
 * Whether a key may be taken unasked when the usual ones fall short. The other levers were left out
 * for a reason, and for speed most keys that help are grip by another name, so only a gear will do.
 */
export const isSpare = (info: VehicleInfo, metrics: readonly string[], key: string): boolean =>
  metrics.some(isPace)
    ? (info.gearing?.gears ?? []).some((gear) => gear.key === key)
    : !isLever(info, key);

const PROBE = 0.2;
/** A key that moves the figures by less than this share is of no use to them. */
const LEAST_GAIN = 0.005;

export interface HelpRequest {
  setup: Setup;
  info: VehicleInfo;
  /** The targets that are missed at `from`. */
  goals: readonly Goal[];
  from: Candidate;
  /** The keys that are free already. */
  free: readonly Variable[];
  file?: string;
}

/** The other keys that would bring the targets nearer, the strongest first. It drives each key once. */
export async function helpersOf(workers: Workers, request: HelpRequest): Promise<Variable[]> {
  const {
    setup,
    info,
    goals,
    from: { values, metrics },
    free,
    file,
  } = request;
  const others = editable(info, file)
    .filter((field) => field.spec.type === 'number' && !free.some((one) => one.field === field))
    // One that was pushed has moved, though it isn't free.
    .filter(({ key }) => !(key in values))
    // A size or a mass is what the vehicle is, and not how it is set up.
    .filter(({ spec }) => spec.unit !== 'm' && spec.unit !== 'kg')
    .map(({ key }) => variableOf(info, key));
  const probes = others.map((one) => {
    const raised = movedBy(one, one.start, PROBE);
    return raised === one.start ? movedBy(one, one.start, -PROBE) : raised;
  });
  const variants = others.map(({ key }, i) => variantOf({ ...values, [key]: probes[i] }));
  const outcomes = await measureFor(workers, setup, variants, goals);
  const gains = others.map(({ start, min, max }, i) => {
    const outcome = outcomes[i];
    if (
      !outcome.ok ||
      goals.some(({ metric }) => outcome.value[metric] === null && metrics[metric] !== null)
    )
      return 0;
    const gain = goals.reduce((sum, goal) => {
      const miss = goal.miss(metrics);
      return sum + Math.sign(miss) * (miss - goal.miss(outcome.value));
    }, 0);
    // What a probe loses, the other way is taken to gain, if the key can go that way.
    const canTurn = probes[i] > start ? start > min : start < max;
    return canTurn ? Math.abs(gain) : gain;
  });
  return [...others.keys()]
    .filter((i) => gains[i] >= LEAST_GAIN)
    .sort((a, b) => gains[b] - gains[a])
    .map((i) => ({ ...others[i], onlyFor: 'targets' }));
}
