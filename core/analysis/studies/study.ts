import pMap from 'p-map';
import { NO_FIGURES, type Figures } from '../../drives/figures.ts';
import type { Metrics } from '../../drives/metrics.ts';
import type { Setup } from '../../vehicle/game.ts';
import type { JobRunner } from '../jobs.ts';
import type { Measurement, Variant } from '../measure.ts';
import { fromOneSpeed } from '../one-speed.ts';
import { unwrap, type Outcome } from '../outcome.ts';

export interface Progress {
  done: number;
  total: number;
}

/** Where a study's drives run, and who watches. An aborted study rejects with the signal's reason. */
export interface Workers {
  run: JobRunner;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Jobs in flight at once, at least one for each worker. No result depends on it. */
  lanes?: number;
}

const DEFAULT_LANES = 8;
/** Enough drives in a job to pay for sending the setup, and few enough to cancel promptly. */
const LARGEST_BATCH = 32;

/** Calls `work` for 0 to `count` − 1, a few at a time, so that memory doesn't grow with `count`. */
export async function inLanes(
  { lanes = DEFAULT_LANES, signal }: Workers,
  count: number,
  work: (index: number) => Promise<void>,
): Promise<void> {
  await pMap(new Array<never>(count).keys(), (index) => work(index), {
    concurrency: lanes,
    signal,
  });
}

/** Measures variants of one setup in batches, and gives their outcomes in order. */
export const measureAll = async (
  workers: Workers,
  setup: Setup,
  variants: readonly Variant[],
  measurement: Measurement,
): Promise<Outcome<Metrics>[]> =>
  (await measureEach(workers, setup, variants.length, (index) => variants[index], measurement)).map(
    (outcome) => (outcome.ok ? { ok: true, value: outcome.value.metrics } : outcome),
  );

/** The same as whole figures, with each variant made only when its turn comes. */
async function measureEach(
  workers: Workers,
  setup: Setup,
  total: number,
  variantAt: (index: number) => Variant,
  measurement: Measurement,
): Promise<Outcome<Figures>[]> {
  const size = Math.min(LARGEST_BATCH, Math.ceil(total / (workers.lanes ?? DEFAULT_LANES)) || 1);
  const outcomes = new Array<Outcome<Figures>>(total);
  let done = 0;
  await inLanes(workers, Math.ceil(total / size), async (batch) => {
    const from = batch * size;
    const length = Math.min(size, total - from);
    const variants = Array.from({ length }, (_, i) => variantAt(from + i));
    const input = { setup, variants, ...measurement };
    const measured = unwrap(await workers.run('measureMany', input, workers.signal));
    measured.forEach((outcome, i) => (outcomes[from + i] = outcome));
    done += measured.length;
    workers.onProgress?.({ done, total });
  });
  return outcomes;
}

export const figuresIn = (outcome: Outcome<Figures> | undefined): Figures =>
  outcome?.ok ? outcome.value : NO_FIGURES;

/** The same, for variants that are to stand side by side: their stops are all from one speed. */
export async function measureAlike(
  workers: Workers,
  setup: Setup,
  total: number,
  variantAt: (index: number) => Variant,
  measurement: Measurement,
): Promise<Outcome<Figures>[]> {
  const outcomes = await measureEach(workers, setup, total, variantAt, measurement);
  const alike = await fromOneSpeed(outcomes.map(figuresIn), async (indices, order) => {
    const again = { ...measurement, ...order };
    const at = (i: number): Variant => variantAt(indices[i]);
    return (await measureEach(unwatched(workers), setup, indices.length, at, again)).map(figuresIn);
  });
  return outcomes.map((outcome, i) => (outcome.ok ? { ok: true, value: alike[i] } : outcome));
}

/** The same workers for a part of a study, whose own progress would only mislead. */
export const unwatched = (workers: Workers): Workers => ({ ...workers, onProgress: undefined });

/** Field values as they are written. */
export const textsOf = (
  values: Readonly<Record<string, number | string>>,
): Record<string, string> =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, String(value)]));

export const variantOf = (values: Readonly<Record<string, number>>): Variant => ({
  set: textsOf(values),
});

/** The same workers for one of `parts` equal parts of a study, with progress counted over them all. */
export const partOf = (workers: Workers, part: number, parts: number): Workers => ({
  ...workers,
  onProgress: ({ done, total }) =>
    workers.onProgress?.({ done: part + done / total, total: parts }),
});
