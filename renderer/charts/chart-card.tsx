import { Tooltip } from '@mantine/core';
import { IconColumns2, IconInfoCircle, IconPhoto } from '@tabler/icons-react';
import { memo, useMemo, type ReactNode } from 'react';
import { sideOf, type Chart } from '../../core/charts/chart.ts';
import { sidesAgree } from '../../core/charts/echoes.ts';
import { useStudio } from '../store/index.ts';
import { ChartView, type ChartViewProps } from './chart-view.tsx';
import { ToolButton } from './controls.tsx';
import { SideKey, Unit } from './labels.tsx';
import { savePicture } from './picture.ts';
import { useView } from './use-view.ts';

const ARRANGEMENTS = { overlaid: 'Overlaid', beside: 'Side by side' };

export const useIsBeside = (): boolean => useView('arrangement', ARRANGEMENTS)[0] === 'beside';

export const ArrangementSwitch = memo(function ArrangementSwitch() {
  const [arrangement, arrange] = useView('arrangement', ARRANGEMENTS);
  const isBeside = arrangement === 'beside';
  return (
    <ToolButton
      label="A and B side by side"
      icon={IconColumns2}
      pressed={isBeside}
      onClick={() => arrange(isBeside ? 'overlaid' : 'beside')}
    />
  );
});

interface ChartCardProps extends ChartViewProps {
  /** In place of the title. */
  heading?: ReactNode;
  /** At the right of the heading. */
  children?: ReactNode;
  /** It stays overlaid, as a chart of the two sides' difference must. */
  keepTogether?: boolean;
}

/** A chart under its heading: A and B overlaid, or side by side on the same scales. */
export function ChartCard({ chart, heading, children, keepTogether, ...view }: ChartCardProps) {
  const isBeside = useIsBeside() && !keepTogether;
  const stale = useStudio(({ results: { a, b } }) => (a.stale ? 'a' : '') + (b.stale ? 'b' : ''));
  const halves = useMemo(
    () => (isBeside ? { a: sideOf(chart, 'a'), b: sideOf(chart, 'b') } : undefined),
    [chart, isBeside],
  );
  return (
    <figure className="chart-card" aria-label={chart.title} data-stale={stale || undefined}>
      <figcaption>
        {heading ?? <b title={chart.title}>{chart.title}</b>}
        {chart.compact && <Unit unit={chart.y.unit} />}
        {chart.note && <ChartNote note={chart.note} />}
        <span className="spacer" />
        {!chart.compact && sidesAgree(chart) && (
          <span className="tag" title="A’s lines lie exactly under B’s">
            A = B
          </span>
        )}
        {children}
      </figcaption>
      <div className="chart-body">
        {halves ? (
          (['a', 'b'] as const).map((side) => (
            <div key={side} className="chart-half">
              <ChartView chart={halves[side]} {...view} />
              {!chart.stacked && <SideKey side={side} />}
            </div>
          ))
        ) : (
          <ChartView chart={chart} {...view} />
        )}
      </div>
    </figure>
  );
}

export function PictureButton({ charts, name }: { charts: readonly Chart[]; name: string }) {
  const save = (): Promise<void> => savePicture(charts, name);
  return <ToolButton label="Save the charts as a PNG" icon={IconPhoto} onClick={save} />;
}

/** What a pane shows while it has nothing to draw. */
export const Nothing = ({ children }: { children?: ReactNode }) => (
  <p className="chart-pane nothing faint">{children ?? 'Nothing has been driven yet.'}</p>
);

/** A chart's caveat: in full where its heading has room, and else behind an icon. */
function ChartNote({ note }: { note: string }) {
  return (
    <>
      <Tooltip label={note} multiline maw={320} events={{ hover: true, focus: true, touch: true }}>
        <IconInfoCircle className="faint" size={14} role="img" aria-label={note} tabIndex={0} />
      </Tooltip>
      <span className="faint note" aria-hidden>
        {note}
      </span>
    </>
  );
}
