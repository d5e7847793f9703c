import { builtInDrive } from '../drives/built-in.ts';
import { pickFigures, type Figures } from '../drives/figures.ts';
import type { SpeedUnit } from '../text/units.ts';
import type { Setup } from '../vehicle/game.ts';
import { warningsFirst, type Finding } from '../vehicle/vehicle.ts';
import { evaluate, type Evaluation } from './evaluate.ts';
import { metricNamed, suitedMetrics } from './measure.ts';

export interface DriveFinding extends Finding {
  drive: string;
}

/** Warnings first. What several drives find of one key is said once, for the first of them. */
export function findingsIn(evaluations: readonly Evaluation[]): DriveFinding[] {
  const all: DriveFinding[] = [];
  for (const { run, findings } of evaluations) {
    const isNew = ({ code, key, severity }: Finding): boolean =>
      !all.some((said) => said.code === code && said.key === key && said.severity === severity);
    all.push(...findings.filter(isNew).map((finding) => ({ ...finding, drive: run.drive })));
  }
  return warningsFirst(all);
}

/** Every metric that suits a vehicle, each from its own drive, and what those drives find. */
export function evaluateAll(
  setup: Setup,
  first: Evaluation,
  speedUnit?: SpeedUnit,
): { figures: Figures; findings: DriveFinding[] } {
  const names = suitedMetrics(first.info);
  const driveOf = (name: string): string => metricNamed(name).drive;
  const others = [...new Set(names.map(driveOf))].filter((drive) => drive !== first.run.drive);
  const all = [first, ...others.map((drive) => evaluate(setup, builtInDrive(drive), speedUnit))];
  const owned = all.map(({ run }) =>
    pickFigures(
      names.filter((name) => driveOf(name) === run.drive),
      run,
    ),
  );
  const figures = pickFigures(names, ...owned);
  if (first.info.estimated) figures.estimated = true;
  return { figures, findings: findingsIn(all) };
}
