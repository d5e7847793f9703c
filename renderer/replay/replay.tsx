import { lazy, Suspense } from 'react';

// The scene brings three.js, which start-up shouldn't pay for.
const ReplayPane = lazy(() => import('./replay-pane.tsx'));

export const Replay = () => (
  <Suspense fallback={<div className="chart-pane" aria-busy />}>
    <ReplayPane />
  </Suspense>
);
