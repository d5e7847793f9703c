import { GAMES } from '../../games/index.ts';
import { withFiles } from '../../games/setup.ts';
import { planEdits } from '../../changes/plan-edits.ts';
import { runHere } from '../jobs.ts';
import { textsOf } from '../studies/study.ts';

export const workers = { run: runHere };

export const example = (id, options = {}) => ({
  files: GAMES.flatMap((game) => game.examples).find((one) => one.id === id).files,
  ...options,
});

/** The setup with these values written into its texts. */
export const written = (setup, values) =>
  withFiles(
    setup,
    planEdits(setup, textsOf(values)).map(({ file, text }) => ({ path: file.path, text })),
  );

/** How far a figure is from another, as a share of that. */
export const offBy = (got, wanted) => Math.abs(got / wanted - 1);
