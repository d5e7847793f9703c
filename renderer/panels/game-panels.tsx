import { useMemo } from 'react';
import { channelChart } from '../../core/charts/channel-chart.ts';
import { SPEED_AXIS } from '../../core/charts/gearbox-charts.ts';
import type { SideRun } from '../../core/charts/side-run.ts';
import { ChartCard, Nothing } from '../charts/chart-card.tsx';
import { useTraceView } from '../charts/cursor.ts';
import { useSideRuns } from '../charts/side-runs.ts';
import { Timeline } from '../charts/timeline.tsx';
import { PlayButton } from '../replay/playback.tsx';
import { CursorValues } from '../telemetry/cursor-values.tsx';
import { panelsOf } from './panels-of.ts';
import { SectionTable } from './section-table.tsx';
import './panels.css';

/** A game's own live views, such as a torque pipeline or a data bus, at the cursor's moment. */
export function GamePanels() {
  const sideRuns = useSideRuns();
  const lead = sideRuns.at(-1);
  if (!lead) return <Nothing />;
  return (
    <div className="chart-pane">
      <div className="game-panels" tabIndex={0} role="group" aria-label="Values at the cursor">
        {panelsOf(lead.info).map((panel) => (
          <section key={panel.id} aria-label={panel.title}>
            <h2>{panel.title}</h2>
            <div className="panel-sections">
              {panel.sections.map((section) => (
                <SectionTable key={section.title} {...{ sideRuns, panel, section }} />
              ))}
            </div>
          </section>
        ))}
      </div>
      <SpeedTrace sideRuns={sideRuns} />
      <div className="chart-tools transport">
        <PlayButton />
        <Timeline />
      </div>
    </div>
  );
}

/** The drive at a glance, on which to pick the moment. */
function SpeedTrace({ sideRuns }: { sideRuns: readonly SideRun[] }) {
  const view = useTraceView();
  const chart = useMemo(
    () => channelChart(sideRuns, { name: 'speed', ...SPEED_AXIS }, view),
    [sideRuns, view],
  );
  return (
    <div className="panel-trace">
      <ChartCard chart={chart} isTrace keepTogether>
        <CursorValues chart={chart} />
      </ChartCard>
    </div>
  );
}
