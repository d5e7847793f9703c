import { contradictionsIn, speedNeededFor } from './contradictions.ts';
import { traceTimeOf } from './figures.ts';
import { TRACED_SHARE } from './match.ts';
import { nameOf, quantityOf, STOPS_FROM, type Targets, type Wording } from './targets.ts';

type Figures = Targets['targets'];

/** A figure of the other vehicle that is no target after all. */
export interface Dropped {
  metric: string;
  target: number;
  /** The typed target that it gave way to. */
  by: string;
}

/** Whether a lower top speed leaves no room for this figure of the other vehicle's sprint. */
function isTooFast(metric: string, liked: Figures, topSpeed: number): boolean {
  const isCutOff = (one: string): boolean =>
    (speedNeededFor(one, liked[one]) ?? 0) > TRACED_SHARE * topSpeed;
  const trace = Object.keys(liked).filter((one) => traceTimeOf(one) !== undefined);
  // With most of the trace gone, what is left is the launch of a far faster vehicle.
  return isCutOff(metric) || trace.filter(isCutOff).length > trace.length / 2;
}

/** The typed target, if there is one, that leaves no room for this figure of the other vehicle. */
function rivalOf(metric: string, liked: Figures, typed: Figures): string | undefined {
  const isOfSprint = speedNeededFor(metric, liked[metric]) !== undefined;
  if (isOfSprint && typed.topSpeed < liked.topSpeed && isTooFast(metric, liked, typed.topSpeed))
    return 'topSpeed';
  // The figures of one sprint, or of one stop, can't be set apart, so a typed one stands for them all.
  const isOfSameRun = (other: string): boolean =>
    isOfSprint
      ? speedNeededFor(other, typed[other]) !== undefined
      : metric in STOPS_FROM && STOPS_FROM[metric] === STOPS_FROM[other];
  return (
    Object.keys(typed).find(isOfSameRun) ??
    contradictionsIn({ ...typed, [metric]: liked[metric] })
      .find(({ metrics }) => metrics.includes(metric))
      ?.metrics.find((other) => other !== metric)
  );
}

/** Another vehicle's figures as targets, with the typed ones in place of those that they change or rule out. */
export function overruled(
  liked: Figures,
  typed: Figures,
): { targets: Record<string, number>; dropped: Dropped[] } {
  const dropped = Object.entries(liked).flatMap(([metric, target]): Dropped[] => {
    const by = metric in typed ? undefined : rivalOf(metric, liked, typed);
    return by ? [{ metric, target, by }] : [];
  });
  const kept = Object.entries(liked).filter(
    ([name]) => !dropped.some((one) => one.metric === name),
  );
  return { targets: { ...Object.fromEntries(kept), ...typed }, dropped };
}

/** A sentence for each typed target that others gave way to. */
export const droppedInWords = (dropped: readonly Dropped[], wording: Wording): string[] =>
  [...new Set(dropped.map(({ by }) => by))].map((rival) => {
    const figures = dropped
      .filter(({ by }) => by === rival)
      .map(
        ({ metric, target }) =>
          `${nameOf(metric, wording)} (${quantityOf(metric, target, wording)})`,
      );
    return `Your ${nameOf(rival, wording)} overrules these figures of the other vehicle, so they are left out: ${figures.join(', ')}.`;
  });
