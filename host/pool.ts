import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Piscina } from 'piscina';
import type { JobName, JobRunner } from '../core/analysis/jobs.ts';
import type { Parcel } from '../core/analysis/parcel.ts';
import { byHash, type SavedAt } from '../core/text/by-hash.ts';
import { LiveThread } from './live/thread.ts';
import type { Task } from './worker.ts';

export type PackingRunner = (
  name: JobName,
  input: unknown,
  signal?: AbortSignal,
) => Promise<Parcel>;

export interface Pool {
  /** Rejects with the signal's reason when cancelled, and with an Error when its worker dies. */
  run: JobRunner;
  /** The same, for an outcome that this thread only passes on. */
  runPacked: PackingRunner;
  threads: number;
  /** One more thread, which starts when a drive by hand does. */
  live: LiveThread;
  close(): Promise<void>;
}

export interface PoolOptions {
  /** A core each, by default. */
  threads?: number;
  /**
   * How long a cancelled job may go on before its thread is ended. Most finish well within this,
   * and a new thread would have to load and warm up the solver again.
   */
  graceMs?: number;
  /** The files that a job may name by hash, and that a thread is then sent only once. */
  savedAt?: SavedAt;
}

/** A short-lived heap this small keeps many threads cheap, and costs the solver nothing. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 2048 };

/**
 * Left alone, V8 lets each busy thread's garbage grow to several times what is live. This bounds
 * that alone, where `--optimize-for-size` would also collect so often that a drive takes twice as long.
 */
const HEAP_GROWTH = '--heap-growing-percent=40';

/** `workerFile` is the built `worker.ts`. A thread that dies is replaced. */
export function createPool(workerFile: string, options: PoolOptions = {}): Pool {
  const { threads = availableParallelism(), graceMs = 500, savedAt = () => undefined } = options;
  setFlagsFromString(HEAP_GROWTH);
  const piscina = new Piscina<Task, unknown>({
    filename: workerFile,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: RESOURCE_LIMITS,
    recordTiming: false,
  });
  // A thread that dies between jobs is reported here; unheard, that would end the process.
  piscina.on('error', () => undefined);

  async function run(task: Task, signal?: AbortSignal): Promise<unknown> {
    const named = (isKnown: boolean): Task => ({
      ...task,
      input: byHash(task.input, savedAt, () => isKnown),
    });
    return (await send(named(true), signal)) ?? send(named(false), signal);
  }

  function send(task: Task, signal?: AbortSignal): Promise<unknown> {
    if (!signal) return piscina.run(task);
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const cancelled = new Int32Array(new SharedArrayBuffer(4));
      const ending = new AbortController();
      let timer: NodeJS.Timeout | undefined;
      const cancel = (): void => {
        Atomics.store(cancelled, 0, 1);
        timer = setTimeout(() => ending.abort(), graceMs).unref();
        reject(signal.reason as Error);
      };
      setMaxListeners(0, signal);
      signal.addEventListener('abort', cancel, { once: true });
      void piscina
        .run({ ...task, cancelled }, { signal: ending.signal })
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          signal.removeEventListener('abort', cancel);
        });
    });
  }

  const live = new LiveThread(workerFile);
  return {
    run: ((name, input, signal) => run({ name, input }, signal)) as JobRunner,
    runPacked: (name, input, signal) =>
      run({ name, input, packed: true }, signal) as Promise<Parcel>,
    threads,
    live,
    close: () => live.close().then(() => piscina.destroy()),
  };
}
