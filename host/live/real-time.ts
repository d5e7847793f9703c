import { STEP } from '../../core/physics/constants.ts';

const STEP_MS = 1000 * STEP;
/** Time beyond this many steps, as when the computer has slept, isn't made up. */
const MOST_OWED = 25;

/** Calls `advance` with the steps that have fallen due, so that they keep to the wall clock. Returns the way to stop. */
export function inRealTime(advance: (steps: number) => void): () => void {
  let due = performance.now();
  let timer = setTimeout(function tick() {
    const now = performance.now();
    const owed = Math.max(0, Math.floor((now - due) / STEP_MS) + 1);
    due += owed * STEP_MS;
    timer = setTimeout(tick, Math.ceil(due - now));
    if (owed > 0) advance(Math.min(owed, MOST_OWED));
  });
  return () => clearTimeout(timer);
}
