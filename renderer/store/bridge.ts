import type { JobRunner } from '../../core/analysis/jobs.ts';
import { unwrap } from '../../core/analysis/outcome.ts';
import type { Bridge, CallInput, CallName, Replies } from '../../electron/contract/index.ts';
import { unpack } from '../../core/analysis/parcel.ts';

declare global {
  interface Window {
    skidpad: Bridge<File>;
  }
}

/** Asks main. Throws `InputError` with main's reason when it can't be done. */
export async function call<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<Replies[Name]> {
  return unwrap(await window.skidpad.call(name, input));
}

let lastJob = 0;

/** Runs jobs in main's worker pool. A cancelled one rejects with its signal's reason. */
export const jobs = (async (name, input, signal) => {
  signal?.throwIfAborted();
  const id = ++lastJob;
  const cancel = (): void => void call('cancelJob', id);
  signal?.addEventListener('abort', cancel);
  try {
    return unpack(await call('runJob', { id, name, input }));
  } finally {
    signal?.removeEventListener('abort', cancel);
    signal?.throwIfAborted();
  }
}) as JobRunner;
