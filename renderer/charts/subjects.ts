import { useMemo } from 'react';
import type { Subject } from '../../core/charts/subject.ts';
import { studio, useStudio, type SideResult } from '../store/index.ts';

type Evaluation = SideResult['evaluation'];

const pair = (a: Evaluation, b: Evaluation): Subject[] => [
  ...(a ? [{ ...a, side: 'a' as const }] : []),
  ...(b ? [{ ...b, side: 'b' as const }] : []),
];

export function currentSubjects(): Subject[] {
  const { a, b } = studio().results;
  return pair(a.evaluation, b.evaluation);
}

/** The last good evaluations of A and B. The list is the same until one of them changes. */
export function useSubjects(): Subject[] {
  const a = useStudio(({ results }) => results.a.evaluation);
  const b = useStudio(({ results }) => results.b.evaluation);
  return useMemo(() => pair(a, b), [a, b]);
}
