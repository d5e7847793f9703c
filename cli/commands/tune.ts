import { attempt, unwrap } from '../../core/analysis/outcome.ts';
import type { TuningLimit } from '../../core/analysis/studies/goals.ts';
import { tuneFleet } from '../../core/analysis/studies/tune-fleet.ts';
import { tune, type Tuned } from '../../core/analysis/studies/tune.ts';
import type { Movable } from '../../core/analysis/studies/variables.ts';
import { textsOf } from '../../core/analysis/studies/study.ts';
import type { Plan } from '../../core/changes/plan.ts';
import { planValues } from '../../core/changes/values.ts';
import { baseName } from '../../core/text/paths.ts';
import { readFleet } from '../fleet-inputs.ts';
import { readDrive, readSetup } from '../inputs.ts';
import { asTyped } from '../names.ts';
import { WrongCall, type StudyOptions } from '../options.ts';
import { note, printBlocks, printJson, section, speedUnit, table } from '../output.ts';
import { diffsOf, freshId, reachInWords, savePlan, scopeAround } from '../planned.ts';
import { allUsed, noteMissingControls } from '../unused.ts';
import { diagnosticLine, figureOf, findingLine, labelOf, problemLine } from '../wording.ts';
import { onWorkers } from '../workers.ts';

export interface TuneOptions extends StudyOptions {
  target: Record<string, number>;
  vary?: Movable[];
  limit?: TuningLimit[];
  all?: boolean;
  class?: string;
  write?: boolean;
  force?: boolean;
  shared?: boolean;
  seed?: number;
}

const aimOf = (options: TuneOptions) => ({
  targets: options.target,
  limits: options.limit,
  keys: options.vary,
  seed: options.seed,
  speedUnit: speedUnit(options),
});

function resultInWords(tuned: Tuned, options: TuneOptions): string {
  const rowOf = (name: string, figures: (number | null)[]): string[] => [
    labelOf(name),
    ...figures.map((value) => figureOf(name, value, speedUnit(options))),
  ];
  const asked = Object.entries(options.target).map(([name, target]) =>
    rowOf(name, [tuned.before[name], target, tuned.metrics[name]]),
  );
  const unasked = tuned.sideEffects.map(({ metric, before, after }) =>
    rowOf(metric, [before, after]),
  );
  const verdict = tuned.reached ? 'Reached.' : `Not reached. ${tuned.reason}`;
  return [
    `${table('lr', [['', 'Before', 'Target', 'After'], ...asked])}\n${verdict}`,
    unasked.length > 0 ? table('lr', [['Side effects', 'Before', 'After'], ...unasked]) : '',
    section('New warnings', [
      ...tuned.diagnostics.map(diagnosticLine),
      ...tuned.findings.map(findingLine),
    ]),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function planInWords(plan: Plan, verdict: string): string[] {
  if (plan.files.length === 0) return ['Nothing to change.'];
  return [...diffsOf(plan), reachInWords(plan), verdict];
}

/** With `--write`, a miss that wasn't saved is a failure. */
function failWith(message: string): void {
  note(message);
  process.exitCode = 1;
}

async function tuneAll(paths: string[], options: TuneOptions): Promise<void> {
  const { write, shared, force: keepsMisses } = options;
  const { request } = await readFleet(paths, options);
  const { vehicles, changes: plan } = await onWorkers(options.threads, (workers) =>
    tuneFleet(workers, { ...request, ...aimOf(options), freshId: freshId(), shared, keepsMisses }),
  );
  // In a shared edit, a later vehicle can undo what an earlier one reached.
  const isSpoilt = !keepsMisses && vehicles.some((one) => one.isPlanned && !one.tuned?.reached);
  const saved = !!write && !isSpoilt;
  if (saved) await savePlan(plan);
  const left = vehicles.filter(({ isPlanned }) => !isPlanned).map(({ name }) => name);
  if (write && isSpoilt) failWith('Nothing was saved: no shared values reach every target.');
  else if (write && left.length > 0) failWith(`Not reached, and not saved: ${left.join(', ')}.`);
  if (options.json)
    return printJson({
      reached: vehicles.every(({ tuned }) => tuned?.reached),
      vehicles: vehicles.map(({ name, file, vehicle, tuned, problem, isPlanned }) => ({
        ...{ name, file: asTyped(file), vehicle, saved: saved && !!isPlanned },
        ...(tuned ?? { reached: false, problem: problem && problemLine(problem) }),
      })),
      others: plan.others,
    });
  const results = vehicles.map(({ name, tuned, problem }) =>
    [name, tuned && resultInWords(tuned, options), problem && problemLine(problem)]
      .filter(Boolean)
      .join('\n'),
  );
  const verdict = saved ? 'Saved.' : write ? '' : 'Add --write to save this.';
  printBlocks(...results, ...planInWords(plan, verdict));
}

export async function tuneToTargets(paths: string[], options: TuneOptions): Promise<void> {
  if (options.all) return tuneAll(paths, options);
  if (options.class !== undefined) throw new WrongCall('--class needs --all');
  const setup = await allUsed(await readSetup(paths, options), options.root);
  noteMissingControls([setup], await readDrive(options.drive));
  const drive = await readDrive(options.drive);
  const tuned = await onWorkers(options.threads, (workers) =>
    tune(workers, { setup, drive, ...aimOf(options) }),
  );
  // What `--set` gave is written too, so that the files give the figures that are printed.
  const values = { ...setup.set, ...textsOf(tuned.values) };
  const scope = await scopeAround(setup.files, options);
  const isWorthSaving = tuned.reached || !!options.force;
  const saved = !!options.write && isWorthSaving;
  const planned = attempt(() => planValues(setup, values, scope));
  if (saved) await savePlan({ ...unwrap(planned), title: `Tune ${baseName(paths[0])}` });
  else if (options.write) failWith('Nothing was saved. Add --force to save the nearest result.');

  const plan = planned.ok ? planned.value : undefined;
  if (options.json) return printJson({ ...tuned, saved, others: plan?.others ?? [] });
  const flags = isWorthSaving ? '--write' : '--write --force';
  const verdict = saved ? 'Saved.' : options.write ? '' : `Add ${flags} to save this.`;
  printBlocks(
    resultInWords(tuned, options),
    ...(planned.ok ? planInWords(planned.value, verdict) : [problemLine(planned.problem)]),
  );
}
