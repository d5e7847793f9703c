import type { Compared } from '../analysis/compare-figures.ts';
import { verdictOn } from '../analysis/compare.ts';
import { isSameSpeed } from '../analysis/one-speed.ts';
import { REASON_IN_FULL, type Reason } from '../drives/figures.ts';
import {
  inUnit,
  metricSpec,
  SPRINT_SPEEDS,
  suitsUnit,
  type MetricSpec,
} from '../drives/metrics.ts';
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
  /** The speed that a stop is taken from, when that isn't the usual one. */
  from?: string;
  /** A figure, or the reason why it is withheld. */
  a: string;
  b: string;
  withheld?: Compared['withheld'];
  difference: string;
  verdict?: 'better' | 'worse';
  /** Why the figure may differ in the game. */
  caveat?: string;
}

/** Such as "from 45 km/h". Nothing for a stop from the brake drive's own 100 km/h. */
export function stopSpeedInWords(
  name: string,
  from: number | undefined,
  speed: SpeedUnit,
): string | undefined {
  if (from === undefined || metricSpec(name)?.better !== 'lower') return undefined;
  if (isSameSpeed(from, SPRINT_SPEEDS.zeroTo100)) return undefined;
  const { factor, unit } = displayUnit('m/s', speed);
  return `from ${Math.round(from * factor)} ${unit}`;
}

/** Games name the km/h sprints, and what they say holds for those in mph too. */
export const caveatOn = ({ caveats }: VehicleInfo, name: string): string | undefined =>
  caveats[inUnit(name, 'km/h')];

/** What each of these reasons for withholding a figure means. */
export const reasonsInFull = (reasons: readonly (Reason | undefined)[]): string[] =>
  [...new Set(reasons)].flatMap((reason) =>
    reason ? `Withheld, ${reason}: ${REASON_IN_FULL[reason]}` : [],
  );

export const reasonsIn = (rows: readonly FigureRow[]): string[] =>
  reasonsInFull(rows.flatMap(({ withheld }) => [withheld?.a, withheld?.b]));

/** The sprints of the other unit of speed get no row. */
export function figureRows(
  metrics: Readonly<Record<string, Compared>>,
  vehicles: readonly VehicleInfo[],
  speed: SpeedUnit,
): FigureRow[] {
  return Object.entries(metrics).flatMap(([name, difference]) => {
    const spec = metricSpec(name);
    if (!spec || !suitsUnit(name, speed)) return [];
    const shown = displayUnit(spec.unit, speed);
    const { a, b, withheld, from } = difference;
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
    const caveats = new Set(vehicles.flatMap((info) => caveatOn(info, name) ?? []));
    return {
      spec,
      unit: shown.unit,
      from: stopSpeedInWords(name, from, speed),
      a: withheld?.a ?? shownA,
      b: withheld?.b ?? shownB,
      withheld,
      difference:
        a === null || delta === null ? NOT_REACHED : changeOn(shown, a, a + delta, decimals),
      verdict: show(a, decimals) === shownB ? undefined : verdictOn(spec, { a, b, delta }),
      caveat: [...caveats].join(' ') || undefined,
    };
  });
}

/** What stands over a table of A and B when either rests on an assumed body. */
export function estimateMark(a: VehicleInfo | undefined, b: VehicleInfo | undefined): string {
  if (!a?.estimated && !b?.estimated) return '';
  return a && b && !a.estimated !== !b.estimated
    ? `${a.estimated ? 'A' : 'B'} is estimated`
    : 'Estimated';
}

/** What a reader of the figures should know. A note of one side alone says which. */
export function notesOn(a: VehicleInfo | undefined, b: VehicleInfo | undefined): string[] {
  const own = (info: VehicleInfo | undefined, other: VehicleInfo | undefined, name: string) =>
    (info?.notes ?? []).map((note) => (other?.notes.includes(note) === false ? name + note : note));
  return [...new Set([...unlikeAssumptions(a, b), ...own(b, a, 'B: '), ...own(a, b, 'A: ')])];
}

/** Two tunes of one vehicle should rest on the same guesses. When they don't, a reader must know. */
function unlikeAssumptions(a: VehicleInfo | undefined, b: VehicleInfo | undefined): string[] {
  if (!a || a.id !== b?.id) return [];
  const assumedOf = ({ fields }: VehicleInfo) =>
    fields.filter(({ spec }) => 'assumed' in spec && spec.assumed);
  const ofA = new Map(assumedOf(a).map(({ key, value }) => [key, value]));
  const keys = assumedOf(b).flatMap(({ key, value }) =>
    (ofA.get(key) ?? value) === value ? [] : key,
  );
  if (keys.length === 0) return [];
  return [
    `A and B assume different values of ${keys.join(', ')}, so not all of the difference is the tune’s.`,
  ];
}
