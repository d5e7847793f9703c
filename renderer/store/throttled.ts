import { attempt } from './notices.ts';

/** At most once in each period, and never later than a period after a change. */
export function throttled(periodMs: number, action: () => unknown): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      attempt(action);
    }, periodMs);
  };
}
