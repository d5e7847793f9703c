import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { median } from '../core/analysis/studies/outliers.ts';
import { sweep } from '../core/analysis/studies/sweep.ts';
import { game as unturned } from '../core/games/unturned/index.ts';
import { createPool, type Pool } from '../host/pool.ts';
import { DRIVE } from './peers/drive.ts';

const DRIVES = 1000;
const ROUNDS = 5;

async function secondsOf({ run, threads }: Pool): Promise<number> {
  const start = performance.now();
  await sweep(
    { run, lanes: 4 * threads },
    {
      setup: { files: unturned.examples[0].files },
      axes: [{ key: 'Root_Drag_Multiplier', from: 0.5, to: 1.5, count: DRIVES }],
      drive: DRIVE,
    },
  );
  return (performance.now() - start) / 1000;
}

/** A whole sweep of the solver's 60 s drive, from text to figures, on one worker and on one a core. */
export default async function cores(): Promise<void> {
  const worker = join(import.meta.dirname, '..', 'dist', 'worker.js');
  const pools = [1, availableParallelism()].map((threads) => createPool(worker, { threads }));
  const samples = pools.map((): number[] => []);
  for (const pool of pools) await secondsOf(pool);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, pool] of pools.entries()) samples[i].push(await secondsOf(pool));
  }
  await Promise.all(pools.map((pool) => pool.close()));
  const times = samples.map(median);
  console.table(
    pools.map(({ threads }, i) => ({
      workers: threads,
      'drives a second': Math.round(DRIVES / times[i]),
      'times one worker': Number((times[0] / times[i]).toFixed(2)),
    })),
  );
}
