import { beforeEach, expect, it, vi } from 'vitest';
import { newestWins } from './newest-wins.ts';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

/** Work that takes this long, and notes each input that it finishes. */
function working(ms) {
  const state = { input: 0, finished: [], errors: [] };
  const trigger = newestWins(
    (signal) =>
      new Promise((resolve, reject) => {
        const { input } = state;
        const timer = setTimeout(() => resolve(state.finished.push(input)), ms);
        signal.onabort = () => {
          clearTimeout(timer);
          reject(signal.reason);
        };
      }),
    (error) => state.errors.push(error),
  );
  const edit = async (input, thenWait) => {
    state.input = input;
    trigger();
    await vi.advanceTimersByTimeAsync(thenWait);
  };
  return { state, edit };
}

it('lets a quick run end, then skips to the newest input', async () => {
  const { state, edit } = working(50);
  for (const input of [1, 2, 3]) await edit(input, 10);
  await vi.runAllTimersAsync();
  expect(state.finished).toEqual([1, 3]);
});

it('cancels a slow run that is outdated, with no error', async () => {
  const { state, edit } = working(5000);
  for (const input of [1, 2]) await edit(input, 10);
  await vi.runAllTimersAsync();
  expect(state).toMatchObject({ finished: [2], errors: [] });
});

it('reports a failure, and runs again at the next trigger', async () => {
  const work = vi.fn().mockRejectedValueOnce('broke').mockResolvedValue(undefined);
  const onError = vi.fn();
  const trigger = newestWins(work, onError);
  for (let count = 0; count < 2; count++) {
    trigger();
    await vi.runAllTimersAsync();
  }
  expect(onError.mock.calls).toEqual([['broke']]);
  expect(work).toHaveBeenCalledTimes(2);
});

it('starts at once when hurried, but only what was triggered, and only once', async () => {
  const work = vi.fn(() => Promise.resolve());
  const trigger = newestWins(work, vi.fn());
  trigger.hurry();
  expect(work).not.toHaveBeenCalled();
  trigger();
  trigger.hurry();
  expect(work).toHaveBeenCalledOnce();
  for (let turn = 0; turn < 5; turn++) await Promise.resolve();
  expect(work).toHaveBeenCalledOnce();
});
