/** A point that was tried, and the share by which it is too much (above 0) or too little. */
export interface Attempt {
  miss: number;
}

const FIRST_STRIDE = 0.1;
const STRIDES = 6;
const NARROWINGS = 8;

/**
 * The positive value at which a rising `miss` comes within `near` of 0, or else the best that was tried.
 * It strides from `start` by growing factors until it has passed the root, and then closes in. A figure
 * that peaks, as top speed does over a gear's ratio, is thus met on its rising side.
 */
export async function rootOf<Tried extends Attempt>(
  attempt: (value: number) => Promise<Tried>,
  start: number,
  near: number,
): Promise<Tried> {
  const at = async (place: number) => ({ place, tried: await attempt(Math.exp(place)) });
  let behind = await at(Math.log(start));
  let best = behind.tried;
  let beyond: typeof behind | undefined;
  const way = -Math.sign(best.miss);
  for (let strides = 0, narrowings = 0; Math.abs(best.miss) > near;) {
    if (beyond ? narrowings++ === NARROWINGS : strides === STRIDES) break;
    const next = await at(
      beyond
        ? behind.place + (beyond.place - behind.place) * shareTo(behind.tried, beyond.tried)
        : behind.place + way * FIRST_STRIDE * 2 ** strides++,
    );
    // What is no better by `near` isn't worth the further move.
    if (Math.abs(next.tried.miss) < Math.abs(best.miss) - (beyond ? 0 : near / 2))
      best = next.tried;
    if (next.tried.miss * way > 0) beyond = next;
    else behind = next;
  }
  return best;
}

/** Where a straight line between them crosses 0, kept off the ends so that a kink can't stall it. */
const shareTo = (from: Attempt, to: Attempt): number =>
  Math.min(0.9, Math.max(0.1, from.miss / (from.miss - to.miss)));
