// The standard leaves the last bits of Math.sin and its kin to each engine. These are built from
// + − × ÷ and sqrt, which it fixes exactly, so a run gives the same bits in Node and in Electron.
// Each is good to about 1e-12.

const HALF_PI = Math.PI / 2;
const TWO_PI = Math.PI * 2;
const TAN_EIGHTH_PI = Math.SQRT2 - 1;

/** Quicker than Math.max and Math.min, which must look out for NaN and −0. */
export const greater = (a: number, b: number): number => (a > b ? a : b);
export const lesser = (a: number, b: number): number => (a < b ? a : b);

export const clamp = (x: number, low: number, high: number): number =>
  x < low ? low : x > high ? high : x;

export const clamp01 = (x: number): number => (x < 0 ? 0 : x > 1 ? 1 : x);

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export const moveTowards = (from: number, to: number, most: number): number =>
  to > from + most ? from + most : to < from - most ? from - most : to;

export const hypot = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export function sin(angle: number): number {
  let x = angle;
  if (x > HALF_PI || x < -HALF_PI) {
    x -= TWO_PI * Math.round(x / TWO_PI);
    if (x > HALF_PI) x = Math.PI - x;
    else if (x < -HALF_PI) x = -Math.PI - x;
  }
  const s = x * x;
  const tail = 1 / 39916800 - s * (1 / 6227020800 - s * (1 / 1307674368000 - s / 355687428096000));
  return x * (1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * (1 / 362880 - s * tail)))));
}

export const cos = (angle: number): number => (angle === 0 ? 1 : sin(HALF_PI - Math.abs(angle)));

export const tan = (angle: number): number => sin(angle) / cos(angle);

/** For |x| ≤ tan(π/8): Lambert's continued fraction, multiplied out to the eighth level. */
function atanNearZero(x: number): number {
  const s = x * x;
  const above = 3828825 + s * (6831825 + s * (3738735 + s * (638055 + s * 16384)));
  const below = 3828825 + s * (8108100 + s * (5675670 + s * (1455300 + s * 99225)));
  return (x * above) / below;
}

/** Most slip angles are small, and for those a short series needs no division. */
export function atan(x: number): number {
  const s = x * x;
  if (s > 0.01) return atanOfAny(x);
  return x * (1 - s * (1 / 3 - s * (1 / 5)) - s * s * s * (1 / 7 - s * (1 / 9 - s * (1 / 11))));
}

function atanOfAny(x: number): number {
  const size = Math.abs(x);
  if (size <= TAN_EIGHTH_PI) return atanNearZero(x);
  const angle =
    size * TAN_EIGHTH_PI <= 1
      ? HALF_PI / 2 + atanNearZero((size - 1) / (size + 1))
      : HALF_PI - atanNearZero(1 / size);
  return x < 0 ? -angle : angle;
}

export function atan2(y: number, x: number): number {
  if (x > 0) return atan(y / x);
  if (x < 0) return atan(y / x) + (y < 0 ? -Math.PI : Math.PI);
  return Math.sign(y) * HALF_PI;
}

export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * Math.LN2;
  let result = 1;
  for (let term = 13; term > 0; term--) result = 1 + (result * rest) / term;
  for (let left = Math.abs(doublings); left > 0; left--) result *= doublings > 0 ? 2 : 0.5;
  return result;
}

export function log(x: number): number {
  if (!(x > 0)) return x === 0 ? -Infinity : NaN;
  if (x === Infinity) return x;
  let doublings = 0;
  let rest = x;
  for (; rest > Math.SQRT2; doublings++) rest /= 2;
  for (; rest < Math.SQRT1_2; doublings--) rest *= 2;
  // ln r = 2·artanh((r − 1) / (r + 1))
  const u = (rest - 1) / (rest + 1);
  let series = 0;
  for (let odd = 19; odd > 0; odd -= 2) series = 1 / odd + series * u * u;
  return doublings * Math.LN2 + 2 * u * series;
}

/** For a base of 0 or more. */
export function pow(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  if (exponent === 1) return base;
  return exp(exponent * log(base));
}
