import { NativeSelect } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useMemo, type ReactNode } from 'react';
import { channelChart, channelsOf } from '../../core/charts/channel-chart.ts';
import type { Chart } from '../../core/charts/chart.ts';
import { ggChart, timeDeltaChart } from '../../core/charts/comparison-charts.ts';
import type { SideRun } from '../../core/charts/side-run.ts';
import { ArrangementSwitch, Nothing, PictureButton } from '../charts/chart-card.tsx';
import { Choices, ToolButton } from '../charts/controls.tsx';
import { useTraceView } from '../charts/cursor.ts';
import { useSideRuns } from '../charts/side-runs.ts';
import { Timeline, ZoomButtons } from '../charts/timeline.tsx';
import { useView } from '../charts/use-view.ts';
import { ChannelPicker } from './channel-picker.tsx';
import { TIME_DELTA, useChosenChannels } from './chosen-channels.ts';
import { BetweenCursors } from './cursor-values.tsx';
import { GgPlot } from './gg-plot.tsx';
import { ToolMenus } from './tool-menus.tsx';
import { TraceStack } from './trace-stack.tsx';
import { wheelCharts, wheelQuantities } from './wheel-charts.ts';
import './telemetry.css';

const PAGES = { channels: 'Channels', wheels: 'Wheels', gg: 'g-g' };

interface PageProps {
  sideRuns: readonly SideRun[];
  /** B, or A while B has no run. */
  lead: SideRun;
}

/** The drive's channels, for A and B, under one cursor. */
export function Telemetry() {
  const sideRuns = useSideRuns();
  const [page] = useView('telemetry', PAGES);
  const lead = sideRuns.at(-1);
  if (!lead) return <Nothing />;
  const Page = { channels: ChannelsPage, wheels: WheelsPage, gg: GgPage }[page];
  return <Page sideRuns={sideRuns} lead={lead} />;
}

interface LayoutProps {
  charts: readonly Chart[];
  tools?: ReactNode;
  children: ReactNode;
}

function Layout({ charts, tools, children }: LayoutProps) {
  const [page, setPage] = useView('telemetry', PAGES);
  return (
    <div className="chart-pane">
      <div className="chart-tools">
        <Choices label="Telemetry" options={PAGES} value={page} onChange={setPage} />
        {tools}
        <span className="spacer" />
        {page === 'channels' && <ArrangementSwitch />}
        <PictureButton charts={charts} name={page} />
        <ToolMenus />
      </div>
      {children}
      {page !== 'gg' && <BetweenCursors charts={charts} />}
      <div className="chart-tools transport">
        <Timeline />
        <ZoomButtons />
      </div>
    </div>
  );
}

function ChannelsPage({ sideRuns, lead }: PageProps) {
  const view = useTraceView();
  const [names, choose] = useChosenChannels(lead.info);
  const specs = useMemo(() => channelsOf(sideRuns), [sideRuns]);
  const charts = useMemo(
    () =>
      names.flatMap((name) => {
        const spec = specs.find((candidate) => candidate.name === name);
        if (spec) return channelChart(sideRuns, spec, view);
        return (name === TIME_DELTA && timeDeltaChart(sideRuns, view)) || [];
      }),
    [names, specs, sideRuns, view],
  );
  const offered = [{ name: TIME_DELTA, label: 'Time gained and lost' }, ...specs].filter(
    ({ name }) => !names.includes(name),
  );
  const add = (name: string): void => choose([name, ...names]);
  const remover = ({ id, title }: Chart): ReactNode => (
    <ToolButton
      label={`Remove ${title}`}
      icon={IconX}
      onClick={() => choose(names.filter((name) => name !== id))}
    />
  );
  return (
    <Layout charts={charts} tools={<ChannelPicker specs={offered} info={lead.info} onPick={add} />}>
      {charts.length > 0 ? (
        <TraceStack charts={charts} tools={remover} />
      ) : (
        <Nothing>Add a channel to see its trace.</Nothing>
      )}
    </Layout>
  );
}

function WheelsPage({ sideRuns, lead }: PageProps) {
  const view = useTraceView();
  const quantities = useMemo(() => wheelQuantities(lead), [lead]);
  const labels = Object.fromEntries(quantities.map(({ name, label }) => [name, label]));
  const [name, setName] = useView<string>('wheel-quantity', labels);
  const charts = useMemo(() => {
    const quantity = quantities.find((candidate) => candidate.name === name);
    return quantity ? wheelCharts(sideRuns, quantity, view) : [];
  }, [name, quantities, sideRuns, view]);
  const picker = quantities.length > 0 && (
    <NativeSelect
      size="xs"
      w={190}
      aria-label="Quantity for each wheel"
      data={quantities.map(({ name: value, label }) => ({ value, label }))}
      value={name}
      onChange={(event) => setName(event.currentTarget.value)}
    />
  );
  return (
    <Layout charts={charts} tools={picker}>
      {charts.length > 0 ? (
        <TraceStack charts={charts} paired />
      ) : (
        <Nothing>This vehicle has no wheels.</Nothing>
      )}
    </Layout>
  );
}

function GgPage({ sideRuns }: PageProps) {
  const view = useTraceView();
  const chart = useMemo(() => ggChart(sideRuns, view), [sideRuns, view]);
  return (
    <Layout charts={[chart]}>
      <GgPlot chart={chart} />
    </Layout>
  );
}
