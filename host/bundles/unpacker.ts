import { basename } from 'node:path';
import { Piscina } from 'piscina';
import type { Unpacking } from '../../core/vehicle/bundled.ts';
import { causeOf } from '../file-errors.ts';
import type { Extraction, ModelOrCause, Subject } from './cache.ts';
import type { Task } from './worker.ts';

/** Most bundles are done before the first report, and so are never mentioned. */
const REPORT_EVERY_MS = 400;

/** Runs `worker.ts` on threads that end when they fall idle, which gives their memory back. */
export class Unpacker {
  private piscina?: Piscina;
  private readonly running = new Set<{ task: Task; stop: AbortController }>();
  private reporting?: NodeJS.Timeout;

  constructor(
    private readonly workerFile: string,
    readonly cacheFolder: string,
    /** Told of the oldest bundle that is being unpacked, and then that there is none. */
    private readonly onProgress?: (unpacking: Unpacking | undefined) => void,
  ) {}

  prefabs(subject: Subject): Promise<Extraction> {
    return this.run('prefabs', subject);
  }

  model(subject: Subject, key: string): Promise<ModelOrCause> {
    return this.run('model', { ...subject, key });
  }

  cancel(): void {
    for (const { stop } of this.running) stop.abort();
  }

  private async run<Result>(
    name: string,
    subject: Subject & { key?: string },
  ): Promise<Result | { cause: string }> {
    const progress = new Float32Array(new SharedArrayBuffer(4));
    const task = { ...subject, cacheFolder: this.cacheFolder, progress };
    const job = { task, stop: new AbortController() };
    this.running.add(job);
    this.reporting ??= setInterval(() => this.report(), REPORT_EVERY_MS);
    try {
      return (await this.threads().run(task, { name, signal: job.stop.signal })) as Result;
    } catch (error) {
      if (job.stop.signal.aborted) return { cause: 'you cancelled its unpacking' };
      return { cause: causeOf(error, 'read').replace(/^./, (first) => first.toLowerCase()) };
    } finally {
      this.running.delete(job);
      if (this.running.size === 0) {
        clearInterval(this.reporting);
        this.reporting = undefined;
        this.report();
      }
    }
  }

  private report(): void {
    const task = [...this.running].at(0)?.task;
    this.onProgress?.(task && { bundle: basename(task.path), share: task.progress[0] });
  }

  private threads(): Piscina {
    // With two, a small bundle needn't wait for the game's.
    this.piscina ??= new Piscina({
      filename: this.workerFile,
      name: 'prefabs',
      ...{ minThreads: 0, maxThreads: 2, idleTimeout: 500, recordTiming: false },
      resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 2048 },
    }).on('error', () => undefined);
    return this.piscina;
  }
}
