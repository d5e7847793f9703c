import type { VehicleInfo } from '../../vehicle/vehicle.ts';
import type { Task } from './trial.ts';
import { movedBy, type Variable } from './variables.ts';

/** The step from one gear to the next keeps this share of what it was, or stays this wide. */
const LEAST_STEP = 1 / 3;
const WIDE_ENOUGH = 0.06;

/** Each gear's ratio, and the index of the variable that holds it, or −1. */
const gearsIn = (
  { gearing }: VehicleInfo,
  variables: readonly Variable[],
): { ratio: number; index: number }[] =>
  (gearing?.gears ?? []).map(({ key, ratio }) => ({
    ratio,
    index: variables.findIndex(({ field }) => field.key === key),
  }));

/** For each pair of gears that were in order at the start: how far they are from closing up. */
export function gearGaps(info: VehicleInfo, variables: readonly Variable[]): Task['gaps'] {
  const gears = gearsIn(info, variables);
  return (values) => {
    const ratios = gears.map(({ ratio, index }) =>
      index < 0 ? ratio : (ratio * values[index]) / variables[index].start,
    );
    return gears.slice(1).flatMap(({ ratio }, i) => {
      const was = Math.log(gears[i].ratio / ratio);
      return was > 0
        ? Math.log(ratios[i] / ratios[i + 1]) - Math.min(LEAST_STEP * was, WIDE_ENOUGH)
        : [];
    });
  };
}

/**
 * The ratios closed up evenly, so that top gear meets the limiter at `speed`: how a gearbox is given
 * a lower top speed. Slopes lead the other way, to a top gear that is too tall to pull. Empty where
 * that can't be done with these variables.
 */
export function gearedDownTo(
  info: VehicleInfo,
  variables: readonly Variable[],
  speed: number,
): Record<string, number> {
  const { gearing } = info;
  const [first, ...higher] = gearsIn(info, variables);
  const top = gearing?.gears.at(-1);
  if (!gearing?.revLimited || !top || higher.some(({ index }) => index < 0)) return {};
  const shorter = Math.log(gearing.limiterRpm / top.rpmPerSpeed / speed);
  const share = shorter / Math.log(first.ratio / top.ratio);
  if (!(share > 0 && share < 0.9 - LEAST_STEP)) return {};
  return Object.fromEntries(
    higher.map(({ ratio, index }) => {
      const variable = variables[index];
      return [
        variable.key,
        movedBy(variable, variable.start, share * Math.log(first.ratio / ratio)),
      ];
    }),
  );
}
