import { builtInDrive } from '../../drives/built-in.ts';
import type { Metrics } from '../../drives/metrics.ts';
import { withFiles } from '../../games/setup.ts';
import { InputError } from '../../text/input-error.ts';
import { tidy } from '../../text/units.ts';
import type { Setup } from '../../vehicle/game.ts';
import { withVariant } from '../measure.ts';
import type { NewWarnings } from '../new-warnings.ts';
import { unwrap } from '../outcome.ts';
import { timeTo } from '../probes.ts';
import { sprintSpeedOf } from './figures.ts';
import type { Spacing } from './gear-layout.ts';
import {
  LAUNCH_WITHIN,
  meetLaunch,
  meetTopSpeed,
  TOP_SPEED_WITHIN,
  writtenRatios,
  type GearSearch,
  type Values,
} from './gear-search.ts';
import { sideEffectsOf, type SideEffect } from './side-effects.ts';
import type { Workers } from './study.ts';
import { headlineOf, nameOf, quantityOf, refuseNonsense, type Wording } from './targets.ts';

export interface GearRequest extends Wording {
  setup: Setup;
  /** Forward gears. */
  count: number;
  /** In m/s. If not given, the present one is kept. */
  topSpeed?: number;
  /** Seconds to 50 km/h. If not given, a first gearbox keeps the present launch, and any other its first gear. */
  launch?: number;
  spacing?: Spacing;
}

export interface DesignedGear {
  ratio: number;
  /** The speed (m/s) at which the top-speed drive leaves it, or top speed for the gear that it ends in. */
  upTo: number | null;
}

export interface GearDesign extends NewWarnings {
  /** Whether it meets `targets`, and shifts up through every gear and never down. */
  reached: boolean;
  reason?: string;
  /** Field values, as they are written. */
  values: Record<string, string>;
  gears: DesignedGear[];
  /** Absent where the game picks them. */
  upRpm?: number;
  downRpm?: number;
  targets: Record<string, number>;
  /** Like `metrics`, of the targets. */
  before: Metrics;
  metrics: Metrics;
  sideEffects: SideEffect[];
  notes: string[];
}

export const MOST_GEARS = 18;

/** The launch of a vehicle that hardly reaches 50 km/h is timed to this share of its top speed. */
const LAUNCH_SHARE = 0.85;

/** Ratios and shift points for a count of gears, proven by a drive. Throws `InputError` where none can be written. */
export async function designGears(workers: Workers, request: GearRequest): Promise<GearDesign> {
  const { run, signal } = workers;
  const { setup, count, topSpeed, launch, spacing } = request;
  if (!Number.isInteger(count) || count < 2 || count > MOST_GEARS)
    throw new InputError(`A gearbox has from 2 to ${MOST_GEARS} forward gears`);
  refuseNonsense(
    {
      ...(topSpeed !== undefined && { topSpeed }),
      ...(launch !== undefined && { zeroTo50: launch }),
    },
    request,
  );
  const draft = unwrap(await run('draftGearbox', { setup, count, topSpeed }, signal));
  const withValues = (set: Values): Setup => withVariant(setup, { set });
  const info = unwrap(await run('describe', { setup: withValues(draft.values) }, signal));
  const { gearing, name } = info;
  if (!gearing) throw new InputError(`${name} isn’t driven through its wheels`);
  if (!draft.ratiosKey && (spacing || launch))
    throw new InputError(`The game picks the ratios of ${name}, so it takes no spacing or launch`);

  let drives = 0;
  const measure = async (of: Setup, ...metrics: string[]): Promise<Metrics> => {
    // How many drives it will take isn't known, so the bar nears its end and never gets there.
    workers.onProgress?.({ done: ++drives, total: drives + 20 });
    return unwrap(await run('measure', { setup: of, metrics }, signal));
  };
  const was = (await measure(setup, 'topSpeed')).topSpeed;
  if (!was || was < 1) throw new InputError(`${name} has no top speed to design a gearbox from`);
  const speed = topSpeed ?? was;
  const sprint = launch ? 'zeroTo50' : launchOf(Math.min(was, speed));
  const watched = [...new Set([...headlineOf(info, request), 'topSpeed', sprint])];
  const before = await measure(setup, ...watched);
  const time = launch ?? (draft.isNew ? before[sprint] : null);
  // Another top speed takes another engine, whose launch is kept only as nearly as can be.
  const isPromised = launch !== undefined || topSpeed === undefined;
  const targets = { topSpeed: speed, ...(time && isPromised && { [sprint]: time }) };

  // The draft's many edits are made once, and not again for each drive.
  const edits = unwrap(await run('planEdits', { setup, values: draft.values }, signal));
  const drafted = withFiles(
    setup,
    edits.map(({ file, text }) => ({ path: file.path, text })),
  );
  const ofTargets = (all: Metrics): Metrics =>
    Object.fromEntries(Object.keys(targets).map((metric) => [metric, all[metric]]));
  const unasked = watched.filter((metric) => !(metric in targets));

  const designWith = async (grip: Values): Promise<GearDesign> => {
    const search: GearSearch = {
      count,
      spacing,
      draft,
      info,
      gearing,
      was,
      speed,
      measure: (set, metric) => measure(withVariant(drafted, { set: { ...grip, ...set } }), metric),
    };
    const found = await (time ? meetLaunch(search, sprint, time) : meetTopSpeed(search));
    const values = { ...draft.values, ...found.values, ...grip };
    const after = await measure(withValues(values), ...watched);
    const { faults, ...driven } = await prove(workers, withValues(values), count);
    const reason = [...missesOf(targets, after, request), ...faults].join('; ');
    const checked = { setup, values, drives: ['top-speed'], speedUnit: request.speedUnit };
    return {
      reached: !reason,
      ...(reason && { reason: `At best, ${reason}.` }),
      values,
      ...driven,
      targets,
      before: ofTargets(before),
      metrics: ofTargets(after),
      sideEffects: sideEffectsOf(unasked, before, after),
      ...unwrap(await run('newWarnings', checked, signal)),
      notes: [
        ...draft.notes,
        ...Object.keys(grip)
          .slice(0, 1)
          .map((key) => `${key} is raised, or the low gears would spin the wheels.`),
      ],
    };
  };

  // More grip is tried only where less ends in a miss or a warning.
  const designs: GearDesign[] = [];
  for (const grip of [{}, ...(draft.grips ?? [])]) {
    const design = await designWith(grip);
    if (design.reached && design.findings.length === 0) return design;
    designs.push(design);
  }
  return (
    designs.find(({ reached }) => reached) ?? designs.toSorted((a, b) => offOf(a) - offOf(b))[0]
  );
}

const offOf = ({ targets, metrics }: GearDesign): number =>
  Object.entries(targets).reduce(
    (sum, [metric, target]) => sum + Math.abs((metrics[metric] ?? 0) / target - 1),
    0,
  );

const launchOf = (topSpeed: number): string =>
  LAUNCH_SHARE * topSpeed >= (sprintSpeedOf('zeroTo50') ?? 0)
    ? 'zeroTo50'
    : timeTo(Number(tidy(LAUNCH_SHARE * topSpeed, 2)));

/** The gears as the top-speed drive goes through them, and what it shows to be wrong. */
async function prove(
  { run, signal }: Workers,
  setup: Setup,
  count: number,
): Promise<Pick<GearDesign, 'gears' | 'upRpm' | 'downRpm'> & { faults: string[] }> {
  const drive = builtInDrive('top-speed');
  const driven = unwrap(await run('evaluate', { setup, drive }, signal));
  const { gearing, levers } = driven.info;
  const shifts = driven.shifts.filter(({ from, to }) => from > 0 && to > 0);
  const last = shifts.at(-1)?.to ?? 1;
  const gears = writtenRatios(driven.info).map((ratio, i) => ({
    ratio,
    upTo:
      i + 1 === last
        ? driven.run.metrics.topSpeed
        : (shifts.findLast(({ from, to }) => from === i + 1 && to > from)?.speed ?? null),
  }));
  // A lorry may pull away in a higher gear, and keep those below it for hills.
  const first = shifts.at(0)?.from ?? 1;
  const unused = gears.flatMap(({ upTo }, i) => (upTo === null && i >= first ? i + 1 : []));
  const faults = [
    gears.length !== count && `it drives with ${gears.length} gears`,
    unused.length > 0 && `it never uses gear ${unused.join(' or ')}, so try fewer gears`,
    shifts.some(({ from, to }) => to < from) && 'it shifts down again at full throttle',
  ].filter((fault) => fault !== false);
  return {
    gears,
    ...(levers.upshift && { upRpm: gearing?.upRpm, downRpm: gearing?.downRpm }),
    faults,
  };
}

const missesOf = (targets: GearDesign['targets'], got: Metrics, wording: Wording): string[] =>
  Object.entries(targets).flatMap(([metric, target]) => {
    const [name, value] = [nameOf(metric, wording), got[metric]];
    if (value === null) return `the drive gives no ${name}`;
    const within = metric === 'topSpeed' ? TOP_SPEED_WITHIN : LAUNCH_WITHIN;
    if (Math.abs(value / target - 1) <= within) return [];
    return `${name} is ${quantityOf(metric, value, wording)}, not ${quantityOf(metric, target, wording)}`;
  });
