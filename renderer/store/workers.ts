import type { Workers, Progress } from '../../core/analysis/studies/study.ts';
import { jobs } from './bridge.ts';

/** No eye needs more, and a redraw for every drive of a long study would take a core from it. */
const PROGRESS_MS = 200;

/** Where the window's studies run. */
export function workersFor(signal: AbortSignal, report: (progress: Progress) => void): Workers {
  let reported = -Infinity;
  return {
    run: jobs,
    signal,
    // A job a core keeps the queue short, so a keystroke's drive soon has its turn.
    lanes: navigator.hardwareConcurrency,
    onProgress(progress) {
      if (performance.now() - reported < PROGRESS_MS) return;
      reported = performance.now();
      report(progress);
    },
  };
}
