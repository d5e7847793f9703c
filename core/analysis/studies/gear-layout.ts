import { tidy } from '../../text/units.ts';
import type { Point } from '../../vehicle/plot.ts';
import type { Gear, Gearing } from '../../vehicle/vehicle.ts';
import { bestUpshiftRpm } from '../findings/gearing.ts';

// Ratios and shift points from the engine's curve alone. Nothing is driven here.

export const SPACINGS = ['geometric', 'progressive'] as const;
export type Spacing = (typeof SPACINGS)[number];

/** In a progressive gearbox the first step is this share wider than the mean, and the last as much closer. */
const PROGRESSION = 0.35;
/** A downshift lies at this share of where the widest upshift lands: room for the speed that a shift loses. */
const HUNTING_MARGIN = 0.8;
/** The engine never falls below its idle, so a downshift must lie above it. */
const ABOVE_IDLE = 1.1;
/** The mean step is no closer than this. */
export const CLOSEST_STEP = 1.08;
const RPM_ROUNDING = 50;

/** A gearbox but for its final drive. */
export interface Layout {
  /** Each gear's ratio over top gear's, first to last. */
  shape: number[];
  upRpm: number;
  downRpm: number;
}

/** Each step's share of the spread, as a logarithm. */
function sharesOf(count: number, spacing: Spacing): number[] {
  const steps = count - 1;
  const tilt = spacing === 'progressive' && steps > 1 ? PROGRESSION : 0;
  return Array.from(
    { length: steps },
    (_, i) => (1 + tilt * (1 - (2 * i) / Math.max(1, steps - 1))) / steps,
  );
}

const scaled = ({ ratio, rpmPerSpeed, force }: Gear, by: number): Gear => ({
  ratio: ratio * by,
  rpmPerSpeed: rpmPerSpeed * by,
  force: force.map(([speed, pull]): Point => [speed / by, pull * by]),
});

const roundedDown = (rpm: number): number => RPM_ROUNDING * Math.floor(rpm / RPM_ROUNDING);

/** `spread` is first gear's ratio over top gear's. It is narrowed where the gearbox would have to hunt. */
export function layoutOf(
  gearing: Gearing,
  count: number,
  spacing: Spacing,
  spread: number,
): Layout {
  const shares = sharesOf(count, spacing);
  const least = CLOSEST_STEP ** (count - 1);
  const lowest = ABOVE_IDLE * gearing.idleRpm;
  for (let tried = Math.max(least, spread); ; tried /= 1.02) {
    const shape = Array.from(
      { length: count },
      (_, i) => tried ** shares.slice(i).reduce((sum, share) => sum + share, 0),
    );
    const gears = shape.map((by) => scaled(gearing.gears[0], by));
    const upRpm = roundedDown(bestUpshiftRpm(gears, gearing));
    const downRpm = roundedDown((HUNTING_MARGIN * upRpm * shape[1]) / shape[0]);
    if (downRpm >= lowest || tried <= least) return { shape, upRpm, downRpm };
  }
}

export const ratiosOf = ({ shape }: Layout, top: number): number[] =>
  shape.map((by) => Number(tidy(by * top, 3)));
