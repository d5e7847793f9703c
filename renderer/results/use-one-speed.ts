import { useEffect, useMemo, useState } from 'react';
import { beganUnlike } from '../../core/analysis/one-speed.ts';
import { levelPair, type Pair } from '../../core/analysis/studies/pair.ts';
import { NO_FIGURES, type Figures } from '../../core/drives/figures.ts';
import type { SourceFile } from '../../core/text/source.ts';
import type { Setup } from '../../core/vehicle/game.ts';
import { jobs, tryAction } from '../store/index.ts';

/** A side's figures, and what was driven for them. */
interface Taken {
  setup?: Setup;
  figures?: Figures;
}

/**
 * A's and B's figures with their stops from one speed. That may take another drive, and until it
 * has ended they are as given, and `pending`.
 */
export function useOneSpeed(
  { setup: setupA, figures: ofA = NO_FIGURES }: Taken,
  { setup: setupB, figures: ofB = NO_FIGURES }: Taken,
  drive?: SourceFile,
): { figures: Pair<Figures>; pending: boolean } {
  const given = useMemo((): Pair<Figures> => [ofA, ofB], [ofA, ofB]);
  const [done, setDone] = useState<{ given: Pair<Figures>; figures: Pair<Figures> }>();
  const isNeeded = Object.keys(ofA.stopSpeeds).some((name) => beganUnlike(name, ofA, ofB));

  useEffect(() => {
    if (!isNeeded || !setupA || !setupB) return undefined;
    const outdated = new AbortController();
    const { signal } = outdated;
    tryAction(async () => {
      try {
        const figures = await levelPair({ run: jobs, signal }, [setupA, setupB], given, drive);
        setDone({ given, figures });
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    });
    return () => outdated.abort();
  }, [isNeeded, setupA, setupB, given, drive]);

  if (done?.given === given) return { figures: done.figures, pending: false };
  return { figures: given, pending: isNeeded };
}
