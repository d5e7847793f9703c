import type { Chart, Rule, Series, Usage } from './chart.ts';

// An echo is something of A's that lies exactly under B's. Drawn, it would only muddy B's colour.

function areEqual(one: ArrayLike<number>, other: ArrayLike<number>): boolean {
  if (one === other) return true;
  if (one.length !== other.length) return false;
  for (let i = 0; i < one.length; i++) if (one[i] !== other[i]) return false;
  return true;
}

export const isEchoLine = ({ side, id, x, y }: Series, { series }: Chart): boolean =>
  side === 'a' &&
  series.some((b) => b.side === 'b' && b.id === id && areEqual(b.y, y) && areEqual(b.x, x));

export const isEchoRule = ({ side, axis, value }: Rule, { rules = [] }: Chart): boolean =>
  side === 'a' && rules.some((b) => b.side === 'b' && b.axis === axis && b.value === value);

export const isEchoUsage = ({ side, shares }: Usage, { usage = [] }: Chart): boolean =>
  side === 'a' && usage.some((b) => b.side === 'b' && areEqual(b.shares, shares));

/** Both sides have lines, and they are the same lines and rules. */
export function sidesAgree(chart: Chart): boolean {
  const ofA = chart.series.filter(({ side }) => side === 'a');
  const arePaired = ofA.length > 0 && 2 * ofA.length === chart.series.length;
  const haveSameRules = (chart.rules ?? []).every(
    (rule) => rule.side === 'b' || isEchoRule(rule, chart),
  );
  return arePaired && haveSameRules && ofA.every((series) => isEchoLine(series, chart));
}
