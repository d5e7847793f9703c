import { compareMetrics } from '../../core/analysis/compare.ts';
import { unwrap } from '../../core/analysis/outcome.ts';
import { reportHtml, type ReportSide } from '../../core/report/html.ts';
import { InputError } from '../../core/text/input-error.ts';
import { outputName } from '../charts/side-runs.ts';
import { jobs, saveOutput, studio, type Side } from '../store/index.ts';
import { driveMetrics } from './drive-metrics.ts';

function reportSide(side: Side): ReportSide {
  const { evaluation, setup, stale } = studio().results[side];
  if (evaluation && setup && !stale) return { evaluation, setup };
  throw new InputError(`The report needs a run of ${side.toUpperCase()} as it now stands`);
}

/** Saves A against B as one HTML page: the chosen drive's charts, and the figures of every drive. */
export async function exportReport(): Promise<void> {
  const sides = [reportSide('a'), reportSide('b')];
  const runs = sides.map(({ evaluation }) => evaluation.run);
  const [ofA, ofB] = await Promise.all(
    sides.map(async ({ setup, evaluation }) => ({
      ...unwrap(await jobs('measure', { setup })),
      ...driveMetrics(evaluation.run, runs),
    })),
  );
  const metrics = compareMetrics(ofA, ofB);
  const html = reportHtml({ a: sides[0], b: sides[1], metrics, speed: studio().speedUnit });
  await saveOutput(outputName('report.html'), html);
}
