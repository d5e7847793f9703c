import { metricsToShow } from '../../core/analysis/drive-table.ts';
import { pickFigures, type Figures } from '../../core/drives/figures.ts';
import type { Run } from '../../core/drives/run.ts';

/** One side's figures of the chosen drive: those that are worth a row for any of `runs`. */
export const driveFigures = (side: Figures, runs: readonly Run[]): Figures =>
  pickFigures(
    metricsToShow(runs).map(({ name }) => name),
    side,
  );
