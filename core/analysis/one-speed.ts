import { joinFigures, pickFigures, type Figures } from '../drives/figures.ts';
import { metricSpec } from '../drives/metrics.ts';
import { median } from './studies/outliers.ts';

// A vehicle that can't reach a drive's speed brakes from a lower one, and so stops sooner with no
// better brakes. Stops that are to stand side by side are therefore taken again from one speed.

/** Speeds within this share of each other are one: a driver holds a speed no better. */
const SAME_SPEED = 0.002;
/** One that is slower than this share of the median is left out, lest all the others crawl for it. */
const TOO_SLOW = 1 / 3;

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
      levelled[index] = joinFigures(levelled[index], onlyFrom(brakeFrom, metrics, taken));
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

/** These figures of a stop, if it was from this speed. */
function onlyFrom(speed: number, names: string[], taken: Figures | undefined): Figures {
  const stop = pickFigures(names);
  for (const name of names) {
    if (taken && isSameSpeed(speed, taken.stopSpeeds[name])) {
      stop.metrics[name] = taken.metrics[name];
      stop.stopSpeeds[name] = speed;
    } else stop.withheld[name] = taken?.withheld[name] ?? 'not the same speed';
  }
  return stop;
}
