import { Piscina } from 'piscina';
import type { LiveNews, LiveOrder } from '../../core/analysis/live-contract.ts';
import { unwrap, type Outcome } from '../../core/analysis/outcome.ts';

/** A drive by hand has a thread to itself, so that neither a study nor a busy window can hold it up. */
export class LiveThread {
  private onNews?: (news: LiveNews) => void;
  private piscina?: Piscina<LiveOrder, Outcome<string | undefined>>;

  /** `workerFile` is the built `host/worker.ts`. */
  constructor(private readonly workerFile: string) {}

  /** Orders are carried out in turn. From now on, the drive's news go to `onNews`. */
  async order(order: LiveOrder, onNews: (news: LiveNews) => void): Promise<string | undefined> {
    this.onNews = onNews;
    this.piscina ??= this.start();
    return unwrap(await this.piscina.run(order));
  }

  async close(): Promise<void> {
    const { piscina } = this;
    this.piscina = undefined;
    await piscina?.destroy();
  }

  private start(): Piscina {
    return new Piscina({
      filename: this.workerFile,
      name: 'live',
      minThreads: 1,
      maxThreads: 1,
      // Otherwise the thread would sleep between orders, and its clock with it.
      atomics: 'disabled',
      recordTiming: false,
    })
      .on('message', (news: LiveNews) => this.onNews?.(news))
      .on('error', ({ message }: Error) => this.onNews?.({ samples: [], ended: { message } }));
  }
}
