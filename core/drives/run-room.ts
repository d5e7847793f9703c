import { once } from 'es-toolkit';
import type { Recorder } from './recorder.ts';
import type { Run } from './run.ts';
import type { SampleStore } from './sample-store.ts';

/** Numbers: the findings of a car's usual drives read about a quarter of a million. */
const SIZE = 1_000_000;

/**
 * A home for runs that are read in part and then dropped, as a fleet's thousands are. Their findings
 * read a third of the channels, so only those that have been read before are recorded. A drive always
 * gives the same bits, so any other channel can be had by taking it again.
 */
export class RunRoom {
  readonly wanted = new Set<string>();
  private numbers: Float64Array | undefined;
  private used = 0;
  private readonly stores: SampleStore[] = [];

  /** All the channels of a finished recording. `retake` records the same drive in full. */
  keep({ specs, kept, store }: Recorder, retake: () => Run): Run['channels'] {
    this.stores.push(store);
    const whole = once(retake);
    const columnOf = (name: string): Float64Array | undefined => {
      this.wanted.add(name);
      const place = kept.indexOf(name);
      return place < 0 ? whole().channels[name] : store.column(place, this.take(store.count));
    };
    const channels = {} as Run['channels'];
    for (const { name } of specs) {
      let column: Float64Array | undefined;
      const get = (): Float64Array | undefined => (column ??= columnOf(name));
      Object.defineProperty(channels, name, { get, enumerable: true });
    }
    return channels;
  }

  /** The runs that were kept here must not be read again. */
  clear(): void {
    this.used = 0;
    for (const store of this.stores.splice(0)) store.clear();
  }

  /** The memory is used again and again, since V8 is slow to free large arrays. */
  private take(length: number): Float64Array {
    if (this.used + length > SIZE) return new Float64Array(length);
    this.numbers ??= new Float64Array(SIZE);
    return this.numbers.subarray(this.used, (this.used += length));
  }
}
