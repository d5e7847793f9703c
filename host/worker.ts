import { LRUCache } from 'lru-cache';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import { runJob, type JobName } from '../core/analysis/jobs.ts';
import { pack } from '../core/analysis/parcel.ts';
import { withTexts, type HashedFile } from '../core/text/by-hash.ts';

export { live } from './live/worker.ts';

export interface Task {
  name: JobName;
  /** It may name saved files by their hashes. */
  input: unknown;
  /** The outcome is wanted as a `Parcel`. */
  packed?: boolean;
  /** Shared with the pool's thread, which sets it to 1 when the answer is no longer wanted. */
  cancelled?: Int32Array;
}

/** Room for the largest file twice over, in characters. */
const saved = new LRUCache<string, HashedFile>({
  maxSize: 128_000_000,
  sizeCalculation: ({ text }) => text.length + 1,
});

/** Answers `null` when the job names a file that this thread hasn't been sent yet. */
export default function work({ name, input: sent, packed, cancelled }: Task): unknown {
  if (cancelled && Atomics.load(cancelled, 0) === 1) return undefined;
  const input = withTexts(
    sent,
    (path) => saved.get(path),
    (file) => saved.set(file.path, file),
  );
  if (input === undefined) return null;
  const outcome = runJob(name, input as never);
  if (!packed) return outcome;
  const parcel = pack(outcome);
  return move({
    [valueSymbol]: parcel,
    [transferableSymbol]: [parcel.json.buffer, parcel.numbers.buffer],
  });
}
