import { Button } from '@mantine/core';
import { useMemo } from 'react';
import { gearboxCharts } from '../../core/charts/gearbox-charts.ts';
import { useStudio } from '../store/index.ts';
import { GearsPane } from '../tuning/gears-pane.tsx';
import { useDraft } from '../tuning/study.ts';
import { ArrangementSwitch, ChartCard, Nothing, PictureButton } from './chart-card.tsx';
import { useSideRuns } from './side-runs.ts';

/** For choosing ratios and thresholds: the sawtooth, and wheel force against grip and resistance. */
export function GearboxCharts() {
  const sideRuns = useSideRuns();
  const speed = useStudio((state) => state.speedUnit);
  const charts = useMemo(() => gearboxCharts(sideRuns, speed), [sideRuns, speed]);
  const info = useStudio(({ results }) => results.b.evaluation?.info);
  const [isDesigning, setDesigning] = useDraft('gears.open', false);
  if (isDesigning && info?.gearing)
    return <GearsPane info={info} onClose={() => setDesigning(false)} />;
  if (sideRuns.length === 0) return <Nothing />;
  if (charts.length === 0) return <Nothing>This vehicle isn’t driven through its wheels.</Nothing>;
  return (
    <div className="chart-pane">
      {charts.map((chart, index) => (
        <div key={chart.id} className="chart-row">
          <ChartCard chart={chart}>
            {index === 0 && info?.gearing && (
              <Button
                size="compact-xs"
                variant="light"
                flex="none"
                onClick={() => setDesigning(true)}
              >
                Design…
              </Button>
            )}
            {index === 0 && <ArrangementSwitch />}
            {index === 0 && <PictureButton charts={charts} name="gearbox" />}
          </ChartCard>
        </div>
      ))}
    </div>
  );
}
