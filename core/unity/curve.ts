import type { Value } from '../formats/unity-yaml/value.ts';
import { lerp } from '../physics/exact-math.ts';

export interface Keyframe {
  time: number;
  value: number;
  /** An infinite slope holds the earlier key's value. */
  inSlope: number;
  outSlope: number;
  /** How far each handle reaches, as a share of the time to the neighbouring key. */
  inWeight: number;
  outWeight: number;
}

const UNWEIGHTED = 1 / 3;
const WEIGHTED_IN = 1;
const WEIGHTED_OUT = 2;

/** The keys of a Unity AnimationCurve, in order of time. */
export function readKeyframes(curve: Value): Keyframe[] {
  const keys = curve.get('m_Curve').children.map((key): Keyframe => {
    const number = (name: string): number => key.get(name).number ?? 0;
    const slope = (name: string): number =>
      /^-?Infinity$/.test(key.get(name).text ?? '') ? Infinity : number(name);
    const mode = number('weightedMode');
    return {
      time: number('time'),
      value: number('value'),
      inSlope: slope('inSlope'),
      outSlope: slope('outSlope'),
      inWeight: mode & WEIGHTED_IN ? number('inWeight') : UNWEIGHTED,
      outWeight: mode & WEIGHTED_OUT ? number('outWeight') : UNWEIGHTED,
    };
  });
  return keys.sort((a, b) => a.time - b.time);
}

function bezier(a: number, b: number, c: number, d: number, t: number): number {
  const middle = lerp(b, c, t);
  return lerp(lerp(lerp(a, b, t), middle, t), lerp(middle, lerp(c, d, t), t), t);
}

/** Each span is a cubic Bézier, which with unweighted keys is the Hermite spline. The ends hold. */
export function curveAt(keys: readonly Keyframe[], time: number): number {
  const next = keys.findIndex((key) => key.time > time);
  if (next <= 0) return keys.at(next)?.value ?? 0;
  const [from, to] = [keys[next - 1], keys[next]];
  if (!Number.isFinite(from.outSlope + to.inSlope)) return from.value;

  const span = to.time - from.time;
  const share = (time - from.time) / span;
  let [low, high] = [0, 1];
  for (let i = 0; i < 40; i++) {
    const t = (low + high) / 2;
    if (bezier(0, from.outWeight, 1 - to.inWeight, 1, t) < share) low = t;
    else high = t;
  }
  const leaving = from.value + from.outSlope * from.outWeight * span;
  const arriving = to.value - to.inSlope * to.inWeight * span;
  return bezier(from.value, leaving, arriving, to.value, low);
}
