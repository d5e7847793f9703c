// What `import … from 'skidpad/core'` gives. It takes text and gives data, and touches no file.

export { changesBetween, compareMetrics } from './analysis/compare.ts';
export type { Change, Difference } from './analysis/compare.ts';
export { runToCsv } from './analysis/csv.ts';
export { evaluate, type Evaluation } from './analysis/evaluate.ts';
export { exportSetup, type ExportOrder } from './analysis/game-tasks.ts';
export { runHere, type JobRunner } from './analysis/jobs.ts';
export { measure, type Measurement } from './analysis/measure.ts';
export type { Shift } from './analysis/shifts.ts';
export type { ChangeSet, FileChange } from './changes/change-set.ts';
export type { Plan, Scope, VehiclePlan } from './changes/plan.ts';
export { planValues } from './changes/values.ts';
export { BUILT_IN_DRIVES, builtInDrive } from './drives/built-in.ts';
export { METRICS, type Metrics, type MetricSpec } from './drives/metrics.ts';
export type { Run } from './drives/run.ts';
export { checkFile, editFile, showFile, surveyFolder } from './games/files.ts';
export { GAMES, identify } from './games/index.ts';
export { planEdits, type PlannedEdit } from './games/plan-edits.ts';
export { resolveSetup, withFiles } from './games/setup.ts';
export type { Diagnostic, Severity } from './text/diagnostic.ts';
export { applyEdits, type TextEdit } from './text/edits.ts';
export { InputError } from './text/input-error.ts';
export { LIMITS } from './text/limits.ts';
export type { Location, SourceFile } from './text/source.ts';
export type { Exported, FolderEntry, Game, Setup } from './vehicle/game.ts';
export type { Field, KeySpec } from './vehicle/keys.ts';
export type { EffectiveValue, Finding, Vehicle, VehicleInfo } from './vehicle/vehicle.ts';
