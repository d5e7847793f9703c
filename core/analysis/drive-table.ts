import type { Figures } from '../drives/figures.ts';
import { METRICS, standsIn, type MetricSpec } from '../drives/metrics.ts';

const NEGLIGIBLE = 0.01;

/**
 * The metrics worth a row for these runs of one drive, in the terminal and the window alike: those
 * that a built-in drive is for, or else those that a run reached.
 */
export function metricsToShow(runs: readonly (Figures & { drive: string })[]): MetricSpec[] {
  const own = METRICS.filter((spec) => runs.some(({ drive }) => standsIn(spec, drive)));
  if (own.length > 0) return own;
  return METRICS.filter(({ name }) =>
    runs.some(
      ({ metrics, withheld }) => name in withheld || Math.abs(metrics[name] ?? 0) >= NEGLIGIBLE,
    ),
  );
}
