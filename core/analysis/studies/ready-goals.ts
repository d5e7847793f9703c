import type { Metrics } from '../../drives/metrics.ts';
import { InputError } from '../../text/input-error.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { VehicleInfo } from '../../vehicle/vehicle.ts';
import { withVariant } from '../measure.ts';
import { unwrap } from '../outcome.ts';
import type { TuningLimit } from './goals.ts';
import { keptInOrder, withPushed } from './key-order.ts';
import { longestSprintIn, targetsLike } from './match.ts';
import { variantOf, type Workers } from './study.ts';
import { driveOf, headlineOf, type Wording } from './targets.ts';
import { variableOf } from './variables.ts';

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

const LESS_GRIP = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2];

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
    meaning: 'No rollover on the skidpad, with as much cornering as less side grip leaves it.',
    drives: ['skidpad'],
    async targetsFor(workers, request) {
      const { setup, info } = request;
      const metrics = ['rolloverTime', 'maxLateralG'];
      if ((await figuresOf(workers, setup, metrics)).rolloverTime === null)
        lacking(request, 'doesn’t roll over on the skidpad');
      // A drive that ends on its roof gives no cornering figure, so one is taken from the first that doesn't.
      const grip = variableOf(
        info,
        info.levers.sideGrip ?? lacking(request, 'has no key for its side grip'),
      );
      const ordered = keptInOrder(info, [grip], true);
      for (const share of LESS_GRIP) {
        const values = withPushed(ordered, { [grip.key]: share * grip.start });
        const slicker = withVariant(setup, variantOf(values));
        const { rolloverTime, maxLateralG } = await figuresOf(workers, slicker, metrics);
        if (rolloverTime === null && maxLateralG)
          return { targets: { maxLateralG }, limits: ['no-rollover'] };
      }
      return lacking(request, 'rolls over however little it grips. Lower its centre of mass');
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
