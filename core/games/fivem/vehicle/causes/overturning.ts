import { tidy } from '../../../../text/units.ts';
import type { Diagnosis } from '../../../../vehicle/diagnosis.ts';
import type { HandlingName } from '../../keys/handling.ts';
import { governorOf, type Build } from '../build.ts';
import { blame, inG, stated } from './words.ts';

/** What stock cars have at most, or typically. A field is blamed only for how far it is from these. */
const STOCK = { grip: 2.75, rollCentre: 0.25 };
/** A swerve tips a car sooner than a steady turn does, so a cure leaves this much to spare. */
const MARGIN = 1.25;
/** A centre of mass that is moved less than this (m) isn't why a car goes end over end. */
const SLIGHT = 0.2;

/** What decides whether the car tips: it does once grip × |height − roll centre| exceeds `reach`. */
interface Stance {
  grip: number;
  height: number;
  rollCentre: number;
  /** From the centre of mass to the nearer side's wheels. */
  reach: number;
}

const riskOf = ({ grip, height, rollCentre, reach }: Stance): number =>
  (grip * Math.abs(height - rollCentre)) / Math.max(reach, 1e-3);

function stanceOf({ spec: { handling, traction, compound, massHeight, body } }: Build): Stance {
  return {
    grip: Math.max(traction.max, traction.min) * traction.lateralScale * (compound?.muOpt ?? 1),
    height: massHeight,
    rollCentre: (handling.fRollCentreHeightFront + handling.fRollCentreHeightRear) / 2,
    reach: body.track / 2 - Math.abs(handling['vecCentreOfMassOffset.x']),
  };
}

export const heightInWords = (height: number): string =>
  `${tidy(Math.abs(height), 3)} m ${height < 0 ? 'under' : 'above'} the road`;

/** The body is assumed, so a centre of mass has to be this far (m) under the road to be surely wrong. */
const SURELY_UNDER = 0.5;

export const isUnderground = ({ spec }: Build): boolean => spec.massHeight < -SURELY_UNDER;

export function isAboveRoof({ spec }: Build): boolean {
  const [{ size, centre }] = spec.chassis.hull;
  return centre[1] + size[1] / 2 < 0;
}

/** Of the fields that are out of the ordinary, blames the one that would help most if it weren't. */
export function whyItTips(build: Build): Diagnosis {
  const { handling, body } = build.spec;
  const now = stanceOf(build);
  const lever = now.height - now.rollCentre;
  const safeLever = Math.max(0, now.reach) / (MARGIN * now.grip);
  const excess = Math.sign(lever) * Math.max(0, Math.abs(lever) - safeLever);
  const tipsAt = Math.max(0, now.reach) / Math.abs(lever);
  const figures =
    tipsAt < MARGIN * now.grip
      ? ` On the assumed body it tips at ${inG(tipsAt)}, and the tyres grip up to ${inG(now.grip)}.`
      : '';
  const said = (name: HandlingName, effect: string, to?: number): Diagnosis =>
    blame(build, name, `${stated(build, name)} ${effect}.${figures}`, to);

  const lifts = (
    name: 'vecCentreOfMassOffset.z' | 'fSuspensionRaise',
  ): [Partial<Stance>, Diagnosis] => [
    { height: now.height - handling[name] },
    said(
      name,
      `puts the centre of mass ${heightInWords(now.height)}`,
      lever > 0 ? Math.min(0, handling[name] - excess) : 0,
    ),
  ];
  const isFrontWorse =
    (handling.fRollCentreHeightRear - handling.fRollCentreHeightFront) * lever >= 0;
  const centres = ['fRollCentreHeightFront', 'fRollCentreHeightRear'] as const;
  const wanted = lever > 0 ? Math.max(STOCK.rollCentre, now.rollCentre + excess) : now.height;
  const [peak, sliding] = [handling.fTractionCurveMax, handling.fTractionCurveMin];
  const lessGrip = (peak * Math.min(tipsAt / MARGIN, 0.9 * now.grip)) / now.grip;
  const suspects: [Partial<Stance>, Diagnosis][] = [
    lifts('vecCentreOfMassOffset.z'),
    lifts('fSuspensionRaise'),
    [{ reach: body.track / 2 }, said('vecCentreOfMassOffset.x', 'puts the weight on one side', 0)],
    [
      { grip: (now.grip * peak) / Math.max(peak, sliding) },
      said('fTractionCurveMin', 'makes the tyres bite harder as they slide', 0.9 * peak),
    ],
    [
      { grip: Math.min(now.grip, (now.grip * STOCK.grip) / peak) },
      said('fTractionCurveMax', 'is more grip than the body can lean on', lessGrip),
    ],
    [
      { rollCentre: STOCK.rollCentre },
      {
        ...said(
          centres[isFrontWorse ? 0 : 1],
          `lets the side forces act ${tidy(Math.abs(lever), 2)} m ${lever > 0 ? 'below' : 'above'} the centre of mass`,
        ),
        cure: Object.fromEntries(centres.map((name) => [governorOf(build, name), () => wanted])),
      },
    ],
  ];
  const [[change, likeliest]] = suspects.toSorted(
    ([a], [b]) => riskOf({ ...now, ...a }) - riskOf({ ...now, ...b }),
  );
  return riskOf({ ...now, ...change }) < riskOf(now)
    ? likeliest
    : said('fTractionCurveMax', 'holds the tyres where less grip would let them slide', lessGrip);
}

/** With the centre of mass in its place, the cause is the power or the brakes, as in any game. */
export function whyItPitches(build: Build): Diagnosis | undefined {
  const { handling, massHeight } = build.spec;
  const [name] = (
    ['vecCentreOfMassOffset.z', 'fSuspensionRaise', 'vecCentreOfMassOffset.y'] as const
  ).toSorted((a, b) => Math.abs(handling[b]) - Math.abs(handling[a]));
  const isLengthwise = name === 'vecCentreOfMassOffset.y';
  const helps = !isLengthwise && Math.abs(massHeight) <= Math.abs(massHeight - handling[name]);
  if (Math.abs(handling[name]) < SLIGHT || helps) return undefined;
  const place = isLengthwise
    ? `too far ${handling[name] > 0 ? 'forward' : 'back'}`
    : heightInWords(massHeight);
  return blame(build, name, `${stated(build, name)} puts the centre of mass ${place}.`, 0);
}
