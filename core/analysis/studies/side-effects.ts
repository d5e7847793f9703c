import type { Metrics } from '../../drives/metrics.ts';
import { HELD_WITHIN } from './goals.ts';

/** A figure that wasn't asked to move, and did. */
export interface SideEffect {
  metric: string;
  before: number | null;
  after: number | null;
}

export function sideEffectsOf(
  metrics: readonly string[],
  before: Metrics,
  after: Metrics,
): SideEffect[] {
  return metrics
    .map((metric) => ({ metric, before: before[metric], after: after[metric] }))
    .filter(({ before: was, after: now }) =>
      was === null || now === null
        ? was !== now
        : Math.abs(now - was) > HELD_WITHIN * Math.abs(was),
    );
}
