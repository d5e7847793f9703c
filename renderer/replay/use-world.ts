import { useComputedColorScheme } from '@mantine/core';
import { useEffect, useState, type RefObject } from 'react';
import { svgPainter, webGlPainter } from './scene/painter.ts';
import { paletteOf } from './scene/palette.ts';
import { World } from './scene/world.ts';

/** A scene whose picture lies in `holder`: in WebGL, or in SVG where there is none, and while it is lost. */
export function useWorld(holder: RefObject<HTMLElement | null>): World | undefined {
  const scheme = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const [world, setWorld] = useState<World>();
  const [isLost, setLost] = useState(false);
  useEffect(() => {
    const painter = (isLost ? undefined : webGlPainter()) ?? svgPainter();
    const made = new World(painter, paletteOf(scheme));
    const { element } = painter;
    const noteLoss = (): void => setLost(true);
    element.addEventListener('webglcontextlost', noteLoss);
    element.addEventListener('webglcontextrestored', () => setLost(false));
    holder.current?.replaceChildren(element);
    setWorld(made);
    return () => {
      element.removeEventListener('webglcontextlost', noteLoss);
      made.dispose();
      painter.dispose();
    };
  }, [holder, scheme, isLost]);
  return world;
}
