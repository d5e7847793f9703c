import type { SampleStore } from './sample-store.ts';

/** Numbers: the findings of a car's usual drives read about a third of a million. */
const SIZE = 1_000_000;

/**
 * Memory for runs that are read in part and then dropped, as a fleet's thousands are. A channel's
 * column is made when it is first read, and in reused memory, since V8 is slow to free large arrays.
 */
export class RunRoom {
  private numbers: Float64Array | undefined;
  private used = 0;
  private readonly stores: SampleStore[] = [];

  /** The store's columns, under these names. */
  keep(store: SampleStore, names: readonly string[]): Record<string, Float64Array> {
    this.stores.push(store);
    const columns = {};
    names.forEach((name, channel) => {
      let column: Float64Array | undefined;
      const get = (): Float64Array => (column ??= store.column(channel, this.take(store.count)));
      Object.defineProperty(columns, name, { get, enumerable: true });
    });
    return columns;
  }

  /** The runs that were kept here must not be read again. */
  clear(): void {
    this.used = 0;
    for (const store of this.stores.splice(0)) store.clear();
  }

  private take(length: number): Float64Array {
    if (this.used + length > SIZE) return new Float64Array(length);
    this.numbers ??= new Float64Array(SIZE);
    return this.numbers.subarray(this.used, (this.used += length));
  }
}
