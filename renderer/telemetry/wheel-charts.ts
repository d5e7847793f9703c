import { channelChart, onOneScale, wheelOf } from '../../core/charts/channel-chart.ts';
import type { Chart } from '../../core/charts/chart.ts';
import type { SideRun, TraceView } from '../../core/charts/side-run.ts';
import { wheelChannel, type ChannelSpec } from '../../core/drives/channels.ts';

/** What is recorded for each of B's wheels, by the name that follows `wheels.N.`. */
export function wheelQuantities({ run }: SideRun): ChannelSpec[] {
  const prefix = wheelChannel(0, '');
  return run.specs
    .filter(({ name }) => wheelOf(name) === 0)
    .map((spec) => ({ ...spec, name: spec.name.slice(prefix.length) }));
}

/** One quantity for every wheel on one scale, in the order of a plan: front first, left first. */
export function wheelCharts(
  sideRuns: readonly SideRun[],
  quantity: ChannelSpec,
  view: TraceView,
): Chart[] {
  const { wheels } = sideRuns[sideRuns.length - 1].info;
  const isAbreast = (gap: number): boolean => Math.abs(gap) < 0.1;
  const inPlan = [...wheels.entries()].sort(([, one], [, other]) =>
    isAbreast(other.z - one.z) ? one.x - other.x : other.z - one.z,
  );
  return onOneScale(
    inPlan.map(([index, { label }]) => {
      const name = wheelChannel(index, quantity.name);
      const spec = { ...quantity, name, label: `${label}: ${quantity.label}` };
      return { ...channelChart(sideRuns, spec, view), title: label };
    }),
  );
}
