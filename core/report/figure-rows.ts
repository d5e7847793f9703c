import { verdictOn, type Difference } from '../analysis/compare.ts';
import { metricSpec, type MetricSpec } from '../drives/metrics.ts';
import { changeOn, decimalsOn, displayUnit, withMinus, type SpeedUnit } from '../text/units.ts';
import type { VehicleInfo } from '../vehicle/vehicle.ts';

/** Stands for a metric that a drive didn't reach. */
export const NOT_REACHED = '–';
/** A difference below this share of the figure is the solver's noise, and is shown as none. */
const LEAST_CHANGE = 2e-4;
/** A lap is timed to the hundredth, however long it is. */
const TIME_DECIMALS = 2;

/** One row of the table A | B | difference, as it is read. */
export interface FigureRow {
  spec: MetricSpec;
  unit: string;
  a: string;
  b: string;
  difference: string;
  verdict?: 'better' | 'worse';
  /** Why the figure may differ in the game. */
  caveat?: string;
}

export function figureRows(
  metrics: Readonly<Record<string, Difference>>,
  vehicles: readonly VehicleInfo[],
  speed: SpeedUnit,
): FigureRow[] {
  return Object.entries(metrics).flatMap(([name, difference]) => {
    const spec = metricSpec(name);
    if (!spec) return [];
    const shown = displayUnit(spec.unit, speed);
    const { a, b } = difference;
    const decimalsFor = (...values: (number | null)[]): number => {
      const reached = values.filter((value) => value !== null);
      return spec.unit === 's' ? TIME_DECIMALS : decimalsOn(shown, reached);
    };
    const show = (value: number | null, decimals: number): string =>
      value === null ? NOT_REACHED : withMinus((value * shown.factor).toFixed(decimals));
    const decimals = decimalsFor(a, b);
    // A's figure must look the same whatever is typed into B.
    const [shownA, shownB] = [show(a, decimalsFor(a)), show(b, decimals)];
    const isSlight = Math.abs(difference.delta ?? NaN) < Math.abs(a ?? 0) * LEAST_CHANGE + 1e-4;
    const delta = isSlight ? 0 : difference.delta;
    const caveats = new Set(vehicles.flatMap((info) => info.caveats[name] ?? []));
    return {
      spec,
      unit: shown.unit,
      a: shownA,
      b: shownB,
      difference:
        a === null || delta === null ? NOT_REACHED : changeOn(shown, a, a + delta, decimals),
      verdict: show(a, decimals) === shownB ? undefined : verdictOn(spec, { a, b, delta }),
      caveat: [...caveats].join(' ') || undefined,
    };
  });
}

/** What a reader of the figures should know. A note of one side alone says which. */
export function notesOn(a: VehicleInfo | undefined, b: VehicleInfo | undefined): string[] {
  const own = (info: VehicleInfo | undefined, other: VehicleInfo | undefined, name: string) =>
    (info?.notes ?? []).map((note) => (other?.notes.includes(note) === false ? name + note : note));
  return [...new Set([...own(b, a, 'B: '), ...own(a, b, 'A: ')])];
}
