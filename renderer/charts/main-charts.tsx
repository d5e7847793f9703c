import { useElementSize } from '@mantine/hooks';
import { IconZoomReset } from '@tabler/icons-react';
import { useMemo, useState } from 'react';
import { sideOf, type Chart } from '../../core/charts/chart.ts';
import { LANE_HEIGHT } from '../../core/charts/drawing/frame.ts';
import { laneRows } from '../../core/charts/drawing/lane-rows.ts';
import { frictionCharts, torqueCharts } from '../../core/charts/plot-chart.ts';
import { shiftChart } from '../../core/charts/shift-chart.ts';
import {
  ArrangementSwitch,
  ChartCard,
  Nothing,
  PictureButton,
  useIsBeside,
} from './chart-card.tsx';
import { ToolButton } from './controls.tsx';
import { useTraceView, zoomOut } from './cursor.ts';
import { useSideRuns } from './side-runs.ts';

/** A pane at least this tall (px) has a row for the friction curves alone, and shows them all. */
const TALL = 640;
/** The least height of the gear-shift trace, without its lanes. */
const TRACE_HEIGHT = 162;

/** The first screen's three: friction curves, torque against RPM, and the gear-shift trace. */
export function MainCharts() {
  const sideRuns = useSideRuns();
  const view = useTraceView();
  const isBeside = useIsBeside();
  const { ref, height } = useElementSize<HTMLDivElement>();
  const friction = useMemo(() => frictionCharts(sideRuns, view.speed), [sideRuns, view.speed]);
  const torque = useMemo(() => torqueCharts(sideRuns, view.speed), [sideRuns, view.speed]);
  const shifts = useMemo(() => shiftChart(sideRuns, view), [sideRuns, view]);
  const laneHeight =
    laneRows(isBeside ? sideOf(shifts, 'b').lanes : shifts.lanes).length * LANE_HEIGHT;
  const hasRows = height >= TALL || isBeside;

  const cards = (charts: readonly Chart[]) =>
    charts.map((chart) => <ChartCard key={chart.id} chart={chart} />);
  const frictionCards = hasRows && !isBeside ? cards(friction) : <OneOf charts={friction} />;
  return (
    <div ref={ref} className="chart-pane">
      {sideRuns.length === 0 && <Nothing />}
      {sideRuns.length > 0 && height > 0 && (
        <>
          {hasRows && friction.length > 0 && <div className="chart-row">{frictionCards}</div>}
          <div className="chart-row">
            {!hasRows && frictionCards}
            {cards(torque)}
          </div>
          <div className="chart-row major" style={{ flexBasis: TRACE_HEIGHT + laneHeight }}>
            <ChartCard chart={shifts} isTrace>
              {view.zoom && (
                <ToolButton label="Show the whole drive" icon={IconZoomReset} onClick={zoomOut} />
              )}
              <ArrangementSwitch />
              <PictureButton charts={[...friction, ...torque, shifts]} name="charts" />
            </ChartCard>
          </div>
        </>
      )}
    </div>
  );
}

/** What tells whether an edit moved B's curves. */
const outlineOf = ({ series }: Chart): string =>
  JSON.stringify(series.flatMap(({ side, x, y }) => (side === 'b' ? [x, y] : [])));

/** One of several charts at a time. It turns to the one that an edit moves. */
function OneOf({ charts }: { charts: readonly Chart[] }) {
  const outlines = useMemo(() => charts.map(outlineOf), [charts]);
  const [seen, setSeen] = useState(outlines);
  const [chosen, choose] = useState<string>();
  const chart = charts.find(({ id }) => id === chosen) ?? charts.at(0);
  if (outlines.join() !== seen.join()) {
    const moved = charts.filter((_, index) => outlines[index] !== seen[index]);
    setSeen(outlines);
    if (chart && moved.length > 0 && !moved.includes(chart)) choose(moved[0].id);
  }
  if (!chart) return null;
  const heading = charts.length > 1 && (
    <select
      aria-label="Friction curve"
      value={chart.id}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {charts.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </select>
  );
  return <ChartCard chart={chart} heading={heading || undefined} />;
}
