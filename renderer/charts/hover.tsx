import { useEffect, useState, type RefObject } from 'react';
import { createPortal } from 'react-dom';
import { SIDE_NAMES, type Chart } from '../../core/charts/chart.ts';
import type { Frame } from '../../core/charts/drawing/frame.ts';
import { readingAt } from './readings.ts';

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
      const isBusy = buttons !== 0 || (target instanceof Element && target.closest('.grip'));
      setPointer(isBusy ? undefined : { x: clientX - left, y: clientY - top, clientX, clientY });
    };
    element.addEventListener('pointermove', follow, listening);
    for (const type of ['pointerleave', 'pointerdown'])
      element.addEventListener(type, () => setPointer(undefined), listening);
    return () => listening.abort();
  }, [area]);

  if (!pointer || pointer.x < frame.left || pointer.x > frame.right) return null;
  const { x, y, clientX, clientY } = pointer;
  const { heading, rows, moments } = readingAt(chart, frame, x, y);
  if (rows.length + moments.length === 0) return null;
  const sides = (['a', 'b'] as const).filter((side) => rows.some((row) => row[side]));
  const place = {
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
        <div role="tooltip" className="chart-tip" style={place}>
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
