import { STEPS_A_SECOND } from '../../physics/constants.ts';
import type { Finding } from '../../vehicle/vehicle.ts';
import { meanIn, secondsOf, type Evidence, type Stretch } from './evidence.ts';

/** A slide shorter than this (s) is only the handbrake's doing. */
const FLICK = 2;
/** One that lasts this share of the time that the driver spent on it is held. */
const HELD = 0.7;
/** Below this speed (m/s) there is too little momentum to slide on. */
const TOO_SLOW = 7;
/** Driven wheels that outrun the road by this share of their speed have let go. */
const SPINNING = 0.3;
/** A control past this share of its travel has no more to give. */
const FULL = 0.95;
/** A spin is past catching this long (s) before the car faces backwards. */
const TOO_LATE = 0.2;

type Cause = Partial<Finding> & { advice: string };

/** Why a vehicle won't drift, or won't stop spinning. Most aren't meant to drift, so none is a warning. */
export function drifting(evidence: Evidence): Finding[] {
  const { drift, metrics } = evidence.run;
  if (!drift || metrics.driftTime === null) return [];
  const { attempt, slide, spunAt } = drift;
  if (metrics.driftRecovers === 0) return [spin(evidence, spunAt)];
  const held = secondsOf(slide);
  if (held >= HELD * secondsOf(attempt)) return [];
  const isFlick = held < FLICK;
  const lastSecond = { from: slide.to - STEPS_A_SECOND, to: slide.to };
  const { advice, ...lever } = whyItGrips(evidence, isFlick ? attempt : lastSecond, isFlick);
  const happened = isFlick ? 'It won’t drift.' : `The drift dies after ${held.toFixed(1)} s.`;
  return [
    {
      code: isFlick ? 'wont-drift' : 'drift-dies',
      severity: 'info',
      time: evidence.channels.time[isFlick ? attempt.from : slide.to - 1],
      message: `${happened} ${advice}`,
      ...lever,
    },
  ];
}

function whyItGrips(evidence: Evidence, stretch: Stretch, neverSlid: boolean): Cause {
  const { speed, throttle } = evidence.channels;
  const { wheels, levers } = evidence.info;
  const [drivesFront, drivesRear] = [1, -1].map((end) =>
    wheels.some(({ driven, z }) => driven && z * end > 0),
  );
  const fastest = speed.subarray(stretch.from, stretch.to).reduce((a, b) => Math.max(a, b), 0);
  if (neverSlid && fastest < TOO_SLOW)
    return {
      advice: `It reaches only ${evidence.speed(fastest)}, too slow to slide.`,
      ...(evidence.wheelspin(stretch) > SPINNING
        ? evidence.atLever(['forwardGrip', 1.5])
        : evidence.atLever(['speedCap', 2], ['power', 2])),
    };
  if (levers.slideGrip)
    return {
      advice: `Wheelspin takes no side grip from these tyres, so it needs less of that${drivesFront ? '' : ', and driven front wheels to pull it round'}.`,
      ...evidence.atLever(['slideGrip', drivesFront ? 0.3 : undefined]),
    };
  if (drivesFront)
    return {
      advice: `${drivesRear ? 'The front wheels are driven too' : 'No rear wheel is driven'}, so the throttle pulls it straight.`,
      ...evidence.atLever(['frontDrive', 0], ['drivenAxle']),
    };
  if (!neverSlid && meanIn(throttle, stretch) < FULL)
    return {
      advice: 'The driver has to lift to catch it, and the tyres bite again.',
      ...evidence.atLever(['steeringLock', 1.3]),
    };
  return {
    advice: 'Even at full throttle the rear tyres grip: it needs more power, or less grip.',
    ...evidence.atLever(['power', 1.5]),
  };
}

/** With no `spunAt`, it was still sliding when the driver should have had it straight. */
function spin(evidence: Evidence, spunAt: number | undefined): Finding {
  const { time, steer, bodySlip, speed } = evidence.channels;
  const at = spunAt ?? (evidence.run.drift?.attempt.to ?? 1) - 1;
  const happened =
    spunAt === undefined
      ? 'It doesn’t straighten up when the driver lifts.'
      : `The drift ends in a spin, at ${evidence.speed(Math.abs(speed[at]))}.`;
  const caught = Math.max(0, at - TOO_LATE * STEPS_A_SECOND);
  // Countersteer has the sign of the body slip.
  const isOutOfLock = steer[caught] * Math.sign(bodySlip[caught]) > FULL;
  const said = isOutOfLock
    ? {
        message: `${happened} Full opposite lock isn’t enough to catch it.`,
        ...evidence.atLever(['steeringLock', 1.4]),
      }
    : evidence.explain({ kind: 'spins', sample: caught }, happened, {
        advice: 'The tyres have too little grip to stop it turning.',
        ...evidence.atLever(['sideGrip', 1.3]),
      });
  return { code: 'drift-spins', severity: 'info', time: time[at], ...said };
}
