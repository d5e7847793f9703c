import { mkdir } from 'node:fs/promises';
import pRetry from 'p-retry';
import { codeOf, patiently } from './disk.ts';

/** The holder renews its lock twice in this time, so an older one was left by a kill. */
const STALE_MS = 5000;

/** For about a minute, at uneven steps so that those who wait don't collide. */
const WAIT = { retries: 300, minTimeout: 10, maxTimeout: 200, randomize: true };

/** Waits until no other process holds `folder`, and resolves to the way to let it go. */
export async function lock(folder: string): Promise<() => Promise<void>> {
  // It hooks the process's signals as it loads, which a command that only reads can do without.
  const { default: lockfile } = await import('proper-lockfile');
  await patiently(() => mkdir(folder, { recursive: true }));
  // A holder that slept and lost its lock still checks each file just before it replaces it.
  const options = { stale: STALE_MS, onCompromised: () => undefined };
  return pRetry(() => patiently(() => lockfile.lock(folder, options)), {
    ...WAIT,
    shouldRetry: ({ error }) => codeOf(error) === 'ELOCKED',
  });
}
