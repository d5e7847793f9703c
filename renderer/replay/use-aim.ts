import { useState, type DOMAttributes } from 'react';
import { MathUtils } from 'three';
import { FIRST_AIM, type Aim } from './scene/cameras.ts';

const DEGREES_A_PIXEL = 0.4;
/** Degrees around and down, and the factor of the zoom. */
const KEYS: Partial<Record<string, [number, number, number]>> = {
  ArrowLeft: [10, 0, 1],
  ArrowRight: [-10, 0, 1],
  ArrowUp: [0, 5, 1],
  ArrowDown: [0, -5, 1],
  '+': [0, 0, 1.25],
  '-': [0, 0, 0.8],
};

/** The wheel zooms any camera, and a drag or an arrow key swings one that `canSwing`. */
export function useAim(canSwing: boolean): [Aim, DOMAttributes<HTMLElement>] {
  const [aim, setAim] = useState(FIRST_AIM);
  const move = (around: number, down: number, zoom: number): void =>
    setAim((was) => ({
      around: was.around + (canSwing ? around : 0),
      down: MathUtils.clamp(was.down + (canSwing ? down : 0), 1, 89),
      zoom: MathUtils.clamp(was.zoom * zoom, 0.1, 3),
    }));
  return [
    aim,
    {
      onPointerDown: ({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId),
      onPointerMove({ buttons, movementX, movementY }) {
        if (buttons === 1) move(movementX * DEGREES_A_PIXEL, movementY * DEGREES_A_PIXEL, 1);
      },
      onWheel: ({ deltaY }) => move(0, 0, 2 ** (-deltaY / 500)),
      onDoubleClick: () => setAim(FIRST_AIM),
      onKeyDown(event) {
        const change = KEYS[event.key];
        if (!change || event.defaultPrevented || event.ctrlKey) return;
        event.preventDefault();
        move(...change);
      },
    },
  ];
}
