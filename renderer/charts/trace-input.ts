import { clamp } from 'es-toolkit';
import { useEffect, useRef, type KeyboardEvent, type PointerEvent, type RefObject } from 'react';
import type { Frame } from '../../core/charts/drawing/frame.ts';
import type { Scale } from '../../core/charts/scale.ts';
import { clearMark, panBy, setCursor, setMark, useCursor, zoomBy, zoomOut } from './cursor.ts';

/** An arrow key moves the cursor by this share of what is shown, and ten times that with Shift. */
const KEY_SHARE = 1 / 200;
const KEY_ZOOM = 1.5;
/** Pixels of the wheel's turn that double or halve what is shown. */
const WHEEL_DOUBLING = 300;

export const TRACE_KEYS = [
  ['Click or drag, ← →', 'Move the cursor'],
  ['Shift + click, M', 'Put down the second cursor'],
  ['Esc', 'Take it away'],
  ['Ctrl + wheel, + −', 'Zoom'],
  ['Shift + wheel, middle drag, Page Up and Down', 'Pan'],
  ['Double click, 0', 'Show the whole drive'],
] as const;

/** The pointer and the keys on a chart against time or distance. */
export function useTraceInput(area: RefObject<HTMLElement | null>, scale: Scale, frame: Frame) {
  const span = scale.max - scale.min;
  const perPixel = span / (frame.right - frame.left);
  const lastX = useRef(0);

  useEffect(() => {
    const element = area.current;
    const turn = (event: WheelEvent): void => {
      const { ctrlKey, metaKey, shiftKey, deltaX, deltaY, offsetX } = event;
      if (ctrlKey || metaKey) zoomBy(2 ** (-deltaY / WHEEL_DOUBLING), frame.x.invert(offsetX));
      else if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY))
        panBy((deltaX || deltaY) * perPixel);
      else return;
      event.preventDefault();
    };
    // React's own wheel listener is passive, and can't keep the pane from scrolling.
    element?.addEventListener('wheel', turn, { passive: false });
    return () => element?.removeEventListener('wheel', turn);
  }, [area, scale, frame, perPixel]);

  const follow = (event: PointerEvent<Element>): void => {
    const { currentTarget, clientX, buttons, shiftKey, altKey } = event;
    if (!currentTarget.hasPointerCapture(event.pointerId)) return;
    const at = frame.x.invert(clientX - currentTarget.getBoundingClientRect().left);
    if (buttons === 4 || altKey) panBy((lastX.current - clientX) * perPixel);
    else (shiftKey ? setMark : setCursor)(clamp(at, scale.min, scale.max));
    lastX.current = clientX;
  };

  return {
    onPointerDown: (event: PointerEvent<Element>): void => {
      if (event.button > 1) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      lastX.current = event.clientX;
      follow(event);
    },
    onPointerMove: follow,
    onDoubleClick: zoomOut,
    onKeyDown: (event: KeyboardEvent): void => {
      const { cursor } = useCursor.getState();
      const step = span * KEY_SHARE * (event.shiftKey ? 10 : 1);
      const actions: Partial<Record<string, () => void>> = {
        arrowleft: () => setCursor(cursor - step),
        arrowright: () => setCursor(cursor + step),
        home: () => setCursor(0),
        end: () => setCursor(Infinity),
        pageup: () => panBy(-span / 2),
        pagedown: () => panBy(span / 2),
        '+': () => zoomBy(KEY_ZOOM, cursor),
        '=': () => zoomBy(KEY_ZOOM, cursor),
        '-': () => zoomBy(1 / KEY_ZOOM, cursor),
        '0': zoomOut,
        m: () => setMark(cursor),
        escape: clearMark,
      };
      const action = actions[event.key.toLowerCase()];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    },
  };
}
