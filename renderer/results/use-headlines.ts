import { useEffect, useState } from 'react';
import type { Figures } from '../../core/drives/figures.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { tryAction, jobs } from '../store/index.ts';

/** The chosen drive and its charts come first: these drives wait for a pause in the typing (ms). */
const PAUSE = 150;

export interface Headlines {
  figures?: Figures;
  /** What was driven for them. */
  setup?: Setup;
  /** They are those of an earlier text, and new ones are on their way. */
  pending: boolean;
  /** Why their drives couldn't be run. */
  problem?: string;
}

/** The figures that stand in the table whichever drive is chosen, each from its own drive. */
export function useHeadlines(setup: Setup | undefined): Headlines {
  const [taken, setTaken] = useState<Omit<Headlines, 'pending'>>();

  useEffect(() => {
    if (!setup) return undefined;
    const outdated = new AbortController();
    const measure = async (): Promise<void> => {
      try {
        const outcome = await jobs('figures', { setup, metrics: 'headline' }, outdated.signal);
        if (outcome.ok) setTaken({ setup, figures: outcome.value });
        else setTaken({ setup, problem: outcome.problem.message });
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

  if (!setup) return { pending: false };
  return { ...taken, pending: taken?.setup !== setup };
}
