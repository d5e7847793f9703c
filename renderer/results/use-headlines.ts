import { useEffect, useState } from 'react';
import type { Metrics } from '../../core/drives/metrics.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { tryAction, jobs, useStudio, type Side } from '../store/index.ts';

/** The chosen drive and its charts come first: these drives wait for a pause in the typing (ms). */
const PAUSE = 150;

export interface Headlines {
  metrics: Metrics;
  /** They are those of an earlier text, and new ones are on their way. */
  pending: boolean;
  /** Why their drives couldn't be run. */
  problem?: string;
}

/** The figures that stand in the table whichever drive is chosen, each from its own drive. */
export function useHeadlines(side: Side): Headlines {
  const setup = useStudio(({ results }) => results[side].setup);
  const [taken, setTaken] = useState<{ setup: Setup; metrics: Metrics; problem?: string }>();

  useEffect(() => {
    if (!setup) return undefined;
    const outdated = new AbortController();
    const measure = async (): Promise<void> => {
      try {
        const outcome = await jobs('measure', { setup, metrics: 'headline' }, outdated.signal);
        if (outcome.ok) setTaken({ setup, metrics: outcome.value });
        else setTaken({ setup, metrics: {}, problem: outcome.problem.message });
      } catch (error) {
        if (!outdated.signal.aborted) throw error;
      }
    };
    const timer = setTimeout(() => tryAction(measure), PAUSE);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [setup]);

  if (!setup) return { metrics: {}, pending: false };
  return { metrics: {}, ...taken, pending: taken?.setup !== setup };
}
