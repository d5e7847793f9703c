import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { sameSetup } from '../../core/analysis/selection.ts';
import type { Workers } from '../../core/analysis/studies/study.ts';
import { withPlace } from '../../core/text/input-error.ts';
import { baseName } from '../../core/text/paths.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { problemOf } from '../../electron/contract/problem.ts';
import { resolveB, useStudio, workersFor, type StudioState } from '../store/index.ts';

interface StudyState<Result> {
  /** `share` is 0 to 1. */
  running?: { share: number; controller: AbortController };
  /** With B as it was when the study began, and as the result's own edits have left it. */
  done?: { result: Result; setups: readonly Setup[] };
  /** Why the last run gave nothing. */
  fault?: string;
}

/** Apart from its view, so that a long run goes on while another view is in front. */
export interface Study<Result> {
  use: UseBoundStore<StoreApi<StudyState<Result>>>;
  start: (work: (workers: Workers, setup: Setup) => Promise<Result>) => void;
  cancel: () => void;
  /** Makes an edit that follows from the result, and so doesn't outdate it. */
  follow: (edit: () => unknown) => Promise<void>;
}

/** Tells one vehicle in B from another. */
function vehicleIn({ results }: StudioState): string {
  const info = results.b.evaluation?.info;
  return `${info?.game}/${info?.id}`;
}

const isAmong = (setups: readonly Setup[], now: Setup | undefined): boolean =>
  !!now && setups.some((setup) => sameSetup(setup, now));

export function createStudy<Result>(): Study<Result> {
  const use = create<StudyState<Result>>(() => ({}));
  const cancel = (): void => {
    use.getState().running?.controller.abort();
    use.setState({ running: undefined });
  };
  useStudio.subscribe((now, before) => {
    if (vehicleIn(now) === vehicleIn(before)) return;
    cancel();
    use.setState({ done: undefined, fault: undefined });
  });

  function start(work: (workers: Workers, setup: Setup) => Promise<Result>): void {
    cancel();
    const resolving = resolveB();
    if (!resolving) return;
    const controller = new AbortController();
    const { signal } = controller;
    const settle = (state: StudyState<Result>): void => {
      if (!signal.aborted) use.setState(state, true);
    };
    const report = (share: number): void => settle({ running: { share, controller } });
    const workers = workersFor(signal, ({ done, total }) => report(done / total));
    report(0);
    const finished = resolving.then(async ({ setup }) => ({
      result: await work(workers, setup),
      setups: [setup],
    }));
    finished.then(
      (done) => settle({ done }),
      (error: unknown) => {
        const { message, place } = problemOf(error);
        const named = place && { ...place, file: baseName(place.file) };
        settle({ fault: withPlace({ message, place: named }) });
        controller.abort();
      },
    );
  }

  async function follow(edit: () => unknown): Promise<void> {
    const { done } = use.getState();
    const wasCurrent = done && isAmong(done.setups, (await resolveB())?.setup);
    await edit();
    const setup = (await resolveB())?.setup;
    if (wasCurrent && setup && use.getState().done === done)
      use.setState({ done: { ...done, setups: [...done.setups, setup] } });
  }

  return { use, start, cancel, follow };
}

/** Whether B has been edited since the study's result was found. */
export function useIsOutdated<Result>(study: Study<Result>): boolean {
  const setups = study.use(({ done }) => done?.setups);
  return useStudio(({ resolved }) => setups !== undefined && !isAmong(setups, resolved?.setup));
}

const useDrafts = create<Record<string, unknown>>(() => ({}));

/** What is typed into a form. It is kept for each vehicle while other views are in front. */
export function useDraft<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const key = `${useStudio(vehicleIn)}/${name}`;
  const value = useDrafts((drafts) => drafts[key]) as Value | undefined;
  return [value ?? initial, (next) => useDrafts.setState({ [key]: next })];
}
