import { outputName } from '../charts/side-runs.ts';
import { saveOutput } from '../store/index.ts';

async function imageOf(picture: HTMLCanvasElement | SVGSVGElement): Promise<CanvasImageSource> {
  if (picture instanceof HTMLCanvasElement) return picture;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
  await image.decode();
  return image;
}

/** Saves the stage's pictures side by side, as they are on the screen, with each vehicle's letter. */
export async function saveScenePicture(): Promise<void> {
  const stage = document.querySelector('.stage');
  if (!stage) return;
  const whole = stage.getBoundingClientRect();
  const sharpness = Math.max(2, devicePixelRatio);
  const canvas = new OffscreenCanvas(whole.width * sharpness, whole.height * sharpness);
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.setTransform(sharpness, 0, 0, sharpness, -whole.x * sharpness, -whole.y * sharpness);
  for (const picture of stage.querySelectorAll<HTMLCanvasElement | SVGSVGElement>('.picture > *')) {
    const { x, y, width, height } = picture.getBoundingClientRect();
    pen.drawImage(await imageOf(picture), x, y, width, height);
  }
  for (const tag of stage.querySelectorAll('.vehicle-tag')) {
    const { x, y, width, height } = tag.getBoundingClientRect();
    const { color, fontFamily, fontSize } = getComputedStyle(tag);
    const font = `bold ${fontSize} ${fontFamily}`;
    Object.assign(pen, { font, fillStyle: color, textAlign: 'center', textBaseline: 'middle' });
    pen.fillText(tag.textContent, x + width / 2, y + height / 2);
  }
  const png = await canvas.convertToBlob({ type: 'image/png' });
  await saveOutput(outputName('scene.png'), new Uint8Array(await png.arrayBuffer()));
}
