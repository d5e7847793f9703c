/** The numbers on one page. It isn't a power of two, or a sample's would compete for one cache line. */
const PAGE = 30_000;
const MOST_SPARE_PAGES = 24;

/** A fleet records thousands of drives, and fresh memory for each would cost more than its physics. */
const sparePages: Float64Array[] = [];

/** Takes samples one at a time, and gives them back as a column for each channel. */
export class SampleStore {
  count = 0;
  /** The first sample with a value that isn't finite. */
  firstFault: number | undefined = undefined;
  /** On a page, each channel's values lie together, so that a column is a few straight copies. */
  private readonly pages: Float64Array[] = [];
  private readonly samplesAPage: number;

  /** `slots` are the places in a sample of the channels to keep. */
  constructor(private readonly slots: readonly number[]) {
    this.samplesAPage = Math.floor(PAGE / Math.max(1, slots.length));
  }

  add(sample: Float64Array): void {
    const { pages, samplesAPage, slots } = this;
    const row = this.count % samplesAPage;
    if (row === 0) pages.push(sparePages.pop() ?? new Float64Array(PAGE));
    const page = pages[pages.length - 1];
    for (let channel = 0, at = row; channel < slots.length; channel++, at += samplesAPage) {
      const value = sample[slots[channel]];
      page[at] = value;
      if (!Number.isFinite(value)) this.firstFault ??= this.count;
    }
    this.count++;
  }

  column(channel: number, into: Float64Array = new Float64Array(this.count)): Float64Array {
    const { pages, samplesAPage, count } = this;
    const start = channel * samplesAPage;
    for (let page = 0, done = 0; done < count; page++, done += samplesAPage) {
      const length = Math.min(samplesAPage, count - done);
      into.set(pages[page].subarray(start, start + length), done);
    }
    return into;
  }

  clear(): void {
    sparePages.push(...this.pages.splice(0).slice(0, MOST_SPARE_PAGES - sparePages.length));
    this.count = 0;
  }
}
