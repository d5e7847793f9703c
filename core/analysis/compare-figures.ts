import type { Figures, Reason } from '../drives/figures.ts';
import { compareMetrics, type Difference } from './compare.ts';
import { beganUnlike } from './one-speed.ts';

export interface Compared extends Difference {
  withheld?: { a?: Reason; b?: Reason };
  /** Of a stop: the speed that it is taken from. */
  from?: number;
  /** A’s and B’s stops didn’t begin alike, so there is no `delta`. `measurePair` never leaves them so. */
  unlike?: boolean;
}

/** A's metrics against B's, with what stands in the way of comparing each. */
export function compareFigures(ofA: Figures, ofB: Figures): Record<string, Compared> {
  const compared: Record<string, Compared> = compareMetrics(ofA.metrics, ofB.metrics);
  for (const [name, one] of Object.entries(compared)) {
    if (name in ofA.withheld || name in ofB.withheld)
      one.withheld = { a: ofA.withheld[name], b: ofB.withheld[name] };
    if (beganUnlike(name, ofA, ofB)) Object.assign(one, { delta: null, unlike: true });
    else one.from = ofB.stopSpeeds[name] ?? ofA.stopSpeeds[name];
  }
  return compared;
}
