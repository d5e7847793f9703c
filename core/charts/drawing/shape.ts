import type { Side } from '../chart.ts';

/** An SVG element, as data: the window renders it with React, and the report writes it as text. */
export interface Shape {
  tag: 'line' | 'rect' | 'path' | 'text';
  /** Classes of `chart.css`, which holds all of its look. */
  look: string;
  attributes: Record<string, number | string>;
  text?: string;
}

export type Anchor = 'start' | 'middle' | 'end';

export const tenths = (pixels: number): number => Math.round(pixels * 10) / 10;

export const sideLook = (side: Side): string => `side-${side}`;

export const line = (look: string, x1: number, y1: number, x2: number, y2: number): Shape => ({
  tag: 'line',
  look,
  attributes: { x1: tenths(x1), y1: tenths(y1), x2: tenths(x2), y2: tenths(y2) },
});

/** `y` is the middle of the letters. */
export const words = (look: string, text: string, x: number, y: number, anchor: Anchor): Shape => ({
  tag: 'text',
  look: `${look} anchor-${anchor}`,
  attributes: { x: tenths(x), y: tenths(y + 3.5) },
  text,
});

export const path = (look: string, d: string): Shape => ({ tag: 'path', look, attributes: { d } });
