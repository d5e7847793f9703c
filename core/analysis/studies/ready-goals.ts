import type { Metrics } from '../../drives/metrics.ts';
import { InputError } from '../../text/input-error.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { VehicleInfo } from '../../vehicle/vehicle.ts';
import { unwrap } from '../outcome.ts';
import type { TuningLimit } from './goals.ts';
import { longestSprintIn, targetsLike } from './match.ts';
import type { Workers } from './study.ts';
import { driveOf, headlineOf, type Wording } from './targets.ts';

/** All that a ready-made goal is. The tuner knows nothing else of it. */
export interface GoalTargets {
  targets: Record<string, number>;
  limits: TuningLimit[];
}

export interface GoalRequest extends Wording {
  setup: Setup;
  info: VehicleInfo;
  /** The vehicle to drive like. */
  other?: Setup;
}

export interface ReadyGoal {
  label: string;
  /** What its targets are, in a sentence. */
  meaning: string;
  /** It is offered for a vehicle that all these drives suit. */
  drives: string[];
  /** Throws `InputError` where the vehicle lacks a figure to start from. */
  targetsFor(workers: Workers, request: GoalRequest): Promise<GoalTargets>;
}

const figuresOf = async (
  { run, signal }: Workers,
  setup: Setup,
  metrics: string[],
): Promise<Metrics> => unwrap(await run('measure', { setup, metrics }, signal));

function lacking({ info }: GoalRequest, what: string): never {
  throw new InputError(`${info.name} ${what}`);
}

export const READY_GOALS: readonly ReadyGoal[] = [
  {
    label: '10% quicker',
    meaning: 'A tenth off the longest sprint that it finishes. Top speed is held.',
    drives: ['launch'],
    async targetsFor(workers, request) {
      const launch = headlineOf(request.info, request).filter((one) => driveOf(one) === 'launch');
      const now = await figuresOf(workers, request.setup, launch);
      const metric = longestSprintIn(now) ?? 'quarterMileTime';
      const time = now[metric] ?? lacking(request, 'finishes no sprint');
      return { targets: { [metric]: 0.9 * time }, limits: [] };
    },
  },
  {
    label: 'Stop it flipping',
    meaning: 'No rollover on the skidpad: it slides at four fifths of the cornering that tips it.',
    drives: ['skidpad'],
    async targetsFor(workers, request) {
      const now = await figuresOf(workers, request.setup, ['rolloverTime', 'maxLateralG']);
      if (now.rolloverTime === null) lacking(request, 'doesn’t roll over on the skidpad');
      const grip = now.maxLateralG ?? lacking(request, 'rolls over before it corners');
      return { targets: { maxLateralG: 0.8 * grip }, limits: ['no-rollover'] };
    },
  },
  {
    label: 'Drift car',
    meaning: 'A slide of 30°, held for nearly all of the drift drive.',
    drives: ['drift'],
    targetsFor: () => Promise.resolve({ targets: { driftAngle: 30, driftTime: 19 }, limits: [] }),
  },
  {
    label: 'Off-roader',
    meaning: 'A fifth faster uphill, if top speed leaves room, and a fifth softer over a bump.',
    drives: ['hill', 'bump'],
    async targetsFor(workers, request) {
      const now = await figuresOf(workers, request.setup, [
        'hillSpeed',
        'topSpeed',
        'peakVerticalG',
      ]);
      const jolt = now.peakVerticalG ?? lacking(request, 'doesn’t get over the bump');
      const [hill, top] = [now.hillSpeed ?? 0, now.topSpeed ?? 0];
      // One that stalls on the hill has no speed to add a fifth to.
      const hillSpeed = Math.min(Math.max(1.2 * hill, 0.25 * top), 0.9 * top);
      return {
        targets: { ...(hillSpeed > hill && { hillSpeed }), peakVerticalG: 0.8 * jolt },
        limits: [],
      };
    },
  },
  {
    label: 'Drive like A',
    meaning: 'A’s figures and its speed trace. Make any vehicle A first, of this game or another.',
    drives: [],
    async targetsFor(workers, request) {
      const other = request.other ?? lacking(request, 'has no A to drive like');
      return { targets: await targetsLike(workers, request.setup, other, request), limits: [] };
    },
  },
];

export const goalsSuiting = ({ drives }: VehicleInfo): ReadyGoal[] =>
  READY_GOALS.filter((goal) => goal.drives.every((drive) => drives.includes(drive)));
