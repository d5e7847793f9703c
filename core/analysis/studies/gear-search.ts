import type { Metrics } from '../../drives/metrics.ts';
import { tidy } from '../../text/units.ts';
import type { GearboxDraft } from '../../vehicle/gearbox-draft.ts';
import { resistanceAt } from '../../vehicle/resistance.ts';
import type { Gearing, VehicleInfo } from '../../vehicle/vehicle.ts';
import { CLOSEST_STEP, layoutOf, ratiosOf, type Layout, type Spacing } from './gear-layout.ts';
import { targetGoal } from './goals.ts';
import { rootOf } from './root.ts';

// Two numbers settle a gearbox: what sets its top speed, and the spread of its ratios.

/** A design keeps these promises. The search aims well inside them. */
export const TOP_SPEED_WITHIN = 0.02;
export const LAUNCH_WITHIN = 0.05;
const AIM = 0.2;
/** Top gear is taken by this share of top speed, or it might never be. */
const TOP_GEAR_BY = 0.95;

export type Values = Record<string, string>;

/** What a search starts from. */
export interface GearSearch {
  count: number;
  spacing?: Spacing;
  draft: GearboxDraft;
  /** Of the vehicle with the draft's values. */
  info: VehicleInfo;
  gearing: Gearing;
  /** The top speed now, and the one to reach. */
  was: number;
  speed: number;
  measure: (values: Values, metric: string) => Promise<Metrics>;
}

interface Tried {
  values: Values;
  miss: number;
}

const numberIn = ({ fields }: VehicleInfo, key?: string): number =>
  Number(fields.find((field) => field.key === key)?.value);

/** As the file has them, which a game may scale. */
export const writtenRatios = (info: VehicleInfo): number[] =>
  (info.gearing?.gears ?? []).map(({ key, ratio }) => numberIn(info, key) || ratio);

const presentSpread = ({ gearing: { gears } }: GearSearch): number =>
  gears[0].ratio / gears[gears.length - 1].ratio;

/** With top speed held, a wider spread gives first gear more pull, until the wheels spin. So it begins narrow. */
export function meetLaunch(search: GearSearch, sprint: string, time: number): Promise<Tried> {
  const goal = targetGoal(sprint, time);
  const attempt = async (spread: number): Promise<Tried> => {
    const { values, miss } = await meetTopSpeed(search, spread);
    // A spread that loses the top speed is far too wide.
    if (Math.abs(miss) > TOP_SPEED_WITHIN) return { values, miss: 1 };
    return { values, miss: -goal.miss(await search.measure(values, sprint)) };
  };
  return rootOf(attempt, CLOSEST_STEP ** (search.count - 1), AIM * LAUNCH_WITHIN);
}

/** Moves the one thing that sets top speed: the game's key for it, or else top gear, with first gear held. */
export function meetTopSpeed(search: GearSearch, spread = presentSpread(search)): Promise<Tried> {
  const { count, spacing = 'geometric', draft, info, gearing, was, speed } = search;
  const { paceKey } = draft;
  const { ratio, rpmPerSpeed } = gearing.gears[gearing.gears.length - 1];
  const present = writtenRatios(info).at(-1) ?? ratio;
  const layoutFor = (wide: number): Layout => layoutOf(gearing, count, spacing, wide);
  /** The ratio that turns this rpm at the wanted top speed. */
  const turning = (rpm: number): number => (present * rpm) / (rpmPerSpeed * speed);
  const tallestIn = ({ upRpm, shape }: Layout): number =>
    turning(upRpm / TOP_GEAR_BY / shape[shape.length - 2]);
  const goal = targetGoal('topSpeed', speed);
  const attempt = async (values: Values): Promise<Tried> => {
    return { values, miss: goal.miss(await search.measure(values, 'topSpeed')) };
  };
  const near = AIM * TOP_SPEED_WITHIN;

  if (!paceKey) {
    const geared = (taller: number): Promise<Tried> => {
      const wanted = present / taller;
      const top = Math.max(wanted, tallestIn(layoutFor(spread * taller)));
      return attempt(gearValues(search, layoutFor((spread * present) / top), top));
    };
    return rootOf(
      geared,
      speed < was ? Math.min(1, present / turning(gearing.limiterRpm)) : 1,
      near,
    );
  }
  const layout = layoutFor(spread);
  // Where a limiter sets top speed, the key scales every gear. Elsewhere it is the engine's torque.
  const top = gearing.revLimited
    ? present
    : Math.max(draft.isNew ? 0 : (present * was) / speed, tallestIn(layout));
  const gears = gearValues(search, layout, top);
  const start = numberIn(info, paceKey);
  return rootOf(
    (by) => attempt({ ...gears, ...(by !== 1 && { [paceKey]: tidy(start * by, 3) }) }),
    gearing.revLimited || (top === present && !draft.isNew)
      ? speed / was
      : torqueFactor(gearing, top / present, speed),
    near,
  );
}

/** By how much the engine's torque must grow for top gear, shortened `by`, to balance the resistance at `speed`. */
function torqueFactor({ gears, resistances }: Gearing, by: number, speed: number): number {
  const { force } = gears[gears.length - 1];
  const [, pull] = force.find(([at]) => at >= speed * by) ?? force[force.length - 1];
  const resistance = resistanceAt(resistances, speed);
  return resistance > 0 && pull > 0 ? resistance / (pull * by) : 1;
}

function gearValues({ draft, info }: GearSearch, layout: Layout, top: number): Values {
  const { ratiosKey, reverseKey } = draft;
  const { upshift, downshift } = info.levers;
  if (!ratiosKey) return {};
  const ratios = ratiosOf(layout, top);
  return {
    [ratiosKey]: ratios.join(', '),
    ...(reverseKey && { [reverseKey]: String(ratios.at(-1)) }),
    ...(upshift && { [upshift]: String(layout.upRpm) }),
    ...(downshift && { [downshift]: String(layout.downRpm) }),
  };
}
