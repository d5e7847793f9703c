import { STEPS_A_SECOND } from '../../physics/constants.ts';
import type { Finding } from '../../vehicle/vehicle.ts';
import { inAny, meanIn, meanOf, secondsOf, type Evidence, type Stretch } from './evidence.ts';
import { flatOutEnd } from './top-speed.ts';

/** Balance is judged only above this cornering (g) and speed (m/s), and by this much slip angle (°). */
const CORNERING = 0.3;
const MOVING = 4;
const IMBALANCE = 1.5;
/** A body slip (°) past which the vehicle has spun. */
const SPUN = 45;
/** One past which it is sliding. */
const SLIDING = 12;
/** A driven wheel spins when it outruns the road by this share of the road's speed, or of `MOVING`. */
const SPINNING = 0.5;
/** Seconds of that which are worth a remark, and a warning. */
const SPIN_TIME = { noted: 0.5, grave: 2 };
/** Whichever of pitch and roll first passes this (°) is the way that it overturns. */
const STEEP = 65;

/** Compares the axles' slip angles over the second of hardest cornering. */
export function balance(evidence: Evidence): Finding[] {
  const { channels } = evidence;
  const hardest = hardestSecond(evidence);
  // A slide that the driver asked for says nothing of the balance.
  if (!hardest || evidence.run.drift || evidence.run.metrics.rolloverTime !== null) return [];
  const [front, rear] = [1, -1].map((end) => {
    const angles = evidence.wheels('slipAngle', ({ z }) => z * end > 0);
    return angles.length > 0
      ? meanOf(angles.map((angle) => Math.abs(meanIn(angle, hardest))))
      : NaN;
  });
  const lever = evidence.atLever(['rollResistance'], ['sideGrip']);
  const { bodySlip } = channels;
  const spin = evidence.longest(0.2, (i) => Math.abs(bodySlip[i]) > SPUN);
  if (spin) {
    const message = `It oversteers into a spin at ${evidence.speed(Math.abs(channels.speed[spin.from]))}: the rear tyres let go first.`;
    const time = channels.time[spin.from];
    const sample = bodySlip.findLastIndex((slip, i) => i < spin.from && Math.abs(slip) < SLIDING);
    const said = evidence.explain({ kind: 'spins', sample: Math.max(0, sample) }, message, lever);
    return [{ code: 'oversteer', severity: 'warning', time, ...said }];
  }
  if (!(Math.abs(front - rear) > IMBALANCE)) return [];
  const g = Math.abs(meanIn(channels.lateralG, hardest)).toFixed(2);
  const code = front > rear ? 'understeer' : 'oversteer';
  const message = `It ${code}s at ${g} g: the front tyres slip by ${front.toFixed(1)}° and the rear by ${rear.toFixed(1)}°.`;
  const time = channels.time[hardest.from];
  const said = evidence.explain({ kind: `${code}s`, sample: hardest.from }, message, lever);
  return [{ code, severity: 'info', time, ...said }];
}

function hardestSecond({ channels, length }: Evidence): Stretch | undefined {
  let best: Stretch | undefined;
  let most = CORNERING;
  for (let to = STEPS_A_SECOND; to <= length; to += STEPS_A_SECOND / 5) {
    const stretch = { from: to - STEPS_A_SECOND, to };
    const g = Math.abs(meanIn(channels.lateralG, stretch));
    if (g > most && channels.speed[stretch.from] > MOVING) [best, most] = [stretch, g];
  }
  return best;
}

export function rollover(evidence: Evidence): Finding[] {
  const { channels, run } = evidence;
  const time = run.metrics.rolloverTime;
  const less = evidence.atLever(['sideGrip', 0.6]);
  if (time !== null) {
    const speed = channels.speed[Math.max(0, Math.round((time - 1) * STEPS_A_SECOND))];
    const from = evidence.speed(Math.abs(speed));
    const tilted = channels.pitch.findIndex(
      (pitch, i) => Math.abs(pitch) > STEEP || Math.abs(channels.roll[i]) > STEEP,
    );
    if (Math.abs(channels.pitch[tilted]) > STEEP) {
      const braking = channels.brake[tilted] > 0;
      const message = `It goes end over end, from ${from}, under ${braking ? 'braking' : 'power'}.`;
      const lever = evidence.atLever([braking ? 'brake' : 'power', 0.7]);
      const said = evidence.explain({ kind: 'pitches', sample: tilted }, message, lever);
      return [{ code: 'rollover', severity: 'warning', time, ...said }];
    }
    const said = evidence.explain(
      { kind: 'tips', sample: tilted },
      `It rolls over, from ${from}.`,
      {
        ...less,
        advice: 'With less side grip, or a lower centre of mass, it would slide instead.',
      },
    );
    return [{ code: 'rollover', severity: 'warning', time, ...said }];
  }
  const [left, right] = [-1, 1].map((side) =>
    evidence.wheels('contact', ({ x }) => x * side > 0.1),
  );
  const [leftDown, rightDown] = [left, right].map((side) =>
    inAny(side, (contact, i) => contact[i] > 0),
  );
  const { roll } = channels;
  const tipping = evidence.longest(
    0.5,
    (i) => Math.abs(roll[i]) > 5 && left.length > 0 && !(leftDown(i) && rightDown(i)),
  );
  if (!tipping) return [];
  const message = `It runs on the wheels of one side for ${secondsOf(tipping).toFixed(1)} s, and is close to rolling over.`;
  const said = evidence.explain({ kind: 'tips', sample: tipping.from }, message, less);
  return [{ code: 'tipping', severity: 'warning', time: channels.time[tipping.from], ...said }];
}

export function lockedBrakes(evidence: Evidence): Finding[] {
  const { speed, brake, time } = evidence.channels;
  const rims = evidence.wheels('rimSpeed', ({ braked }) => braked);
  const contacts = evidence.wheels('contact', ({ braked }) => braked);
  const isLocked = (rim: Float64Array, i: number, wheel: number): boolean =>
    contacts[wheel][i] > 0 && Math.abs(rim[i]) < 0.05 * Math.abs(speed[i]);
  const anyLocked = inAny(rims, isLocked);
  const locked = evidence.longest(
    0.25,
    (i) => brake[i] > 0 && Math.abs(speed[i]) > MOVING && anyLocked(i),
  );
  if (!locked) return [];
  const count = rims.filter((rim, wheel) => isLocked(rim, locked.to - 1, wheel)).length;
  const message = `The brakes lock ${count === rims.length ? 'every braked wheel' : `${count} of ${rims.length} wheels`} from ${evidence.speed(Math.abs(speed[locked.from]))}.`;
  const said = evidence.explain({ kind: 'locks', sample: locked.from }, message, {
    ...evidence.atLever(['brake', 0.5]),
    advice: 'The tyres then set the stopping distance, and stronger brakes won’t shorten it.',
  });
  return [{ code: 'locked-brakes', severity: 'info', time: time[locked.from], ...said }];
}

/** In a straight line. A slide has its own finding, and so has wheelspin that sets the top speed. */
export function wheelspin(evidence: Evidence): Finding[] {
  const { speed, throttle, bodySlip, lateralG, time } = evidence.channels;
  const rims = evidence.wheels('rimSpeed', ({ driven }) => driven);
  const contacts = evidence.wheels('contact', ({ driven }) => driven);
  const spinsAt = inAny(rims, (rim, i, wheel) => {
    const road = Math.abs(speed[i]);
    return contacts[wheel][i] > 0 && Math.abs(rim[i]) > road + SPINNING * Math.max(road, MOVING);
  });
  const spin = evidence.longest(
    SPIN_TIME.noted,
    (i) =>
      throttle[i] !== 0 &&
      Math.abs(bodySlip[i]) < SLIDING &&
      Math.abs(lateralG[i]) < CORNERING &&
      spinsAt(i),
  );
  if (!spin || (spin.to === evidence.length && flatOutEnd(evidence))) return [];
  const seconds = secondsOf(spin);
  const message = `It spins its wheels for ${seconds.toFixed(1)} s, up to ${evidence.speed(Math.abs(speed[spin.to - 1]))}.`;
  const said = evidence.explain({ kind: 'wheelspin', sample: spin.from }, message, {
    ...evidence.atLever(['forwardGrip', 1.5], ['power', 0.7]),
    advice: 'The engine gives more than the tyres can pass to the road.',
  });
  const severity = seconds < SPIN_TIME.grave ? 'info' : 'warning';
  return [{ code: 'wheelspin', severity, time: time[spin.from], ...said }];
}
