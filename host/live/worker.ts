import { parentPort } from 'node:worker_threads';
import type { LiveOrder } from '../../core/analysis/live-contract.ts';
import { attempt, type Outcome } from '../../core/analysis/outcome.ts';
import { LiveRunner } from './runner.ts';

const runner = new LiveRunner((news) => parentPort?.postMessage(news));

export const live = (order: LiveOrder): Outcome<string | undefined> =>
  attempt(() => runner.obey(order));
