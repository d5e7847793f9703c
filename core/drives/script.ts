import { z } from 'zod';
import { GEARBOX_MODES, SELECTOR_MODES } from './inputs.ts';

export const SCRIPT_VERSION = 1;
/** Seconds that an `until` may take when its step gives no `limit`. */
const DEFAULT_LIMIT = 60;

const between = (low: number, high: number) => {
  const error = `takes a number from ${low} to ${high}`;
  return z.number({ error }).min(low, { error }).max(high, { error });
};
const number = z.number({ error: 'takes a number, with a point for decimals' });
const positive = number.positive({ error: 'takes a number above 0' });
const seconds = number.nonnegative({ error: 'takes a time in seconds, 0 or more' });
const whole = z.int({ error: 'takes a whole number' }).min(-100).max(100);

/** One of the names, in any case, or its index. Gives the index. */
const indexIn = (names: readonly string[]) =>
  z.preprocess(
    (given) =>
      typeof given === 'string'
        ? names.findIndex((name) => name.toLowerCase() === given.trim().toLowerCase())
        : given,
    z.literal([...names.keys()], { error: `takes one of ${names.join(', ')}` }),
  );

const fromSwitch = (given: unknown): unknown => {
  if (typeof given === 'boolean') return Number(given);
  if (typeof given !== 'string') return given;
  return /^(on|yes)$/i.test(given) ? 1 : /^(off|no)$/i.test(given) ? 0 : given;
};
const onOff = z.preprocess(fromSwitch, z.literal([0, 1], { error: 'takes on or off' }));
const pedal = z.preprocess(fromSwitch, between(0, 1));
const lowerCase = (given: unknown): unknown =>
  typeof given === 'string' ? given.toLowerCase() : given;

/** The inputs that a step hands to the game as they are. */
export const stepInputs = z
  .strictObject({
    throttle: between(-1, 1).describe('−1 to 1. Below 0 it reverses.'),
    steer: between(-1, 1).describe('−1 (left) to 1 (right).'),
    brake: pedal.describe('0 to 1. In Unturned anything above 0 is the brake key.'),
    handbrake: pedal.describe('0 to 1.'),
    clutch: pedal.describe('0 to 1, where 1 is fully pressed.'),
    mode: indexIn(GEARBOX_MODES).describe('The gearbox mode: M, P, R, N, D, or D1 to D5.'),
    autoShiftOverride: indexIn(['none', 'automatic', 'manual']).describe(
      '0 none, 1 force automatic, 2 force manual.',
    ),
    selector: indexIn(SELECTOR_MODES).describe(
      'The shift mode selector: off, manual or automatic.',
    ),
    gear: whole.describe('Once: selects this gear. 0 is neutral, and reverse gears are negative.'),
    shift: whole.describe('Once: shifts by this many gears.'),
    tcs: onOff.describe('Traction control, on or off.'),
    esc: onOff.describe('Stability control, on or off.'),
    boost: onOff.describe('The stamina boost, on or off.'),
    pitch: between(-1, 1).describe('−1 (nose up) to 1 (nose down), in an aircraft.'),
    roll: between(-1, 1).describe('−1 (left) to 1 (right), in an aircraft.'),
    carjack: onOff.describe('Once: uses the carjack.'),
    height: between(0, 10_000).describe('The height in m that an aircraft’s pilot holds.'),
  })
  .partial();

export const condition = z
  .strictObject({
    speed: number.describe('The speed reaches this (m/s), from below or from above.'),
    above: number.describe('The speed is at least this (m/s).'),
    below: number.describe('The speed is at most this (m/s).'),
    distance: number.describe('The drive has covered this distance (m).'),
    height: number.describe('The vehicle has risen, or come down, to this height (m).'),
    gear: whole.describe('This gear is engaged.'),
    steady: onOff.describe('Two successive 5 s means of the speed agree within 0.1%.'),
    finished: onOff.describe('The end of the course is reached.'),
    offCourse: positive.describe('The driver had the line, and is now this far off it (m).'),
  })
  .partial();

/** What the driver works in a `drift` step. A later step that sets any of them takes them all back. */
export const DRIFT_CONTROLS = [
  'throttle',
  'brake',
  'handbrake',
  'steer',
  'speed',
  'follow',
] as const;

export const step = stepInputs
  .extend({
    speed: z
      .union([number, z.literal('limit'), z.strictObject({ from: number, rate: number })], {
        error: 'takes a speed in m/s, { from, rate }, or limit',
      })
      .describe(
        'The driver works the pedals: to a speed in m/s, a ramp { from, rate }, or the limit on the course.',
      ),
    follow: onOff.describe(
      'The driver steers along the course, or straight ahead if there is none.',
    ),
    drift: z
      .preprocess((given) => (fromSwitch(given) === 0 ? 0 : given), between(-60, 60))
      .refine((angle) => angle === 0 || Math.abs(angle) >= 15, {
        error: 'takes an angle of at least 15 degrees to either side, or off',
      })
      .describe(
        'The driver starts a slide and holds it, at up to this many degrees, right positive. With off, the driver straightens up.',
      ),
    only: z
      .literal('tyreHeat', { error: 'takes tyreHeat' })
      .describe('tyreHeat: the step is left out for a vehicle whose tyres don’t heat.'),
    for: seconds.describe('How long the step lasts, in seconds.'),
    until: condition
      .refine((given) => Object.keys(given).length > 0, {
        error: 'needs a condition, such as { speed: 25 }',
      })
      .describe('Ends the step when any of its conditions holds.'),
    limit: seconds.describe(`The most seconds that until may take; ${DEFAULT_LIMIT} if not given.`),
  })
  .partial();

const length = between(1, 10_000);
const segment = z.union(
  [
    z.strictObject({ straight: length }),
    z.strictObject({ arc: between(-7200, 7200), radius: between(1, 2000) }),
    z.strictObject({ offset: between(-100, 100), over: length }),
  ],
  { error: 'takes { straight }, { arc, radius } or { offset, over }' },
);

const bump = z.strictObject({
  at: number,
  length: positive,
  height: between(-10, 10),
  side: z.enum(['left', 'right']).optional(),
});

export const script = z.strictObject(
  {
    version: z
      .literal([SCRIPT_VERSION, String(SCRIPT_VERSION)], {
        error: `isn’t ${SCRIPT_VERSION}: a newer Skidpad wrote this script`,
      })
      .describe('The format’s version.')
      .optional(),
    name: z.coerce.string().nullish().describe('The title shown for the drive.'),
    surface: z
      .preprocess(
        lowerCase,
        z.enum(['dry', 'snow', 'water'], { error: 'takes dry, snow or water' }),
      )
      .describe('dry, snow or water. If not given, water for a boat and dry for the rest.')
      .optional(),
    slope: between(-60, 60).describe('Degrees, uphill positive.').optional(),
    bumps: z
      .array(bump)
      .max(200)
      .describe('Ridges: { at, length, height }, in m, with side: left or right for half a ridge.')
      .optional(),
    course: z
      .array(segment)
      .min(1)
      .max(200)
      .describe(
        'The line to follow: { straight: m }, { arc: degrees to the right, radius: m }, { offset: m to the right, over: m }.',
      )
      .optional(),
    width: positive.describe('The course’s width in m; 8 if not given.').optional(),
    steps: z
      .array(step, { error: 'takes a list of steps' })
      .min(1, { error: 'needs at least one step' })
      .describe('What the driver does, in order. An input holds until a later step changes it.'),
  },
  { error: 'A drive script is a YAML map with a list of steps' },
);

export type Script = z.output<typeof script>;
export type Step = z.output<typeof step>;
export type Condition = z.output<typeof condition>;
export type Segment = z.output<typeof segment>;

/** The longest that a step can last, in seconds. */
export function longestTime(step: Step): number {
  if (step.for !== undefined) return Math.min(step.for, step.limit ?? Infinity);
  return step.limit ?? (step.until ? DEFAULT_LIMIT : 0);
}
