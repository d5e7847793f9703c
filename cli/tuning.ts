import type { TuningLimit } from '../core/analysis/studies/goals.ts';
import type { AskedTargets } from '../core/analysis/studies/read-target.ts';
import type { Targets } from '../core/analysis/studies/targets.ts';
import type { Tuned } from '../core/analysis/studies/tune.ts';
import type { Movable } from '../core/analysis/studies/variables.ts';
import type { Plan } from '../core/changes/plan.ts';
import type { StudyOptions } from './options.ts';
import { note, section, speedUnit, table } from './output.ts';
import { diffsOf, reachInWords } from './planned.ts';
import { diagnosticLine, figureOf, findingLine, labelOf } from './wording.ts';

// What tuning one vehicle and tuning many have in common.

export interface TuneOptions extends StudyOptions {
  target?: AskedTargets;
  like?: string[];
  likeVehicle?: string;
  vary?: Movable[];
  limit?: TuningLimit[];
  all?: boolean;
  targets?: string;
  class?: string;
  write?: boolean;
  force?: boolean;
  shared?: boolean;
  seed?: number;
}

export const aimOf = (options: TuneOptions) => ({
  limits: options.limit,
  keys: options.vary,
  seed: options.seed,
  speedUnit: speedUnit(options),
});

export function resultInWords(
  tuned: Omit<Tuned, 'values' | 'trials'>,
  targets: Targets['targets'],
  options: TuneOptions,
): string {
  const rowOf = (name: string, figures: (number | null)[]): string[] => [
    labelOf(name, speedUnit(options)),
    ...figures.map((value) => figureOf(name, value, speedUnit(options))),
  ];
  const asked = Object.entries(targets).map(([name, target]) =>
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

export function planInWords(plan: Plan, verdict: string): string[] {
  if (plan.files.length === 0) return ['Nothing to change.'];
  return [...diffsOf(plan), reachInWords(plan), verdict];
}

/** With `--write`, a miss that wasn't saved is a failure. */
export function failWith(message: string): void {
  note(message);
  process.exitCode = 1;
}
