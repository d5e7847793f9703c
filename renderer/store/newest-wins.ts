/** How long outdated work may go on. Most drives end sooner, and then a drag shows every step. */
const GRACE_MS = 300;

export interface Trigger {
  (): void;
  /** Starts triggered work now, and not at the end of the action that is under way. */
  hurry: () => void;
}

/**
 * Returns a trigger for work that reads the newest state when it starts. One run is under way at a
 * time; triggers that come meanwhile become one more run, and cancel a run that lingers.
 */
export function newestWins(
  work: (signal: AbortSignal) => Promise<void>,
  onError: (error: unknown) => void,
): Trigger {
  let current: AbortController | undefined;
  let outdated: ReturnType<typeof setTimeout> | undefined;

  async function run(): Promise<void> {
    do {
      outdated = undefined;
      current = new AbortController();
      try {
        await work(current.signal);
      } catch (error) {
        if (!current.signal.aborted) onError(error);
      }
      clearTimeout(outdated);
    } while (outdated !== undefined);
    current = undefined;
  }

  let queued = false;
  function hurry(): void {
    if (!queued) return;
    queued = false;
    void run();
  }

  function trigger(): void {
    if (current) outdated ??= setTimeout(() => current?.abort(), GRACE_MS);
    else {
      // One action changes several parts of the state: start once it has made them all.
      queued = true;
      queueMicrotask(hurry);
    }
  }

  return Object.assign(trigger, { hurry });
}
