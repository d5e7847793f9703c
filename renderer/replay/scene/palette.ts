import { Color } from 'three';

/** The scene's colours, and where the style sheets define each. */
const PROPERTIES = {
  a: '--side-a',
  b: '--side-b',
  ink: '--chart-ink',
  sliding: '--worse',
  sky: '--scene-sky',
  dry: '--scene-ground',
  snow: '--scene-snow',
  water: '--scene-water',
  road: '--scene-road',
  bump: '--scene-bump',
  tyre: '--scene-tyre',
  rim: '--scene-rim',
  glass: '--scene-glass',
  skid: '--scene-skid',
  force: '--scene-force',
};

export type Palette = Record<keyof typeof PROPERTIES, Color>;

export function paletteOf(scheme: 'light' | 'dark'): Palette {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.colorScheme = scheme;
  const colours = Object.entries(PROPERTIES).map(([name, property]) => {
    probe.style.color = `var(${property})`;
    return [name, new Color(getComputedStyle(probe).color)];
  });
  probe.remove();
  return Object.fromEntries(colours) as Palette;
}
