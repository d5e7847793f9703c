import { useMemo } from 'react';
import type { SideRun } from '../../core/charts/side-run.ts';
import { studio, useStudio, type SideResult } from '../store/index.ts';

type Evaluation = SideResult['evaluation'];

const pair = (a: Evaluation, b: Evaluation): SideRun[] => [
  ...(a ? [{ ...a, side: 'a' as const }] : []),
  ...(b ? [{ ...b, side: 'b' as const }] : []),
];

export function currentSideRuns(): SideRun[] {
  const { a, b } = studio().results;
  return pair(a.evaluation, b.evaluation);
}

/** The last good evaluations of A and B. The list is the same until one of them changes. */
export function useSideRuns(): SideRun[] {
  const a = useStudio(({ results }) => results.a.evaluation);
  const b = useStudio(({ results }) => results.b.evaluation);
  return useMemo(() => pair(a, b), [a, b]);
}

/** A file name to offer for something made from B's run, such as `Rally_Car-launch-report.html`. */
export function outputName(ending: string): string {
  const lead = currentSideRuns().at(-1);
  const stem = lead ? `${lead.info.name.slice(0, 60)}-${lead.run.drive.slice(0, 60)}-` : '';
  return stem.replace(/[^\p{L}\p{N}-]+/gu, '_') + ending;
}
