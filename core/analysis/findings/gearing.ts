import type { Point } from '../../vehicle/plot.ts';
import type { Finding, Gear, Gearing } from '../../vehicle/vehicle.ts';
import { meanOf, type Evidence } from './evidence.ts';

// What follows from the ratios and thresholds.

/** The best shift is mentioned when the threshold is further from it than this share. */
const WORTH_SAYING = 0.05;
/** The highest threshold that an engine passes for certain, as a share of its limit. */
const NEAR_LIMITER = 0.97;
const MOST_LISTED = 6;

export function gearingFaults(evidence: Evidence): Finding[] {
  const { gearing } = evidence.info;
  if (!gearing || gearing.gears.length < 2) return [];
  // Each fault makes nonsense of those after it.
  const faults = [outOfOrder, aboveLimiter, betterShift].map((find) => find(evidence, gearing));
  return faults.find((found) => found.length > 0) ?? [];
}

function outOfOrder(evidence: Evidence, { gears }: Gearing): Finding[] {
  // Ratios that no key holds are the game’s own, and no fault of the user’s.
  const at = gears.findIndex((gear, i) => i > 0 && gear.key && gear.ratio >= gears[i - 1].ratio);
  if (at < 0) return [];
  const [lower, { ratio, key }, higher] = [gears[at - 1].ratio, gears[at], gears.at(at + 1)?.ratio];
  const between = higher !== undefined && higher < lower ? Math.sqrt(lower * higher) : 0.8 * lower;
  // A game may scale its ratios, so they are quoted as the file has them.
  const [written, before] = [gears[at], gears[at - 1]].map((gear) =>
    Number(Number(evidence.field(gear.key)?.value ?? gear.ratio).toPrecision(4)),
  );
  return [
    {
      code: 'ratios-out-of-order',
      severity: 'warning',
      time: evidence.shifts.find(({ to }) => to === at + 1)?.time,
      message: `Gear ${at + 1} (${written}) is no taller than gear ${at} (${before}), so shifting up doesn’t lower the revs.`,
      ...evidence.atKey(key, (value) => (value * between) / ratio),
    },
  ];
}

function aboveLimiter(evidence: Evidence, { upRpm, limiterRpm }: Gearing): Finding[] {
  if (upRpm === undefined || upRpm < limiterRpm) return [];
  const { engineRpm, time } = evidence.channels;
  const reached = engineRpm.findIndex((rpm) => rpm >= NEAR_LIMITER * limiterRpm);
  const shifted = evidence.shifts.some(({ cause }) => cause === 'up-threshold');
  // Whether a threshold right at the limit is ever passed depends on the game.
  if (shifted || (upRpm === limiterRpm && reached < 0)) return [];
  return [
    {
      code: 'threshold-above-limiter',
      severity: 'warning',
      time: reached < 0 ? undefined : time[reached],
      message: `The upshift threshold, ${Math.round(upRpm)} rpm, is ${upRpm > limiterRpm ? 'above' : 'at'} the engine’s limit of ${Math.round(limiterRpm)} rpm, so it can’t shift up under power.`,
      ...evidence.atLever(['upshift', (0.92 * limiterRpm) / upRpm]),
    },
  ];
}

function betterShift(evidence: Evidence, gearing: Gearing): Finding[] {
  const { upRpm, gears } = gearing;
  const { throttle } = evidence.channels;
  const { surface, course } = evidence.run.scene;
  // On snow, or along a course, the tyres set the pace.
  const isSprint = surface === 'dry' && !course && throttle.at(-1) === 1;
  const first = evidence.shifts.find(({ from, to }) => from > 0 && to > from);
  if (upRpm === undefined || !first || !isSprint) return [];
  const used = gears.slice(first.from - 1);
  const best = bestShiftRpms(used, gearing);
  const threshold = bestUpshiftRpm(used, gearing);
  if (Math.abs(threshold - upRpm) < WORTH_SAYING * upRpm) return [];

  const rounded = (rpm: number): number => Math.round(rpm / 10) * 10;
  const [lowest, highest] = [rounded(Math.min(...best)), rounded(Math.max(...best))];
  const each = best.map((rpm, i) => `${first.from + i}→${first.from + i + 1} at ${rounded(rpm)}`);
  const where =
    highest < 1.01 * lowest
      ? `at ${rounded(meanOf(best))}`
      : each.length > MOST_LISTED
        ? `between ${lowest} and ${highest}`
        : each.join(', ');
  return [
    {
      code: 'best-shift-rpm',
      severity: 'info',
      time: first.time,
      message: `It shifts up at ${Math.round(upRpm)} rpm. The force at the road is greatest when it shifts ${where} rpm.`,
      ...evidence.atLever(['upshift', threshold / upRpm]),
    },
  ];
}

/** The one threshold that suits all these gears' shifts best, and that the engine is sure to pass. */
export const bestUpshiftRpm = (gears: readonly Gear[], gearing: Gearing): number =>
  Math.min(NEAR_LIMITER * gearing.limiterRpm, meanOf(bestShiftRpms(gears, gearing)));

const bestShiftRpms = (gears: readonly Gear[], gearing: Gearing): number[] =>
  gears.slice(1).map((next, i) => bestShiftRpm(gears[i], next, gearing));

/** Where the next gear starts to pull harder than this one, or else the limiter. */
function bestShiftRpm(gear: Gear, next: Gear, { idleRpm, limiterRpm }: Gearing): number {
  const steps = 200;
  let best = limiterRpm;
  for (let i = steps - 1; i > 0; i--) {
    const rpm = idleRpm + ((limiterRpm - idleRpm) * i) / steps;
    const speed = rpm / gear.rpmPerSpeed;
    if (valueAt(gear.force, speed) >= valueAt(next.force, speed)) break;
    best = rpm;
  }
  return best;
}

/** Along straight lines between the points, and 0 outside them. */
function valueAt(points: readonly Point[], x: number): number {
  let after = 0;
  while (after < points.length && points[after][0] < x) after++;
  if (after === 0 || after === points.length) return 0;
  const [[x0, y0], [x1, y1]] = [points[after - 1], points[after]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}
