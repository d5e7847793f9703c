import { readNumberList } from '../../../text/number-list.ts';
import type { Sourced } from '../../../vehicle/keys.ts';
import type { Fallback, Settings } from '../../../vehicle/settings.ts';
import { refusal } from './refusal.ts';

export const TORQUE_CURVE = 'engine.torqueCurve';

/** What the game uses for a prefab without an `EngineCurvesComponent`. */
export const LINE = [0.5, 1];

/** The shape that brought the stock geared cars nearest their target speeds: see docs/unturned-model.md. */
const FITTED = [0.5, 1, 0.5];

/** A larger share is a decimal comma: `0,5` would be the two shares 0 and 5. */
const MOST = 2;

const NAMED = new Map([
  ['line', LINE],
  ['fitted', FITTED],
]);

/** The assumed curve: shares of the engine's torque, evenly spaced from idle to maximum rpm. */
export function readTorqueCurve(settings: Settings, fallback?: Fallback): Sourced<number[]> {
  const { value, source } = settings.get(TORQUE_CURVE, fallback);
  const text = String(value).trim().toLowerCase();
  const read = readNumberList(text);
  const shares = NAMED.get(text) ?? ('words' in read ? read.words.map(Number) : []);
  if (shares.length > 0 && shares.every((share) => share >= 0 && share <= MOST))
    return { value: shares, source };
  const fault = `takes numbers from 0 to ${MOST}, with a point for decimals and joined by commas, or ${[...NAMED.keys()].join(' or ')}, not "${value}"`;
  throw refusal({ key: TORQUE_CURVE, value, source }, fault);
}
