import type { TuningLimit } from '../../core/analysis/studies/goals.ts';
import { tuneFleet } from '../../core/analysis/studies/tune-fleet.ts';
import { tune, type Tuned } from '../../core/analysis/studies/tune.ts';
import type { Movable } from '../../core/analysis/studies/variables.ts';
import type { PlannedEdit } from '../../core/games/plan-edits.ts';
import { readFleet } from '../fleet-inputs.ts';
import { readDrive, readSetup } from '../inputs.ts';
import { asTyped } from '../names.ts';
import { WrongCall, type StudyOptions } from '../options.ts';
import { printBlocks, printJson, speedUnit, table } from '../output.ts';
import { editsFor, savePlanned } from '../planned.ts';
import { figureOf, labelOf, problemLine } from '../wording.ts';
import { onWorkers } from '../workers.ts';
import { diffOf } from '../write.ts';

export interface TuneOptions extends StudyOptions {
  target: Record<string, number>;
  vary?: Movable[];
  limit?: TuningLimit[];
  all?: boolean;
  class?: string;
  write?: boolean;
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
  const rows = Object.entries(options.target).map(([name, target]) => [
    labelOf(name),
    ...[tuned.before[name], target, tuned.metrics[name]].map((value) =>
      figureOf(name, value, speedUnit(options)),
    ),
  ]);
  const verdict = tuned.reached ? 'Reached.' : `Not reached. ${tuned.reason}`;
  return `${table('lr', [['', 'Before', 'Target', 'After'], ...rows])}\n${verdict}`;
}

function editsInWords(edits: readonly PlannedEdit[], saved: boolean): string[] {
  if (edits.length === 0) return ['Nothing to change.'];
  const diffs = edits.map(({ file, text }) => diffOf(file, text));
  return [...diffs, saved ? 'Saved.' : 'Add --write to save this.'];
}

async function tuneAll(paths: string[], options: TuneOptions): Promise<void> {
  const { request } = await readFleet(paths, options);
  const { vehicles, edits } = await onWorkers(options.threads, (workers) =>
    tuneFleet(workers, { ...request, ...aimOf(options) }),
  );
  if (options.write) await savePlanned(edits);
  if (options.json)
    return printJson({
      reached: vehicles.every(({ tuned }) => tuned?.reached),
      vehicles: vehicles.map(({ name, file, vehicle, tuned, problem }) => ({
        ...{ name, file: asTyped(file), vehicle },
        ...(tuned ?? { reached: false, problem: problem && problemLine(problem) }),
      })),
    });
  const results = vehicles.map(({ name, tuned, problem }) =>
    [name, tuned && resultInWords(tuned, options), problem && problemLine(problem)]
      .filter(Boolean)
      .join('\n'),
  );
  printBlocks(...results, ...editsInWords(edits, !!options.write));
}

export async function tuneToTargets(paths: string[], options: TuneOptions): Promise<void> {
  if (options.all) return tuneAll(paths, options);
  if (options.class !== undefined) throw new WrongCall('--class needs --all');
  const setup = await readSetup(paths, options);
  const drive = await readDrive(options.drive);
  const tuned = await onWorkers(options.threads, (workers) =>
    tune(workers, { setup, drive, ...aimOf(options) }),
  );
  if (options.write) await savePlanned(editsFor(setup, tuned.values));
  if (options.json) return printJson(tuned);
  const edits = editsFor(setup, tuned.values);
  printBlocks(resultInWords(tuned, options), ...editsInWords(edits, !!options.write));
}
