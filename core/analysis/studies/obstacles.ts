import type { Metrics } from '../../drives/metrics.ts';
import { LIMIT_MARGIN, type Goal } from './goals.ts';
import type { Candidate } from './tuning.ts';
import type { Variable } from './variables.ts';

/** The keys that a search drove to the end of their ranges, and those that can do nothing. */
export function stuckKeys(
  variables: readonly Variable[],
  values: Readonly<Record<string, number>>,
): string[] {
  return variables.flatMap(({ key, field, start, min, max }) => {
    if (field.inert) return `${key} changes nothing (${field.inert.replace(/\.$/, '')})`;
    const value = values[key] ?? start;
    if (value === start || (value > min && value < max)) return [];
    return `${key} is at its ${value === max ? 'upper' : 'lower'} bound, ${value}`;
  });
}

const MOST_HELPERS = 3;

/** In words, what kept a search from its targets. `helpers` are keys that weren't free, the strongest first. */
export function obstacleTo(
  goals: readonly Goal[],
  { values, metrics }: Candidate,
  variables: readonly Variable[],
  helpers: readonly Variable[],
): string {
  const pressed = goals.filter((goal) => goal.kind === 'limit' && isPressed(goal, metrics));
  const obstacles = [
    ...stuckKeys(variables, values),
    ...pressed.map(({ broken }) => `any further and ${broken}`),
  ];
  const keys = variables.map(({ key }) => key).join(', ');
  const isOne = goals.filter(({ kind }) => kind === 'target').length === 1;
  const what =
    obstacles.length > 0
      ? `In the way: ${obstacles.join('; ')}.`
      : `No value of ${keys} was found that ${isOne ? 'gets nearer' : 'meets the targets together'}.`;
  if (helpers.length === 0) return what;
  return `${what} These would help, if you name them as keys: ${helpers
    .slice(0, MOST_HELPERS)
    .map(({ key }) => key)
    .join(', ')}.`;
}

/** Kept, but only just: the search has run into it. */
const isPressed = (limit: Goal, metrics: Metrics): boolean =>
  limit.miss(metrics) <= 0 && limit.miss(metrics) > -2 * LIMIT_MARGIN;
