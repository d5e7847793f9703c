import { WebGLRenderer, type Camera, type Scene } from 'three';
import { SVGRenderer } from 'three/addons/renderers/SVGRenderer.js';

/** What turns the scene into a picture. */
export interface Painter {
  element: HTMLCanvasElement | SVGElement;
  /** WebGL keeps a depth for each pixel, and has textures. SVG only paints whole triangles, far to near. */
  isWebGl: boolean;
  resize(width: number, height: number): void;
  paint(scene: Scene, camera: Camera): void;
  dispose(): void;
}

/** Absent where there is no WebGL. */
export function webGlPainter(): Painter | undefined {
  const canvas = document.createElement('canvas');
  // The buffer is kept so that the picture can be saved.
  const context = canvas.getContext('webgl2', { antialias: true, preserveDrawingBuffer: true });
  if (!context) return undefined;
  const renderer = new WebGLRenderer({ canvas, context });
  return {
    element: canvas,
    isWebGl: true,
    resize(width, height) {
      renderer.setPixelRatio(devicePixelRatio);
      renderer.setSize(width, height);
    },
    paint: (scene, camera) => renderer.render(scene, camera),
    dispose() {
      renderer.dispose();
      // A page may have only a few contexts, and the collector would free this one too late.
      if (!context.isContextLost()) renderer.forceContextLoss();
    },
  };
}

export function svgPainter(): Painter {
  const renderer = new SVGRenderer();
  renderer.setPrecision(1);
  return {
    element: renderer.domElement,
    isWebGl: false,
    resize: (width, height) => renderer.setSize(width, height),
    paint: (scene, camera) => renderer.render(scene, camera),
    dispose: () => undefined,
  };
}
