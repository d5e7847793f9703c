import { joinFigures, pickFigures, type Figures } from '../drives/figures.ts';
import { metricSpec } from '../drives/metrics.ts';
import { median } from './studies/outliers.ts';

// A vehicle that can't reach a drive's speed brakes from a lower one, and so stops sooner with no
// better brakes. Stops that are to stand side by side are therefore taken again from one speed.

/** Speeds within this share of each other are one: a driver holds a speed no better. */
const SAME_SPEED = 0.002;
/** A stop that began within this share of the speed is corrected for the rest, as on a test track. */
const CORRECTABLE = 0.05;
/** One that is slower than this share of the median is left out, lest all the others crawl for it. */
const TOO_SLOW = 1 / 3;

/** The power of the starting speed that each reading grows with, at a constant deceleration. */
const GROWTH: Partial<Record<string, number>> = {
  brakingDistance: 2,
  brakingTime: 1,
  brakingFrom: 1,
};

/** Drives these of the vehicles again, to stop from `brakeFrom`. */
export type Retake = (
  indices: readonly number[],
  order: { metrics: string[]; brakeFrom: number },
) => Promise<readonly (Figures | undefined)[]>;

export const isSameSpeed = (a: number, b: number): boolean =>
  Math.abs(a - b) <= SAME_SPEED * Math.max(a, b);

/** Whether both took this figure of a stop, and from different speeds or with wheelspin. */
export const beganUnlike = (name: string, a: Figures, b: Figures): boolean =>
  name in a.stopSpeeds &&
  name in b.stopSpeeds &&
  (!isSameSpeed(a.stopSpeeds[name], b.stopSpeeds[name]) ||
    [a, b].some(({ spunInto }) => spunInto?.includes(name)));

/** The same figures, with each kind of stop taken from one speed that all can reach. */
export async function fromOneSpeed(
  all: readonly Figures[],
  retake: Retake,
  atMost = Infinity,
): Promise<Figures[]> {
  const levelled = [...all];
  for (const metrics of stopsIn(all)) {
    const starts = all.flatMap(({ stopSpeeds }, index) =>
      metrics[0] in stopSpeeds ? { index, speed: stopSpeeds[metrics[0]] } : [],
    );
    const least = TOO_SLOW * median(starts.map(({ speed }) => speed));
    const able = starts.filter(({ speed }) => speed >= least);
    const lowest = able.reduce((low, { speed }) => Math.min(low, speed), Infinity);
    const brakeFrom = Math.min(lowest, atMost);
    const enter = (index: number, taken?: Figures): void => {
      levelled[index] = joinFigures(levelled[index], corrected(metrics, taken, brakeFrom));
    };
    for (const { index, speed } of starts) if (speed < least) enter(index);
    const isAlike = able.every(({ speed }) => isSameSpeed(speed, brakeFrom));
    const isSpun = able.some(({ index }) => all[index].spunInto?.includes(metrics[0]));
    if (isAlike && !(isSpun && starts.length > 1)) continue;
    const indices = able.map(({ index }) => index);
    const again = await retake(indices, { metrics, brakeFrom });
    indices.forEach((index, i) => enter(index, again[i]));
  }
  return levelled;
}

/** The names of the figures of each stop. */
function stopsIn(all: readonly Figures[]): string[][] {
  const names = [...new Set(all.flatMap(({ stopSpeeds }) => Object.keys(stopSpeeds)))];
  const driveOf = (name: string): string | undefined => metricSpec(name)?.drive;
  return [...new Set(names.map(driveOf))].map((drive) =>
    names.filter((name) => driveOf(name) === drive),
  );
}

function corrected(names: string[], taken: Figures | undefined, speed: number): Figures {
  const stop = pickFigures(names);
  for (const name of names) {
    const value = taken?.metrics[name] ?? null;
    const ratio = speed / (taken?.stopSpeeds[name] ?? NaN);
    if (value !== null && Math.abs(ratio - 1) <= CORRECTABLE) {
      const power = GROWTH[metricSpec(name)?.reading ?? name] ?? 0;
      stop.metrics[name] = value * [1, ratio, ratio * ratio][power];
      stop.stopSpeeds[name] = speed;
    } else stop.withheld[name] = taken?.withheld[name] ?? 'not the same speed';
  }
  return stop;
}
