import { minBy, sumBy } from 'es-toolkit';
import type { Setup } from '../../vehicle/game.ts';
import type { Lever, VehicleInfo } from '../../vehicle/vehicle.ts';
import { measureFor } from './fit.ts';
import type { Goal } from './goals.ts';
import { withPushed } from './key-order.ts';
import { variantOf, type Workers } from './study.ts';
import { within, type Variable } from './variables.ts';

const POWER_FACTORS = [1, 1.5, 2.2];
const GRIP_FACTORS = [1, 0.75, 0.55, 0.4];

/**
 * A car that never slides gives a search no slope to follow. This tries rear drive with more power and
 * less grip, and gives the values that come nearest to the targets. Of equals, it takes the mildest.
 */
export async function firstSlide(
  workers: Workers,
  { setup, info }: { setup: Setup; info: VehicleInfo },
  variables: readonly Variable[],
  targets: readonly Goal[],
): Promise<Record<string, number>> {
  const scaled = (lever: Lever, factor: number): Record<string, number> => {
    const variable = variables.find(({ field }) => field.key === info.levers[lever]);
    return variable ? { [variable.key]: within(variable, factor * variable.start) } : {};
  };
  const starts = GRIP_FACTORS.flatMap((grip) =>
    POWER_FACTORS.map((power) => ({
      ...scaled('frontDrive', 0),
      ...scaled('sideGrip', grip),
      ...scaled('power', power),
    })),
  );
  const tried = [{}, ...starts];
  const variants = tried.map((values) => variantOf(withPushed(variables, values)));
  const outcomes = await measureFor(workers, setup, variants, targets);
  const missOf = (i: number): number => {
    const outcome = outcomes[i];
    return outcome.ok ? sumBy(targets, (goal) => Math.abs(goal.miss(outcome.value))) : Infinity;
  };
  return tried[minBy([...tried.keys()], missOf) ?? 0];
}
