import type { Setup } from '../../vehicle/game.ts';
import { unwrap } from '../outcome.ts';
import { measureAlike, variantOf, type Workers } from './study.ts';
import { assumedFields, fileFields, neighboursOf, variableOf } from './variables.ts';

export interface SensitivityRequest {
  setup: Setup;
  metrics: readonly string[];
  /** The keys of the user's files, unless others are named. */
  keys?: readonly string[] | 'assumed';
  /** How far each key is moved either way, as a share of its value. */
  share?: number;
}

/** One key at a lower and at a higher value, with all else held. */
export interface Effect {
  key: string;
  low: { value: number; result: number | null };
  high: { value: number; result: number | null };
  /** The larger change of the metric. */
  size: number;
}

/** For one metric: its present value, and the keys that move it, the strongest first. */
export interface Ranking {
  base: number | null;
  effects: Effect[];
}

export async function sensitivity(
  workers: Workers,
  { setup, metrics, keys, share = 0.1 }: SensitivityRequest,
): Promise<Record<string, Ranking>> {
  const info = unwrap(await workers.run('describe', { setup }, workers.signal));
  const fields = keys === 'assumed' ? assumedFields(info) : fileFields(info);
  const names = typeof keys === 'object' ? keys : fields.map(({ key }) => key);
  const moves = names.flatMap((name) => {
    const variable = variableOf(info, name);
    return neighboursOf(variable, variable.start, share).map((value) => ({ key: name, value }));
  });
  const variants = [{}, ...moves.map(({ key, value }) => variantOf({ [key]: value }))];
  const [unmoved, ...moved] = await measureAlike(
    workers,
    setup,
    variants.length,
    (index) => variants[index],
    { metrics },
  );

  const rank = (metric: string): Ranking => {
    const base = unwrap(unmoved).metrics[metric];
    const side = (index: number): Effect['low'] => {
      const outcome = moved[index];
      return {
        value: moves[index].value,
        result: outcome.ok ? outcome.value.metrics[metric] : null,
      };
    };
    const change = ({ result }: Effect['low']): number =>
      result === null ? 0 : Math.abs(result - (base ?? 0));
    const effects = names.map((key, i): Effect => {
      const [low, high] = [side(2 * i), side(2 * i + 1)];
      return { key, low, high, size: Math.max(change(low), change(high)) };
    });
    return {
      base,
      effects: effects.filter(({ size }) => size > 0).sort((a, b) => b.size - a.size),
    };
  };
  return Object.fromEntries(metrics.map((metric) => [metric, rank(metric)]));
}

/** The span of a figure over the assumed values, and the one that matters most. */
export interface Spread {
  value: number;
  low: number;
  high: number;
  mostly?: string;
}

export const ASSUMED_SHARE = 0.2;

/**
 * For each headline figure. It moves each assumed value by `ASSUMED_SHARE` either way, and adds the changes on each side as
 * independent errors add: by the root of the sum of their squares.
 */
export async function spreadOverAssumed(
  workers: Workers,
  setup: Setup,
): Promise<Record<string, Spread | null>> {
  const headline = await workers.run('measure', { setup, metrics: 'headline' }, workers.signal);
  const metrics = Object.keys(unwrap(headline));
  const request = { setup, metrics, keys: 'assumed', share: ASSUMED_SHARE } as const;
  const rankings = Object.entries(await sensitivity(workers, request));
  return Object.fromEntries(rankings.map(([metric, ranking]) => [metric, spreadOf(ranking)]));
}

function spreadOf({ base, effects }: Ranking): Spread | null {
  if (base === null) return null;
  const reach = (sign: number): number =>
    Math.hypot(
      ...effects.map(({ low, high }) =>
        Math.max(0, ...[low, high].map(({ result }) => sign * ((result ?? base) - base))),
      ),
    );
  const low = base - reach(-1);
  return {
    value: base,
    low: base >= 0 ? Math.max(0, low) : low,
    high: base + reach(1),
    mostly: effects[0]?.key,
  };
}
