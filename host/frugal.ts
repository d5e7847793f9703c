import { setFlagsFromString } from 'node:v8';
import type { JobName } from '../core/analysis/jobs.ts';

/** More jobs than follow one edit: its checks, and its headline figures. */
const BATCH = 12;

/**
 * Left alone, V8 lets each busy thread's garbage grow to several times what is live. Told to favour
 * memory, it collects so often that an edit's drive takes twice as long. So it favours memory except
 * while the user edits, which is from a drive for the charts until a batch of other work.
 *
 * Returns the function that is to be told of each job.
 */
export function frugalUnlessEditing(setFlags = setFlagsFromString): (job: JobName) => void {
  let jobsSinceEdit = BATCH;
  setFlags('--optimize-for-size');
  return (job) => {
    if (job !== 'evaluate') {
      if (++jobsSinceEdit === BATCH) setFlags('--optimize-for-size');
      return;
    }
    if (jobsSinceEdit >= BATCH) setFlags('--no-optimize-for-size');
    jobsSinceEdit = 0;
  };
}
