import { useEffect, useState, type RefObject } from 'react';
import { createPortal } from 'react-dom';
import { scaleOf, SIDE_NAMES, type Chart, type Side } from '../../core/charts/chart.ts';
import { yOf, type Frame } from '../../core/charts/drawing/frame.ts';
import { heightAt } from '../../core/charts/samples.ts';
import { quantityOn } from '../../core/charts/scale.ts';

/** Between the pointer and the tip (px). */
const GAP = 14;

interface Pointer {
  /** Within the chart. */
  x: number;
  y: number;
  /** Within the window. */
  clientX: number;
  clientY: number;
}

interface HoverProps {
  chart: Chart;
  frame: Frame;
  area: RefObject<HTMLElement | null>;
}

/** The values under the pointer. It keeps the pointer to itself, so that nothing else renders. */
export function Hover({ chart, frame, area }: HoverProps) {
  const [pointer, setPointer] = useState<Pointer>();
  useEffect(() => {
    const element = area.current;
    if (!element) return undefined;
    const listening = new AbortController();
    const follow = ({ clientX, clientY, buttons, target }: PointerEvent): void => {
      const { left, top } = element.getBoundingClientRect();
      const isBusy = buttons !== 0 || (target instanceof Element && target.closest('.knob'));
      setPointer(isBusy ? undefined : { x: clientX - left, y: clientY - top, clientX, clientY });
    };
    element.addEventListener('pointermove', follow, listening);
    for (const type of ['pointerleave', 'pointerdown'])
      element.addEventListener(type, () => setPointer(undefined), listening);
    return () => listening.abort();
  }, [area]);

  if (!pointer || pointer.x < frame.left || pointer.x > frame.right) return null;
  const { x, y, clientX, clientY } = pointer;
  const { heading, rows, moments } = tipAt(chart, frame, x, y);
  if (rows.length + moments.length === 0) return null;
  const sides = (['a', 'b'] as const).filter((side) => rows.some((row) => row[side]));
  const corner = {
    ...(clientX > innerWidth - 320
      ? { right: innerWidth - clientX + GAP }
      : { left: clientX + GAP }),
    ...(clientY > innerHeight / 2
      ? { bottom: innerHeight - clientY + GAP }
      : { top: clientY + GAP }),
  };
  return (
    <>
      <line className="hover-line" x1={x} x2={x} y1={frame.top} y2={frame.floor} />
      {createPortal(
        <div role="tooltip" className="chart-tip" style={corner}>
          <table className="figures">
            <thead>
              <tr>
                <th>{heading}</th>
                {sides.map((side) => (
                  <th key={side} className={`side-${side} side-ink`}>
                    {SIDE_NAMES[side]}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row.label}>
                  <th>{row.label}</th>
                  {sides.map((side) => (
                    <td key={side}>{row[side] ?? '–'}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          {moments.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </div>,
        document.body,
      )}
    </>
  );
}

/** A moment this near to the pointer, across, is the one that is meant (px). */
const REACH = 9;
const MOST_ROWS = 10;

interface Tip {
  heading: string;
  rows: ({ label: string } & Partial<Record<Side, string>>)[];
  /** The words of the nearest marked moment on each side. */
  moments: string[];
}

/** What a chart shows under the pointer. */
function tipAt(chart: Chart, frame: Frame, x: number, y: number): Tip {
  const at = frame.x.invert(x);
  const rows = new Map<string, Tip['rows'][number]>();
  const put = (label: string, side: Side, text: string): void => {
    rows.set(label, { label, ...rows.get(label), [side]: text });
  };
  const heights = chart.series.flatMap((series) => {
    const height = heightAt(series, at);
    if (height === undefined) return [];
    const scale = scaleOf(chart, series);
    return [{ series, scale, height, gap: Math.abs(yOf(frame, series)(height) - y) }];
  });
  const byGap = heights.toSorted((one, other) => one.gap - other.gap);
  const nearest = [...new Set(byGap.map(({ series }) => series.label))].slice(0, MOST_ROWS);
  for (const { series, scale, height } of heights)
    if (nearest.includes(series.label)) put(series.label, series.side, quantityOn(scale, height));
  for (const { label, side, spans } of chart.lanes ?? [])
    put(label, side, spans.find(({ from, to }) => from <= at && at <= to)?.text ?? '–');

  const moments = (['a', 'b'] as const).flatMap((side) =>
    (chart.moments ?? [])
      .filter((moment) => moment.side === side)
      .map((moment) => ({ moment, gap: Math.abs(frame.x(moment.at[0]) - x) }))
      .filter(({ gap }) => gap <= REACH)
      .sort((one, other) => one.gap - other.gap)
      .slice(0, 1)
      .map(({ moment }) => `${SIDE_NAMES[side]}: ${moment.text}`),
  );
  const heading = `${chart.x.label} ${quantityOn(chart.x, at)}`;
  return { heading, rows: [...rows.values()], moments };
}
