import type { Chart } from '../../core/charts/chart.ts';
import { chartSheet } from '../../core/charts/drawing/sheet.ts';
import { saveOutput } from '../store/index.ts';
import { currentSideRuns, outputName } from './side-runs.ts';

/** Picture pixels for each of the sheet's. */
const SHARPNESS = 2;

/** Saves charts one above another, with a key to A and B, light or dark as the window is. */
export async function savePicture(charts: readonly Chart[], name: string): Promise<void> {
  const scheme = getComputedStyle(document.documentElement).colorScheme;
  const sheet = chartSheet(charts, currentSideRuns(), scheme === 'dark' ? 'dark' : 'light');
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(sheet)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * SHARPNESS, image.height * SHARPNESS);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await canvas.convertToBlob({ type: 'image/png' });
  await saveOutput(outputName(`${name}.png`), new Uint8Array(await png.arrayBuffer()));
}
