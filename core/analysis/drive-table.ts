import type { Figures } from '../drives/figures.ts';
import { METRICS, standsIn, type MetricSpec } from '../drives/metrics.ts';

const NEGLIGIBLE = 0.01;
const OF_HEAT = ['peakTyreTemperature', 'tyreWear'];

/**
 * The metrics worth a row for these runs of one drive, in the terminal and the window alike: those
 * that a built-in drive is for, or else those that a run reached.
 */
export function metricsToShow(runs: readonly (Figures & { drive: string })[]): MetricSpec[] {
  const own = METRICS.filter((spec) => runs.some(({ drive }) => standsIn(spec, drive)));
  // Tyres that don't heat have no figure of heat to miss.
  const applies = ({ name }: MetricSpec): boolean =>
    !OF_HEAT.includes(name) || runs.some((run) => typeof run.metrics[name] === 'number');
  if (own.length > 0) return own.filter(applies);
  return METRICS.filter(({ name }) =>
    runs.some(
      ({ metrics, withheld }) => name in withheld || Math.abs(metrics[name] ?? 0) >= NEGLIGIBLE,
    ),
  );
}
