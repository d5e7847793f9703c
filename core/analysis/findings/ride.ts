import type { Finding } from '../../vehicle/vehicle.ts';
import { inAny, meanOf, secondsOf, type Evidence } from './evidence.ts';

const ON_BUMP_STOP = 2;
/** Damping ratios outside this span are remarked on; the cures aim for the middle one. */
const DAMPING = { least: 0.15, good: 0.35, most: 1 };
/** A rim speed that reverses its change every step, by more than this (m/s), is chattering. */
const CHATTER = 1.5;

export function bottomingOut(evidence: Evidence): Finding[] {
  const { channels, run } = evidence;
  const { hullContact } = channels;
  const contacts = evidence.wheels('contact');
  if (contacts.length === 0 || run.metrics.rolloverTime !== null) return [];
  const onStops = evidence.longest(
    0.06,
    inAny(contacts, (contact, i) => contact[i] === ON_BUMP_STOP),
  );
  const scraping = evidence.longest(0.06, (i) => hullContact[i] === 1);
  const stretch = onStops ?? scraping;
  if (!stretch) return [];
  const what = onStops ? 'The suspension bottoms out' : 'The body drags on the ground';
  return [
    {
      code: 'bottoming-out',
      severity: 'info',
      time: channels.time[stretch.from],
      message: `${what} for ${secondsOf(stretch).toFixed(2)} s at ${evidence.speed(Math.abs(channels.speed[stretch.from]))}.`,
      ...evidence.atLever(['spring', 2]),
    },
  ];
}

export function damping(evidence: Evidence): Finding[] {
  const { wheels } = evidence.info;
  const ratio = meanOf(wheels.map(({ dampingRatio }) => dampingRatio));
  if (wheels.length === 0 || (ratio >= DAMPING.least && ratio <= DAMPING.most)) return [];
  const little = ratio < DAMPING.least;
  const [travel] = evidence.wheels('travel');
  let busiest = 0;
  for (let i = 1; i < evidence.length; i++) if (travel[i] > travel[busiest]) busiest = i;
  return [
    {
      code: little ? 'too-little-damping' : 'too-much-damping',
      severity: 'warning',
      time: evidence.channels.time[busiest],
      message: `The dampers give ${ratio.toFixed(2)} of critical damping, so ${little ? 'the body keeps bouncing' : 'the suspension can hardly move, and may shake'}. About ${DAMPING.good} settles quickly.`,
      ...evidence.atLever(['damper', DAMPING.good / ratio]),
    },
  ];
}

export function chatter(evidence: Evidence): Finding[] {
  const rims = evidence.wheels('rimSpeed');
  const { speed, time } = evidence.channels;
  const zigzag = (rim: Float64Array, i: number): number => {
    const before = rim[i] - rim[i - 1];
    const after = rim[i + 1] - rim[i];
    return before * after < 0 ? Math.min(Math.abs(before), Math.abs(after)) : 0;
  };
  const chatters = inAny(
    rims,
    (rim, i) =>
      i > 0 &&
      i + 1 < rim.length &&
      Math.abs(rim[i] - rim[i - 1]) > CHATTER &&
      zigzag(rim, i) > CHATTER,
  );
  const stretch = evidence.longest(1, chatters);
  if (!stretch) return [];
  const middle = (stretch.from + stretch.to) >> 1;
  const jump = Math.max(...rims.map((rim) => zigzag(rim, middle)));
  return [
    {
      code: 'chattering-wheels',
      severity: 'warning',
      time: time[middle],
      message: `The wheels chatter at ${evidence.speed(Math.abs(speed[middle]))}: a rim’s speed jumps back and forth by ${evidence.speed(jump)} every step. They are too light for the load on them.`,
      ...evidence.atLever(['wheelMass', 3]),
    },
  ];
}
