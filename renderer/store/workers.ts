import { throttle } from 'es-toolkit';
import type { Progress, Workers } from '../../core/analysis/studies/study.ts';
import { PROGRESS_MS } from '../../electron/contract/channels.ts';
import { jobs } from './bridge.ts';

/** Where the window's studies run. */
export const workersFor = (signal: AbortSignal, report: (progress: Progress) => void): Workers => ({
  run: jobs,
  signal,
  // A job a core keeps the queue short, so a keystroke's drive soon has its turn.
  lanes: navigator.hardwareConcurrency,
  onProgress: throttle(report, PROGRESS_MS, { edges: ['leading'] }),
});
