import type { Chart } from '../../core/charts/chart.ts';
import { channelOf, sampleAt } from '../../core/charts/subject.ts';
import { isOn, pixelX, type Frame } from '../../core/charts/drawing/frame.ts';
import { useCursor } from './cursor.ts';
import { useSubjects } from './subjects.ts';

/** How far up the plot the marks reach. */
const HEIGHT = 0.3;

/** The cursor on a curve's chart: the rpm, or each wheel's slip, at that moment of the drive. */
export function InUse({ chart, frame }: { chart: Chart; frame: Frame }) {
  const subjects = useSubjects();
  const { progress, cursor } = useCursor();
  if (cursor === 0) return null;
  return subjects.map(({ side, run }) => {
    const index = sampleAt(run, progress, cursor);
    const channels = chart.usage?.find((usage) => usage.side === side)?.channels ?? [];
    const marks = channels
      .map((name) => Math.abs(channelOf(run, name)?.[index] ?? NaN))
      .filter((value) => isOn(chart.x, value))
      .map(
        (value) =>
          `M${pixelX(frame, chart.x, value)} ${frame.bottom}v${(frame.top - frame.bottom) * HEIGHT}`,
      );
    return <path key={side} className={`in-use side-${side}`} d={marks.join('')} />;
  });
}
