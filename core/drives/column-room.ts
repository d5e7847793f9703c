/** Numbers: a car's usual drives take about a million. */
const SIZE = 3_000_000;

/**
 * Memory for the columns of runs that are read and then dropped. V8 frees a run's own arrays only in
 * a full collection, and a fleet's thousands of runs would spend a quarter of their time in those.
 */
export class ColumnRoom {
  private numbers: Float64Array | undefined;
  private used = 0;

  /** Its contents are left over from earlier runs. */
  take(length: number): Float64Array {
    if (this.used + length > SIZE) return new Float64Array(length);
    this.numbers ??= new Float64Array(SIZE);
    return this.numbers.subarray(this.used, (this.used += length));
  }

  /** The runs that were recorded here must not be read again. */
  clear(): void {
    this.used = 0;
  }
}
