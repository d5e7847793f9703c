/** The numbers on one page. */
const PAGE = 30_000;
/** Enough for all the drives of one car. */
const MOST_SPARE_PAGES = 48;

/**
 * Samples are kept in blocks of this many, and within a block each channel's values lie together.
 * So writing a sample and reading a column both use all of each cache line that they fetch.
 */
const BLOCK = 16;

/** A fleet records thousands of drives, and fresh memory for each would cost more than its physics. */
const sparePages: Float64Array[] = [];

/** Takes samples one at a time, and gives them back as a column for each channel. */
export class SampleStore {
  count = 0;
  /** The first sample with a value that isn't finite. */
  firstFault: number | undefined = undefined;
  private readonly pages: Float64Array[] = [];
  private readonly samplesAPage: number;

  constructor(private readonly width: number) {
    this.samplesAPage = BLOCK * Math.floor(PAGE / (BLOCK * width));
  }

  add(sample: Float64Array): void {
    const { pages, width } = this;
    const row = this.count % this.samplesAPage;
    if (row === 0) pages.push(sparePages.pop() ?? new Float64Array(PAGE));
    const page = pages[pages.length - 1];
    const inBlock = row % BLOCK;
    const first = (row - inBlock) * width + inBlock;
    for (let channel = 0; channel < width; channel++) {
      const value = sample[channel];
      page[first + channel * BLOCK] = value;
      if (!Number.isFinite(value)) this.firstFault ??= this.count;
    }
    this.count++;
  }

  column(channel: number, into: Float64Array = new Float64Array(this.count)): Float64Array {
    const { width, samplesAPage, count } = this;
    let done = 0;
    for (const page of this.pages)
      for (let row = 0; row < samplesAPage && done < count; row += BLOCK) {
        const end = Math.min(done + BLOCK, count);
        for (let at = row * width + channel * BLOCK; done < end;) into[done++] = page[at++];
      }
    return into;
  }

  clear(): void {
    sparePages.push(...this.pages.splice(0).slice(0, MOST_SPARE_PAGES - sparePages.length));
    this.count = 0;
  }
}
