import { compareFigures } from '../../core/analysis/compare-figures.ts';
import { levelPair, measurePair, type Pair } from '../../core/analysis/studies/pair.ts';
import { joinFigures } from '../../core/drives/figures.ts';
import { reportHtml, type ReportSide } from '../../core/report/html.ts';
import { InputError } from '../../core/text/input-error.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { outputName } from '../charts/side-runs.ts';
import { jobs, saveOutput, studio, type Side } from '../store/index.ts';
import { driveFigures } from './drive-figures.ts';

function reportSide(side: Side): ReportSide {
  const { evaluation, setup, stale } = studio().results[side];
  if (evaluation && setup && !stale) return { evaluation, setup };
  throw new InputError(`The report needs a run of ${side.toUpperCase()} as it now stands`);
}

/** Saves A against B as one HTML page: the chosen drive's charts, and the figures of every drive. */
export async function exportReport(): Promise<void> {
  const sides = [reportSide('a'), reportSide('b')];
  const runs = sides.map(({ evaluation }) => evaluation.run);
  const setups: Pair<Setup> = [sides[0].setup, sides[1].setup];
  const workers = { run: jobs };
  const [all, own] = await Promise.all([
    measurePair(workers, setups),
    levelPair(workers, setups, [runs[0], runs[1]], studio().results.b.drive),
  ]);
  const [ofA, ofB] = all.map((figures, side) =>
    joinFigures(figures, driveFigures(own[side], runs)),
  );
  const metrics = compareFigures(ofA, ofB);
  const html = reportHtml({ a: sides[0], b: sides[1], metrics, speed: studio().speedUnit });
  await saveOutput(outputName('report.html'), html);
}
