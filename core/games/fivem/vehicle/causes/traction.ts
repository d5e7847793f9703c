import { wheelColumns, type Run } from '../../../../drives/run.ts';
import { GRAVITY } from '../../../../physics/constants.ts';
import { clamp } from '../../../../physics/exact-math.ts';
import type { Diagnosis } from '../../../../vehicle/diagnosis.ts';
import { GAME_GRAVITY } from '../../driving/assists.ts';
import { biasAt, driveShareAt } from '../../driving/spec.ts';
import { governorOf, type Build } from '../build.ts';
import { gripLimitAt } from '../gearing.ts';
import { blame, inG, stated } from './words.ts';

/** A cure asks this share of what the tyres can give. */
const SPARE = 0.9;
/** Stock cars keep most of their grip in a slide: nineteen in twenty keep more than this share. */
const USUAL_SLIDING = 0.78;
/** The stock cars' median, which leaves the rear a little more grip. */
const USUAL_BIAS = 0.485;
/** Wheels by their place in a run's columns. */
const [FRONT, REAR] = [0, 2];

const powerCure = (build: Build, cause: string, factor: number): Diagnosis => {
  const key = build.car?.key('engine.power') ?? governorOf(build, 'fInitialDriveForce');
  return { cause, key, cure: { [key]: (value) => value * factor } };
};

const powerInWords = (build: Build): string =>
  build.car
    ? `The multiplier from ${build.car.key('engine.power')}`
    : stated(build, 'fInitialDriveForce');

const slidesEasily = ({ overrides, spec: { traction } }: Build): boolean =>
  !overrides.fTractionCurveMin && traction.min < USUAL_SLIDING * traction.max;

export function whyWheelsSpin(build: Build, run: Run, sample: number): Diagnosis | undefined {
  if (run.scene.surface === 'snow') return undefined;
  const { spec } = build;
  const { handling, gearbox, multiplier, traction } = spec;
  const ratio = gearbox.ratios[Math.abs(run.channels.gear[sample]) - 1];
  const asked = spec.weight * handling.fInitialDriveForce * ratio * multiplier.span()[1];
  const speed = Math.abs(run.channels.speed[sample]);
  const limitWith = (max: number, fLowSpeedTractionLossMult: number): number =>
    gripLimitAt(
      {
        ...spec,
        traction: { ...traction, max },
        handling: { ...handling, fLowSpeedTractionLossMult },
      },
      speed,
    );
  const loss = handling.fLowSpeedTractionLossMult;
  const isLossy =
    loss > 0 && speed < spec.grip.launchFadeSpeed && !build.overrides.fLowSpeedTractionLossMult;

  // A wheel that spins has only its sliding grip to recover with, so the cure goes by that.
  const sliding = slidesEasily(build) ? SPARE * traction.max : Math.min(traction.min, traction.max);
  let less = loss;
  while (isLossy && less > 0 && limitWith(sliding, less) < asked) less = Math.floor(8 * less) / 10;
  const factor = limitWith(sliding, less) / asked;
  const lossKey = governorOf(build, 'fLowSpeedTractionLossMult');
  const power = powerCure(build, '', SPARE * factor);

  const perG = 1 / (handling.fMass * GAME_GRAVITY);
  const [gripping, spinning] = [traction.max, traction.min].map((grip) =>
    inG(limitWith(grip, loss) * perG),
  );
  const cause = [
    `${powerInWords(build)} asks for ${inG(asked * perG)}.`,
    factor < 1 || less < loss
      ? `The tyres give ${gripping}, and ${spinning} once they spin.`
      : 'That comes before the weight has moved onto the tyres.',
    isLossy && `${stated(build, 'fLowSpeedTractionLossMult')} takes grip away at low speed.`,
    slidesEasily(build) && `${stated(build, 'fTractionCurveMin')} keeps them spinning.`,
  ];
  return {
    cause: cause.filter(Boolean).join(' '),
    key: isLossy && limitWith(traction.max, 0) >= asked ? lossKey : power.key,
    cure: {
      ...(less < loss && { [lossKey]: () => less }),
      ...(slidesEasily(build) && { [governorOf(build, 'fTractionCurveMin')]: () => sliding }),
      ...(factor < 1 && power.cure),
    },
  };
}

/** The fBrakeForce at which an axle locks, while the other still rolls. */
function lockingForce({ spec }: Build, wheel: number): number {
  const { handling, traction, chassis, massHeight, body, compound } = spec;
  const peak = traction.max * traction.longitudinalScale * (compound?.muCold ?? 1);
  const friction = peak * biasAt(handling.fTractionBiasFront, wheel);
  // Four wheels slow the car at 4·force g: bias × force = friction × (rest load ± 4·force·h ÷ 2L).
  const transfer = ((wheel === FRONT ? 2 : -2) * massHeight) / body.wheelbase;
  const net = biasAt(handling.fBrakeBiasFront, wheel) - friction * transfer;
  const load = (chassis.wheels[wheel].sprungMass * GRAVITY) / (chassis.mass * GAME_GRAVITY);
  return net > 0 ? (friction * load) / net : Infinity;
}

export function whyBrakesLock(build: Build, run: Run): Diagnosis | undefined {
  if (run.scene.surface === 'snow') return undefined;
  const [front, rear] = [FRONT, REAR].map((wheel) => lockingForce(build, wheel));
  const first = Math.min(front, rear);
  if (!(first < build.spec.handling.fBrakeForce && first > 0)) return undefined;
  const cause = `${stated(build, 'fBrakeForce')} is more than the tyres take: with ${stated(build, 'fBrakeBiasFront')}, the ${front < rear ? 'front' : 'rear'} ones let go from ${first.toFixed(2)}.`;
  return blame(build, 'fBrakeForce', cause, SPARE * first);
}

/** GTA's grip is in proportion to the load, so springs and bars hardly move the balance: this does. */
export function whatBalances(build: Build): Diagnosis {
  const cause = `${stated(build, 'fTractionBiasFront')} is the front’s share of the grip.`;
  return blame(build, 'fTractionBiasFront', cause);
}

/** `sample` is where the slide began. What the driver was doing there tells what unloaded the rear. */
export function whyItSpins(build: Build, run: Run, sample: number): Diagnosis {
  const { handling, traction, chassis, massHeight, body } = build.spec;
  const { brake, handbrake, throttle } = run.channels;
  const slips = wheelColumns(run, 'slip')
    .slice(REAR)
    .map((column) => column[sample]);
  if (handbrake[sample] > 0)
    return blame(
      build,
      'fHandBrakeForce',
      `The handbrake is on, with ${stated(build, 'fHandBrakeForce')}.`,
    );

  if (
    brake[sample] > 0 &&
    lockingForce(build, REAR) < Math.min(lockingForce(build, FRONT), handling.fBrakeForce)
  ) {
    const frontLoad = (2 * chassis.wheels[FRONT].sprungMass) / chassis.mass;
    const dived = frontLoad + (traction.max * massHeight) / body.wheelbase;
    const cause = `${stated(build, 'fBrakeBiasFront')} lets the rear brakes overcome their tyres first.`;
    return blame(build, 'fBrakeBiasFront', cause, clamp(dived, handling.fBrakeBiasFront, 1));
  }
  if (handling.fTractionBiasFront > 0.5) {
    const cause = `${stated(build, 'fTractionBiasFront')} gives the front more grip than the rear.`;
    return blame(build, 'fTractionBiasFront', cause, USUAL_BIAS);
  }
  if (
    throttle[sample] > 0 &&
    driveShareAt(handling, REAR) > 0 &&
    Math.max(...slips) > traction.peakSlip
  ) {
    const cause = `${powerInWords(build)} spins the rear wheels, which leaves them no grip for the turn.`;
    return powerCure(build, cause, 0.7);
  }
  if (slidesEasily(build)) {
    const cause = `${stated(build, 'fTractionCurveMin')} is far below ${stated(build, 'fTractionCurveMax')}, so a slide can’t be caught.`;
    return blame(build, 'fTractionCurveMin', cause, SPARE * traction.max);
  }
  const cause = `${stated(build, 'fTractionBiasFront')} leaves the rear too little grip to spare.`;
  return blame(build, 'fTractionBiasFront', cause, handling.fTractionBiasFront - 0.02);
}
