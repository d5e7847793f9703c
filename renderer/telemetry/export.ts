import { runToCsv } from '../../core/analysis/csv.ts';
import { SIDE_NAMES } from '../../core/charts/chart.ts';
import { InputError } from '../../core/text/input-error.ts';
import { outputName } from '../charts/output-name.ts';
import { saveOutput, studio, type Side } from '../store/index.ts';

/** Saves every channel of a side's run, as `skidpad drive --csv` writes it. */
export async function exportCsv(side: Side): Promise<void> {
  const run = studio().results[side].evaluation?.run;
  if (!run) throw new InputError(`${SIDE_NAMES[side]} hasn’t been driven`);
  await saveOutput(outputName(`${SIDE_NAMES[side]}.csv`), runToCsv(run));
}
