import { join } from 'node:path';
import type { Workers, Progress } from '../core/analysis/studies/study.ts';
import { createPool } from '../host/pool.ts';
import { workspace } from './inputs.ts';
import { showStatus } from './output.ts';

const onProgress = ({ done, total }: Progress): void =>
  showStatus(`${Math.floor((100 * done) / total)}%`);

/** Runs a study on worker threads, with its progress shown on a terminal and nowhere else. */
export async function onWorkers<Result>(
  threads: number | undefined,
  study: (workers: Workers) => Promise<Result>,
): Promise<Result> {
  // This code runs from `dist/`, beside the built worker.
  const pool = createPool(join(import.meta.dirname, 'worker.js'), {
    threads,
    savedAt: workspace.savedAt,
  });
  try {
    return await study({ run: pool.run, lanes: 4 * pool.threads, onProgress });
  } finally {
    showStatus('');
    await pool.close();
  }
}
