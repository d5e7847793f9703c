import { clamp } from '../../../physics/exact-math.ts';
import { InputError } from '../../../text/input-error.ts';
import { tidy } from '../../../text/units.ts';
import type { DynoFit } from '../../../vehicle/game.ts';
import type { Point } from '../../../vehicle/plot.ts';
import type { EngineSettings } from '../keys/powertrain.ts';
import { EngineCurve } from '../driving/engine-curve.ts';

/** The fitted keys, with the digits that each is written to. */
const DIGITS = {
  idleRpmTorque: 4,
  peakRpm: 4,
  peakRpmTorque: 4,
  maxRpm: 4,
  idleRpmCurveBias: 2,
  peakRpmCurveBias: 2,
} as const;
const NAMES = Object.keys(DIGITS) as (keyof typeof DIGITS)[];
/** A cap must cut the error by this much to be worth switching on. */
const CAP_GAIN = 0.8;

function errorOf(engine: EngineSettings, points: readonly Point[]): number {
  const { idleRpm, peakRpm, maxRpm, idleRpmTorque, peakRpmTorque } = engine;
  const biasesFit = [engine.idleRpmCurveBias, engine.peakRpmCurveBias].every(
    (bias) => bias === clamp(bias, 0, 1),
  );
  if (!biasesFit || peakRpm < 1.05 * idleRpm || maxRpm < 1.02 * peakRpm) return Infinity;
  if (idleRpmTorque <= 0 || peakRpmTorque <= 0) return Infinity;
  const curve = new EngineCurve(engine);
  const squares = points.reduce((sum, [rpm, torque]) => {
    const miss = curve.net(rpm) - torque;
    return sum + miss * miss;
  }, 0);
  return Math.sqrt(squares / points.length);
}

/** Compass search: tries a step each way in each key, and halves the steps when none helps. */
function refine(start: EngineSettings, points: readonly Point[]): EngineSettings {
  let [best, least] = [start, errorOf(start, points)];
  for (let step = 0.16, rounds = 0; step > 2e-4 && rounds < 400; rounds++) {
    const before = least;
    for (const name of NAMES) {
      for (const sign of [1, -1]) {
        const size = name.endsWith('Bias') ? 2 : best[name];
        const tried = { ...best, [name]: best[name] + sign * step * size };
        const error = errorOf(tried, points);
        if (error < least) [best, least] = [tried, error];
      }
    }
    if (least === before) step /= 2;
  }
  return {
    ...best,
    ...Object.fromEntries(NAMES.map((name) => [name, Number(tidy(best[name], DIGITS[name]))])),
  };
}

/** VPP's curve has six numbers and a cap, so a dyno's is matched by least squares. Idle and friction stay. */
export function fitEngine(engine: EngineSettings, dyno: readonly Point[]): DynoFit {
  const points = dyno.filter(([rpm]) => rpm >= engine.idleRpm).sort((a, b) => a[0] - b[0]);
  if (points.length < 3 || !points.some(([, torque]) => torque > 0))
    throw new InputError(
      `The curve needs at least three points of torque at or above idle (${engine.idleRpm} rpm)`,
    );
  const most = Math.max(...points.map(([, torque]) => torque));
  const lastRpm = Math.max(points[points.length - 1][0], 2 * engine.idleRpm);

  const bestWith = (torqueCap: number): EngineSettings =>
    [0.3, 0.6, 0.9]
      .map((share) => ({
        ...engine,
        torqueCap,
        torqueCapLimit: Number(tidy(most)),
        idleRpmTorque: Math.max(points[0][1], 0.2 * most),
        peakRpm: engine.idleRpm + share * (lastRpm - engine.idleRpm),
        peakRpmTorque: most,
        maxRpm: 1.3 * lastRpm,
        idleRpmCurveBias: 0.48,
        peakRpmCurveBias: 0,
      }))
      .map((start) => refine(start, points))
      .reduce((a, b) => (errorOf(b, points) < errorOf(a, points) ? b : a));
  const [plain, capped] = [bestWith(0), bestWith(1)];
  const fitted = errorOf(capped, points) < CAP_GAIN * errorOf(plain, points) ? capped : plain;

  const curve = new EngineCurve(fitted);
  const worst = Math.max(...points.map(([rpm, torque]) => Math.abs(curve.net(rpm) - torque)));
  const written = [
    ...NAMES,
    'torqueCap',
    ...(fitted === capped ? (['torqueCapLimit'] as const) : []),
  ] as const;
  return {
    set: Object.fromEntries(written.map((name) => [`engine.${name}`, String(fitted[name])])),
    note: `VPP’s curve has a fixed shape: the nearest one is within ${tidy(worst, 2)} N·m of every point above idle. Idle, friction and the limiter are unchanged.`,
  };
}
