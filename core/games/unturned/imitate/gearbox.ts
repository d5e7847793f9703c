import { tidy } from '../../../text/units.ts';
import type { Carried, Original } from '../../../vehicle/imitation.ts';

/** A gear whose ratio the fit may move, between these shares of it. */
interface FreeGear {
  index: number;
  least: number;
  most: number;
  from: string;
}

export interface GearboxPlan {
  ratios: number[];
  free: FreeGear[];
  converted: Carried[];
}

/** The game's target speed is this many times `Speed_Max`. */
export const TARGET_FACTOR = 1.25;
/** The added gear's ratio against the one before it: it leaves about a third of the pull. */
const HOLDING_STEP = 0.55;
/** A downshift lies this far below where an upshift lands, so that the gearbox doesn't hunt. */
const HUNTING_MARGIN = 0.85;

/** The same rpm at each speed in each gear, for wheels that turn `rpmPerSpeed` for each m/s. */
export function gearboxLike(original: Original, rpmPerSpeed: number): GearboxPlan {
  const { gearing, topSpeed, shiftTime } = original;
  const { idleRpm, limiterRpm } = gearing;
  // The engine's rpm is clamped at its maximum, so a threshold there would never be passed.
  const up = Math.min(gearing.upRpm ?? limiterRpm, 0.99 * limiterRpm);
  const all = gearing.gears.map((gear) => gear.rpmPerSpeed / rpmPerSpeed);

  // Unturned has no rev limiter, and drag that is only linear, so a top gear that pulls as the
  // original's does would go on gaining speed for minutes. It is made to end at top speed instead,
  // where one more gear takes over, which pulls just enough to stay there.
  const endsAtTopSpeed = up / (topSpeed * rpmPerSpeed);
  const below = all.slice(0, -1).filter((ratio) => ratio > endsAtTopSpeed);
  const ratios = [...below, endsAtTopSpeed, HOLDING_STEP * endsAtTopSpeed];
  const free: FreeGear[] = [
    // First gear mostly gets taller, to make up for wheelspin and a slipping clutch.
    ...(below.length > 0 ? [{ index: 0, least: 0.6, most: 1.1, from: 'the launch' }] : []),
    { index: ratios.length - 1, least: 0.85, most: 1.75, from: 'holding top speed' },
  ];

  const freedom = (index: number): Pick<FreeGear, 'least' | 'most'> =>
    free.find((gear) => gear.index === index) ?? { least: 1, most: 1 };
  const steps = ratios
    .slice(1)
    .map((ratio, i) => (ratio * freedom(i + 1).least) / (ratios[i] * freedom(i).most));
  const down = Math.min(gearing.downRpm ?? idleRpm, HUNTING_MARGIN * Math.min(1, ...steps) * up);

  // prettier-ignore
  const rows = [
    ['ForwardGearRatios', ratios.map((ratio) => tidy(ratio)).join(', '), 'each gear’s rpm at each speed, and one more gear to hold top speed; as they were before the fit'],
    ['ReverseGearRatio', tidy(ratios[0]), 'first gear'],
    ['EngineIdleRPM', tidy(idleRpm), 'the idle'],
    ['EngineMaxRPM', tidy(limiterRpm), 'the rev limit'],
    ['GearShift_UpThresholdRPM', tidy(up), 'the upshift point'],
    ['GearShift_DownThresholdRPM', tidy(down), 'the downshift point, kept low enough not to hunt'],
    ['GearShift_Duration', tidy(shiftTime, 2), 'how long a shift cuts the drive'],
    ['GearShift_Interval', tidy(shiftTime + 0.5, 2), 'the same, and a moment to settle'],
    ['Speed_Max', tidy(topSpeed / TARGET_FACTOR, 3), 'top speed ÷ 1.25, so that a server accepts it'],
  ];
  const converted = rows.map(([key, value, from]) => ({ key, value, from }));
  return { ratios, free, converted };
}
