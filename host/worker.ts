import { move, transferableSymbol, valueSymbol } from 'piscina';
import { runJob, type JobName } from '../core/analysis/jobs.ts';
import { pack } from '../core/analysis/parcel.ts';

export interface Task {
  name: JobName;
  input: unknown;
  /** The outcome is wanted as a `Parcel`. */
  packed?: boolean;
  /** Shared with the pool's thread, which sets it to 1 when the answer is no longer wanted. */
  cancelled?: Int32Array;
}

export default function work({ name, input, packed, cancelled }: Task): unknown {
  if (cancelled && Atomics.load(cancelled, 0) === 1) return undefined;
  const outcome = runJob(name, input as never);
  if (!packed) return outcome;
  const parcel = pack(outcome);
  return move({
    [valueSymbol]: parcel,
    [transferableSymbol]: [parcel.json.buffer, parcel.numbers.buffer],
  });
}
