import { STEPS_A_SECOND } from '../../physics/constants.ts';
import { resistanceAt, type Resistance } from '../../vehicle/resistance.ts';
import type { Finding, Gearing, Lever } from '../../vehicle/vehicle.ts';
import { meanIn, percent, type Evidence, type Stretch } from './evidence.ts';

const WINDOW = 2 * STEPS_A_SECOND;
/** Two windows whose mean speeds differ by less than this share are at top speed. */
const LEVELLED = 0.004;
/** Beyond this wheelspin the tyres set the speed, and beyond the second the vehicle is stuck. */
const SLIPPING = 0.25;
const STUCK = 0.5;
/** A speed or an rpm within this share of its bound is held by it. */
const AT_BOUND = 0.97;

const RESISTANCES: Record<Resistance['cause'], { words: string; code: string; lever: Lever }> = {
  drag: { words: 'Drag', code: 'limited-by-drag', lever: 'drag' },
  'wheel-damping': {
    words: 'Wheel damping',
    code: 'limited-by-wheel-damping',
    lever: 'wheelDamping',
  },
  rolling: { words: 'Rolling resistance', code: 'limited-by-rolling', lever: 'power' },
};

/** The end of the drive, when it is spent flat out, straight and at a steady speed. */
export function flatOutEnd({ channels, length }: Evidence): Stretch | undefined {
  if (length < 3 * WINDOW) return undefined;
  const last = { from: length - WINDOW, to: length };
  const before = { from: length - 2 * WINDOW, to: last.from };
  const speed = meanIn(channels.speed, last);
  const steady = Math.abs(speed - meanIn(channels.speed, before)) < LEVELLED * speed;
  const flatOut = meanIn(channels.throttle, { ...before, to: length }) === 1;
  return steady && flatOut && Math.abs(meanIn(channels.yawRate, last)) < 2 ? last : undefined;
}

/** What holds the vehicle at its top speed: grip, the cap, the gearing, or a resistance. */
export function whatLimitsSpeed(evidence: Evidence): Finding[] {
  const { gearing } = evidence.info;
  const end = flatOutEnd(evidence);
  const { slope, surface } = evidence.run.scene;
  if (!gearing || !end || slope !== 0 || surface === 'water') return [];
  const time = evidence.channels.time[end.from];
  return [{ severity: 'info', time, ...limitAt(evidence, gearing, end) }];
}

type Said = Pick<Finding, 'code' | 'message'> & Partial<Finding>;

function limitAt(evidence: Evidence, gearing: Gearing, end: Stretch): Said {
  const { channels } = evidence;
  const { target, limiterRpm, revLimited, gears } = gearing;
  const speed = meanIn(channels.speed, end);
  const short = target && speed < AT_BOUND * target.speed;
  const past = target?.enforced && AT_BOUND * speed > target.speed;
  const miss = short ? 'short of' : past && 'past';
  const asked =
    target && miss ? `, ${miss} the ${evidence.speed(target.speed)} that the files ask for` : '';
  const held = `at ${evidence.speed(speed)}${asked}`;

  const spin = evidence.wheelspin(end);
  if (spin > SLIPPING) {
    const stuck = spin > STUCK;
    return {
      code: stuck ? 'stuck-in-wheelspin' : 'limited-by-grip',
      severity: 'warning',
      message: `${stuck ? 'It is stuck in wheelspin' : 'Grip holds it'} ${held}: ${percent(spin)} of the driven wheels’ speed is slip.`,
      ...evidence.atLever(['wheelMass', 2], ['forwardGrip', 1.5], ['power', 0.7]),
    };
  }
  if (target?.enforced && !miss) {
    return {
      code: 'limited-by-cap',
      message: `The speed cap holds it ${held}. More power won’t raise that.`,
      ...evidence.atLever(['speedCap']),
    };
  }
  const gear = channels.gear[end.to - 1];
  const wanted = short ? target.speed / speed : undefined;
  if (revLimited && meanIn(channels.engineRpm, end) >= AT_BOUND * limiterRpm) {
    const taller = wanted === undefined ? undefined : (ratio: number) => ratio / wanted;
    return {
      code: 'limited-by-gearing',
      message: `Gearing holds it ${held}: the engine is at its limit of ${Math.round(limiterRpm)} rpm in gear ${gear}.`,
      ...evidence.atLever(['speedCap']),
      ...(gear < gears.length
        ? evidence.atLever(['upshift'])
        : evidence.atKey(gears.at(-1)?.key, taller)),
    };
  }
  return resistedAt(evidence, gearing.resistances, { speed, held, wanted });
}

function resistedAt(
  evidence: Evidence,
  resistances: readonly Resistance[],
  { speed, held, wanted }: { speed: number; held: string; wanted: number | undefined },
): Said {
  const totalAt = (at: number): number => resistanceAt(resistances, at);
  const [largest] = resistances.toSorted(
    (a, b) => resistanceAt([b], speed) - resistanceAt([a], speed),
  );
  if (!(totalAt(speed) > 0))
    return {
      code: 'limited-by-power',
      message: `Its power runs out ${held}.`,
      ...evidence.atLever(['power']),
    };

  const { words, code, lever } = RESISTANCES[largest.cause];
  // The cure sheds what the resistance would gain on the way to the target, if the drive stays the same.
  const shed =
    wanted && (totalAt(wanted * speed) - totalAt(speed)) / resistanceAt([largest], wanted * speed);
  const less = shed && shed < 1 ? 1 - shed : undefined;
  const factor = lever === 'power' ? wanted && totalAt(wanted * speed) / totalAt(speed) : less;
  return {
    code,
    message: `${words} holds it ${held}: it is ${percent(resistanceAt([largest], speed) / totalAt(speed))} of the resistance there.`,
    ...evidence.atLever([lever, factor], ['power']),
  };
}
