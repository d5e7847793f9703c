import { QUARTER_MILE } from '../../drives/meters/sprint.ts';
import { sprintSpeedOf, traceTimeOf } from './figures.ts';

/** Two figures that no vehicle could have together. */
export interface Contradiction {
  /**
   * `never-gets-there`: the first is a top speed, and the second a sprint to that speed or more.
   * `sooner`: both are sprints, and the first takes no longer to a higher speed.
   */
  kind: 'never-gets-there' | 'sooner' | 'at-odds';
  metrics: [string, string];
}

type Figure = [metric: string, value: number];

/** Speeds that are at odds by less than this share may both be met, as nearly as a target must be. */
const LEEWAY = 0.05;

/** The speed that a vehicle must get to in a sprint, if it is to have this figure. */
export function speedNeededFor(metric: string, value: number): number | undefined {
  if (metric === 'quarterMileTime') return QUARTER_MILE / value;
  if (metric === 'quarterMileSpeed' || traceTimeOf(metric) !== undefined) return value;
  return sprintSpeedOf(metric);
}

function kindOf(
  [first, value]: Figure,
  [second, other]: Figure,
  topSpeed?: number,
): Contradiction['kind'] | undefined {
  const sprint = sprintSpeedOf(second);
  if (first === 'topSpeed') {
    if (sprint !== undefined) return value <= sprint ? 'never-gets-there' : undefined;
    return (speedNeededFor(second, other) ?? 0) > (1 + LEEWAY) * value ? 'at-odds' : undefined;
  }
  if (sprint === undefined) return undefined;
  if ((sprintSpeedOf(first) ?? 0) > sprint && value <= other) return 'sooner';
  const time = traceTimeOf(first);
  if (time === undefined) return undefined;
  // A trace is below a sprint's speed until the sprint ends, and above it afterwards.
  const wrongBy = time < other ? value - sprint : sprint - value;
  return wrongBy > LEEWAY * (topSpeed ?? sprint) ? 'at-odds' : undefined;
}

/** It drives nothing. */
export function contradictionsIn(figures: Readonly<Record<string, number>>): Contradiction[] {
  const entries = Object.entries(figures);
  return entries.flatMap((first) =>
    entries.flatMap((second): Contradiction[] => {
      const kind = kindOf(first, second, figures.topSpeed);
      return kind ? [{ kind, metrics: [first[0], second[0]] }] : [];
    }),
  );
}
